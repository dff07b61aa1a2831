"""One game's sheet. It is built once, and shows any character of that game."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.journal.recent import RecentEntries
from sheetapp.ui.sheet.backdrop import Backdrop
from sheetapp.ui.sheet.binding import Binding, Width
from sheetapp.ui.sheet.blocks import Builder
from sheetapp.ui.sheet.extras.bar import ExtrasBar
from sheetapp.ui.sheet.header import Header
from sheetapp.ui.sheet.page_tabs import PageTabs
from sheetapp.ui.sheet.start_buttons import StartButtons
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.layouts import (
    ELBOW_ROOM,
    Reflow,
    centred,
    remeasure,
    row,
    scrolling,
    stack,
)
from sheetapp.view.sheet.blocks import NoteView
from sheetapp.view.sheet.sheet import ColumnView
from sheetapp.view.sheet.tables import TableView

_MARGIN = 16
_SCROLL_BAR = 10
_WIDEST = 1400
_WIDE = 740
_HALF = 540
_IDENTITY_AND_HEALTH = 400
# A sheet this tall has room for long texts and the latest journal entries. A zoomed one needs
# fewer of its larger pixels, so that a window which has grown its zoom keeps them.
_ROOMY, _ROOMY_WHEN_ZOOMED = 800, 700


class SheetPage(QWidget):
    def __init__(self, desk: QWidget, client: Client) -> None:
        # The parent is set first, because Qt restyles all children when a parent changes.
        super().__init__(desk)
        self.binding = binding = Binding(client, self)
        self._builder = builder = Builder(binding)
        self._character, view = 0, binding.view
        self._width: Width | None = None
        self._in_header: bool | None = None
        self._recent: RecentEntries | None = None
        self._header, self._bar = Header(builder), ExtrasBar(binding)
        self._start = StartButtons(binding)
        self._common = Reflow([builder.block(each) for each in view.buttons], gap=6, ragged=True)
        self._notes = QWidget(self)
        row(None, *map(builder.block, view.advice), on=self._notes)
        self._tools = row(self._start, None, gap=6)
        self._top = row(self._bar, self._tools, gap=6, grows=self._bar)
        self._top.setAlignment(self._tools, Qt.AlignmentFlag.AlignTop)
        self._rows: dict[int, Reflow] = {}
        """Rows of cards by their index in the layout. A page's rows are built on first use."""
        self._page = min(client.sheet_pages.get(view.game.id, 0), max(0, len(view.pages) - 1))
        self._cards = stack(gap=10)
        self._body = stack(
            self._top, self._cards, gap=6, pad=(_MARGIN, 2, _MARGIN, 10), grows=self._cards
        )
        page = Backdrop(self._body)
        self.area = scrolling(page)
        self.area.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.area.setAccessibleName(view.game.name)
        self.area.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self.area)
        page.setMaximumWidth(px(_WIDEST))
        pinned = centred(self._header, _WIDEST - 2 * _MARGIN, (_MARGIN, 8, _MARGIN, 4))
        whole = stack(pinned, self.area, on=self, gap=0, grows=self.area)
        if view.pages:
            tabs = PageTabs(view.pages, self._page)
            tabs.currentChanged.connect(self._turn_to)
            whole.insertLayout(1, centred(tabs, _WIDEST - 2 * _MARGIN, (_MARGIN, 0, _MARGIN, 0)))
        self._build_page()
        self.area.verticalScrollBar().valueChanged.connect(self._keep_health_in_view)
        self.area.verticalScrollBar().rangeChanged.connect(self._keep_health_in_view)
        binding.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.area.verticalScrollBar().value():
            with paint.painter_on(self) as painter:
                painter.fillRect(0, self.area.y() - 1, self.width(), 1, theme.colour("edge"))

    @property
    def _shown_rows(self) -> Sequence[int]:
        view = self.binding.view
        return view.pages[self._page].rows_on_screen if view.pages else range(len(view.rows))

    def _build_page(self) -> None:
        self._builder.begin()
        for place in self._shown_rows:
            if place not in self._rows:
                columns = self.binding.view.rows[place]
                holders = [QWidget() for _ in columns]
                self._rows[place] = Reflow(holders, [each.weight for each in columns])
                self._rows[place].setParent(self.area.widget())
                for holder, column in zip(holders, columns, strict=True):
                    self._fill_column(holder, column)

    def _turn_to(self, page: int) -> None:
        self._page = self.binding.client.sheet_pages[self.binding.view.game.id] = page
        # Qt would otherwise move the focus from the hidden page to an arbitrary control.
        if (focus := self.window().focusWidget()) and self.area.isAncestorOf(focus):
            self.area.setFocus()
        self._build_page()
        self._builder.refresh()
        self._order_rows()
        self.area.verticalScrollBar().setValue(0)
        remeasure(self)
        self._fit()

    def _fill_column(self, holder: QWidget, column: ColumnView) -> None:
        cards = stack(*(self._builder.card(holder, c) for c in column.cards), on=holder, gap=10)
        cards.setStretch(cards.count() - 1, 1)
        # Rows can shrink, but their names then have no room.
        tables = [b for card in column.cards for b in card.blocks if isinstance(b, TableView)]
        if tables:
            holder.setProperty(ELBOW_ROOM, px(30 if tables[0].has_roll else 55))

    def _refresh(self) -> None:
        view = self.binding.view
        self._builder.refresh()
        self._header.show_view(view)
        self._bar.show_view(view.extras, view.is_locked)
        self._show_notes()
        self._show_recent()
        self._start.show_view(view)
        if self.binding.character != self._character:
            self._character = self.binding.character
            self.area.verticalScrollBar().setValue(0)
            if self._width:  # A page with no size yet is fitted in resizeEvent.
                self._fit()

    def _show_notes(self) -> None:
        notes = (note for note in self.binding.view.advice if isinstance(note, NoteView))
        # Empty notes keep their room in the header, so that the buttons above do not move.
        self._notes.setHidden(not (self._in_header or any(note.text for note in notes)))

    def _show_recent(self) -> None:
        shown = self.binding.client.mine.shown
        has_room = self.binding.is_roomy and not self.binding.client.journal_is_beside
        is_wanted = has_room and bool(shown and shown.character.journal)
        if is_wanted and self._recent is None:
            self._recent = RecentEntries(self.binding.client)
            self._body.addWidget(self._recent)
        if self._recent:
            self._recent.setVisible(is_wanted)
            self._recent.refresh()

    def _fit(self) -> None:
        # Room for the scroll bar is always left, so that it cannot change the number of columns.
        width = min(self.width(), px(_WIDEST)) - 2 * px(_MARGIN) - px(_SCROLL_BAR)
        self._common.fit(width)
        common = self._common.minimumSizeHint().width()
        width_class: Width = "half" if self.width() >= px(_HALF) else "slim"
        if self.width() >= px(_WIDE):
            width_class = "wide"
        if width_class != self._width:
            self._width = width_class
            self._header.fit(width_class)
            self._order_rows()
        self._place_common(self._width == "wide" and width >= px(_IDENTITY_AND_HEALTH) + common)
        binding, is_roomy = self.binding, self.height() >= max(_ROOMY, px(_ROOMY_WHEN_ZOOMED))
        if (is_roomy, width_class) != (binding.is_roomy, binding.width):
            binding.is_roomy, binding.width = is_roomy, width_class
            binding.refresh(redraw=True)
            remeasure(self)
        shares_line = self._in_header or width >= common + px(280)
        ways = QBoxLayout.Direction
        self._top.setDirection(ways.LeftToRight if shares_line else ways.TopToBottom)
        self._start.fit(width - px(200) if self._in_header else 0)
        for tiles in self._builder.tile_rows:
            tiles.fit(width - px(26))
            tiles.updateGeometry()
        for place in self._shown_rows:
            self._rows[place].fit(width)

    def _order_rows(self) -> None:
        """In a narrow sheet, health is in the header, and what is rolled comes first."""
        order, rows = list(self._shown_rows), self.binding.view.rows
        if self._width != "wide":
            order.sort(key=lambda place: not any(column.has_rolls for column in rows[place]))
        for place, cards in self._rows.items():
            self._cards.removeWidget(cards)
            if place not in order:
                cards.hide()
        for place in order:
            self._cards.addWidget(self._rows[place], int(place == order[-1]))
            self._rows[place].show()
        if self._builder.health:
            self._builder.health.setVisible(self._width == "wide")
        self._keep_health_in_view()

    def _place_common(self, in_header: bool) -> None:
        if in_header == self._in_header:
            return
        self._in_header = in_header
        for holder in (self._header.corner, self._tools, self._body):
            holder.removeWidget(self._common)
            holder.removeWidget(self._notes)
        if in_header:
            self._header.corner.addWidget(self._common, 1, paint.RIGHT)
            self._header.corner.addWidget(self._notes)
        else:
            self._tools.insertWidget(self._tools.count() - 1, self._common)
            self._body.insertWidget(1, self._notes)
        self._common.show()
        self._show_notes()

    def _keep_health_in_view(self) -> None:
        own, area = self._builder.health, self.area
        if own and self.binding.view.pages and not own.isVisibleTo(self):
            own = None
        top = own.mapTo(area, QPoint()).y() if own else -1
        is_in_view = self._width == "wide" and own and 0 <= top <= area.height() - own.height()
        is_laid_out = self._width != "wide" or self.area.verticalScrollBar().maximum() or not own
        self._header.show_health(not is_in_view and bool(is_laid_out))
        self.update(0, self.area.y() - 1, self.width(), 1)
