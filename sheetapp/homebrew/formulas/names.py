"""What the names in a formula stand for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from sheetapp.dice import Rolled
from sheetapp.homebrew.formulas.choice_fields import StatChoiceField, ValuedChoiceField
from sheetapp.i18n import Argument, Text
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term
from sheetapp.model.values.fields import NO_VALUES, Field, ListField, NumberField, TextField, Values
from sheetapp.structs import replace

THIS = "this"
STAT = "#stat"
"""Among a running action's values: the key of the stat that it is for."""
KEYWORDS = ("and", "or", "not", "where", "true", "false")


class Context(NamedTuple):
    """All that a formula can see when it is worked out."""

    sheet: Sheet
    values: Values = NO_VALUES
    """An action's options, and what it has found so far."""
    this: Text = ""
    """The name of the stat or row that an action is taken for."""
    row: Values = NO_VALUES
    """The row that a sum has reached."""
    rolled: Rolled | None = None
    this_effects: tuple[Term, ...] = ()

    def knowing(self, values: Values) -> Context:
        return Context(self.sheet, {**self.values, **values}, *self[2:])


class Name(Struct, frozen=True):
    field: Field
    fetch: Callable[[Context], Any]
    is_on_sheet: bool = False
    is_extra: bool = False
    """Whether it is 0 until the player sets it for a roll."""

    @property
    def is_optional(self) -> bool:
        return self.is_extra and type(self.field) is NumberField and self.field.default is None

    @property
    def stats(self) -> tuple[str, ...]:
        """Those that it may stand for."""
        return self.field.stats if isinstance(self.field, StatChoiceField) else ()

    def effects(self, context: Context) -> tuple[Term, ...]:
        """Those that are a part of its number."""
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
            return self.field.show(value) if self.field.is_bonus else int(value or 0)
        return value if isinstance(self.field, TextField) else self.field.show(value or None)


def on_sheet(field: Field) -> Name:
    return Name(field, lambda context: context.sheet[field.key], is_on_sheet=True)


def in_action(field: Field, key: str = "") -> Name:
    return Name(field, lambda context: context.values[key or field.key])


def in_row(column: Field) -> Name:
    return Name(column, lambda context: context.row[column.key])


def numbers(**labels: Text) -> dict[str, Name]:
    return {key: in_action(NumberField(key, label)) for key, label in labels.items()}


def this_row(columns: Iterable[Field]) -> dict[str, Name]:
    return {f"{THIS}.{each.key}": in_action(each, f"{THIS}.{each.key}") for each in columns}


def row_values(row: Values) -> Values:
    """What `this_row` reads."""
    return {THIS: 1, **{f"{THIS}.{key}": value for key, value in row.items()}}


def each_row(rows: ListField) -> dict[str, Name]:
    return {f"{rows.key}.{column.key}": in_row(column) for column in rows.columns}


class Scope(Struct, frozen=True):
    """The names that a formula may use where it stands."""

    names: Mapping[str, Name]
    lists: Mapping[str, ListField]
    after_roll: bool = False
    groups: tuple[str, ...] = ()
    """Of dice."""
    banded: str = ""
    """The name whose value a bare band such as "7-9" is about."""

    def plus(self, names: Mapping[str, Name]) -> Scope:
        return replace(self, names={**self.names, **names})

    def plus_unless_taken(self, names: Mapping[str, Name]) -> Scope:
        """For the words that format 2 brought, which a game may have used for its own already."""
        free = {key: name for key, name in names.items() if key not in self.lists}
        return replace(self, names={**free, **self.names})
