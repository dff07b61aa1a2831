"""Changing notation for the tray's buttons, leaving the rest as the player wrote it."""

import re

from sheetapp.dice.expression import Constant, Dice, Negated
from sheetapp.dice.faces import Die
from sheetapp.dice.limits import MAX_CHARACTERS
from sheetapp.dice.notation.errors import NotationError
from sheetapp.dice.notation.grammar import Parser
from sheetapp.dice.notation.lookalikes import DIE_LETTER
from sheetapp.dice.notation.scanner import Scanner, Token
from sheetapp.dice.pools import Pool

_PLAIN_DICE = re.compile(rf"[0-9]*\s*({DIE_LETTER}(?:[0-9]+|%))")
_LABELS = re.compile(r"(?:\s*\[[^\]]*\])*")


def add_die(text: str, sides: int) -> str:
    """Adds a die: to a plain pool of its kind if there is one, or else before the modifiers."""
    if len(text) > MAX_CHARACTERS:
        return text
    die = "1d%" if sides == 100 else f"1d{sides}"
    try:
        parser = Parser(text, typed=True)
        parser.parse()
    except NotationError:
        return _appended(text, die)

    scanner = Scanner(text)
    plain = scanner.plain
    for place, term in parser.terms:
        written = _PLAIN_DICE.fullmatch(plain, place.start, place.end)
        subtracted = scanner.text[: place.start].rstrip().endswith("-")
        labelled = _end_of_labels(plain, place) > place.end
        if written is None or subtracted or labelled:
            continue
        if isinstance(term, Pool) and term.rules.die == Die(sides):
            # As the pool grows, "6k6" would come to have two meanings.
            name = die[1:] if written[1][0] == "k" else text[written.start(1) : place.end]
            return f"{text[: place.start]}{term.count + 1}{name}{text[place.end :]}"

    if with_dice := [place for place, term in parser.terms if not _is_number(term)]:
        end = _end_of_labels(plain, with_dice[-1])
        return f"{text[:end]}+{die}{text[end:]}"
    first, _ = parser.terms[0]
    sign = "" if first.text[0] in "+-" else "+"
    return f"{text[: first.start]}{die}{sign}{text[first.start :]}"


def _is_number(term: Dice) -> bool:
    return isinstance(term.operand if isinstance(term, Negated) else term, Constant)


def _end_of_labels(text: str, place: Token) -> int:
    labels = _LABELS.match(text, place.end)
    return labels.end() if labels else place.end


def _appended(text: str, die: str) -> str:
    """Appends the die to text that does not parse: empty, unfinished or mistaken."""
    roll = text[: Scanner(text).comment_start].rstrip()
    comment = text[len(roll) :].strip()
    written = Scanner(roll).text.strip()
    if written and written[-1] not in "+-*/(,{[":
        roll += "+"
    elif roll and not written and not roll.endswith("#"):
        roll += " "
    return f"{roll}{die} {comment}" if comment else roll + die
