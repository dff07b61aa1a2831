"""What a blank sheet teaches: instructions, starting kits and charts."""

from collections.abc import Iterator
from math import ceil

from sheetapp.i18n import joined
from sheetapp.model.game.teaching import Chart, Instruction
from sheetapp.paper.blocks.lookup_tables import RING_ROOM, reference_table, ringed
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting import shapes
from sheetapp.paper.typesetting.marks import (
    At,
    Mark,
    Piece,
    Rect,
    Shape,
    Stroke,
    stacked,
)
from sheetapp.paper.typesetting.style import (
    HEADING,
    INK,
    PENCIL,
    REMARK,
    WRITING,
)
from sheetapp.paper.typesetting.text_metrics import width_of
from sheetapp.paper.typesetting.text_pieces import (
    capitals,
    paragraph,
    text_block,
    titled_paragraph,
)
from sheetapp.structs import replace
from sheetapp.view.sheet.blank_sheet_hints import Start

_SMALL = WRITING.at(8.6)
_NARROWEST_WAY = 112.0
_MOST_CELLS = 12


def instruction(subject: Subject, told: Instruction, width: float) -> Piece:
    if subject.options.two_up:
        # A half-size sheet's type cannot shrink, so its table is run in to save a second page.
        rows = (joined("\N{NO-BREAK SPACE}", row) for row in told.rows)
        headings = joined("", [joined(", ", told.headings), ":"]) if told.headings else ""
        text = joined(" ", [told.text, headings, joined(" · ", rows)])
        return stacked(Piece(2), paragraph(text, REMARK, width))
    return stacked(Piece(2), paragraph(told.text, REMARK, width), reference_table(told, width))


def ways_to_start(start: Start, width: float) -> Iterator[Piece]:
    """The starting kits side by side. Long descriptions get wider columns."""
    longest = max(len(str(gives)) for _, gives in start.ways)
    most = max(1, int(width // (_NARROWEST_WAY * (1 if longest < 70 else 1.45))))
    across = ceil(len(start.ways) / ceil(len(start.ways) / most))
    step = (width + 8) / across
    for first in range(0, len(start.ways), across):
        ways = [
            ringed(titled_paragraph(name, gives, _SMALL, step - 8 - RING_ROOM))
            for name, gives in start.ways[first : first + across]
        ]
        marks = tuple(At(index * step, 2, way) for index, way in enumerate(ways))
        yield Piece(max(way.height for way in ways) + 2, marks)


def chart_strip(subject: Subject, chart: Chart, width: float) -> Piece:
    accent, look = subject.own_accent, subject.look
    named = min(width / 5, width_of(capitals(chart.title), HEADING) + 8)
    title = text_block(capitals(chart.title), HEADING.inked(accent), named, "centre")
    start = named + 6 if title.marks else 0
    across = ceil(len(chart.cells) / ceil(len(chart.cells) / _MOST_CELLS))
    each = (width - start) / across
    marks: list[Mark] = []
    y = 0.0
    for first in range(0, len(chart.cells), across):
        cells = [
            stacked(
                text_block(head, replace(WRITING, face="serif bold").at(9.5), each - 4, "centre"),
                text_block(meaning, REMARK.inked(INK), each - 4, "centre"),
            )
            for head, meaning in chart.cells[first : first + across]
        ]
        height = max(title.height, *(cell.height for cell in cells)) + 6
        for index, cell in enumerate(cells):
            x = start + index * each
            marks += [Stroke(((x, y + 3), (x, y + height - 3)), PENCIL)] if x else []
            marks.append(At(x + 2, y + 2.5, cell))
        y += height
    outline = (look.frame or shapes.square)(Rect(0, 0, width, y))
    return Piece(y, (Shape(outline, accent), At(3, (y - title.height) / 2, title), *marks))
