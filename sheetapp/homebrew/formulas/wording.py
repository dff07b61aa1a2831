"""Putting a formula into words, so that a player can work it out on paper."""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec import Struct

from sheetapp.homebrew.formulas.names import THIS, Name
from sheetapp.homebrew.formulas.queries import Query
from sheetapp.homebrew.formulas.tree import (
    FUNCTIONS,
    OPERATIONS,
    Chosen,
    DiceInBands,
    FunctionCall,
    InBands,
    Lookup,
    Number,
    OfDice,
    OperatorChain,
    OverRows,
    Part,
    SameName,
    Word,
)
from sheetapp.i18n import Text, number, tr
from sheetapp.model.tables.drawing import column_label
from sheetapp.model.values.fields import NO_VALUES, ChoiceField, ToggleField
from sheetapp.structs import replace

_SIGNS = {"-": "−", "*": "×", "/": "÷", "!=": "≠", "<=": "≤", ">=": "≥"}
# Precedence levels, lowest first. A part of lower precedence than its parent gets brackets.
_PHRASE, _EITHER, _BOTH, _COMPARISON, _SUM, _PRODUCT, _ATOM = range(7)
_BINDING = {"or": _EITHER, "and": _BOTH, "+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT}
_NO, _YES = Number(0), Number(1)
_IDLE_STEPS = (("+", _NO), ("-", _NO), ("or", _NO), ("and", _YES))


def without_extras(part: Part, stat: str = "") -> Part:
    """Simplifies a formula, taking the options that the player has not set as 0.

    With the key of the `stat` that an action is for, a name such as `this.heart` is known too.
    """
    simpler = partial(without_extras, stat=stat)
    match part:
        case Name(is_extra=True):
            return _NO
        case Name(field) if stat and field.key.startswith(f"{THIS}."):
            return Number(int(field.key == f"{THIS}.{stat}"))
        case OperatorChain(first, steps):
            rest = [(sign, simpler(each)) for sign, each in steps]
            return _folded(part, simpler(first), rest)
        case FunctionCall(function, arguments):
            own = tuple(map(simpler, arguments))
            # Of "max(0, foe - level)", the option must stay for the rest to make sense.
            if function == "max" and _NO in own and any(map(_is_negation, own)):
                return part
            if function == "if" and isinstance(own[0], Number):
                return own[1] if own[0].value else own[2]
            values = [each.value for each in own if isinstance(each, Number)]
            if len(values) == len(own):
                return Number(FUNCTIONS[function](*values))
            return replace(part, arguments=own)
        case Lookup(_, keys):
            return replace(part, keys=tuple(k if isinstance(k, Word) else simpler(k) for k in keys))
        case InBands(inner, bands) if isinstance(known := simpler(inner), Number):
            return Number(int(bands.include(known.value)))
    return part


def _is_negation(part: Part) -> bool:
    return isinstance(part, OperatorChain) and (part.first, part.steps[0][0]) == (_NO, "-")


def is_condition(part: Part) -> bool:
    """Whether it can only be 0 or 1."""
    if isinstance(part, OperatorChain):
        return _BINDING.get(part.steps[-1][0], _COMPARISON) <= _COMPARISON
    is_toggle = isinstance(part, Name) and isinstance(part.field, ToggleField)
    return is_toggle or isinstance(part, Chosen | SameName | InBands)


def _as_amount(part: Part) -> Part:
    """A comparison that is added reads better as "1 if Age = Child"."""
    is_comparison = is_condition(part) and not isinstance(part, Name)
    return FunctionCall("if", (part, _YES, _NO), ()) if is_comparison else part


def _folded(chain: OperatorChain, first: Part, steps: list[tuple[str, Part]]) -> Part:
    while steps and isinstance(first, Number) and isinstance(operand := steps[0][1], Number):
        first = Number(int(OPERATIONS[steps.pop(0)[0]](first.value, operand.value)))
    if steps and steps[0][0] in ("*", "/", "and") and _NO in (first, *(each for _, each in steps)):
        return _NO
    steps = [step for step in steps if step not in _IDLE_STEPS]
    if steps and steps[0][0] != "-" and (steps[0][0], first) in _IDLE_STEPS:
        first = steps.pop(0)[1]
    return replace(chain, first=first, steps=tuple(steps)) if steps else first


class FormulaWording(Struct, frozen=True):
    this: Text = ""
    """The label that replaces `this`."""
    spelled_out: Mapping[str, Part] = NO_VALUES
    """Formulas to print in place of the names of values that the sheet does not show."""
    stat: str = ""
    """The key of the stat that `this` is."""

    def of(self, part: Part) -> str:
        return self._words(part)[0]

    def added(self, part: Part) -> str:
        """Words for a bonus that follows dice, such as " + Might"."""
        words = "" if part == _NO else self._within(_as_amount(part), _SUM)
        return words and (f" − {words[1:]}" if words.startswith("−") else f" + {words}")

    def _within(self, part: Part, least: int) -> str:
        words, binding = self._words(part)
        return str(words) if binding >= least else f"({words})"

    def _words(self, part: Part) -> tuple[str, int]:
        match part:
            case Number(value):
                return number(value), _ATOM
            case Name(field, is_on_sheet=True) if field.key in self.spelled_out:
                return FormulaWording()._words(self.spelled_out[field.key])
            case Name(field):
                return str(self.this if field.key == THIS else field.label), _ATOM
            case Chosen(Name(field) as name, choice):
                shown = field.show(choice) if isinstance(field, ChoiceField) else choice
                return f"{self.of(name)} = {shown}", _COMPARISON
            case SameName(one, other):
                return f"{self.of(one)} = {self.of(other)}", _COMPARISON
            case InBands(inner, bands):
                sign = "" if str(bands).startswith("≤") else "= "
                return f"{self._within(inner, _SUM)} {sign}{bands}", _COMPARISON
            case DiceInBands(group, _, bands):
                return _in_group(tr("dice that show {face}", face=str(bands)), group), _ATOM
            case OperatorChain():
                return self._chain(part)
            case FunctionCall(function, arguments):
                return str(self._call(function, arguments)), _PHRASE
            case OverRows():
                return str(self._over_rows(part)), _SUM if part.condition == _YES else _PHRASE
            case OfDice():
                return str(self._of_dice(part)), _ATOM
            case Lookup(query, keys):
                said = looked_up(query, map(self.key, keys))
                return (
                    (said, _ATOM)
                    if query.equals is None
                    else (f"{said} = {query.equals}", _COMPARISON)
                )

    def key(self, key: Part | Word) -> str:
        source = key.source if isinstance(key, Word) else key
        return source if isinstance(source, str) else self.of(source)

    def _chain(self, chain: OperatorChain) -> tuple[str, int]:
        first, ((sign, second), *more) = chain.first, chain.steps
        binding = _BINDING.get(sign, _COMPARISON)
        is_negation = chain.wording[:1] == ("not",) or isinstance(first, InBands | SameName)
        if (sign, second) == ("=", _NO) and is_negation:
            return str(tr("not {condition}", condition=self._within(first, _SUM))), _COMPARISON
        if (first, sign) == (_NO, "-") and not more:
            return "−" + self._within(second, _PRODUCT), _SUM
        words = self._within(first, binding)
        for sign, operand in chain.steps:
            term = _as_amount(operand) if binding == _SUM else operand
            other = self._within(term, binding + (sign != "+"))
            if sign == "and":
                words = str(tr("{first} and {second}", first=words, second=other))
            elif sign == "or":
                words = str(tr("{first} or {second}", first=words, second=other))
            else:
                words = f"{words} {_SIGNS.get(sign, sign)} {other}"
        return words, binding

    def _call(self, function: str, arguments: tuple[Part, ...]) -> Text:
        said = [self._within(each, _EITHER) for each in arguments]
        match function, arguments:
            case "abs", _:
                return f"|{said[0]}|"
            case "if", (_, _, Number(0)):
                return tr("{value} if {condition}", value=said[1], condition=said[0])
            case "if", (_, _, otherwise):
                return tr(
                    "{value} if {condition}, else {other}",
                    value=said[1],
                    condition=said[0],
                    other=self.of(otherwise),
                )
            case _, (Number() as limit, rest) | (rest, Number() as limit):
                return limited(self._within(rest, _EITHER), function == "min", self.of(limit))
            case "min", _:
                return tr("the lowest of {values}", values=", ".join(said))
        return tr("the highest of {values}", values=", ".join(said))

    def _over_rows(self, part: OverRows) -> Text:
        amount, condition, rows = part.amount, part.condition, part.rows.label
        # The parser turns count(x) into the sum of x != 0, and gives that part no wording.
        if isinstance(amount, OperatorChain) and not amount.wording:
            condition = amount.first if condition == _YES else condition
            amount = _YES
        if amount == _YES:
            whole = tr("entries in {list}", list=rows)
        else:
            whole = tr("{amount} of all {list}", amount=self._within(amount, _ATOM), list=rows)
        if condition == _YES:
            return whole
        return tr("{rows} where {condition}", rows=whole, condition=self.of(condition))

    def _of_dice(self, part: OfDice) -> Text:
        value = self._within(part.argument, _ATOM)
        match part.function:
            case "showing":
                said: Text = tr("dice that show {face}", face=value)
            case "highest" | "lowest":
                die = tr("highest die") if part.function == "highest" else tr("lowest die")
                said = die if part.argument == _YES else f"{value}. {die}"
            case "matches":
                said = tr("matching dice")
            case sign:
                said = tr("dice that show {face}", face=f"{_SIGNS.get(sign, sign)} {value}")
        return _in_group(said, part.group)


def looked_up(query: Query, keys: Iterable[str]) -> str:
    """Such as "Damage (Weapon, Total)", or with a column "Levels (XP): Hp"."""
    said = f"{query.table.label} ({', '.join(keys)})"
    return f"{said}: {column_label(query.column)}" if query.column else said


def _in_group(words: Text, group: str) -> str:
    return f"{words} ({group.replace('_', ' ')})" if group else str(words)


def limited(words: Text, is_ceiling: bool, limit: Text) -> Text:
    if is_ceiling:
        return tr("{value}, at most {limit}", value=words, limit=limit)
    return tr("{value}, at least {limit}", value=words, limit=limit)
