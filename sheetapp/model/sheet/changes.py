"""Changes: edits described by key, and applied to whatever the character is at that moment."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from msgspec import Struct

from sheetapp.i18n import Problem, tr
from sheetapp.model.effects.effect import Defend, EditEffect
from sheetapp.model.sheet.bag_changes import PutBack, Restock, TakeOut
from sheetapp.model.sheet.bounds import after_effects_end, with_boxes_in_bounds
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.bag_fields import BagField, merged_bag
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.fields import (
    MAX_ROWS,
    NO_VALUES,
    Field,
    ListField,
    NumberField,
    TextField,
    TrackField,
    Values,
)
from sheetapp.model.values.names import same_name
from sheetapp.model.values.records import AddRecord, EditRecord, RemoveRecord
from sheetapp.model.values.rows import Row, new_row


class Set(Struct, frozen=True):
    key: str
    value: Any

    def new_values(self, sheet: Sheet) -> Values:
        value = _clamp_boxes(sheet.game.find(self.key, Field), self.value, sheet)
        return {} if sheet.stored(self.key) == value else {self.key: value}


class Replace(Struct, frozen=True):
    """Writes values as they are, unchecked. Their keys need not be those of fields."""

    values: Values

    def new_values(self, sheet: Sheet) -> Values:
        return self.values


class Add(Struct, frozen=True):
    """Adds to a number, stopping at the field's limits or the end of a non-overflowing track."""

    key: str
    amount: int

    def new_values(self, sheet: Sheet) -> Values:
        field = sheet.game.find(self.key, NumberField)
        value = sheet.stored(self.key)
        if isinstance(field, TrackField):
            value = field.spent_after(value, self.amount, sheet.spent_to_leave(field, 0))
        else:
            value += self.amount
        return Set(self.key, field.clamp(value)).new_values(sheet)


class SetLeft(Struct, frozen=True):
    """Sets the amount left on a track, whatever the track's size is when this is applied."""

    key: str
    left: int

    def new_values(self, sheet: Sheet) -> Values:
        track = sheet.game.find(self.key, TrackField)
        if sheet.left(self.key) == self.left:
            # Keeps any amount that was spent beyond the size of a track that has shrunk.
            return {}
        left = self.left if track.overflows else max(0, self.left)
        return Set(self.key, sheet.spent_to_leave(track, left)).new_values(sheet)


class AddRow(Struct, frozen=True):
    key: str
    values: Values
    row: int | None = None
    """The new row's id. Give it if later changes of the same roll refer to the row."""

    def new_values(self, sheet: Sheet) -> Values:
        rows = sheet.character.stored_rows(self.key)
        if len(rows) >= MAX_ROWS:
            raise Problem(tr("A list holds at most {limit} rows.", limit=MAX_ROWS))
        referring = _updated_references(sheet, self.key, "", self.values.get("name", ""))
        # A row that comes from another sheet has None for each column that it lacks.
        values = {key: value for key, value in self.values.items() if value is not None}
        added = new_row(values) if self.row is None else Row(self.row, values)
        return {self.key: (*rows, added), **referring}


class RemoveRow(Struct, frozen=True):
    key: str
    row: int

    def new_values(self, sheet: Sheet) -> Values:
        gone = sheet.row(self.key, self.row)
        return RemoveRows(self.key, frozenset({gone.id})).new_values(sheet)


class MoveRow(Struct, frozen=True):
    key: str
    row: int
    before: int | None
    """The id of the row that is to follow it. None moves it to the end."""

    def new_values(self, sheet: Sheet) -> Values:
        rows = {each.id: each for each in sheet.character.stored_rows(self.key)}
        if self.row not in rows or self.before not in (*rows, None):
            raise Problem(tr("That row is no longer on the sheet."))
        if self.before == self.row:
            return {}
        order = [each for each in rows if each != self.row]
        order.insert(len(order) if self.before is None else order.index(self.before), self.row)
        return {} if order == [*rows] else {self.key: tuple(rows[each] for each in order)}


