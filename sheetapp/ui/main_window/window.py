"""The main window."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QImage,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QTabBar, QWidget

from sheetapp.i18n import tr
from sheetapp.paper.typesetting.pictures import is_picture
from sheetapp.play.core.events import Topic
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import defer, single_shot
from sheetapp.ui.main_window.commands import Commands
from sheetapp.ui.main_window.digit_row import DigitRow
from sheetapp.ui.main_window.file_commands import FileCommands
from sheetapp.ui.main_window.menus import MenuBar
from sheetapp.ui.main_window.tool_bar import ToolBar
from sheetapp.ui.panels.desk import Desk
from sheetapp.ui.panels.docks import Docks
from sheetapp.ui.panels.status_bar import StatusBar
from sheetapp.ui.portraits.sources import local_files, use_file, use_image
from sheetapp.ui.widgets.focus import bring_to_front
from sheetapp.ui.widgets.labels import set_title
from sheetapp.ui.widgets.layouts import discard
from sheetapp.ui.widgets.reading_order import move_focus

if TYPE_CHECKING:
    from sheetapp.ui.tray.tray import Tray

USUAL_SIZE = QSize(1366, 768)
_LEAST_SIZE = QSize(380, 420)
_FRAME = QSize(0, 20)
_FLUSH_MS = 10


class Window(QMainWindow):
    first_painted = Signal()
    """The sheet is on the screen."""

    def __init__(self, client: Client, appearance: Appearance) -> None:
        super().__init__()
        self.client, self._stores = client, client.stores
        self._files = FileCommands(self, client, appearance)
        self._appearance, self._painted = appearance, False
        self.setAcceptDrops(True)
        self.resize(USUAL_SIZE)
        # Otherwise the docks' minimum sizes would stop the window shrinking before they can fold.
        self.setMinimumSize(_LEAST_SIZE)
        self.docks = Docks(self, client)
        self.commands = Commands(self, client, self._files, self.docks, appearance)
        # The menu bar is never rebuilt: macOS loses Quit and About when a menu bar is replaced.
        self._menu_bar = MenuBar(self, client, self.commands, self._files, appearance)
        self.setMenuBar(self._menu_bar)
        digits = DigitRow(self)
        for each in (self, *self.docks.all):
            each.installEventFilter(digits)
        self._build()
        self.first_painted.connect(self.docks.fill)
        self.first_painted.connect(self._files.offer_unfinished_games)
        client.on(self._show_title, Topic.SHOWN)
        client.on(self._files.save_copy, Topic.COPY_ASKED)
        client.on(self._show_compendium, Topic.COMPENDIUM_ASKED)
        if client.opener.spreadsheet:
            self.first_painted.connect(self._show_compendium)
        client.on(self._offer_backup, Topic.RESTORE_ASKED)
        self.first_painted.connect(self._offer_backup)
        client.on(self._take_restored, Topic.GAME_FILES)
        client.restore_asked.connect(self._files.restore)
        client.new_game_asked.connect(self._files.make_game)
        client.edit_asked.connect(
            lambda game: client.notices.attempt(partial(self._files.edit_game, game))
        )
        appearance.changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)

    def _build(self) -> None:
        self.commands.refresh()
        self.tool_bar = ToolBar(self.client, self.commands.actions)
        self.addToolBar(self.tool_bar)
        self.setStatusBar(StatusBar(self.client))
        print_party = partial(self._files.paper, True)
        self.desk = Desk(self, self.client, print_party, self.docks.journal.bring_forward)
        self.setCentralWidget(self.desk)
        # The desk is shown at once, or the docks would take its room.
        self.desk.show()
        self.docks.renew()
        self.desk.refresh()
        self.tool_bar.refresh()
        self._show_title()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The sheet reaches the screen first; the docks, with all that they import, a moment later.
        if not self._painted:
            self._painted = True
            single_shot(self, self.first_painted.emit).start(_FLUSH_MS)
        super().paintEvent(event)

    @property
    def tray(self) -> Tray:
        return self.docks.tray.content

    def _rebuild(self) -> None:
        """Widgets hold no state, so a new language, theme or zoom simply gets new ones."""
        # A popover would outlive the widgets that it is for.
        while popup := QApplication.activePopupWidget():
            QWidget.close(popup)  # Not a popover's own `close`, which would drop its draft.
        notation = self.tray.notation_box.text()
        self.commands.retranslate()
        self._menu_bar.retranslate()
        self.removeToolBar(self.tool_bar)
        discard(self.tool_bar)
        self._build()
        self.tray.notation_box.setText(notation)

    def restore_layout(self) -> None:
        """Restores the window's place and docks. Qt copes with a screen that has gone."""
        geometry, docks = (
            QByteArray.fromBase64(self._stores.settings[key].encode(errors="ignore"))
            for key in ("geometry", "docks")
        )
        room = self.screen().availableSize()
        if not self.restoreGeometry(geometry) and USUAL_SIZE.boundedTo(room - _FRAME) != USUAL_SIZE:
            self.resize(room)
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.docks.restore(docks)

    def take_files(self, files: list[Path]) -> None:
        """Opens the files that a second launch handed over, and raises the window."""
        for path in files:
            self.client.opener.open(path)
        bring_to_front(self)

    def _show_compendium(self, pack: tuple[str, str] | None = None) -> None:
        from sheetapp.ui.compendium.window import show_compendium

        window, opener = show_compendium(self, self.client, self._appearance), self.client.opener
        path, opener.spreadsheet = opener.spreadsheet, None
        if pack:
            window.show_pack(*pack)
        if path:
            self.client.notices.attempt(partial(window.open_file, path))

    def _offer_backup(self) -> None:
        if self.client.opener.backup:
            defer(self, self._files.offer_backup)

    def _take_restored(self) -> None:
        if self._stores.data.restored():
            self._files.load_backups().take_restored()

    def _show_title(self) -> None:
        mine = self.client.mine
        set_title(self, tr("Party") if mine.at_table else mine.shown.title if mine.shown else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_zoom()
        self.docks.fit()

    def _fit_zoom(self) -> None:
        # A window that opens maximized has its smaller, normal size for a moment.
        size = self.screen().availableSize() - _FRAME if self.isMaximized() else self.size()
        across, down = size.width() / USUAL_SIZE.width(), size.height() / USUAL_SIZE.height()
        self._appearance.fit(min(across, down))

    def _tab_roots(self) -> list[QWidget]:
        panels = [self.desk, *(d for d in self.docks.all if d.in_view and not d.isFloating())]
        tabs = self.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly)
        panels.sort(key=QWidget.x)
        if self.desk.strip and (drawer := self.desk.strip.drawer):
            panels.insert(panels.index(self.desk) + 1, drawer)
        return [self.tool_bar.content, *panels, *(t for t in tabs if t.x() >= 0)]

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self._tab_roots(), self.focusWidget(), forward)

    def changeEvent(self, event: QEvent) -> None:
        # Network drives send no word of a change, so look whenever the player comes back.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.client.watcher.look_soon()
        if event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self._fit_zoom()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(local_files(event.mimeData())) or event.mimeData().hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        # After a move, the program that the file was dragged from would delete it.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        client, paths = self.client, local_files(event.mimeData())
        if paths:
            # The program that they were dragged from waits for this event, and a PDF can take long.
            defer(self, lambda: self._use_dropped(paths))
        else:
            with client.notices.reporting():
                use_image(client, QImage(event.mimeData().imageData()))

    def _use_dropped(self, paths: list[Path]) -> None:
        client = self.client
        for path in paths:
            with client.notices.reporting():
                use_file(client, path) if is_picture(path) else client.opener.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        workspace, editors = self.client.workspace, self._files.editors
        if editors and not editors.close_all():
            event.ignore()
            return
        if not workspace.save_all():
            # Ending a waiting roll applies its costs, which the next save includes.
            self.client.end_play()
        if unsaved := workspace.save_all():
            from sheetapp.ui.dialogs.unsaved import may_quit

            if not may_quit(self, workspace, unsaved):
                event.ignore()
                return
            self.client.stop_sharing()
        self.remember_layout()

    def remember_layout(self) -> None:
        self._stores.remember("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        self.docks.unfold()
        self._stores.remember("docks", bytes(self.saveState().toBase64().data()).decode())
        self._stores.saver.sync()
