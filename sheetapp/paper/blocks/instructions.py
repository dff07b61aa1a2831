"""What a blank sheet teaches: instructions, the table of a choice, starting kits and charts."""

from collections.abc import Iterator, Sequence
from math import ceil

from sheetapp.i18n import Text, joined
from sheetapp.model.game.teaching import Chart, Instruction
from sheetapp.paper.blocks.entries import text_line, toggle
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting import shapes
from sheetapp.paper.typesetting.marks import (
    At,
    Mark,
    Piece,
    Rect,
    Shape,
    Stroke,
    beside,
    rule,
    stacked,
)
from sheetapp.paper.typesetting.style import (
    FAINT,
    HEADING,
    INK,
    NOTE,
    PENCIL,
    REMARK,
    WRITING,
    Style,
)
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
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
from sheetapp.view.sheet.blocks import BlockView
from sheetapp.view.sheet.controls import ChoiceControl, ToggleControl
from sheetapp.view.sheet.entries import EntryView

_SMALL = WRITING.at(8.6)
_RING_ROOM = 11.0
_NARROWEST_WAY = 112.0
_MOST_CELLS = 12
_NARROWEST_CELL, _MOST_STRETCH = 22.0, 1.4
_REFERENCE = WRITING.at(7.8)
_CELL_GAP, _COLUMN_GAP = 5.0, 14.0


def instruction(subject: Subject, told: Instruction, width: float) -> Piece:
    if subject.options.two_up:
        # A half-size sheet's type cannot shrink, so its table is run in to save a second page.
        rows = (joined("\N{NO-BREAK SPACE}", row) for row in told.rows)
        headings = joined("", [joined(", ", told.headings), ":"]) if told.headings else ""
        text = joined(" ", [told.text, headings, joined(" · ", rows)])
        return stacked(Piece(2), paragraph(text, REMARK, width))
    return stacked(Piece(2), paragraph(told.text, REMARK, width), _reference_table(told, width))


def _reference_table(instruction: Instruction, width: float) -> Piece:
    """The rows run down as many columns as fit, and each column repeats the headings."""
    rows, headings = instruction.rows, [capitals(each) for each in instruction.headings]
    if not rows:
        return Piece()
    widths = [
        max(width_of(one_line(c), _REFERENCE) for c in cells) for cells in zip(*rows, strict=True)
    ]
    for index, heading in enumerate(headings):
        widths[index] = max(widths[index], width_of(heading, HEADING))
    name, *others = (each + _CELL_GAP for each in widths)
    down = ceil(len(rows) / _columns_in(width, widths))
    step = (width + _COLUMN_GAP) / ceil(len(rows) / down)
    # Without a heading's rule to bind them, a row's cells have to stand close together.
    own = step - _COLUMN_GAP if headings else min(step - _COLUMN_GAP, name + sum(others))
    widths = [own - sum(others), *others]
    head = [_table_line(headings, widths, HEADING), Piece(1, (rule(0, 0.5, own, FAINT),))]
    columns = [
        stacked(
            *head if headings else (),
            *(_table_line(row, widths, _REFERENCE) for row in rows[first : first + down]),
        )
        for first in range(0, len(rows), down)
    ]
    marks = tuple(At(index * step, 3, column) for index, column in enumerate(columns))
    return Piece(max(column.height for column in columns) + 5, marks)


def _columns_in(width: float, cells: Sequence[float]) -> int:
    column = sum(each + _CELL_GAP for each in cells)
    return max(1, int((width + _COLUMN_GAP) // (column + _COLUMN_GAP)))


def _table_line(cells: Sequence[Text], widths: Sequence[float], style: Style) -> Piece:
    return beside(
        (sum(widths[:n]), text_block(cell, style, widths[n] - 2, "centre" if n else "left"))
        for n, cell in enumerate(cells)
    )


def toggles_in_table(subject: Subject, blocks: Sequence[BlockView]) -> list[EntryView]:
    """The toggles that follow a choice and become rows of its table, as a shield does for armor."""
    choice, found = blocks[0], list[EntryView]()
    if (
        subject.blank
        and isinstance(choice, EntryView)
        and isinstance(choice.control, ChoiceControl)
    ):
        for each in blocks[1:]:
            if not (
                isinstance(each, EntryView)
                and isinstance(each.control, ToggleControl)
                and subject.hints.row_for_toggle(choice.address.key, each.address.key)
            ):
                break
            found.append(each)
    return found


def choice_table(
    subject: Subject, view: EntryView, toggles: Sequence[EntryView], width: float
) -> list[Piece]:
    """A blank sheet's table of what each choice adds. Empty if the choices add nothing."""
    if not (subject.blank and isinstance(control := view.control, ChoiceControl)):
        return []
    headings, rows = subject.hints.table(view.address.key)
    if not headings:
        return []
    # A column is as wide as its heading's longest word, and the columns share what is left over.
    words = (capitals(label).split(" ") for label in headings)
    least = [
        max(_NARROWEST_CELL, *(width_of(w, HEADING) for w in own)) + _CELL_GAP for own in words
    ]
    scale = min(_MOST_STRETCH, width * 0.78 / sum(least))
    widths = [each * scale for each in least]
    first = min(130, width - sum(widths))

    def line(name: Piece, cells: Sequence[Text], style: Style = _SMALL) -> Piece:
        return beside([(0, name), (first, _table_line(["", *cells], [0, *widths], style))])

    title = text_block(capitals(view.label), HEADING, first)
    lines = [line(title, [capitals(each) for each in headings], HEADING)]
    for choice, row in zip(control.choices, rows, strict=True):
        name = text_block(choice.short or choice.label, _SMALL, first - _RING_ROOM)
        name = name if subject.options.fillable else _ringed(name)
        lines.append(line(name, row))
    for box in toggles:
        name = toggle(subject, box, box.label, _SMALL).draw(first)
        row = subject.hints.row_for_toggle(view.address.key, box.address.key)
        name = Piece(name.height - 6, (At(0, -4.6, name),))
        lines.append(line(name, row))
    hints = [view.hint, *(joined(": ", [box.label, box.hint]) for box in toggles if box.hint)]
    table = stacked(Piece(1), *lines, paragraph(joined(" ", hints), NOTE, width), gap=0.8)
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