class SetCell(Struct, frozen=True):
    key: str
    row: int
    column: str
    value: Any

    def new_values(self, sheet: Sheet) -> Values:
        row = sheet.row(self.key, self.row)
        old = row.get(self.column, "")
        new = ChangeCells(self.key, self.column, {row.id: self.value}).new_values(sheet)
        is_renamed = new and self.column == "name"
        if is_renamed and (not old.strip() or sheet.row_named(self.key, old) is row):
            return {**new, **_updated_references(sheet, self.key, old, self.value)}
        return new


class ChangeCells(Struct, frozen=True):
    """Changes one column in several rows. Raises Problem if all of them have been removed."""

    key: str
    column: str
    by_row: Mapping[int, Any]
    relative: bool = False

    def new_values(self, sheet: Sheet) -> Values:
        column = sheet.field(self.key, self.column)
        rows = sheet.rows(self.key)

        def changed(stored: Row) -> Row:
            row, value = rows[stored.id], self.by_row[stored.id]
            if self.relative and isinstance(column, NumberField):
                if row[column.key] is None:
                    return stored
                value = column.clamp(row[column.key] + value)
            value = _clamp_boxes(column, value, sheet, row)
            is_same = value == row.get(column.key, "")
            return stored if is_same else Row(row.id, {**stored, column.key: value})

        if rows.keys().isdisjoint(self.by_row):
            raise Problem(tr("That row is no longer on the sheet."))
        old = sheet.character.stored_rows(self.key)
        new = [changed(each) if each.id in self.by_row else each for each in old]
        return {} if new == old else {self.key: tuple(new)}


class ChangeLeft(Struct, frozen=True):
    """Sets, or adds to, what is left of a track or a stepping die in several rows."""

    key: str
    column: str
    by_row: Mapping[int, int]
    relative: bool = False

    def new_values(self, sheet: Sheet) -> Values:
        track = sheet.field(self.key, self.column)
        assert isinstance(track, TrackField)

        def spent(row: Row | None, amount: int) -> int | None:
            if row is None or row[track.key] is None:
                return None
            gained = amount if self.relative else amount - track.remaining(row.get)
            return track.spent_after(row[track.key], -gained, track.capacity(row.get))

        rows = sheet.rows(self.key)
        by_row = {each: spent(rows.get(each), amount) for each, amount in self.by_row.items()}
        return ChangeCells(self.key, self.column, by_row).new_values(sheet)


class SwitchColumn(Struct, frozen=True):
    """Gives a row a column that only some rows have, or takes an optional one away."""

    key: str
    row: int
    column: str
    is_on: bool

    def new_values(self, sheet: Sheet) -> Values:
        field, row_id = sheet.game.find(self.key, ListField), sheet.row(self.key, self.row).id
        keys = field.rules[self.column].keys

        def switched(row: Row) -> Values:
            if self.is_on:
                return field.with_columns(row, keys)
            return {key: value for key, value in row.items() if key not in keys}

        rows = sheet.character.stored_rows(self.key)
        return {self.key: tuple(Row(r.id, switched(r)) if r.id == row_id else r for r in rows)}


class RemoveRows(Struct, frozen=True):
    key: str
    rows: frozenset[int]

    def new_values(self, sheet: Sheet) -> Values:
        old = sheet.character.stored_rows(self.key)
        kept = tuple(each for each in old if each.id not in self.rows)
        return {} if len(kept) == len(old) else {self.key: kept}


class AddLine(Struct, frozen=True):
    key: str
    line: str

    def new_values(self, sheet: Sheet) -> Values:
        text = "\n".join(filter(None, [sheet[self.key].rstrip("\n"), self.line]))
        return {self.key: sheet.game.find(self.key, TextField).read(text)}


