"""The list of characters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from sheetapp.i18n import Text, tr
from sheetapp.play.core.events import Topic
from sheetapp.play.files.workspace import Workspace
from sheetapp.ui import icons, theme
from sheetapp.ui.client import Client
from sheetapp.ui.file_dialogs import show_folder
from sheetapp.ui.library_model import LibraryModel
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.ui.widgets.labels import Icon, Paragraph, show_or_hide
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.ui.widgets.text_edits import TextBox


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: QListView, model: LibraryModel, workspace: Workspace) -> None:
        super().__init__(model)
        self._view, self._model, self._workspace = view, model, workspace

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(px(100), px(49 if self._model.items[index.row()].party is None else 28))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        item, rect = self._model.items[index.row()], option.rect.adjusted(0, 0, 0, -px(4))
        summary = item.summary
        if item.party is not None:
            words = option.rect.adjusted(px(6), px(4), 0, 0)
            paint.text(painter, words, summary.name, "caps", "quiet")
            return
        painter.setRenderHints(paint.SMOOTH)
        if item.opened and item.opened is self._workspace.current:
            paint.box(painter, rect, px(8), theme.tint("ink"), "rule")
        elif option.state & QStyle.StateFlag.State_MouseOver:
            paint.box(painter, rect, px(8), "desk")
        face = QRect(rect.x() + px(6), rect.center().y() - px(15), px(32), px(32))
        image = self._model.portrait(item, 2 * face.width())
        paint.avatar(painter, face, image, px(6))
        if not summary.readable:
            icons.draw(
                painter, "triangle-alert", "bad", face.x() + px(8), face.center().y(), px(16)
            )
        elif image is None:
            paint.text(painter, face, str(summary.name)[:1].upper(), "heading", "ink", paint.CENTRE)
        words = QRect(
            face.right() + px(9), face.top() - px(1), rect.right() - face.right() - px(12), px(18)
        )
        paint.text(painter, words, summary.name, "medium", "ink")
        words.translate(0, px(16))
        colour = "quiet" if summary.readable else "bad"
        paint.text(painter, words, self._model.detail(item), "small", colour)
        if index == self._view.currentIndex():
            paint.focus_ring(painter, self._view, rect)


class LibraryPanel(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client, self._workspace, self._opener = client, client.workspace, client.opener
        self._model = LibraryModel(client, self)
        self.search = TextBox(tr("Search characters"), tr("Search"))
        self.search.setTextMargins(px(20), 0, 0, 0)
        row(Icon("search", "quiet", 14), None, on=self.search, pad=(9, 0, 0, 0))
        self.search.textChanged.connect(self._model.search)
        self.search.returnPressed.connect(self._open_first)
        self._list = QListView()
        # Handed Qt's own viewport, PySide would build every class of widget to find its type.
        self._list.setViewport(QWidget())
        self._list.setAccessibleName(str(tr("Characters")))
        self._list.setModel(self._model)
        self._list.setItemDelegate(_Delegate(self._list, self._model, client.workspace))
        self._list.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._list.customContextMenuRequested.connect(self._offer)
        self.search.textChanged.connect(lambda: self._list.viewport().update())
        self._list.clicked.connect(self._open)
        self._list.activated.connect(self._open)
        self._empty = Paragraph("", "small", "quiet")
        self._by_party = Toggle(tr("Group by party"), role="small")
        self._by_party.present(client.stores.settings["library_by_party"])
        self._by_party.toggled.connect(partial(client.stores.remember, "library_by_party"))
        self._by_party.toggled.connect(self._group)
        stack(self.search, self._empty, self._list, self._by_party, on=self, pad=(12, 0, 12, 4))
        self._shown_row = -1
        self._model.modelReset.connect(self._mark_current)
        client.on(self._mark_if_other, Topic.SHOWN)
        client.on(self._group, Topic.PARTY)
        self._group()
        self._mark_current()

    def _group(self) -> None:
        has_parties = bool(self._workspace.session.fights)
        self._by_party.setVisible(has_parties)
        self._list.setUniformItemSizes(not (has_parties and self._by_party.isChecked()))
        self._model.group(self._by_party.isChecked())

    def _mark_if_other(self) -> None:
        if self._model.row_of(self._workspace.current) != self._shown_row:
            self._mark_current()

    def _mark_current(self) -> None:
        why = tr("Nobody matches.") if self.search.text() else tr("Your characters will be here.")
        show_or_hide(self._empty, "" if self._model.items else why)
        row = self._model.row_of(self._workspace.current)
        if row != self._shown_row or not self._list.currentIndex().isValid():
            self._list.setAutoScroll(row != self._shown_row)
            self._list.setCurrentIndex(self._model.index(row))
            self._list.setAutoScroll(True)
        self._shown_row = row
        self._list.viewport().update()

    def _open_first(self) -> None:
        rows = (row for row, item in enumerate(self._model.items) if item.party is None)
        self._open(self._model.index(next(rows, -1)))

    def _open(self, index: QModelIndex) -> None:
        item = self._model.items[index.row()] if index.isValid() else None
        if item and item.party:
            self._client.notices.attempt(partial(self._client.show_table, True, "", item.party))
        elif item and item.opened:
            self._workspace.show(item.opened)
        elif item and item.path:
            self._opener.open(item.path)

    def _offer(self, position: QPoint) -> None:
        index = self._list.indexAt(position)
        if not index.isValid() or (item := self._model.items[index.row()]).party is not None:
            return
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)

        def add(icon: str, label: Text, run: Callable[[], object]) -> None:
            menu.addAction(icons.icon(icon), str(label), partial(self._client.notices.attempt, run))

        duplicate, catalog = self._workspace.duplicate, self._client.catalog
        if item.summary.readable:
            add("copy", tr("Duplicate"), lambda: duplicate(item.sheet(catalog).character))
        if path := item.path:
            add("folder-open", tr("Show in Folder"), partial(show_folder, path.parent))
            add("trash-2", tr("Delete"), partial(self._workspace.delete, path))
        menu.popup(self._list.viewport().mapToGlobal(position))
