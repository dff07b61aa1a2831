"""A list on the sheet: its rows, and adding to it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Click
from sheetapp.play.commands.values import MoveRow
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.lists.slots import FreeSlots
from sheetapp.ui.sheet.lists.table_heading import TableHeading
from sheetapp.ui.sheet.lists.table_row import TableRow
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.frozen import freeze
from sheetapp.ui.widgets.labels import Badge
from sheetapp.ui.widgets.layouts import arrange, reveal, row, stack
from sheetapp.ui.widgets.row_drag import RowDrag
from sheetapp.view.sheet.entries import LOCKED
from sheetapp.view.sheet.tables import TableView, more_rows_label

# A list may have thousands of rows, and each costs several widgets.
_PAGE = 100
_CATCH_UP_MS = 120
_ROOM_FOR_CELLS = {"wide": 480, "half": 320, "slim": 170}


class ListWidget(QWidget):
    def __init__(self, binding: Binding, view: TableView, accent: str) -> None:
        super().__init__()
        self._binding, self.view, self._accent = binding, view, accent
        self._rows: dict[int, TableRow] = {}
        self._most, self._character = _PAGE, binding.character
        self._stale: list[int] = []
        self._catch_up = single_shot(self, self._show_stale)
        self._followed: int | None = None
        """The row that was last opened or moved. It is shown even beyond the first rows."""
        self._reveal_soon = single_shot(self, self._reveal_focus)
        self._drag = RowDrag(self, lambda: {} if self.view.frozen else self._rows)
        self._drag.dropped.connect(self._drop)
        for keys, steps in (("Alt+Up", -1), ("Alt+Down", 1)):
            shortcut = QShortcut(QKeySequence(keys), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._step, steps))
        self._list = stack(gap=3)
        self._more = icon_button("chevron-down", "", self._show_more, 24)
        self._add = Button(view.add_label, self._open_form, icon="plus", look="quiet", height=24)
        foot = row(self._add, self._more, None, gap=0)
        whole = stack(self._list, foot, on=self, gap=2)
        self._heading, self._slots = None, None
        if view.headed or view.headings:
            self._heading = TableHeading(view)
            whole.insertWidget(0, self._heading)
        if view.slots:
            self._slots = FreeSlots(self._open_form), Badge()
            whole.insertWidget(whole.count() - 1, self._slots[0])
            foot.addWidget(self._slots[1])

    def show_view(self, view: TableView) -> None:
        """Rows that are scrolled out of sight are refreshed later, to keep a long list fast."""
        self.view = view
        if self._binding.character != self._character:
            self._character, self._most, self._followed = self._binding.character, _PAGE, None
        ids, known = self._ids_to_show(), self._rows
        self._rows = arrange(self._list, known, ids, self._new_row)
        if self._rows is not known and known.keys() >= self._rows.keys():
            # A screen reader reads children in their stacking order.
            for widget in self._rows.values():
                widget.raise_()
        self._stale, is_on_screen = [], self.window().isVisible()
        for row_id, widget in self._rows.items():
            unseen = row_id in known and is_on_screen and widget.visibleRegion().isEmpty()
            if unseen and not self._binding.redraws_all:
                self._stale.append(row_id)
            else:
                widget.show_view(view.row(row_id))
        if self._stale:
            self._catch_up.start(_CATCH_UP_MS)
        self._align()
        self._show_slots()
        self._add.setHidden(view.frozen)
        self._more.setHidden(len(ids) == len(view.ids))
        if left_out := len(view.ids) - len(ids):
            self._more.relabel(more_rows_label(left_out))

    def _ids_to_show(self) -> tuple[int, ...]:
        ids = self.view.ids
        if self._followed in ids[self._most : self._most + 1]:
            self._most += 1
        return *ids[: self._most], *(each for each in ids[self._most :] if each == self._followed)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._show_stale()

    def _show_slots(self) -> None:
        if self._slots and (slots := self.view.slots):
            free, gauge = self._slots
            free.show_view(slots)
            freeze(free, LOCKED if self.view.frozen else "")
            gauge.show_text(slots.text, "bad" if slots.used > slots.size else "ink")
            gauge.setMinimumWidth(gauge.sizeHint().width())

    def _align(self) -> None:
        """Each column with a heading is as wide as its widest cell, in every row."""
        if self._heading is None:
            return
        rows, widths = self._rows.values(), {}
        below = {key for each in rows for key in each.long_cells()}
        room = px(_ROOM_FOR_CELLS[self._binding.width])
        for key in (key for key in self.view.headings if any(r.has_cell(key) for r in rows)):
            width = max(self._heading.wanted_width(key), *(each.cell_width(key) for each in rows))
            # A column that does not fit is hidden. The row's details still show it.
            if key not in below and width <= room:
                widths[key], room = width, room - width
        self._heading.show_columns(widths)
        for each in rows if self.view.headings else ():
            each.align(widths, below)

    def _new_row(self, row_id: int) -> TableRow:
        made = TableRow(self._binding, self.view.row(row_id), self.view, self._accent)
        made.details_asked.connect(partial(self._open_form, row_id))
        for handle in made.handles:
            handle.installEventFilter(self._drag)
        return made

    def _drop(self, row_id: int, gap: int) -> None:
        ids = self.view.ids
        place = ids.index([*self._rows][gap - 1]) + 1 if gap else 0
        self._move(row_id, ids[place] if place < len(ids) else None)

    def _step(self, steps: int) -> None:
        focus = self.window().focusWidget()
        for row_id in [key for key, each in self._rows.items() if each.isAncestorOf(focus)]:
            self._move(row_id, self.view.row_after(row_id, steps))
            # Scrolling must wait until Qt has laid the rows out again.
            self._reveal_soon.start(0)

    def _move(self, row_id: int, before: int | None) -> None:
        self._followed = row_id
        self._binding.do(MoveRow, self.view.key, row_id, before)

    def _reveal_focus(self) -> None:
        if focus := self.window().focusWidget():
            reveal(focus)

    def _show_stale(self) -> None:
        for row_id in self._stale:
            self._rows[row_id].show_view(self.view.row(row_id))
        self._stale = []
        self._align()

    def _show_more(self) -> None:
        self._most += _PAGE
        self.show_view(self.view)

    def _open_form(self, row_id: int | None = None) -> None:
        """The form of a row's details, or with None the one that adds a row."""
        from sheetapp.forms.sheet.rows import new_row, row_details

        if row_id is None:
            self._binding.click(Click(opens=new_row(self.view, self._accent)), self._add)
        else:
            self._followed = row_id
            details = row_details(self.view, row_id, self._accent)
            self._binding.click(Click(opens=details), self._rows[row_id])
