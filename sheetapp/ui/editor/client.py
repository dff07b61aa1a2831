"""Connects the editor's widgets to its session, in which only the sample character is open."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from sheetapp.editor.commands import Type
from sheetapp.editor.large.sizes import is_large
from sheetapp.editor.session import Editor
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Notices
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.editor.typing_pause import TypingPause

_PAUSE = 250
"""How many milliseconds after the last edit the warnings are found anew."""


class EditorClient(Client):
    """It shares the app's settings and files, but no command of its own reaches the app's play."""

    has_tray = False
    form_topics = (Topic.EDITOR,)
    """It is emitted once for each command, so that no form is built twice."""
    performed = Signal(object)
    """The command."""

    def __init__(self, app: Client, editor: Editor, parent: QObject) -> None:
        QObject.__init__(self, parent)
        self.session = self.editor = editor
        self.player, self.catalog = editor.player, editor.catalog
        self.stores, self.notices = app.stores, Notices(editor.events)
        self._follow_session()
        self.tables_draft: dict[str, str] = {}
        """It is kept here so that pasted lines outlive a new theme, and Done can ask about them."""
        self._pause = TypingPause(self, editor.catch_up)
        editor.hold_report()
        self._check_soon = single_shot(self, editor.hold_report)
        self.on(self._check_after_a_pause, Topic.EDITOR)

    def _check_after_a_pause(self) -> None:
        self._check_soon.start(_PAUSE)

    @property
    def game_of_forms(self) -> object:
        """Every edit makes a new game, and the editor's forms must stay open through it."""
        return self.editor

    def perform(self, command: Command) -> None:
        if isinstance(command, Type) and is_large(self.editor.game):
            self.editor.hold(command)
            self._check_soon.stop()
            self._pause.wait(QApplication.focusWidget())
            return
        with self.editor.events.together():
            self.editor.do(command)
            self.editor.events.emit(Topic.EDITOR)
        self.performed.emit(command)
