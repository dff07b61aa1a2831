"""Mends an oracle's ranges. Real books have slips, and a table with one could not be rolled."""

import re
from collections.abc import Iterator, Sequence

from sheetapp.i18n import tr
from sheetapp.storage.packs.datasworn.schema import Range, Row
from sheetapp.structs import replace

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


def mended(dice: str, rows: Sequence[Row]) -> tuple[str, list[Row]]:
    """Dice and rows that give each total to exactly one row. Only a single die is mended."""
    if not (die := re.fullmatch(r"1?d([1-9]\d{0,3})", dice)):
        return dice, [*rows]
    spans = [row.span or (0, 0) for row in rows]
    sides, last = int(die[1]), max(high for _, high in spans)
    if last > sides or last in _USUAL_SIDES:
        dice, sides = dice if last == sides else f"1d{last}", last
    return dice, [*_in_order(sorted(rows, key=lambda row: row.span or (0, 0)), sides)]


def _in_order(rows: list[Row], sides: int) -> Iterator[Row]:
    start, spans = 1, [row.span or (0, 0) for row in rows]
    for row, (low, high), following in zip(rows, spans, [*spans[1:], None], strict=True):
        if low > start and following == (low, high):
            # It has the next row's range by mistake, and the gap before it is its own.
            low, high = start, low - 1
        if low > start:
            yield _again(start, low - 1)
        if high >= (low := max(low, start)):
            yield row if row.span == (low, high) else replace(row, roll=Range(min=low, max=high))
            start = high + 1
    if start <= sides:
        yield _again(start, sides)


def _again(low: int, high: int) -> Row:
    return Row(min=low, max=high, text=str(tr("Roll again")))
