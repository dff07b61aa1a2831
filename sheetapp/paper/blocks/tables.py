"""A list, with all of its columns, and each row's roll."""

from collections.abc import Iterator
from itertools import accumulate
from typing import assert_never

from sheetapp.i18n import Text, joined, tr
from sheetapp.paper.blocks.boxes import Marked, boxes_item, pip_count, pips
from sheetapp.paper.blocks.column_widths import (
    CELL,
    GUTTER,
    SLOT_NUMBER_WIDTH,
    ListColumn,
    column_of,
    on_paper,
    roll_column,
    widths_of,
)
from sheetapp.paper.blocks.die_sizes import has_sizes, sizes
from sheetapp.paper.blocks.entries import choice_names
from sheetapp.paper.blocks.row_rolls import RowRolls, row_rolls
from sheetapp.paper.blocks.ruled_lines import RuledLines
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting.height_sharing import Heights
from sheetapp.paper.typesetting.marks import At, Piece, Stroke, beside, stacked
from sheetapp.paper.typesetting.style import HEADING, LINE, QUIET, REMARK
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import (
    TICK_BOX,
    capitals,
    paragraph,
    slotted,
    text_block,
    tick_box,
    underlined,
    written,
)
from sheetapp.paper.typesetting.wrapping_line import LineItem
from sheetapp.storage.pdf.format import cell_name
from sheetapp.view.sheet.controls import (
    BoxesControl,
    ChoiceControl,
    GaugeControl,
    PictureControl,
    PipsControl,
    StepperControl,
    TextControl,
    ToggleControl,
)
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.tables import RowView, TableView

_CAPTION = REMARK.at(6.6)
_BOX = 10.5
_ROWS_MEASURED = 30
_MOST_CHOICES_NAMED = 12
_MOST_FIRST_ROWS = 10


def _is_plain_zero(cell: EntryView) -> bool:
    """Whether it is a number that the row has no use for, which is left empty."""
    is_number = isinstance(cell.control, StepperControl) and not cell.rung
    return is_number and cell.value == cell.default == 0


