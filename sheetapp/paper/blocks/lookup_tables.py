"""A blank sheet's small tables: things to choose from, and what each choice adds."""

from collections.abc import Sequence
from math import ceil

from sheetapp.i18n import Text, joined
from sheetapp.model.game.teaching import Instruction
from sheetapp.paper.blocks.entries import text_line, toggle
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting.marks import (
    At,
    Piece,
    beside,
    rule,
    stacked,
)
from sheetapp.paper.typesetting.style import (
    FAINT,
    HEADING,
    NOTE,
    WRITING,
    Style,
)
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import (
    capitals,
    paragraph,
    ring,
    text_block,
)
from sheetapp.paper.typesetting.wrapping_line import lines_of
from sheetapp.view.sheet.blocks import BlockView
from sheetapp.view.sheet.controls import ChoiceControl, ToggleControl
from sheetapp.view.sheet.entries import EntryView

_SMALL = WRITING.at(8.6)
RING_ROOM = 11.0
_NARROWEST_CELL, _MOST_STRETCH = 22.0, 1.4
_REFERENCE = WRITING.at(7.8)
_CELL_GAP, _COLUMN_GAP = 5.0, 14.0


def reference_table(instruction: Instruction, width: float) -> Piece:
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
        name = text_block(choice.short or choice.label, _SMALL, first - RING_ROOM)
        name = name if subject.options.fillable else ringed(name)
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


def ringed(piece: Piece) -> Piece:
    return Piece(piece.height, (ring(1.6), At(RING_ROOM, 0, piece)))
