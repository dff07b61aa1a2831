"""Describing the throws and changes that were dropped when a roll was replayed."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from sheetapp.i18n import Text, joined, signed
from sheetapp.model.actions.record import Difference, differences
from sheetapp.model.actions.throws import Thrown
from sheetapp.model.sheet.changes import AddRow, Change, ValueChange, apply
from sheetapp.model.sheet.sheet import Sheet


class Result(Struct, frozen=True):
    throws: Sequence[Thrown]
    changes: Sequence[Change]
    sheet: Sheet
    """The sheet that the changes were made for."""

    def missing_from(self, later: "Result") -> Iterator[Text]:
        """Describes the throws and changes that `later` lacks."""
        labels = [each.throw.label for each in later.throws]
        for thrown in self.throws:
            if thrown.throw.label in labels:
                labels.remove(thrown.throw.label)
            else:
                yield joined(" ", [thrown.throw.label, thrown.total])
        standing, sheet = [*map(_comparable, later.changes)], self.sheet
        for change in self.changes:
            before, sheet = sheet, apply(sheet, [change])
            if _comparable(change) in standing:
                standing.remove(_comparable(change))
            elif isinstance(change, ValueChange):
                # Other changes, such as the end of an effect, are never taken back.
                yield from map(_in_brief, differences(before, sheet))


def _comparable(change: Change) -> Change:
    """Drops an added row's id, which differs in each replay."""
    return AddRow(change.key, change.values) if isinstance(change, AddRow) else change


def _in_brief(change: Difference) -> Text:
    if isinstance(change.before, int) and isinstance(change.after, int):
        return joined(" ", [change.label, signed(change.after - change.before)])
    return change.label
