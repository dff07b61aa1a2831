"""Putting a formula into words, so that a player can work it out on paper."""

from collections.abc import Iterable, Mapping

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
from sheetapp.model.values.fields import NO_VALUES, ChoiceField
from sheetapp.structs import replace

_SIGNS = {"-": "−", "*": "×", "/": "÷", "!=": "≠", "<=": "≤", ">=": "≥"}
# Precedence levels, lowest first. A part of lower precedence than its parent gets brackets.
_PHRASE, _EITHER, _BOTH, _COMPARISON, _SUM, _PRODUCT, _ATOM = range(7)
_BINDING = {"or": _EITHER, "and": _BOTH, "+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT}
_NO, _YES = Number(0), Number(1)
_IDLE_STEPS = (("+", _NO), ("-", _NO), ("or", _NO), ("and", _YES))


def without_extras(part: Part) -> Part:
    """Simplifies a formula, taking the options that the player has not set as 0."""
    match part:
        case Name(is_extra=True):
            return _NO
        case OperatorChain(first, steps):
            rest = [(sign, without_extras(each)) for sign, each in steps]
            return _folded(part, without_extras(first), rest)
        case FunctionCall(function, arguments):
            own = tuple(map(without_extras, arguments))
            if function == "if" and isinstance(own[0], Number):
                return own[1] if own[0].value else own[2]
            values = [each.value for each in own if isinstance(each, Number)]
            if len(values) == len(own):
                return Number(FUNCTIONS[function](*values))
            return replace(part, arguments=own)
        case Lookup(_, keys):
            return replace(
                part, keys=tuple(k if isinstance(k, Word) else without_extras(k) for k in keys)
            )
        case InBands(inner, bands) if isinstance(known := without_extras(inner), Number):
            return Number(int(bands.include(known.value)))
    return part


def _folded(chain: OperatorChain, first: Part, steps: list[tuple[str, Part]]) -> Part:
    while steps and isinstance(first, Number) and isinstance(operand := steps[0][1], Number):
        first = Number(int(OPERATIONS[steps.pop(0)[0]](first.value, operand.value)))
    if steps and steps[0][0] in ("*", "/", "and") and _NO in (first, *dict(steps).values()):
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

    def of(self, part: Part) -> str:
        return self._words(part)[0]

    def added(self, part: Part) -> str:
        """Words for a bonus that follows dice, such as " + Might"."""
        words = "" if part == _NO else self._within(part, _SUM)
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
            other = self._within(operand, binding + (sign != "+"))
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
