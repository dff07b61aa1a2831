"""When a click adds a line to one of the editor's forms, the keyboard goes to that line's box."""

from collections import Counter

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit, QWidget

from sheetapp.editor.commands import Edit
from sheetapp.forms.form import Click
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.layouts import reveal


class NewBoxFocus(QObject):
    def __init__(self, window: QWidget, client: EditorClient) -> None:
        super().__init__(window)
        self._window, self._editor = window, client.editor
        self._before: dict[QLineEdit, str] = {}
        self._selection, self._is_from_menu = client.editor.selection, False
        # The menu that made the edit closes first, and hands the keyboard back.
        self._soon = single_shot(self, self._focus_new_box)
        client.form_clicked.connect(self._note_boxes)

    def _boxes(self) -> list[QLineEdit]:
        forms = (each for each in self._window.findChildren(FormView) if each.isVisible())
        return [box for form in forms for box in form.findChildren(QLineEdit) if box.isVisible()]

    def _note_boxes(self, click: Click) -> None:
        # A menu that changes the draft, such as "A formula…", swaps controls for a box.
        self._is_from_menu = bool(click.sets and click.closes)
        if self._is_from_menu or isinstance(click.command, Edit):
            self._before = {each: each.text() for each in self._boxes()}
            self._selection = self._editor.selection
            self._soon.start()

    def _focus_new_box(self) -> None:
        boxes = self._boxes()
        new = [each for each in boxes if self._is_from_menu and each not in self._before]
        if not new and len(boxes) > len(self._before):
            # A line in the middle reuses the box of the next one, so it is known by its text.
            added = Counter(each.text() for each in boxes) - Counter(self._before.values())
            new = [each for each in reversed(boxes) if each.text() in added]
        if not new or self._editor.selection != self._selection:
            return
        # A name comes before an empty box, and both before a number.
        box = min(new, key=lambda e: (not any(map(str.isalpha, e.text())), bool(e.text())))
        pass_focus(box)
        box.selectAll()
        reveal(box)
