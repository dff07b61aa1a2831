"""What a blank sheet teaches: instructions, the table of a choice, starting kits and charts."""

from collections.abc import Iterator
from math import ceil

from sheetapp.i18n import Text
from sheetapp.model.game.teaching import Chart
from sheetapp.paper.blocks.entries import text_line
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting import shapes
from sheetapp.paper.typesetting.marks import At, Mark, Piece, Rect, Shape, Stroke, beside, stacked
from sheetapp.paper.typesetting.style import HEADING, INK, PENCIL, REMARK, WRITING
from sheetapp.paper.typesetting.text_metrics import width_of
from sheetapp.paper.typesetting.text_pieces import (
    capitals,
    paragraph,
    ring,
    text_block,
    titled_paragraph,
)
from sheetapp.paper.typesetting.wrapping_line import lines_of
from sheetapp.structs import replace
from sheetapp.view.sheet.blank_sheet_hints import Start
from sheetapp.view.sheet.controls import ChoiceControl
from sheetapp.view.sheet.entries import EntryView

_SMALL = WRITING.at(8.6)
_RING_ROOM = 11.0
_NARROWEST_WAY = 112.0
_MOST_CELLS = 12


def instruction(text: Text, width: float) -> Piece:
    return stacked(Piece(2), paragraph(text, REMARK, width))


def choice_table(subject: Subject, view: EntryView, width: float) -> list[Piece]:
    """A blank sheet's table of what each choice adds. Empty if the choices add nothing."""
    if not (subject.blank and isinstance(control := view.control, ChoiceControl)):
        return []
    headings, rows = subject.hints.table(view.address.key)
    if not headings:
        return []
    each = min(52, width * 0.72 / len(headings))
    first = min(130, width - each * len(headings))

    def line(name: Piece, cells: Iterator[Piece]) -> Piece:
        return beside([(0, name), *((first + n * each, cell) for n, cell in enumerate(cells))])

    labels = (text_block(capitals(label), HEADING, each - 2, "centre") for label in headings)
    lines = [line(text_block(capitals(view.label), HEADING, first), labels)]
    for choice, row in zip(control.choices, rows, strict=True):
        name = text_block(choice.short or choice.label, _SMALL, first - _RING_ROOM)
        name = name if subject.options.fillable else _ringed(name)
        lines.append(line(name, (text_block(cell, _SMALL, each - 2, "centre") for cell in row)))
    table = stacked(Piece(1), *lines, paragraph(view.hint, REMARK, width), gap=0.8)
    chosen = lines_of([text_line(subject, view)], width) if subject.options.fillable else []
    return [table, *chosen]


def _ringed(piece: Piece) -> Piece:
    return Piece(piece.height, (ring(1.6), At(_RING_ROOM, 0, piece)))


def ways_to_start(start: Start, width: float) -> Iterator[Piece]:
    """The starting kits side by side. Long descriptions get wider columns."""
    longest = max(len(str(gives)) for _, gives in start.ways)
    most = max(1, int(width // (_NARROWEST_WAY * (1 if longest < 70 else 1.45))))
    across = ceil(len(start.ways) / ceil(len(start.ways) / most))
    step = (width + 8) / across
    for first in range(0, len(start.ways), across):
        ways = [
            _ringed(titled_paragraph(name, gives, _SMALL, step - 8 - _RING_ROOM))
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
