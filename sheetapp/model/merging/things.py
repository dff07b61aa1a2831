"""Undoing or redoing one change of the party's things, while keeping the changes made since."""

from collections.abc import Sequence

from sheetapp.model.merging.characters import JOURNAL_CELLS
from sheetapp.model.merging.selective_undo import UndoMerge
from sheetapp.model.party.things import KEY, KIND, MONEY, SEGMENTS, Things, is_blank_purse, kind_of
from sheetapp.model.values.counters import MAXIMUM, VALUE
from sheetapp.model.values.fields import DESCRIPTION, Field, Values
from sheetapp.structs import replace


def merge_things(start: Things, now: Things, end: Things) -> Things | None:
    """`now` with the change from `start` to `end` made to it. None if they conflict."""
    merge = _ThingsMerge()
    things = merge.rows((), start, now, end)
    return None if merge.conflicts else things


class _ThingsMerge(UndoMerge):
    def row(self, cells: Sequence[Field], *three: Values | None) -> Values | None:
        base, ours, theirs = three
        if base == theirs:
            return ours
        record = ours or theirs or base or {}
        if kind_of(record) == "money":
            blank = {KIND: "money", KEY: record.get(KEY)}
            money = self.cells((MONEY,), *(each or blank for each in three))
            return None if is_blank_purse(money) else money
        if base is not None and ours is None:
            # Someone has taken it since. Going on would give the same item to two characters.
            self.conflict(theirs)
            return None
        highest = record.get(MAXIMUM.key, SEGMENTS.default if kind_of(record) == "clock" else None)
        counted = replace(VALUE, minimum=0, maximum=highest) if type(highest) is int else VALUE
        return super().row((counted, DESCRIPTION, *JOURNAL_CELLS), *three)