class Afford(Struct, frozen=True):
    """Changes nothing, but raises Problem unless `amount` can be spent, so no change applies."""

    key: str
    amount: int
    row: int | None = None
    column: str = ""

    def new_values(self, sheet: Sheet) -> Values:
        field = sheet.field(self.key, self.column)
        assert isinstance(field, NumberField)
        if self._spare(field, sheet) < self.amount:
            raise Problem(tr("Not enough: {what}", what=field.label))
        return {}

    def _spare(self, field: NumberField, sheet: Sheet) -> int:
        row = NO_VALUES if self.row is None else sheet.row(self.key, self.row)
        if isinstance(field, TrackField):
            return field.remaining(row.get) if row else sheet.left(self.key)
        value: int = sheet.stored(self.key) if self.row is None else row[self.column] or 0
        if isinstance(field, BoxesField):
            return value - field.bounds(sheet, row)[0]
        return value - max(0, field.minimum)


ValueChange: TypeAlias = (
    Set | Replace | Add | SetLeft | AddLine | Afford | TakeOut | PutBack | Restock
    | AddRow | RemoveRow | RemoveRows | MoveRow | SetCell | ChangeCells | ChangeLeft | SwitchColumn
)  # fmt: skip
Change: TypeAlias = ValueChange | AddRecord | EditRecord | RemoveRecord | EditEffect | Defend


def apply(sheet: Sheet, changes: Iterable[Change]) -> Sheet:
    first = sheet
    for change in changes:
        if not isinstance(change, ValueChange):
            character = change.new_character(sheet.character)
        elif new := change.new_values(sheet):
            character = sheet.character.with_values(new)
        else:
            continue
        sheet = after_effects_end(sheet, Sheet(sheet.game, character))
    return sheet if sheet is first else with_boxes_in_bounds(first, sheet)


def with_shared_changes(sheet: Sheet, others: Iterable[Change]) -> Sheet:
    """The sheet after those of another character's changes that are to the party's bags."""
    to_bags = (each for each in others if isinstance(each, TakeOut | PutBack | Restock))
    return apply(sheet, [each for each in to_bags if each.key in sheet.game.party.bags])


def reversal(before: Sheet, after: Sheet, now: Sheet) -> list[Change]:
    """The changes that undo the step from `before` to `after`, and keep the edits made since.

    The changes that `left_standing` returns are not undone, as they would mostly be made again.
    """
    changes: list[Change] = []
    # Bounds depend on the other fields, so those fields are restored first.
    for field in sorted(before.game.fields, key=lambda f: isinstance(f, BoxesField | TrackField)):
        key = field.key
        if before.stored(key) == after.stored(key):
            continue
        if isinstance(field, NumberField):
            changes.append(Add(key, before.stored(key) - after.stored(key)))
        elif now[key] == after[key]:
            changes.append(Set(key, before.character.values.get(key, field.default)))
        elif isinstance(field, BagField) and (
            (bag := merged_bag(field, after[key], now[key], before[key])) is not None
        ):
            changes.append(Set(key, bag))
        else:
            raise Problem(tr("{field} has been edited since that roll.", field=field.label))
    return changes


def not_reversed(changes: Iterable[Change]) -> tuple[Change, ...]:
    """The changes that `reversal` does not undo, because they edit records and not fields."""
    return tuple(
        change
        for change in changes
        if not isinstance(change, ValueChange)
        and not (isinstance(change, EditEffect) and change.address.rows)
    )


def _clamp_boxes(field: Field, value: Any, sheet: Sheet, row: Values = NO_VALUES) -> Any:
    return field.within(value, sheet, row) if isinstance(field, BoxesField) else value


def _updated_references(sheet: Sheet, key: str, old: str, new: str) -> Values:
    """Updates references to a row that was added or renamed, and returns the lists they are in."""

    def follows(column: TextField, row: Row) -> bool:
        if named := row.get(column.key, "").strip():
            return same_name(named, old)
        likely = column.likely(row) if column.likely and new.strip() else ()
        return any(same_name(each, new) for each in likely)

    values = {}
    for field in sheet.game.fields:
        for column in field.columns if isinstance(field, ListField) else ():
            rows = sheet.character.stored_rows(field.key)
            if rows and isinstance(column, TextField) and column.refers_to == key:
                values[field.key] = tuple(
                    Row(row.id, {**row, column.key: new}) if follows(column, row) else row
                    for row in rows
                )
    return values
