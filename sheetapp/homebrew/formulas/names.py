"""Name, Scope and Context: the names that a formula may use, and how their values are found."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple, cast

from msgspec import Struct

from sheetapp.dice import Rolled
from sheetapp.homebrew.formulas.choice_fields import StatChoiceField, ValuedChoiceField
from sheetapp.homebrew.formulas.text_draws import TextDraws
from sheetapp.i18n import Argument, Text
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.table import Table
from sheetapp.model.values.derived import Term
from sheetapp.model.values.fields import (
    NO_VALUES,
    Field,
    ListField,
    NumberField,
    TextField,
    TrackField,
    Values,
)
from sheetapp.model.values.stepping_dice import DieSizeField, SteppingDieField
from sheetapp.structs import replace

THIS = "this"
STAT = "#stat"
"""The key, in a running action's values, that holds the key of the stat it is rolled for."""
KEYWORDS = ("and", "or", "not", "where", "true", "false")


class Context(NamedTuple):
    """Everything that a formula can read while it is evaluated."""

    sheet: Sheet
    values: Values = NO_VALUES
    """The action's options, and the results that it has computed so far."""
    this: Text = ""
    """The label of the stat or row that the action is taken for."""
    row: Values = NO_VALUES
    """The current row, inside `sum(…)` or another loop over a list."""
    rolled: Rolled | None = None
    this_effects: tuple[Term, ...] = ()
    draws: TextDraws | None = None
    """Set where a text may throw dice. Without it, a text shows the names of its draws."""

    def with_values(self, values: Values) -> Context:
        return Context(self.sheet, {**self.values, **values}, *self[2:])


class Name(Struct, frozen=True):
    field: Field
    fetch: Callable[[Context], Any]
    is_on_sheet: bool = False
    is_extra: bool = False
    """Whether it is an option that is 0 until the player sets it for a roll."""

    @property
    def is_optional(self) -> bool:
        return self.is_extra and type(self.field) is NumberField and self.field.default is None

    @property
    def stats(self) -> tuple[str, ...]:
        """The keys of the stats that it can refer to, if it is a choice of stats."""
        return self.field.stats if isinstance(self.field, StatChoiceField) else ()

    def effects(self, context: Context) -> tuple[Term, ...]:
        """The effects that are included in its number."""
        if self.is_on_sheet and isinstance(self.field, NumberField):
            return context.sheet.term(self.field.key).effects
        if self.stats and (stat := self.fetch(context)) in self.stats:
            return context.sheet.term(stat).effects
        return context.this_effects if self.field.key == THIS else ()

    def number(self, context: Context) -> int:
        value = self.fetch(context)
        if isinstance(self.field, ValuedChoiceField):
            return int(
                context.sheet[value] if value in self.stats else self.field.values.get(value, 0)
            )
        return int(bool(str(value).strip()) if isinstance(self.field, TextField) else value or 0)

    def label(self, context: Context) -> Text:
        if self.field.key == THIS:
            return context.this
        chosen = isinstance(self.field, ValuedChoiceField) and self.fetch(context)
        return self.field.show(chosen) if chosen else self.field.label

    def shown(self, context: Context) -> Argument:
        value = self.fetch(context)
        if isinstance(self.field, NumberField):
            has_look = self.field.is_bonus or isinstance(self.field, DieSizeField)
            return self.field.show(value) if has_look else int(value or 0)
        return value if isinstance(self.field, TextField) else self.field.show(value or None)


def on_sheet(field: Field) -> Name:
    return Name(field, lambda context: context.sheet[field.key], is_on_sheet=True)


def in_action(field: Field) -> Name:
    return Name(field, lambda context: context.values[field.key])


def cell_names(columns: Iterable[Field], cell: Callable[[Context, str], Any]) -> dict[str, Name]:
    """The names of a row's columns. `cell` looks a column up in the row that is meant."""

    def stored(column: Field, key: str) -> Name:
        nothing = "" if isinstance(column, TextField) else 0
        return Name(column, lambda context: cell(context, key) or nothing)

    def left(track: TrackField, context: Context) -> int:
        has_it = cell(context, track.key) is not None
        return track.worth(track.remaining(partial(cell, context))) if has_it else 0

    names = {column.key: stored(column, column.key) for column in columns}
    for track in [name.field for name in names.values() if isinstance(name.field, TrackField)]:
        size = names[track.size].field if track.size in names else NumberField(track.size, "")
        kind = DieSizeField if isinstance(track, SteppingDieField) else NumberField
        names |= {
            track.left: Name(kind(track.left, track.label), partial(left, track)),
            f"{track.left}_max": stored(replace(size, label=track.size_label), track.size),
            track.key: stored(NumberField(track.key, track.spent_label), track.key),
        }
    return names


def in_row(rows: ListField) -> dict[str, Name]:
    return cell_names(rows.columns, lambda context, key: context.row[key])


def numbers(**labels: Text) -> dict[str, Name]:
    return {key: _number(key, label) for key, label in labels.items()}


@lru_cache(maxsize=1024)
def _number(key: str, label: Text) -> Name:
    """Cached so that `total` is the same Name in every action, which can then share formulas."""
    return in_action(NumberField(key, label))


def this_row(columns: Iterable[Field]) -> dict[str, Name]:
    names = cell_names(columns, lambda context, key: context.values.get(f"{THIS}.{key}"))
    return {f"{THIS}.{key}": name for key, name in names.items()}


def row_values(row: Values) -> Values:
    """The context values that the names from `this_row` read."""
    return {THIS: 1, **{f"{THIS}.{key}": value for key, value in row.items()}}


def each_row(rows: ListField) -> dict[str, Name]:
    return {f"{rows.key}.{key}": name for key, name in in_row(rows).items()}


class Scope(Struct, frozen=True):
    """The names that a formula may use at one place in the file."""

    names: Mapping[str, Name]
    lists: Mapping[str, ListField]
    after_roll: bool = False
    groups: tuple[str, ...] = ()
    """The keys of the action's groups of dice."""
    banded: str = ""
    """The name whose value a bare band such as "7-9" tests, or "" if there is none."""
    tables: Mapping[str, Table] = NO_VALUES
    can_throw: bool = False
    """Whether a text here may draw from tables and throw dice."""

    def plus(self, names: Mapping[str, Name]) -> Scope:
        """The sheet's names are shared, since each action would otherwise copy them often."""
        old = self.names
        added, shared = old.maps if isinstance(old, ChainMap) else ({}, old)
        return replace(self, names=ChainMap({**added, **names}, cast(dict[str, Name], shared)))

    def agrees_with(self, other: Scope, words: Iterable[str]) -> bool:
        """Whether a formula of these words means the same in both scopes."""
        return replace(self, names=other.names) == other and all(
            self.names.get(word) == other.names.get(word) for word in (*words, self.banded)
        )

    def plus_unless_taken(self, names: Mapping[str, Name]) -> Scope:
        """Adds names that are new in format 2, unless the game already uses them for its own."""
        free = (key for key in names if key not in self.lists and key not in self.names)
        return self.plus({key: names[key] for key in free})
