"""Turns what is typed in a box into commands."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from sheetapp.i18n import Problem
from sheetapp.play.commands.players import Undo
from sheetapp.play.core.command import Command
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.text_edits import LineEdit, NotesEdit


class Typing(QObject):
    """`write` makes a command of the text, and of a number that lasts until the focus has left.

    If that is refused, the box goes back to what is `stored`, so it never shows unsaved text.
    """

    def __init__(
        self,
        client: Client,
        box: LineEdit | NotesEdit,
        write: Callable[[str, int], Command | None],
        stored: Callable[[], str],
    ) -> None:
        super().__init__(box)
        self._client, self._box, self._write, self._stored = client, box, write, stored
        if isinstance(box, LineEdit):
            # Qt would cut a text short, and counts an emoji twice.
            box.setMaxLength(2**30)
        # Not textEdited, which stays silent when dictation or a screen reader sets the text.
        box.textChanged.connect(self._typed)
        box.history_asked.connect(lambda step: client.do(Undo(redo=step > 0)))

    def _typed(self) -> None:
        if self._box.is_being_set:
            return
        try:
            if command := self._write(self._box.text(), self._box.visit):
                self._client.perform(command)
        except Problem as problem:
            self._client.notices.warn(problem.text)
            self._box.show_text(self._stored())
