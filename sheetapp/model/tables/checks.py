"""What can be wrong with a table: gaps, overlaps, circles, and draws without end."""

from collections.abc import Iterable, Iterator
from math import isinf
from typing import NamedTuple

from sheetapp.dice import TooCostly, distribution
from sheetapp.dice.bands import Band, Bands, merged
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.tables.drawing import (
    MAX_DEPTH,
    MAX_DRAWS,
    can_roll_again,
    meaning,
    rolls_again,
    too_deep,
    too_many_draws,
)
from sheetapp.model.tables.placeholders import placeholders
from sheetapp.model.tables.table import Axis, Line, Table


class Overlap(NamedTuple):
    line: int
    other: int
    shared: Band


class Coverage(NamedTuple):
    gaps: Bands
    """The totals that no line has."""
    overlaps: tuple[Overlap, ...]
    unreached: tuple[int, ...]
    """The indexes of the lines that no total picks."""


class Fault(NamedTuple):
    line: int
    """The index of the line at fault, or of the line nearest to a gap."""
    text: Text


def no_range(written: str) -> Text:
    return tr("“{text}” is no number or range, such as 3, 1–2 or 4+.", text=written[:60])


def totals_of(table: Table) -> list[int]:
    """What its own dice can come to. Empty if it has none, or if they have no end."""
    try:
        spread = distribution(table.dice) if table.dice else None
    except TooCostly:
        return []
    return [] if spread is None or spread.open_ended else [*spread.weights]


def chances_of_lines(table: Table) -> list[int]:
    """In how many ways its own dice pick each line. Without known odds, the lines are alike."""
    try:
        weights = distribution(table.dice).weights if table.dice else {}
    except TooCostly:
        weights = {}
    chances = [0 if weights else 1] * len(table.lines)
    for total, weight in weights.items():
        chances[table.down.at(total)] += weight
    return chances


def coverage(table: Table, totals: Iterable[int] | None = None) -> Coverage:
    """How the lines fit the `totals`, which are by default those of the table's own dice."""
    axis = table.down
    if not (axis.keys and axis.is_by_number):
        return Coverage(Bands(()), (), ())
    places = {total: axis.at(total) for total in (totals_of(table) if totals is None else totals)}
    held = {t for t, at in places.items() if (bands := axis.keys[at].bands) and bands.include(t)}
    gaps = merged([Band(total, total) for total in places if total not in held])
    unreached = sorted({*range(len(axis.keys))} - {*places.values()}) if places else ()
    return Coverage(gaps, tuple(_overlaps(axis)), tuple(unreached))


def _overlaps(axis: Axis) -> Iterator[Overlap]:
    bands = sorted((b, at) for at, key in enumerate(axis.keys) if key.bands for b in key.bands.each)
    (widest, owner), *others = bands
    for band, place in others:
        # Keys such as "2+" and "6+" are thresholds, of which the highest one reached holds.
        are_thresholds = isinf(band.high) and isinf(widest.high) and band.low > widest.low
        if band.low <= widest.high and not are_thresholds:
            shared = Band(band.low, min(band.high, widest.high))
            yield Overlap(max(place, owner), min(place, owner), shared)
        if band.high >= widest.high:
            widest, owner = band, place


def coverage_faults(table: Table) -> Iterator[Fault]:
    gaps, overlaps, _ = coverage(table)
    dice = table.written_roll
    for line, other, shared in overlaps:
        cause = tr(
            "“{one}” overlaps “{other}” at {totals}. Give each number to one row.",
            one=table.lines[line].key.label,
            other=table.lines[other].key.label,
            totals=str(shared),
        )
        yield Fault(line, cause)
    for gap in gaps.each:
        cause = tr(
            "There is a gap: {dice} can show {totals}, which no row has. Widen a range.",
            dice=dice,
            totals=str(gap),
        )
        starts, places = table.down.steps
        following = (at for start, at in zip(starts, places, strict=True) if start > gap.high)
        yield Fault(next(following, places[-1]), cause)


def unreached_faults(table: Table) -> list[Fault]:
    """None if the table has an open end, such as "7+", since a bonus is then meant to be added."""
    keys = table.down.keys
    if any(isinf(end) for key in keys if key.bands for band in key.bands.each for end in band):
        return []
    return [
        Fault(
            line,
            tr(
                "{dice} never shows “{key}”. Correct the range, or the dice.",
                dice=table.written_roll,
                key=keys[line].label,
            ),
        )
        for line in coverage(table).unreached
    ]


class DrawChecker:
    """Finds circles, and draws past the limits. One checker weighs each sound table only once."""

    def __init__(self) -> None:
        self._sizes: dict[Table, tuple[int, int]] = {}
        self._sizes_rolled_again: dict[Table, tuple[int, int]] = {}

    def faults(self, table: Table) -> Iterator[Fault]:
        for place, line in enumerate(table.lines):
            try:
                self._size(line, (table,))
            except Problem as problem:
                yield Fault(place, problem.text)

    def _size(self, line: Line, path: tuple[Table, ...]) -> tuple[int, int]:
        """The most draws and the greatest depth that a line can lead to. Raises Problem."""
        table, draws, depth = path[-1], 1, 1
        for key in (key for text in table.texts(line) for key in placeholders(text)):
            named = meaning(key, table.find)
            more, deeper = self._of(named, path) if isinstance(named, Table) else (1, 0)
            draws, depth = draws + (more if named else 0), max(depth, deeper + 1)
        if depth > MAX_DEPTH or draws > MAX_DRAWS:
            raise Problem(too_deep() if depth > MAX_DEPTH else too_many_draws())
        return draws, depth

    def _of(self, table: Table, path: tuple[Table, ...]) -> tuple[int, int]:
        if table is path[-1] and can_roll_again(table):
            if table not in self._sizes_rolled_again:
                others = (line for line in table.lines if not rolls_again(table, line))
                self._sizes_rolled_again[table] = self._largest(others, path)
            return self._sizes_rolled_again[table]
        if table in path:
            circle = joined(" → ", [each.label for each in (*path[path.index(table) :], table)])
            cause = tr("The table draws from itself: {tables}. Break one link.", tables=circle)
            raise Problem(cause)
        if len(path) == MAX_DEPTH:
            raise Problem(too_deep())
        if table not in self._sizes:
            self._sizes[table] = self._largest(table.lines, (*path, table))
        return self._sizes[table]

    def _largest(self, lines: Iterable[Line], path: tuple[Table, ...]) -> tuple[int, int]:
        sizes = [self._size(line, path) for line in lines] or [(1, 1)]
        return max(each[0] for each in sizes), max(each[1] for each in sizes)


def in_row(number: int, cause: Text) -> Problem:
    return Problem(tr("Row {number}: {cause}", number=number, cause=cause))
