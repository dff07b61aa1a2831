"""One row of a list."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from sheetapp.i18n import tr
from sheetapp.model.values.character import NAME
from sheetapp.ui.forms.entries import BoxesEntry, entry_for
from sheetapp.ui.forms.links import LinkButtons
from sheetapp.ui.forms.text_entries import LineEntry
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import icon_button
from sheetapp.ui.widgets.labels import Icon, Label, Paragraph, set_colour, set_tip
from sheetapp.ui.widgets.layouts import Flow, keep_room, row, stack
from sheetapp.ui.widgets.text_edits import LineEdit
from sheetapp.view.sheet.buttons import ButtonView
from sheetapp.view.sheet.tables import RowView, TableView

_HOW_TO_MOVE = tr("To move the row, drag it, or press Alt+Up or Alt+Down.")
_SHORT_DESCRIPTION = 120
_WHOLE_DESCRIPTION = 1_500
_TEXT_CELL = 110
_WIDEST_CELL = 130
# The least and the most width kept for a name, before buttons may share its line.
_NAME_ROOM = 90, 220
# Buttons that are together no wider than this never take a line of their own.
_SMALL_BUTTONS = 70


class TableRow(QWidget):
    """A row that can be rolled shows its name on the roll's button, not in a text box."""

    details_asked = Signal()

    def __init__(self, binding: Binding, view: RowView, table: TableView, accent: str) -> None:
        super().__init__()
        self._binding, self._accent, columns = binding, accent, table.columns
        self._hides_cells_when_narrow = table.has_roll and table.is_chosen_at_creation
        self._shown: RowView | None = None
        self._roll: RollButton | None = None
        self.name: LineEntry | None = None
        self._icon: Icon | None = None
        self._caption: Label | None = None
        self._buttons: dict[int, RollButton] = {}
        self._description: Paragraph | None = None
        self._is_headed = bool(table.headings)
        self._below: Flow | None = None
        self._cells_below: set[str] = set()
        self._buttons_are_below = False
        self._line = line = row(gap=2)
        self._whole = stack(line, on=self, gap=1)
        self._whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._links = LinkButtons(self._whole, binding.client)
        self._place = Label("", "tiny", "quiet") if view.place else None
        if self._place:
            self._place.setFixedWidth(px(26))
            self._place.setAlignment(paint.CENTRE)
            line.addWidget(self._place)
        if view.roll:
            self._roll = RollButton(binding, view.roll, accent, True, 28)
            self._roll.setMinimumWidth(px(130))
            line.addWidget(self._roll)
            line.addSpacing(px(3))
        else:
            self._add_name(line, view)
        self._button_line = row(gap=2)
        line.addLayout(self._button_line)
        if view.buttons and columns:
            line.addSpacing(px(6))
        cells = {key: view.cells.get(key) or table.blank_cell(view.id, key) for key in columns}
        self._cells = {
            key: entry_for(binding, cell, accent, True, self._is_headed)
            for key, cell in cells.items()
        }
        for cell in self._cells.values():
            line.addWidget(cell)
        self._details = icon_button("ellipsis", "", self.details_asked.emit)
        line.addWidget(self._details)
        title = self.name.box if self.name else self._roll
        self.handles: list[QWidget] = [self, self._details, *filter(None, [title])]
        """The widgets by which the row can be dragged."""

    def _add_name(self, line: QBoxLayout, view: RowView) -> None:
        box = LineEdit(view.cells[NAME].name, "bare", "written")
        self.name = LineEntry(self._binding, view.cells[NAME], box)
        if view.kind:
            # An unnamed row shows its kind as the placeholder, which must read as a name.
            set_colour(self.name.box, "ink", QPalette.ColorRole.PlaceholderText)
            self._icon = Icon()
            line.addWidget(self._icon)
            line.addSpacing(px(4))
        line.addWidget(self.name)
        if view.caption:
            box.hug_text()
            self._caption = Label("", "small", "quiet")
            line.addWidget(self._caption, 1)

    def show_view(self, view: RowView) -> None:
        old = None if self._binding.redraws_all else self._shown
        if view == old:
            return
        self._shown = view
        caption, tone = view.caption or ("", "plain")
        colour = "quiet" if tone == "plain" else tone
        if self._place:
            self._place.show_text(view.place, "bad" if view.overflows else "quiet")
        if self._caption:
            self._caption.show_text(caption, colour)
        if self._roll and view.roll:
            self._roll.present(label=str(view.name), caption=str(caption), caption_tone=colour)
            self._roll.show_view(view.roll)
        for index, button in enumerate(view.buttons):
            self._show_button(index, button)
        if old is None or view.cells != old.cells:
            self._show_cells(view)
        if view.description or self._description:
            self._describe(view.description)
        self._place_buttons()

    def has_cell(self, key: str) -> bool:
        return self._shown is not None and key in self._shown.cells

    def long_cells(self) -> list[str]:
        cells = self._cells.items()
        return [key for key, cell in cells if isinstance(cell, BoxesEntry) and cell.boxes.is_long]

    def cell_width(self, key: str) -> int:
        if isinstance(cell := self._cells[key], LineEntry):
            return px(_TEXT_CELL)
        return min(px(_WIDEST_CELL), cell.sizeHint().width())

    def align(self, widths: Mapping[str, int], below: Collection[str]) -> None:
        """Gives the cells their columns' widths. The cells in `below` go on a second line."""
        if self._cells_below != {*below}:
            self._cells_below = {*below}
            self._move_cells()
        for key, cell in self._cells.items():
            # A cell that this row lacks keeps its room, so that the others stay in their columns.
            keep_room(cell, key in widths)
            cell.setHidden(not (self.has_cell(key) and (key in widths or key in below)))
            if key in widths:
                cell.setFixedWidth(widths[key])
        self._place_buttons()

    def _move_cells(self) -> None:
        second = self._second_line()
        for key, cell in self._cells.items():
            self._line.removeWidget(cell)
            second.removeWidget(cell)
            if key in self._cells_below:
                cell.setMinimumWidth(0)
                cell.setMaximumWidth(self.maximumWidth())
                second.addWidget(cell)
            else:
                self._line.insertWidget(self._line.count() - 1, cell)
            if isinstance(cell, BoxesEntry):
                is_one_of_several = key in self._cells_below and len(self._cells_below) > 1
                cell.entitle(cell.accessibleName() if is_one_of_several else "")
        self._move_buttons(self._buttons_are_below)

    def _second_line(self) -> Flow:
        if self._below is None:
            self._below = Flow(gap=4)
            self._whole.insertLayout(1, row(self._below, pad=(28 if self._place else 0, 0, 0, 0)))
        return self._below

    def _buttons_width(self) -> int:
        shown = (button for button in self._buttons.values() if not button.isHidden())
        return sum(button.sizeHint().width() + px(2) for button in shown)

    def _least_width(self) -> int:
        """The first line's least width, without the buttons that can move below it."""
        buttons = 0 if self._buttons_are_below else self._buttons_width()
        return self._line.minimumSize().width() - (buttons if buttons > px(_SMALL_BUTTONS) else 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._least_width(), self._whole.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def _place_buttons(self) -> None:
        """Moves the buttons to a second line if they would cut the name short."""
        buttons, first = self._buttons_width(), self._roll or self.name
        if not (buttons and first and self._shown):
            return
        words = text_width("strong" if self._roll else "written", str(self._shown.name))
        least, most = map(px, _NAME_ROOM)
        name = max(least, min(most, words + px(80 if self._roll else 8)))
        more = max(0, name - (first.minimumWidth() or first.minimumSizeHint().width()))
        is_tight = self._least_width() + more + buttons > self.width()
        below = is_tight and buttons > px(_SMALL_BUTTONS)
        if below != self._buttons_are_below:
            self._move_buttons(below)

    def _move_buttons(self, below: bool) -> None:
        self._buttons_are_below = below
        # The gap says which row a second line belongs to.
        self._whole.setContentsMargins(0, 0, 0, px(6) if below or self._cells_below else 0)
        for _, button in sorted(self._buttons.items()):
            self._button_line.removeWidget(button)
            if self._below is not None:
                self._below.removeWidget(button)
            (self._second_line() if below else self._button_line).addWidget(button)
        self._line.invalidate()
        self.updateGeometry()

    def _describe(self, text: str) -> None:
        if self._description is None:
            self._description = Paragraph("", "small", "quiet")
            self._description.setContentsMargins(px(10 if self._roll else 2), 0, 0, px(3))
            self._whole.addWidget(self._description)
        longest = _WHOLE_DESCRIPTION if self._binding.is_roomy else _SHORT_DESCRIPTION
        words = " ".join(text[: 2 * longest].split())
        self._description.show_text(words if len(words) <= longest else words[:longest] + "…")
        self._description.setHidden(not text)
        self._links.show_text(text)
        set_tip(self._description, text[:_WHOLE_DESCRIPTION] if len(words) > longest else "")

    def _show_cells(self, view: RowView) -> None:
        if self.name:
            self.name.set_placeholder(view.kind.label if view.kind else view.cells[NAME].name)
            self.name.show_view(view.cells[NAME])
            self.name.box.updateGeometry()
        if self._icon and view.kind:
            self._icon.show_icon(view.kind.icon, view.kind.accent or "ink")
        # A narrow sheet hides cells. The row's details still show them.
        kept, width = [*self._cells], self._binding.width
        if width != "wide":
            kept = [] if self._hides_cells_when_narrow else kept[-1:] if width == "slim" else kept
        for key, cell in self._cells.items():
            if key in view.cells:
                cell.show_view(view.cells[key])
            if not self._is_headed:
                cell.setHidden(key not in kept or key not in view.cells)
        self._details.setAccessibleName(str(view.details_label))
        set_tip(self._details, view.details_label, _HOW_TO_MOVE)

    def _show_button(self, index: int, view: ButtonView | None) -> None:
        if view and index not in self._buttons:
            self._buttons[index] = RollButton(self._binding, view, self._accent, True, 25)
            self._move_buttons(self._buttons_are_below)
        if button := self._buttons.get(index):
            button.setHidden(view is None)
            if view:
                button.show_view(view)
