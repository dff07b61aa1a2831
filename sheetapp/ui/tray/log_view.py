"""The log: who rolled what, with every face."""

from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QListView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from sheetapp.forms.form import Chips, Click, Form, FormSource, chip
from sheetapp.i18n import joined, tr
from sheetapp.play.core.events import Topic
from sheetapp.play.log_filters import EVERYONE, filters_on_offer
from sheetapp.storage.app_files.log_entries import LogEntry, tag_text
from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.tray.log_commands import copy_entries
from sheetapp.ui.tray.log_model import LogModel
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button

_WRAP = Qt.TextFlag.TextWordWrap
_HEADING = 24
_FOOT = 20


class _Wrapped(NamedTuple):
    outcome_height: int
    """0, where the outcome fits beside the roll's name."""
    working: str
    working_height: int


def _wrapped(entry: LogEntry, width: int) -> _Wrapped:
    def height(role: str, text: str) -> int:
        return theme.metrics(role).boundingRect(QRect(0, 0, width, 0), _WRAP, text).height()

    crowded = text_width("strong", str(entry.title)) + text_width("strong", str(entry.headline))
    outcome = height("strong", str(entry.headline)) if crowded + px(8) > width else 0
    steps = str(joined(" · ", entry.lines))
    working = "\n".join(filter(None, [*(str(each.text) for each in entry.changes), steps]))
    return _Wrapped(outcome, working, height("small", working) if working else 0)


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
        client.on(self._refresh, Topic.LOG)
        self._refresh()

    def _refresh(self) -> None:
        chosen = self._client.log_filter
        self.present(label=str(chosen.label))
        self.setAccessibleDescription(str(chosen.label))
        self.restyle("quiet" if chosen == EVERYONE else "tint", "purple")

    def _offer(self) -> None:
        client = self._client
        filters = [
            chip(
                each.label, Click(call=partial(client.filter_log, each)), each == client.log_filter
            )
            for each in filters_on_offer(client.session)
        ]
        form = Form(tr("Whose rolls"), [Chips(filters)])
        open_form(client, FormSource("log filter", lambda _: form), self)


def _paragraph(painter: QPainter, rect: QRect, text: str, role: str, colour: str) -> None:
    painter.setFont(theme.font(role))
    painter.setPen(theme.colour(colour))
    painter.drawText(rect, _WRAP, text)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: QListView, log: LogModel) -> None:
        super().__init__(view)
        self._view, self._log = view, log
        self._wrapped = lru_cache(maxsize=1024)(_wrapped)

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        width = self._view.viewport().width()
        outcome, _, working = self._wrapped(self._log.entries[index.row()], width)
        return QSize(width, px(_HEADING) + outcome + working + px(_FOOT))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        entry, rect = self._log.entries[index.row()], option.rect
        if self._view.selectionModel().isSelected(index):
            painter.fillRect(rect, theme.tint("ink"))
        painter.fillRect(rect.x(), rect.y(), rect.width(), 1, theme.colour("rule"))
        void = bool(entry.tags & {"undone", "abandoned"})
        heading = QRect(rect.x(), rect.y() + px(4), rect.width(), px(_HEADING - 4))
        paint.text(painter, heading, str(entry.title), "strong", "quiet" if void else "ink")
        outcome, working, height = self._wrapped(entry, rect.width())
        tone, top = "quiet" if void else entry.tone, rect.y() + px(_HEADING)
        room = QRect(rect.x(), top, rect.width(), outcome)
        if outcome:
            _paragraph(painter, room, str(entry.headline), "strong", tone)
        else:
            paint.text(painter, heading, entry.headline, "strong", tone, paint.RIGHT)
        _paragraph(painter, room.adjusted(0, outcome, 0, height), working, "small", "quiet")
        foot = QRect(rect.x(), rect.bottom() - px(_FOOT), rect.width(), px(_FOOT - 2))
        taken = paint.text(
            painter, foot, tag_text(entry.tags), "small_strong", "warning", paint.RIGHT
        )
        byline = joined(" · ", [f"{entry.time:%H:%M}", entry.who])
        paint.text(painter, foot.adjusted(0, 0, -taken - px(8), 0), str(byline), "tiny", "quiet")


class LogView(QListView):
    def __init__(self, client: Client) -> None:
        super().__init__()
        # Handed Qt's own viewport, PySide would build every class of widget to find its type.
        self.setViewport(QWidget())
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
        self.setWordWrap(True)
        log.rowsInserted.connect(self.scrollToTop)
        log.dataChanged.connect(self.scheduleDelayedItemsLayout)

    def sizeHint(self) -> QSize:
        return QSize(px(100), px(70))

    def copy(self) -> None:
        """The selected rolls, or all of them."""
        rows = sorted(index.row() for index in self.selectedIndexes())
        copy_entries([self._log.entries[row] for row in rows] or self._log.entries)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(str(tr("Copy")), self.copy)
        menu.popup(event.globalPos())
