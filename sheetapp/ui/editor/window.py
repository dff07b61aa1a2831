"""The editor's window."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from sheetapp.editor.large.sizes import is_huge
from sheetapp.editor.saving import GameFile
from sheetapp.editor.tabs.table_pasting import unused_text
from sheetapp.i18n import Problem, tr
from sheetapp.play.commands.players import Undo
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Remedy
from sheetapp.storage.progress import Cancelled
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import defer
from sheetapp.ui.dialogs.manual import show_manual
from sheetapp.ui.editor.bar import Bar
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.new_boxes import NewBoxFocus
from sheetapp.ui.editor.tabs import TABS
from sheetapp.ui.panels.notice_bar import NoticeBar
from sheetapp.ui.progress import showing_progress
from sheetapp.ui.widgets.focus import bring_to_front, pass_focus
from sheetapp.ui.widgets.labels import set_title
from sheetapp.ui.widgets.layouts import clear, stack
from sheetapp.ui.widgets.side_window import Shortcuts, SideWindow
from sheetapp.ui.widgets.text_edits import REDO_KEYS

_LEAST_SIZE = 760, 480
_LINES = "unused lines"


class EditorWindow(SideWindow):
    finished = Signal(object)
    """The game, once the edits have reached its file and the open characters."""

    def __init__(self, main: QWidget, app: Client, look: Appearance, file: GameFile) -> None:
        super().__init__(main)
        self.file, self.client = file, EditorClient(app, file.editor, self)
        self._body, self._tab = stack(on=self, gap=0), "sheet"
        self.setMinimumSize(*_LEAST_SIZE)
        self.setGeometry(main.geometry())
        self.setWindowState(main.windowState() & Qt.WindowState.WindowMaximized)
        do = self.client.do
        shortcuts: Shortcuts = {
            "Ctrl+Z": partial(do, Undo()),
            REDO_KEYS: partial(do, Undo(redo=True)),
            "F1": partial(show_manual, self, "homebrew"),
            "Ctrl+W": self._close_soon,
            "Ctrl+P": partial(self.turn_to, "printed"),
            "Ctrl++ Ctrl+=": partial(look.zoom_by, 1),
            "Ctrl+-": partial(look.zoom_by, -1),
            **{f"Ctrl+{n}": partial(self.turn_to, key) for n, key in enumerate(TABS, 1)},
        }
        self.set_shortcuts(shortcuts)
        NewBoxFocus(self, self.client)
        self._build()
        self.client.on(self._follow_editor, Topic.EDITOR)
        self.client.form_clicked.connect(lambda: self.client.notices.withdraw(_LINES))
        app.on(self._show_saving, Topic.SAVING)
        look.changed.connect(self._build, Qt.ConnectionType.QueuedConnection)

    def _build(self) -> None:
        """Widgets hold no state, so a new language, theme or zoom simply gets new ones."""
        clear(self._body)
        self._pages: dict[str, QWidget] = {}
        self._bar = Bar(self.client, self.file, self._close_soon)
        self._body.addWidget(self._bar)
        self._body.addWidget(NoticeBar(self.client))
        self.turn_to(self._tab)
        self._bar.tabs.currentChanged.connect(self._show_tab)
        self._show_tab(self._bar.tabs.currentIndex())
        self._follow_editor()

    def turn_to(self, tab: str) -> None:
        self._bar.tabs.setCurrentIndex([*TABS].index(tab))

    def _show_tab(self, index: int) -> None:
        self._tab = tab = [*TABS][index]
        # Qt would pass the focus from the page that is hidden to an arbitrary control.
        pass_focus(self._bar.tabs)
        if tab not in self._pages:
            self._pages[tab] = TABS[tab][1](self.client)
            self._body.addWidget(self._pages[tab], 1)
        for key, page in sorted(self._pages.items(), key=lambda each: each[0] == tab):
            page.setVisible(key == tab)

    def _follow_editor(self) -> None:
        editor = self.client.editor
        set_title(self, tr("Editing {game}", game=editor.game.name))
        if self.file.notice:
            self.client.notices.inform(self.file.notice, key=self.file)
            self.file.notice = ""
        if editor.wanted_in_text is not None:
            self.turn_to("text")

    def _show_saving(self) -> None:
        if problem := self.file.problem:
            self.client.notices.complain(problem.text, key=Topic.SAVING)
        else:
            self.client.notices.withdraw(Topic.SAVING)

    def _close_soon(self) -> None:
        defer(self, self.close)

    def _ask_about_lines(self, turning: dict[str, str]) -> None:
        def discard() -> None:
            self.client.tables_draft.clear()
            self._close_soon()

        self.client.tables_draft.update(turning)
        self.turn_to("tables")
        self.client.editor.events.emit(Topic.EDITOR)
        text = tr("The lines that you typed here are not in the game yet.")
        self.client.notices.warn(text, Remedy(tr("Finish without them"), discard), key=_LINES)
        bring_to_front(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        if turning := unused_text(self.client.tables_draft, self.client.editor.data):
            self._ask_about_lines(turning)
            event.ignore()
            return
        if focus := self.focusWidget():
            focus.clearFocus()  # A formula's box stores its text when it loses the focus.
        try:
            with showing_progress(self, at_once=is_huge(self.file.editor.game)) as progress:
                game = self.file.finish(progress)
        except Cancelled:
            event.ignore()
        except Problem as problem:
            self.client.notices.complain(problem.text)
            event.ignore()
        else:
            self.finished.emit(game)
