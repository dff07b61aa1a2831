"""Undoing or redoing one change of the party's things, while keeping the changes made since."""

from collections.abc import Mapping, Sequence

from sheetapp.model.merging.characters import JOURNAL_CELLS
from sheetapp.model.merging.selective_undo import UndoMerge
from sheetapp.model.party.things import KEY, KIND, MONEY, SEGMENTS, Things, is_blank_purse, kind_of
from sheetapp.model.values.counters import MAXIMUM, VALUE
from sheetapp.model.values.fields import DESCRIPTION, Field, Values
from sheetapp.model.values.rows import Row
from sheetapp.structs import replace


def merge_things(start: Things, now: Things, end: Things) -> Things | None:
    """`now` with the change from `start` to `end` made to it. None if they conflict."""
    if start == end:
        return now
    # A purse that is emptied has no record, and must still be counted back.
    purses = {e.id: e.get(KEY) for e in (*start, *now, *end) if e.get(KIND) == "money"}
    start, now, end = (_with_purses(each, purses) for each in (start, now, end))
    if {each.id for each in start} - {each.id for each in (*now, *end)}:
        # Someone has taken it since. Going on would give the same item to two characters.
        return None
    merge = _ThingsMerge()
    things = merge.rows((), start, now, end)
    return None if merge.conflicts else tuple(e for e in things if not is_blank_purse(e))


def _with_purses(things: Things, keys_by_id: Mapping[int, object]) -> Things:
    missing = keys_by_id.keys() - {each.id for each in things}
    return *things, *(Row(each, {KIND: "money", KEY: keys_by_id[each]}) for each in sorted(missing))


class _ThingsMerge(UndoMerge):
    def row(self, cells: Sequence[Field], *three: Values | None) -> Values | None:
        base, ours, theirs = three
        if base == theirs:
            return ours
        return super().row((_counted(ours or {}), DESCRIPTION, *JOURNAL_CELLS), *three)


def _counted(record: Values) -> Field:
    """The field for the record's number. Counting back past its bounds is a conflict."""
    kind = kind_of(record)
    highest = record.get(MAXIMUM.key, SEGMENTS.default if kind == "clock" else None)
    if type(highest) is int:
        return replace(VALUE, minimum=0, maximum=highest)
    return MONEY if kind == "money" else VALUE
