"""Recursive descent over the notation.

roll    = [number "#"] sum
sum     = product {("+" | "-") product}
product = signed {("*" | "x" | "/") signed}
signed  = {"+" | "-"} (pool | number | [function] "(" sums ")" | "[[" sum "]]" | group)
group   = ("{" sums "}" | "(" sums ")") [keep]
sums    = sum {"," sum}
pool    = [number] letter (number | "%" | "f") {modifier}

In a game's roll, a number may be a blank such as {level}, and a name may stand in place of a pool.
"""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct

from sheetapp.dice.expression import (
    Chain,
    Constant,
    Dice,
    Extreme,
    Negated,
    Repeated,
    total_too_large,
)
from sheetapp.dice.faces import FATE, Die
from sheetapp.dice.limits import (
    MAX_BRACKET_DEPTH,
    MAX_CHARACTERS,
    MAX_DICE,
    MAX_REPEATS,
    MAX_SIDES,
    MAX_TOTAL,
)
from sheetapp.dice.notation import unexpected_text
from sheetapp.dice.notation.errors import NotationError, RepeatRefused
from sheetapp.dice.notation.groups import read_group
from sheetapp.dice.notation.lookalikes import DIE_LETTER
from sheetapp.dice.notation.modifiers import ModifierReader
from sheetapp.dice.notation.scanner import Scanner, Token, refusal
from sheetapp.dice.pools import Pool
from sheetapp.dice.rules import DieRules
from sheetapp.dice.spans import Span
from sheetapp.i18n import tr

# The rarer letters are also modifiers, so they must touch both numbers.
_DICE = rf"(?:[0-9]+\s*)?[dw](?=f|[^a-z]|$)|[0-9]*{DIE_LETTER}(?=[0-9%])"
_DICE_OF_DICE = re.compile(r"[0-9]*d[0-9]+d[0-9]")
_OPENING = r"(?:min|max|floor)?\s*\(|\{|\[\["
_CLOSINGS = {"(": ")", "{": "}", "[": "]]"}


class Filling(Struct, frozen=True):
    """The values of the blanks and names in a game's roll."""

    blanks: Sequence[int]
    named: Callable[[str], Dice | None]
    allows_no_die: bool
    """Whether a blank that gives a die no sides leaves those dice out."""


