"""The party's money, items, counters and clocks, for the foot of the GM's page."""

from collections.abc import Iterator, Sequence

from sheetapp.i18n import joined
from sheetapp.model.party.things import HIDDEN, THE_PARTYS_OWN, Thing
from sheetapp.model.values.fields import DESCRIPTION
from sheetapp.paper.blocks.boxes import strokes
from sheetapp.paper.typesetting.marks import At, Box, Mark, Piece, Rect, rule, stacked
from sheetapp.paper.typesetting.style import INK, REMARK, TITLE, WRITING
from sheetapp.paper.typesetting.text_metrics import one_line, shortened, width_of
from sheetapp.paper.typesetting.text_pieces import text_block

_GUTTER, _APART, _PADDING = 18.0, 8.0, 4.0
_BOX, _BOX_STEP = 9.5, 11.5
_MOST_BOXES = 12
_DETAILS = REMARK.at(8.5)


def things_rows(things: Sequence[Thing], accent: str, width: float) -> Iterator[Piece]:
    """Two things to a row. The title is part of the first row, so that no page ends with it."""
    own = (width - _GUTTER) / 2
    title = text_block(THE_PARTYS_OWN, TITLE.inked(accent), width)
    above = stacked(Piece(14), title, Piece(2, (rule(0, 2, width, INK, 0.9),)))
    for first in range(0, len(things), 2):
        pair = [_thing(each, accent, own) for each in things[first : first + 2]]
        height = max(each.height for each in pair) + 2 * _PADDING
        marks: list[Mark] = []
        for x, each in zip((0, own + _GUTTER), pair, strict=False):
            marks += At(x, _PADDING, each), rule(x, height, own)
        yield stacked(Piece() if first else above, Piece(height, tuple(marks)))


def _thing(thing: Thing, accent: str, width: float) -> Piece:
    side, amount = _amount(thing, accent)
    name = text_block(shortened(thing.name, 200), WRITING, width - side - _APART)
    remarks = HIDDEN.label if thing.is_hidden else "", thing.values.get(DESCRIPTION.key, "")
    details = shortened(joined(" · ", [*remarks, *thing.problems]), 400)
    line = Piece(name.height, (*name.marks, At(width - side, 0, amount)))
    return stacked(line, text_block(details, _DETAILS, width, shrink=1))


def _amount(thing: Thing, accent: str) -> tuple[float, Piece]:
    """The width, and a clock's boxes or another thing's number."""
    value, size = thing.counter.value, thing.counter.maximum or 0
    if thing.kind != "clock" or thing.problems or not 0 <= value <= size <= _MOST_BOXES:
        side = width_of(one_line(thing.reading), WRITING) + 0.1
        return side, text_block(thing.reading, WRITING, side)
    marks: list[Mark] = []
    for index in range(size):
        rect = Rect(index * _BOX_STEP, 1.5, _BOX, _BOX)
        marks += Box(rect, 2, accent), *strokes(rect, int(index < value))
    return size * _BOX_STEP, Piece(_BOX_STEP, tuple(marks))
