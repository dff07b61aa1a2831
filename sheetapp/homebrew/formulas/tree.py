"""A formula's syntax tree, its evaluation, and the labelled terms that explain its value."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from sheetapp.dice.bands import Bands
from sheetapp.dice.tallies import tally_of
from sheetapp.homebrew.formulas.comparing import spellings
from sheetapp.homebrew.formulas.faces import count_within, faces_rule
from sheetapp.homebrew.formulas.names import THIS, Context, Name
from sheetapp.homebrew.formulas.queries import KeyValue, Query
from sheetapp.homebrew.source.limits import MAX_RESULT
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.judging import Rule, evaluate
from sheetapp.model.values.derived import Sum, Term, nonzero
from sheetapp.model.values.fields import ListField
from sheetapp.model.values.names import folded_name


def _bounded(value: int) -> int:
    return max(-MAX_RESULT, min(MAX_RESULT, value))


OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda left, right: _bounded(left * right),
    "/": lambda left, right: left // right if right else 0,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
}
FUNCTIONS: dict[str, Callable[..., int]] = {
    "if": lambda test, then, otherwise: then if test else otherwise,
    "abs": abs,
    "min": min,
    "max": max,
}

Wording: TypeAlias = tuple[Text, ...]
"""A part's source tokens, with labels in place of names."""


class Number(Struct, frozen=True):
    value: int


class Chosen(Struct, frozen=True):
    """Tests whether a choice field or a text has the given value."""

    name: Name
    choice: str


class SameName(Struct, frozen=True):
    """Tests whether two choices or texts have the same name."""

    one: Name
    other: Name
    wording: Wording


class InBands(Struct, frozen=True):
    part: Part
    bands: Bands
    wording: Wording


class DiceInBands(Struct, frozen=True):
    """Counts the dice whose faces are in `bands`."""

    group: str
    with_dropped: bool
    bands: Bands
    wording: Wording


class OperatorChain(Struct, frozen=True):
    """Operators applied left to right. It is flat so that a long sum is not a deep tree."""

    first: Part
    steps: tuple[tuple[str, Part], ...]
    wording: Wording


class FunctionCall(Struct, frozen=True):
    function: str
    arguments: tuple[Part, ...]
    wording: Wording


class OverRows(Struct, frozen=True):
    rows: ListField
    amount: Part
    condition: Part


class OfDice(Struct, frozen=True):
    function: str
    group: str
    argument: Part
    wording: Wording


class Word(Struct, frozen=True):
    """A table's key that goes by name: a choice, a text, or what another table gives."""

    source: str | Name | Lookup


class Lookup(Struct, frozen=True):
    query: Query
    keys: tuple[Part | Word, ...]
    wording: Wording


Part: TypeAlias = (
    Number
    | Name
    | Chosen
    | SameName
    | InBands
    | OperatorChain
    | FunctionCall
    | OverRows
    | OfDice
    | DiceInBands
    | Lookup
)


class Formula(Struct, frozen=True):
    root: Part
    uses: frozenset[str] = frozenset()

    def value(self, context: Context) -> int:
        return value_of(self.root, context)

    def holds(self, context: Context) -> bool:
        return self.value(context) != 0

    def terms(self, context: Context) -> tuple[Term, ...]:
        return tuple(_terms(self.root, context))

    def explained(self, context: Context) -> Sum:
        """The value as a Sum, in which `max(0, …)` is a floor and `min(3, …)` a ceiling."""
        match self.root:
            case FunctionCall("min" | "max" as kind, (Number(limit), rest) | (rest, Number(limit))):
                terms = tuple(_terms(rest, context))
                return Sum(terms, floor=limit) if kind == "max" else Sum(terms, ceiling=limit)
        return Sum(self.terms(context))


def value_of(part: Part, context: Context) -> int:
    if isinstance(part, Number):
        return part.value
    if isinstance(part, Name):
        return _bounded(part.number(context))
    match part:
        case Chosen(name, choice):
            return int(folded_name(str(name.fetch(context))) == folded_name(choice))
        case OperatorChain(first, steps):
            value = value_of(first, context)
            for sign, operand in steps:
                value = int(OPERATIONS[sign](value, value_of(operand, context)))
            return value
        case FunctionCall(function, arguments):
            return FUNCTIONS[function](*(value_of(each, context) for each in arguments))
        case OverRows():
            return sum(term.value for term in _row_terms(part, context))
        case OfDice(function, group, argument):
            return _of_dice(faces_rule(function, group, value_of(argument, context)), context)
        case DiceInBands(group, with_dropped, bands):
            return _of_dice(count_within(bands, group, with_dropped), context)
        case InBands(inner, bands):
            return int(bands.include(value_of(inner, context)))
        case SameName(one, other):
            return int(not spellings(one, context).isdisjoint(spellings(other, context)))
        case Lookup(query, keys):
            return query.number(*(key_value(key, context) for key in keys))


def key_value(key: Part | Word, context: Context) -> KeyValue:
    match key:
        case Word(str() as word):
            return frozenset({word})
        case Word(Name() as name):
            return frozenset(spellings(name, context))
        case Word(Lookup(query, keys)):
            return query.word(*(key_value(each, context) for each in keys))
    assert not isinstance(key, Word)
    return value_of(key, context)


def _of_dice(rule: Rule, context: Context) -> int:
    assert context.rolled is not None, "the parser allows it only after the throw"
    return int(evaluate(rule, partial(tally_of, rolled=context.rolled)))


def _row_terms(part: OverRows, context: Context) -> Iterator[Term]:
    for row in context.sheet[part.rows.key]:
        here = context._replace(row=row)
        if value_of(part.condition, here) and (amount := value_of(part.amount, here)):
            yield Term(part.rows.row_name(row), amount)


def _terms(part: Part, context: Context) -> Iterator[Term]:
    match part:
        case Number(value):
            yield from nonzero(Term(tr("Base"), value))
        case Name():
            yield Term(part.label(context), value_of(part, context), part.effects(context))
        case Chosen(name):
            yield Term(name.label(context), value_of(part, context))
        case OverRows():
            yield from _row_terms(part, context)
        case OperatorChain(first, steps) if steps[0][0] in ("+", "-"):
            for sign, operand in (("+", first), *steps):
                terms = _terms(operand, context)
                yield from terms if sign == "+" else (term.negated() for term in terms)
        case FunctionCall("if", (Name() as condition, Number(value), Number(0))):
            if value_of(condition, context):
                yield Term(condition.label(context), value)
        case FunctionCall("if", (condition, then, otherwise)):
            yield from _terms(then if value_of(condition, context) else otherwise, context)
        case _:
            words = (context.this if word == THIS else word for word in part.wording)
            yield Term(joined("", words), value_of(part, context))
