"""Turns what is typed in a box into commands."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from sheetapp.play.commands.players import Undo
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.text_edits import LineEdit, NotesEdit


class Typing(QObject):
    """`write` is given the text, and a number that stays the same until the focus has left."""

    def __init__(
        self, client: Client, box: LineEdit | NotesEdit, write: Callable[[str, int], object]
    ) -> None:
        super().__init__(box)
        self._box, self._write = box, write
        if isinstance(box, LineEdit):
            # Qt would cut a text short, and counts an emoji twice.
            box.setMaxLength(2**30)
        # Not textEdited, which stays silent when dictation or a screen reader sets the text.
        box.textChanged.connect(self._typed)
        box.history_asked.connect(lambda step: client.do(Undo(redo=step > 0)))

    def _typed(self) -> None:
        if not self._box.is_being_set:
            self._write(self._box.text(), self._box.visit)
