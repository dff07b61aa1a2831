"""When a click adds a line to one of the editor's forms, the keyboard goes to that line's box."""

from collections import Counter

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from sheetapp.editor.commands import Edit
from sheetapp.play.core.command import Command
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.layouts import reveal


class NewBoxFocus(QObject):
    def __init__(self, window: QWidget, client: EditorClient) -> None:
        super().__init__(window)
        self._window, self._editor = window, client.editor
        self._texts, self._selection = Counter[str](), client.editor.selection
        # The menu that made the edit closes first, and hands the keyboard back.
        self._soon = single_shot(self, self._focus_new_box)
        client.about_to_perform.connect(self._note_boxes)

    def _boxes(self) -> list[QLineEdit]:
        forms = (each for each in self._window.findChildren(FormView) if each.isVisible())
        return [box for form in forms for box in form.findChildren(QLineEdit) if box.isVisible()]

    def _note_boxes(self, command: Command) -> None:
        if isinstance(command, Edit) and not isinstance(self._window.focusWidget(), QCheckBox):
            self._texts = Counter(each.text() for each in self._boxes())
            self._selection = self._editor.selection
            self._soon.start()

    def _focus_new_box(self) -> None:
        """It is known by its text, because a line in the middle reuses the box of the next one."""
        boxes = self._boxes()
        if self._editor.selection != self._selection or len(boxes) <= self._texts.total():
            return
        added = Counter(each.text() for each in boxes) - self._texts
        new = [each for each in reversed(boxes) if each.text() in added]
        # A name comes before an empty box, and both before a number.
        box = min(new, key=lambda e: (not any(map(str.isalpha, e.text())), bool(e.text())))
        pass_focus(box)
        box.selectAll()
        reveal(box)
