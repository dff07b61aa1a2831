"""The log: one line for each roll, which a click or a key opens."""

from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from sheetapp.forms.form import Chips, Click, Form, FormSource, chip
from sheetapp.i18n import tr
from sheetapp.play.core.events import Topic
from sheetapp.play.log_filters import EVERYONE, filters_on_offer
from sheetapp.play.log_lines import LogLine
from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.tray.log_commands import copy_entries
from sheetapp.ui.tray.log_details import LINE_HEIGHT, LogDetails
from sheetapp.ui.tray.log_model import LogModel
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button

_Index: TypeAlias = QModelIndex | QPersistentModelIndex
_LONGEST_HEADLINE = 200
_OPENING_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space


class LogFilterButton(Button):
    def __init__(self, client: Client) -> None:
        super().__init__(
            "",
            self._offer,
            look="quiet",
            name=tr("Whose rolls"),
            height=22,
            role="small",
            opens=True,
        )
        self._client = client
        self.setMaximumWidth(px(170))
        client.on(self.refresh, Topic.LOG)

    def refresh(self) -> None:
        chosen, session = self._client.log_filter, self._client.session
        # With one character and no party there is nothing to choose between.
        self.setVisible(
            chosen != EVERYONE or len(filters_on_offer(session)) > 2 or bool(session.fights)
        )
        self.present(label=str(chosen.label))
        self.setAccessibleDescription(str(chosen.label))
        self.restyle("quiet" if chosen == EVERYONE else "tint", "purple")

    def _offer(self) -> None:
        client, chosen = self._client, self._client.log_filter
        filters = [
            chip(each.label, Click(call=partial(client.filter_log, each)), each == chosen)
            for each in filters_on_offer(client.session)
        ]
        form = Form(tr("Whose rolls"), [Chips(filters)])
        open_form(client, FormSource("log filter", lambda _: form), self)


def _headline_room(line: LogLine, width: int) -> int:
    """The headline gets nearly half of the line, and whatever the words before it leave."""
    before = text_width("strong", str(line.lead)) + text_width("small", f"{line.detail}{line.tags}")
    return max(width * 9 // 20, width - before - px(24))


def _shortened(headline: str, width: int) -> str:
    """Leaves out the last parts of a headline that is too long, so as not to cut a word."""
    while " · " in headline and text_width("strong", headline) > width:
        headline = headline.rpartition(" · ")[0] + "…"
    return headline


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: QListView, log: LogModel) -> None:
        super().__init__(view)
        self._view, self._log = view, log

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        width, details = self._view.viewport().width(), self._view.indexWidget(index)
        return QSize(width, details.heightForWidth(width) if details else px(LINE_HEIGHT))

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: _Index
    ) -> None:
        rect = option.rect
        editor.setGeometry(rect.x(), rect.y(), self._view.viewport().width(), rect.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, rect = self._log.line(index.row()), option.rect
        room = QRect(rect.x(), rect.y() + 1, rect.width(), px(LINE_HEIGHT) - 1)
        if self._view.selectionModel().isSelected(index):
            painter.fillRect(rect, theme.tint("ink"))
        painter.fillRect(rect.x(), rect.y(), rect.width(), 1, theme.colour("rule"))
        if index == self._view.currentIndex():
            paint.focus_ring(painter, self._view, room)
        room.adjust(px(2), 0, -px(2), 0)
        end = room.adjusted(room.width() - _headline_room(line, room.width()), 0, 0, 0)
        headline = _shortened(str(line.headline)[:_LONGEST_HEADLINE], end.width())
        taken = paint.text(painter, end, headline, "strong", line.tone, paint.RIGHT)
        room.setRight(room.right() - taken - px(6))
        if str(line.tags):
            end = room.adjusted(room.width() // 2, 0, 0, 0)
            taken = paint.text(painter, end, line.tags, "small", "warning", paint.RIGHT)
            room.setRight(room.right() - taken - px(6))
        # A long name leaves some room for what was rolled.
        spared = min(text_width("small", str(line.detail)), room.width() // 2)
        ink = "quiet" if line.is_void else "ink"
        taken = paint.text(painter, room.adjusted(0, 0, -spared, 0), line.lead, "strong", ink)
        paint.text(painter, room.adjusted(taken + px(6), 0, 0, 0), line.detail, "small", "quiet")


class LogView(QListView):
    def __init__(self, client: Client) -> None:
        super().__init__()
        # Handed Qt's own viewport, PySide would build every class of widget to find its type.
        self.setViewport(QWidget())
        self._client = client
        self._log = log = LogModel(client, self)
        self.setAccessibleName(str(tr("Roll log")))
        self.setItemDelegate(_Delegate(self, log))
        self.setModel(log)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        # The rows in view come first, so a roll does not wait for hundreds to be measured.
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(20)
        # With this, Qt lays the rows out again when the width changes.
        self.setWordWrap(True)
        log.rowsInserted.connect(self.scrollToTop)
        log.dataChanged.connect(self._renew_details)
        self.clicked.connect(self._toggle_unless_selecting)

    def sizeHint(self) -> QSize:
        return QSize(px(100), px(70))

    def _toggle_unless_selecting(self, index: QModelIndex) -> None:
        if QApplication.keyboardModifiers() == Qt.KeyboardModifier.NoModifier:
            self._set_open(index, self.indexWidget(index) is None)

    def _set_open(self, index: QModelIndex, is_open: bool) -> None:
        line, width = self._log.line(index.row()), self.viewport().width() - px(4)
        is_cut = text_width("strong", str(line.headline)) > _headline_room(line, width)
        entry = self._log.entries[index.row()]
        details = LogDetails(self._client, entry, is_cut) if is_open else None
        if old := self.indexWidget(index):
            old.hide()
        self.setIndexWidget(index, details)  # type: ignore[arg-type]  # None removes the widget.
        self.doItemsLayout()
        if is_open:
            self.scrollTo(index)

    def _renew_details(self, first: QModelIndex, last: QModelIndex) -> None:
        for row in range(first.row(), last.row() + 1):
            details = self.indexWidget(index := self._log.index(row))
            if isinstance(details, LogDetails) and details.entry != self._log.entries[row]:
                self._set_open(index, True)

    def copy(self) -> None:
        """The selected rolls, or all of them."""
        rows = sorted(index.row() for index in self.selectedIndexes())
        copy_entries([self._log.entries[row] for row in rows] or self._log.entries)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.key() in _OPENING_KEYS and (index := self.currentIndex()).isValid():
            self._set_open(index, self.indexWidget(index) is None)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(str(tr("Copy")), self.copy)
        menu.popup(event.globalPos())
