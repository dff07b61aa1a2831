"""The edits that a game file can make to a sheet, and turning them into the model's changes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from sheetapp.homebrew.formulas import Context, Formula
from sheetapp.homebrew.formulas.choice_fields import StatChoiceField, ValuedChoiceField
from sheetapp.homebrew.formulas.names import STAT, THIS
from sheetapp.homebrew.moves.bag_edits import BagEdit
from sheetapp.homebrew.moves.new_values import Amount, NewValue
from sheetapp.homebrew.sheet.tables import with_suggested
from sheetapp.model.sheet.changes import (
    Add,
    AddLine,
    AddRow,
    Afford,
    Change,
    ChangeCells,
    ChangeLeft,
    RemoveRows,
    Set,
    SetLeft,
)
from sheetapp.model.tables.rows import fitting_columns
from sheetapp.model.values.character import NAME
from sheetapp.model.values.derived import Derived
from sheetapp.model.values.fields import (
    Field,
    ListField,
    NumberField,
    TextField,
    TrackField,
)
from sheetapp.model.values.rows import Row, new_row

STAT_MAX = "#stat_max"
THIS_MAX = f"{THIS}_max"


class RowSelection(Struct, frozen=True):
    """The rows of a list that `pick` returns and that satisfy `where`."""

    field: ListField
    pick: Callable[[Context], Sequence[Row]]
    where: Formula
    is_all: bool = False
    """Whether it loops over the whole list, so that formulas see each row in turn."""

    def each(self, context: Context) -> Iterator[tuple[Row, Context]]:
        for row in self.pick(context):
            if self.where.holds(here := context._replace(row=row) if self.is_all else context):
                yield row, here


class FieldEdit(Struct, frozen=True):
    verb: str
    key: str
    """The key as the file writes it."""
    uses: frozenset[str]
    value: NewValue
    fields: Mapping[str, Field]
    """The field to edit for each stat that the action is for, or under "" if it is the same."""
    stats: Mapping[str, Field]
    """The fields that a choice of stats can refer to."""

    def field(self, context: Context) -> Field:
        return self.fields.get("") or self.fields[context.values[STAT]]

    def changes(self, context: Context) -> Iterator[Change]:
        field: Field | None = self.field(context)
        if isinstance(field, StatChoiceField) and self.verb != "set":
            field = self.stats.get(context.values.get(field.key) or context.sheet[field.key])
        if field:
            yield from _field_changes(self.verb, field, self.value, context)


def without_effects(context: Context, keys: Collection[str] | None) -> Context:
    """Removes the effects on `keys`, or all if None, so that a stored number includes none."""
    sheet = context.sheet.without_effects(keys)
    if sheet is context.sheet:
        return context
    stat, declared = context.values.get(STAT, ""), sheet.game.declared
    named = {THIS: stat, STAT_MAX: f"{stat}_max"} if stat else {}
    numbers = {
        name: sheet[key]
        for name, key in named.items()
        if isinstance(declared.get(key), NumberField | Derived)
    }
    plain = context._replace(sheet=sheet).with_values(numbers)
    return plain._replace(this_effects=sheet.term(stat).effects) if THIS in numbers else plain


def _field_changes(verb: str, field: Field, value: NewValue, context: Context) -> Iterator[Change]:
    key, sheet = field.key, context.sheet
    if isinstance(field, NumberField) and not isinstance(field, TrackField):
        # "hp - (5 - armor)" must include an effect on armor, but a plain copy must include none.
        is_relative = verb != "set" or not value.uses.isdisjoint({key, THIS, THIS_MAX})
        is_copy = not is_relative and type(field) is NumberField
        context = without_effects(context, None if is_copy else {key})
    if verb == "set" and isinstance(field, TrackField) and isinstance(value.source, Amount):
        yield SetLeft(key, field.left_for(value.source.value(context)))
    elif verb == "set":
        yield Set(key, value.value_for(field, context))
    elif amount := value.amount(context):
        step = amount if verb == "gain" else -amount
        if verb == "pay":
            yield Afford(key, amount)
        if isinstance(field, ValuedChoiceField):
            yield Set(key, field.stepped(sheet[key], step))
        elif not isinstance(field, TrackField):
            yield Add(key, step)
        # On an empty track, Add could discard what was lost before the track shrank.
        elif step > 0 or sheet.left(key) or field.overflows:
            yield Add(key, -step)


class CellEdit(Struct, frozen=True):
    verb: str
    key: str
    uses: frozenset[str]
    value: NewValue
    rows: RowSelection
    column: Field
    stats: Mapping[str, Field]

    def changes(self, context: Context) -> Iterator[Change]:
        key, column, verb = self.rows.field.key, self.column, self.verb
        by_row: dict[int, Any] = {}
        for row, here in self.rows.each(context):
            if verb == "set":
                by_row[row.id] = self._new_value(here)
            elif row[column.key] is None:
                # The row lacks this column, so it has nothing to pay with or to add to.
                if verb == "pay" and isinstance(column, NumberField):
                    yield Afford(key, self.value.amount(here), row.id, column.key)
            elif isinstance(column, StatChoiceField):
                if stat := self.stats.get(row[column.key]):
                    yield from _field_changes(verb, stat, self.value, here)
            elif amount := self.value.amount(here):
                by_row[row.id] = step = amount if verb == "gain" else -amount
                if isinstance(column, ValuedChoiceField):
                    by_row[row.id] = column.stepped(row[column.key], step)
                elif verb == "pay":
                    yield Afford(key, amount, row.id, column.key)
        if by_row:
            is_relative = verb != "set" and not isinstance(column, ValuedChoiceField)
            change = ChangeLeft if isinstance(column, TrackField) else ChangeCells
            yield change(key, column.key, by_row, is_relative)

    def _new_value(self, context: Context) -> Any:
        if isinstance(self.column, TrackField) and isinstance(self.value.source, Amount):
            return self.column.left_for(self.value.source.value(context))
        return self.value.value_for(self.column, context)


class Restoration(Struct, frozen=True):
    """Refills tracks and stepping dice, and puts any other field back to its default."""

    key: str
    uses: frozenset[str]
    fields: Mapping[str, Field]
    """The field for each stat that the action is for, or under "" if it is the same."""
    verb: str = "restore"

    def changes(self, context: Context) -> Iterator[Change]:
        field = self.fields.get("") or self.fields[context.values[STAT]]
        yield Set(field.key, field.default)


class CellRestoration(Struct, frozen=True):
    key: str
    uses: frozenset[str]
    rows: RowSelection
    column: Field
    verb: str = "restore"

    def changes(self, context: Context) -> Iterator[Change]:
        listed, key = self.rows.field, self.column.key
        first = listed.with_columns({}, [key]).get(key, self.column.default)
        if having := [row.id for row, _ in self.rows.each(context) if row[key] is not None]:
            yield ChangeCells(listed.key, key, dict.fromkeys(having, first))


class Addition(Struct, frozen=True):
    """Adds a row to a list, or a line to a text."""

    key: str
    uses: frozenset[str]
    field: ListField | TextField
    cells: Mapping[str, NewValue]
    copied: RowSelection | None = None
    verb: str = "add_row"

    def changes(self, context: Context) -> Iterator[Change]:
        field = self.field
        if isinstance(field, TextField):
            if line := self.cells[NAME].value_for(field, context):
                yield AddLine(field.key, line)
            return
        plain = without_effects(context, None)
        values = {key: each.value_for(field.column(key), plain) for key, each in self.cells.items()}
        if context.draws and NAME in values:
            values = context.draws.columns(field, values[NAME]) | values
        for row, _ in self.copied.each(context) if self.copied else ():
            extras = {key: value for key, value in row.items() if key.startswith("$")}
            values = extras | fitting_columns(row, field)
        # An empty name, as from a table's blank entry, adds no row.
        if values.get(NAME) != "" or self.copied:
            yield AddRow(field.key, with_suggested(field, values), new_row(values).id)


class Removal(Struct, frozen=True):
    key: str
    uses: frozenset[str]
    rows: RowSelection
    most: Formula | None
    verb: str = "remove_rows"

    def changes(self, context: Context) -> Iterator[Change]:
        most = max(0, self.most.value(context)) if self.most else None
        if gone := [row.id for row, _ in self.rows.each(context)][:most]:
            yield RemoveRows(self.rows.field.key, frozenset(gone))


Edit: TypeAlias = (
    FieldEdit | CellEdit | Restoration | CellRestoration | Addition | Removal | BagEdit
)


def changes_of(edits: Iterable[Edit], context: Context) -> tuple[Change, ...]:
    """Rows are removed last, because other changes may refer to them."""
    changes = (change for edit in edits for change in edit.changes(context))
    return tuple(sorted(changes, key=lambda change: isinstance(change, RemoveRows)))


def uses_of(edits: Iterable[Edit]) -> frozenset[str]:
    return frozenset().union(*(edit.uses for edit in edits))
