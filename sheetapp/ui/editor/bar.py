"""The top of the editor: the game's name, undo, the tabs, earlier versions, sharing and Done."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar, QWidget

from sheetapp.editor.saving import GameFile, versions_form
from sheetapp.i18n import tr
from sheetapp.play.commands.players import Undo
from sheetapp.play.core.events import Topic
from sheetapp.ui import theme
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.tabs import TABS
from sheetapp.ui.file_dialogs import FileDialogs
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Icon, Label, set_tip
from sheetapp.ui.widgets.layouts import row

_LEAST_WIDTH_FOR_WORDS = 1240


class EditorTabs(QTabBar):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(str(tr("Parts of the editor")))
        self.setDrawBase(False)
        self.setExpanding(False)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.setUsesScrollButtons(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        for label, _ in TABS.values():
            self.addTab(str(label))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.painter_on(self) as painter:
            paint.focus_ring(painter, self, self.tabRect(self.currentIndex()))


class Bar(QWidget):
    def __init__(self, client: EditorClient, file: GameFile, done: Callable[[], object]) -> None:
        super().__init__()
        self._client, self._file = client, file
        self._title = Label("", "heading")
        tool = partial(Button, "", look="flat", height=30, repeats=True)
        self._undo = tool(partial(client.do, Undo()), icon="undo-2", name=tr("Undo"))
        self._redo = tool(partial(client.do, Undo(redo=True)), icon="redo-2", name=tr("Redo"))
        self.tabs = EditorTabs()
        self._versions = tool(self._offer_versions, icon="history", name=tr("Earlier versions"))
        self._share = tool(self._ask_where_to_share, icon="file-down", name=tr("Share"))
        set_tip(self._share, tr("Saves the game as one file, for others to drop on their window."))
        finish = Button(tr("Done"), done, icon="check", look="solid")
        # Both ends stretch alike, so the tabs stay in the middle while the name changes.
        left, right = QWidget(), QWidget()
        row(Icon("wrench"), self._title, self._undo, self._redo, None, on=left, gap=4)
        row(None, self._versions, self._share, finish, on=right, gap=6)
        self._ends = left, right
        whole = row(left, self.tabs, right, on=self, gap=4, pad=(12, 8, 12, 9))
        for end in self._ends:
            end.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            end.setMinimumWidth(end.minimumSizeHint().width())
            whole.setStretchFactor(end, 1)
        client.on(self._refresh, Topic.EDITOR)
        self._refresh()

    def _refresh(self) -> None:
        editor = self._client.editor
        self._title.show_text(tr("Editing {game}", game=editor.game.name))
        self._undo.setEnabled(editor.can_undo)
        self._redo.setEnabled(editor.can_redo)

    def resizeEvent(self, event: QResizeEvent) -> None:
        has_room = self.width() >= px(_LEAST_WIDTH_FOR_WORDS)
        self._share.present(label=str(tr("Share")) if has_room else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.colour("rule"))

    def _offer_versions(self) -> None:
        open_form(self._client, versions_form(self._file), self._versions)

    def _ask_where_to_share(self) -> None:
        def share(path: Path) -> None:
            with self._client.notices.reporting():
                self._file.share(path)
                self._client.notices.inform(tr("Saved a copy as {path}", path=str(path)), key=self)

        dialogs = FileDialogs(self, self._client.stores)
        dialogs.ask_to_save(
            tr("Share"), tr("Games"), Path(self._file.share_name).stem, ".toml", share
        )
