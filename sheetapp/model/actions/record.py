"""The record of what a roll did: for each character, every value before and after."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from sheetapp.i18n import Argument, Text, joined, tr
from sheetapp.model.sheet.secrets import is_secret
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.bag_fields import BagField
from sheetapp.model.values.derived import Tone
from sheetapp.model.values.fields import (
    ChoiceField,
    Field,
    ListField,
    NumberField,
    ToggleField,
    TrackField,
    Values,
)
from sheetapp.model.values.stepping_dice import SteppingDieField

_MOST_ROWS = 12


class Difference(Struct, frozen=True):
    """One value that changed. `before` is empty for a text, and for what was added or is gone."""

    label: Text
    before: Argument
    after: Argument

    @property
    def values(self) -> Text:
        return joined(" → ", [self.before, self.after])

    @property
    def text(self) -> Text:
        return joined(": " if self.before == "" else " ", [self.label, self.values])


class Affected(Struct, frozen=True):
    """What a roll did to one character."""

    character_id: str
    name: Text
    """The character's name, or empty for the character that the roll is credited to."""
    differences: tuple[Difference, ...] = ()
    result: Text = ""
    """For a target: what came of the damage or healing, in the game's words."""
    tone: Tone = "plain"
    """Whether the result is a test that was passed or failed, or a hit that left them worse off."""

    @property
    def details(self) -> Text:
        return joined(" · ", [self.result, *(each.text for each in self.differences)])

    @property
    def text(self) -> Text:
        return joined(": ", [self.name, self.details])


def differences(before: Sheet, after: Sheet) -> tuple[Difference, ...]:
    """The values that differ between two sheets of one game. A track shows its amount left."""
    if before.character == after.character:
        return ()
    fields = (field for field in before.game.fields if not is_secret(field))
    changed = [each for field in fields for each in _of_field(field, before, after)]
    counts = {each.id: each.value for each in before.counters}
    changed += (
        Difference(each.name, counts[each.id], each.value)
        for each in after.counters
        if counts.get(each.id, each.value) != each.value
    )
    in_force = {each.address for each in after.effects if each.on}
    ended = (each for each in before.effects if each.on and each.address not in in_force)
    return *changed, *(Difference(each.name, "", tr("ended")) for each in ended)


def _of_field(field: Field, before: Sheet, after: Sheet) -> Sequence[Difference]:
    old, new = before.stored(field.key), after.stored(field.key)
    if old == new:
        return ()
    if isinstance(field, ListField):
        return [*_of_rows(field, before, after)][:_MOST_ROWS]
    if isinstance(field, BagField):
        return [Difference(field.label, field.count_left(old), field.count_left(new))]
    if isinstance(field, TrackField):
        old, new = before.left(field.key), after.left(field.key)
    return () if old == new else (_of_value(field, field.label, old, new),)


def _of_rows(field: ListField, before: Sheet, after: Sheet) -> Iterator[Difference]:
    old_rows, new_rows = before.rows(field.key), after.rows(field.key)
    for row in {**new_rows, **old_rows}.values():
        name = field.row_name(row)
        if row.id not in old_rows or row.id not in new_rows:
            yield Difference(name, "", tr("added") if row.id in new_rows else tr("removed"))
            continue
        for column in field.columns:
            old, new = (_cell(column, each) for each in (row, new_rows[row.id]))
            if old != new:
                yield _of_value(column, joined(": ", [name, column.label]), old, new)


def _cell(column: Field, row: Values) -> object:
    if isinstance(column, TrackField) and row[column.key] is not None:
        return column.remaining(row.get)
    return row[column.key]


def _of_value(field: Field, label: Text, old: object, new: object) -> Difference:
    if isinstance(field, SteppingDieField) and isinstance(old, int) and isinstance(new, int):
        return Difference(label, field.show_left(old), field.show_left(new))
    if isinstance(field, NumberField) and isinstance(old, int) and isinstance(new, int):
        return Difference(label, old, new)
    if isinstance(field, ChoiceField | ToggleField | NumberField):
        shown: Field = field
        return Difference(label, shown.show(old), shown.show(new) or "–")
    # A text is not quoted, because the record is shown to other players.
    return Difference(label, "", tr("changed"))
