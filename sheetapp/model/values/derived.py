"""Derived values: sums of labelled terms, statuses and advice, computed from stored values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct

from sheetapp.i18n import Text, joined, number, signed
from sheetapp.model.values.ladders import NO_LADDER, Ladder

if TYPE_CHECKING:
    from sheetapp.model.sheet.sheet import Sheet

Tone: TypeAlias = Literal["plain", "good", "warning", "bad"]


class Term(Struct, frozen=True):
    label: Text
    value: int
    effects: tuple[Term, ...] = ()
    """The effects that are included in `value`."""

    def negated(self) -> Term:
        return Term(self.label, -self.value, tuple(each.negated() for each in self.effects))

    @property
    def text(self) -> Text:
        """Such as "Blessed +1". A label that already ends in the amount does not repeat it."""
        amount = signed(self.value)
        is_said = str(self.label).replace("-", "−").endswith(amount)
        return self.label if is_said else joined(" ", [self.label, amount])


def effects_in(terms: Iterable[Term]) -> tuple[Term, ...]:
    return tuple(effect for term in terms for effect in term.effects)


def itemised(terms: Iterable[Term]) -> Iterator[Term]:
    """Splits each term into its base value and one term for each of its effects."""
    for term in terms:
        own = Term(term.label, term.value - sum(each.value for each in term.effects))
        if own.value or all(each.label != term.label for each in term.effects):
            yield own
        yield from term.effects


def nonzero(*terms: Term) -> tuple[Term, ...]:
    """Drops terms of 0, except those that an effect brought to 0, so the effect is still shown."""
    return tuple(term for term in terms if term.value or term.effects)


def additions(values: Iterable[int]) -> str:
    """Formats values to follow a first number, such as " + 2 − 1"."""
    return "".join(f" − {-value}" if value < 0 else f" + {value}" for value in values)


class Sum(Struct, frozen=True):
    """A total computed from labelled terms, so a number and its explanation cannot disagree."""

    terms: tuple[Term, ...]
    times: int = 1
    floor: int | None = None
    ceiling: int | None = None
    effects: tuple[Term, ...] = ()
    """The effects on this number itself. They are added after `times`, `floor` and `ceiling`."""

    @property
    def unclamped(self) -> int:
        """The total before the floor, the ceiling and this number's own effects."""
        return sum(term.value for term in self.terms) * self.times

    @property
    def by_the_rules(self) -> int:
        total = self.unclamped if self.ceiling is None else min(self.ceiling, self.unclamped)
        return total if self.floor is None else max(self.floor, total)

    @property
    def total(self) -> int:
        return self.by_the_rules + sum(each.value for each in self.effects)

    @property
    def all_effects(self) -> tuple[Term, ...]:
        """Its own effects, plus those on its terms unless the floor or ceiling applied."""
        inner = effects_in(self.terms) if self.by_the_rules == self.unclamped else ()
        return *(Term(each.label, each.value * self.times) for each in inner), *self.effects

    @property
    def arithmetic(self) -> str:
        first, *rest = [term.value for term in itemised(self.terms)] or [0]
        text = number(first) + additions(rest)
        if self.times != 1:
            text = f"({text}) × {self.times}" if rest else f"{text} × {self.times}"
        return text + additions(each.value for each in self.effects)


def with_effect_names(working: Text, terms: Iterable[Term]) -> Text:
    """Appends the terms' effects to a calculation, as in "4 + 1 = 5 (Blessed +1)"."""
    names = [effect.text for effect in effects_in(terms)]
    return joined("", [working, " (", joined(", ", names), ")"]) if names else working


def sum_of(*terms: Term, times: int = 1, floor: int | None = None) -> Sum:
    return Sum(terms, times, floor)


class Derived(Struct, frozen=True, eq=False):
    key: str
    label: Text
    compute: Callable[[Sheet], Sum]
    ladder: Ladder = NO_LADDER
    is_bonus: bool = False
    is_die: bool = False
    """Whether it is a stepping die's number of sides, which is shown as a die."""


class State(Struct, frozen=True):
    label: Text
    tone: Tone = "plain"
    meaning: Text = ""


class Status(Struct, frozen=True, eq=False):
    """A derived state, such as a health condition. The first of `states` is the normal one."""

    key: str
    label: Text
    compute: Callable[[Sheet], str]
    states: Mapping[str, State]


class Advice(Struct, frozen=True, eq=False):
    """A warning, such as for overspent points. It never blocks an edit: a GM may allow it."""

    key: str
    check: Callable[[Sheet], Text | None]