class ListRows(RuledLines):
    def __init__(
        self, subject: Subject, table: TableView, accent: str, width: float, start: int = 0
    ) -> None:
        super().__init__(table.label, accent, width)
        self._blank = on_paper(table.blank_cells())
        self._subject, self._table, self._start = subject, table, start
        self._ids = () if subject.blank else table.ids
        self._measured = {each: table.row(each) for each in self._ids[start:][:_ROWS_MEASURED]}
        self._size = table.slots.size if table.slots else 0
        if table.slots and subject.blank:
            self._size = max(self._size, subject.hints.usual(table.slots_on)[1])
        self._made_boxes: dict[tuple[int, bool, str], LineItem] = {}
        self._indent = SLOT_NUMBER_WIDTH if table.slots else 0
        self._columns = list(map(self._column, self._blank))
        # A blank sheet has a column for the roll only if there are numbers to add up for it.
        controls = (cell.control for cell in table.blank_cells())
        has_numbers = any(isinstance(each, StepperControl | PipsControl) for each in controls)
        rolls = [self._rolls(row, has_column=True).main for row in self._measured.values()]
        self._has_roll = any(rolls) or (table.has_roll and (has_numbers or not subject.blank))
        if self._has_roll:
            self._columns.append(roll_column(max((width_of(r, REMARK) for r in rolls), default=0)))
        self._widths = widths_of(self._columns, width - self._indent)
        self._by_key = {
            key: (self._columns[n], self._widths[n]) for n, key in enumerate(self._blank)
        }
        steps = (each + GUTTER for each in self._widths[:-1])
        self._lefts = list(accumulate(steps, initial=self._indent))
        self.headings = self._headings()
        self.spare_height = max([LINE, *(h.height for h in self._spare_boxes())])

    def _rolls(self, row: RowView, has_column: bool) -> RowRolls:
        cells = (self._shown(row, key) for key in self._blank if key in row.cells)
        return row_rolls(self._subject, row, cells, has_column)

    def _column(self, key: str) -> ListColumn:
        rows, blank = list(self._measured.values()), self._blank[key]
        if blank.boxes:
            measured = [*enumerate((*rows, None), self._start)]
            measured = [(index, row) for index, row in measured if not row or key in row.cells]
            widest = max(self._boxes(index, row, key).width for index, row in measured)
            return column_of(blank, widest + 0.1)
        texts = [one_line(self._shown(row, key)) for row in rows]
        wish = max((width_of(text, CELL) + 1 for text in texts), default=0)
        return column_of(blank, wish, is_unused=bool(rows) and not any(texts))

    def _headings(self) -> Piece:
        notes = paragraph(joined(" · ", self._legend()), REMARK, self.width)
        if len(self._columns) == 1:
            return notes
        headings = (
            text_block(capitals(column.label), HEADING, width, column.align)
            for column, width in zip(self._columns, self._widths, strict=True)
        )
        return stacked(notes, Piece(3), beside(zip(self._lefts, headings, strict=True)))

    def _legend(self) -> Iterator[Text]:
        """A blank sheet's notes above the list: its slots, each column's choices and its roll."""
        subject = self._subject
        if not subject.blank:
            return
        if self._table.slots and (size := subject.formula(self._table.key)):
            yield size
        for cell in self._blank.values():
            listed = choice_names(cell.control) if isinstance(cell.control, ChoiceControl) else ()
            if 0 < len(listed) <= _MOST_CHOICES_NAMED:
                yield joined(": ", [cell.name, joined(", ", listed)])
        if self._table.has_roll and (roll := subject.hints.roll(self._table.key)):
            yield joined(": ", [tr("Roll"), roll])

    def _spare_boxes(self) -> Iterator[Piece]:
        for key, (_, width) in self._by_key.items():
            if self._blank[key].boxes:
                yield self._boxes(self._start + len(self._measured), None, key).draw(width)

    @property
    def claim(self) -> Heights:
        claim, top = super().claim, self.headings.height
        filled = top + sum(row.height for row in self._first_rows)
        if self._subject.options.fillable and not self._size:
            # A fillable PDF needs a spare row, because that is its only way to add one.
            claim = claim._replace(whole=max(claim.whole, filled + self.spare_height))
        if self._table.slots and self._size:
            return claim._replace(roomy=claim.whole, airy=claim.whole, growth=0)
        if lines := self._table.lines:
            usual = top + lines * self.spare_height
            roomy = max(filled, usual) + self.spare_height
            return Heights(claim.least, max(claim.whole, usual), roomy, roomy, growth=0.001)
        if self._subject.blank:
            _, most = self._subject.hints.usual(lambda sheet: len(sheet[self._table.key]))
            # A half-size sheet cannot shrink any further to make room for a spare row.
            count = min(most if self._subject.options.two_up else most + 1, _MOST_FIRST_ROWS)
            whole = max(claim.whole, top + count * self.spare_height)
            roomy = max(claim.roomy, whole + self.spare_height)
            return claim._replace(whole=whole, roomy=roomy, airy=roomy)
        return claim

    def rows(self) -> Iterator[Piece]:
        """A list with slots gets one line for each slot, also for the free ones."""
        table = self._table
        slot = sum(table.row(each).slots for each in self._ids[: self._start]) if table.slots else 0
        for index in range(self._start, len(self._ids)):
            row = self._measured.get(self._ids[index]) or table.row(self._ids[index])
            roll, other_rolls = self._rolls(row, self._has_roll)
            line = self._row(index, row, LINE, roll)
            line = self._numbered(line, slot if row.slots > 0 else None)
            # Past the last slot, a heavy row takes no more lines.
            more = range(slot + 1, min(slot + row.slots, self._size))
            below = (self._numbered(self._continued_slot(), each) for each in more)
            yield stacked(line, self._caption(row, other_rolls), self._description(row), *below)
            slot += max(0, row.slots)
        for free in range(max(0, self._start - len(self._ids)), self._size - slot):
            yield self._numbered(self._row(len(self._ids) + free, None, LINE), slot + free)

    def spare_rows(self, room: float) -> list[Piece]:
        return [] if self._size else super().spare_rows(room)

    def spare_row(self, index: int, height: float) -> Piece:
        return self._row(len(self._ids) + index, None, height)

    def after(self, count: int, width: float) -> RuledLines:
        return ListRows(self._subject, self._table, self.accent, width, self._start + count)

    def _numbered(self, line: Piece, slot: int | None) -> Piece:
        if not self._table.slots or slot is None:
            return line
        text = str(slot + 1) if slot < self._size else "+"
        return beside(
            [(0, written(text, "", SLOT_NUMBER_WIDTH, REMARK.inked(self.accent))), (0, line)]
        )

    def _continued_slot(self) -> Piece:
        """A line for a further slot of the row above, marked with a hook."""
        x = self._indent + 3
        return underlined(
            Piece(LINE, (Stroke(((x, 4), (x, 11), (x + 22, 11)), QUIET, 0.8),)), self.width
        )

    def _row(self, index: int, row: RowView | None, height: float, roll: str = "") -> Piece:
        cells = [self._cell(index, row, key, height) for key in self._blank]
        if self._has_roll:
            width = self._widths[-1]
            cells.append(written(roll, self.title, width, REMARK, "centre", height, shrink=0.7))
        return underlined(beside(zip(self._lefts, cells, strict=True)), self.width)

    def _shown(self, row: RowView, key: str) -> Text:
        if row.kind and key == "name":
            return row.name
        if (cell := on_paper(row.cells.values()).get(key)) is None or _is_plain_zero(cell):
            return ""
        if cell.gauge:
            return joined("", cell.gauge.figures) if cell.chosen is cell else cell.gauge.text
        return joined(" ", [cell.short, cell.rung]) if cell.rung else cell.short

    def _cell(self, index: int, row: RowView | None, key: str, height: float) -> Piece:
        column, width = self._by_key[key]
        if (cell := (on_paper(row.cells.values()) if row else self._blank).get(key)) is None:
            return Piece(height)
        name = cell_name(self._table.key, index, key)
        value = cell.value if row and not _is_plain_zero(cell) else None
        title = joined(" · ", [self.title, index + 1, cell.name])
        shown = self._shown(row, key) if row else ""
        match control := cell.control:
            case GaugeControl(gauge) if has_sizes(self._subject, gauge):
                return sizes(self._subject, gauge, width, row is not None, height)
            case GaugeControl(written=cell):
                name = cell_name(self._table.key, index, cell.address.key)
                value = cell.value if row else None
                words = written(shown, title, width, CELL, column.align, height)
            case BoxesControl():
                boxes = self._boxes(index, row, key).draw(width)
                return Piece(boxes.height, (At(0, -1, boxes),))
            case ToggleControl():
                is_ticked = cell.value if self._subject.options.fillable else value
                box = tick_box(name, cell, is_ticked, height)
                return Piece(height, (At((width - TICK_BOX) / 2, -1, box),))
            case PipsControl() if count := pip_count(control, value):
                words = pips(count, value, width, height)
            case PipsControl() | StepperControl() | TextControl() | ChoiceControl():
                words = written(shown, title, width, CELL, column.align, height)
            case PictureControl():
                raise TypeError("Only a sheet's masthead shows a picture")
            case _:
                assert_never(control)
        return slotted(words, name, cell, value, width, CELL.size, column.align)

    def _boxes(self, index: int, row: RowView | None, key: str) -> LineItem:
        """A cell's boxes are cached, because they are measured before they are drawn."""
        place = index, bool(row), key
        if place not in self._made_boxes:
            cell = row.cells[key] if row else self._blank[key]
            name = cell_name(self._table.key, index, key)
            assert cell.boxes is not None
            marked = Marked(name, cell, cell.boxes, cell.value if row else None)
            self._made_boxes[place] = boxes_item(self._subject, marked, self.accent, _BOX)
        return self._made_boxes[place]

    def _caption(self, row: RowView, rolls: Text) -> Piece:
        if not (parts := [*filter(str, [row.caption.text if row.caption else "", rolls])]):
            return Piece()
        width = self.width - self._indent
        words = written(joined(" · ", parts), self.title, width, _CAPTION, height=11.5)
        return Piece(words.height - 3, (At(self._indent, 0, words),))

    def _description(self, row: RowView) -> Piece:
        if not row.description:
            return Piece()
        width = self.width - self._indent
        words = written(row.description, row.name, width, CELL.at(8), height=11.5, shrink=1)
        return Piece(words.height + 2, (At(self._indent, 2, words),))
