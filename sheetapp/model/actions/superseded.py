"""Describing the throws and changes that a roll lost when an offer replaced its result."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from sheetapp.i18n import Text, joined, signed
from sheetapp.model.actions.throws import Thrown
from sheetapp.model.sheet.changes import AddRow, Change, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import ListField, NumberField, TrackField


class Result(Struct, frozen=True):
    throws: Sequence[Thrown]
    changes: Sequence[Change]

    def missing_from(self, later: "Result", sheet: Sheet) -> Iterator[Text]:
        """Describes the throws and changes that `later` lacks. `sheet` is from before the roll."""
        labels = [each.throw.label for each in later.throws]
        for thrown in self.throws:
            if thrown.throw.label in labels:
                labels.remove(thrown.throw.label)
            else:
                yield joined(" ", [thrown.throw.label, thrown.total])
        standing = [*map(_comparable, later.changes)]
        for change in self.changes:
            before, sheet = sheet, apply(sheet, [change])
            if _comparable(change) in standing:
                standing.remove(_comparable(change))
            else:
                yield from _differences(before, sheet)


def _comparable(change: Change) -> Change:
    """Drops an added row's id, which differs in each replay."""
    return AddRow(change.key, change.values) if isinstance(change, AddRow) else change


def _differences(before: Sheet, after: Sheet) -> Iterator[Text]:
    for field in before.game.fields:
        old, new = before.stored(field.key), after.stored(field.key)
        if old == new:
            continue
        if isinstance(field, NumberField):
            gain = (new or 0) - (old or 0)
            # A track stores what is spent, so its sign is reversed.
            yield joined(
                " ", [field.label, signed(-gain if isinstance(field, TrackField) else gain)]
            )
        elif isinstance(field, ListField) and len(new) > len(old):
            yield field.row_name(field.completed(new[-1]))
        else:
            yield field.label