class Parser:
    def __init__(self, text: str, typed: bool, filling: Filling | None = None) -> None:
        if len(text) > MAX_CHARACTERS:
            message = tr("A roll can be at most {limit} characters long.", limit=MAX_CHARACTERS)
            raise NotationError(message, MAX_CHARACTERS, len(text))
        self._scanner = Scanner(text, filling.blanks if filling else None)
        self._filling = filling
        self._typed = typed  # by a player, rather than put together by a game
        self._times = _read_times(self._scanner.times, typed)
        self._unclosed: list[str] = []  # the brackets that are still to come, innermost first
        self._pools: list[tuple[Token, Pool]] = []
        self.terms: list[tuple[Token, Dice]] = []  # of the outermost sum, each with its place

    def parse(self) -> Repeated:
        if self._scanner.at_end and not self._scanner.times:
            raise refusal(self._scanner.upcoming(), tr("Type a roll, such as 2d6+1."))
        dice = self._sum()
        if not self._scanner.at_end:
            raise unexpected_text.after_operand(self._scanner, self._pools)
        return Repeated(dice, self._times)

    def _sum(self) -> Dice:
        return self._chain(r"[-+]", self._term)

    def _term(self) -> Dice:
        start = self._scanner.next_start
        term = self._chain(r"\*|//?|x(?:(?![a-ce-ln-vx-z])|(?=[tk][0-9]|floor))", self._signed)
        if not self._unclosed:
            self.terms.append((self._scanner.since(start), term))
        return term

    def _chain(self, operators: str, read_operand: Callable[[], Dice]) -> Dice:
        scanner = self._scanner
        start = scanner.next_start
        first = read_operand()
        steps: list[tuple[str, Dice]] = []
        span = first.span
        while symbol := scanner.take(operators):
            operator = symbol.text[0].replace("x", "*")
            operand_start = scanner.next_start
            operand = read_operand()
            if operator == "/":
                _check_divisor(scanner.since(operand_start), operand.span)
            span = span.combined(operator, operand.span)
            if span.magnitude > MAX_TOTAL:
                raise refusal(scanner.since(start), total_too_large())
            steps.append((operator, operand))
        return Chain(first, tuple(steps)) if steps else first

    def _signed(self) -> Dice:
        negative = False
        while sign := self._scanner.take(r"[-+]"):
            negative ^= sign.text == "-"
        operand = self._operand()
        return Negated(operand) if negative else operand

    def _operand(self) -> Dice:
        scanner = self._scanner
        # A lone "d" or "w" is no die, so a game may use it as a name.
        if named := self._named(r"[dw](?![\w.]|\s*[0-9{%])"):
            return named
        if dice := scanner.take(_DICE):
            return self._pool(dice)
        if digits := scanner.take("[0-9]+"):
            return number_as_dice(scanner.value_of(digits))
        if opening := scanner.take(_OPENING):
            return self._bracketed(opening)
        if named := self._named(r"[a-z][a-z0-9_.]*"):
            return named
        raise unexpected_text.instead_of_operand(scanner)

    def _named(self, pattern: str) -> Dice | None:
        """Takes a name that matches `pattern`, if the game gives it a meaning."""
        word = self._filling and self._scanner.peek(pattern)
        if word and self._filling and (named := self._filling.named(word.text)) is not None:
            self._scanner.position = word.end
            return named
        return None

    def _bracketed(self, opening: Token) -> Dice:
        scanner, function = self._scanner, opening.text.rstrip("({[").strip()
        closing = _CLOSINGS[opening.text[-1]]
        self._unclosed.insert(0, closing)
        if len(self._unclosed) > MAX_BRACKET_DEPTH:
            text = tr("Brackets can be at most {limit} deep.", limit=MAX_BRACKET_DEPTH)
            raise refusal(opening, text)
        operands = [self._sum()]
        while function != "floor" and closing != "]]" and scanner.take(","):
            operands.append(self._sum())
        if scanner.at_end:
            closed = scanner.fix(
                scanner.upcoming(), "".join(self._unclosed), tr("Close the bracket")
            )
            raise refusal(opening, tr("This bracket is never closed."), closed)
        if not scanner.take(re.escape(closing)):
            if scanner.peek(r"[)}\]]"):
                raise refusal(opening, tr("This bracket is never closed."))
            raise unexpected_text.after_operand(scanner, self._pools)
        del self._unclosed[0]
        if not function:
            return read_group(scanner, opening, operands)
        if function == "floor":
            return _floored(scanner.since(opening.start), operands[0])
        if len(operands) == 1:
            text = tr("“{name}” needs two values or more, with commas between.", name=function)
            raise refusal(scanner.since(opening.start), text)
        return Extreme(function, tuple(operands))

    def _pool(self, dice: Token) -> Pool:
        scanner, digits = self._scanner, dice.text[:-1].strip()
        number = Token(digits, dice.start, dice.start + len(digits))
        count = max(0, scanner.number(number)) if digits else 1
        die = self._die(dice)
        if die is None:
            ModifierReader(scanner, count, Die(MAX_SIDES)).read(dice.start)
            return Pool(0, DieRules(Die(6)))
        if (count + sum(pool.count for _, pool in self._pools)) * self._times > MAX_DICE:
            text = tr("A roll can have at most {limit} dice.", limit=MAX_DICE)
            raise refusal(scanner.since(dice.start), text)
        if dice.text.endswith("k") and die.sides <= count <= 10:
            letter = Token("k", dice.end - 1, dice.end)
            raise refusal(
                letter,
                tr("“k” is a die in Polish, but keeps d10s in roll-and-keep games."),
                scanner.fix(letter, "d", tr("Throw dice with that many sides")),
                scanner.fix(letter, "d10!!kh", tr("Keep that many exploding d10s")),
            )
        pool = ModifierReader(scanner, count, die).read(dice.start)
        place = scanner.since(dice.start)
        # A game's pool may shrink to nothing, but a player's 1d6d8 was meant as something else.
        if self._typed and pool.keep and not pool.keep.number and _DICE_OF_DICE.match(place.text):
            raise refusal(place, tr("The second “d” drops dice, and would leave none."))
        self._pools.append((place, pool))
        return pool

    def _die(self, dice: Token) -> Die | None:
        scanner = self._scanner
        sides = scanner.take("[0-9]+|[%f]", touching=True)
        if sides is None:
            raise refusal(dice, tr("Say how many sides the dice have, as in 2d6."))
        if not sides.text.isdigit():
            return FATE if sides.text == "f" else Die(100)
        if (number := scanner.number(sides)) > MAX_SIDES:
            raise refusal(sides, tr("A die can have at most {limit} sides.", limit=MAX_SIDES))
        if number > 0:
            return Die(number)
        if self._filling and self._filling.allows_no_die and scanner.has_blank(sides):
            return None
        raise refusal(sides, tr("A die needs at least one side."))


def number_as_dice(value: int) -> Dice:
    return Constant(value) if value >= 0 else Negated(Constant(-value))


def _read_times(digits: Token | None, typed: bool) -> int:
    if digits is None:
        return 1
    if not typed:
        text = tr("One total is needed here, so the roll cannot be repeated.")
        raise RepeatRefused(text, digits.start, digits.end)
    if not 1 <= int(digits.text) <= MAX_REPEATS:
        raise refusal(digits, tr("A roll can be made 1 to {limit} times.", limit=MAX_REPEATS))
    return int(digits.text)


def _floored(place: Token, inside: Dice) -> Dice:
    """Other rollers keep fractions until floor(). That is the same roll if division comes last."""
    divides_last = isinstance(inside, Chain) and inside.steps[-1][0] == "/"
    if len(re.findall("/+", place.text)) > divides_last:
        raise refusal(place, tr("Each division rounds down at once, so divide once, and last."))
    return inside


def _check_divisor(place: Token, divisor: Span) -> None:
    if divisor == (0, 0):
        raise refusal(place, tr("This divides by zero."))
    if divisor.includes_zero:
        raise refusal(place, tr("You cannot divide by something whose range includes zero."))
