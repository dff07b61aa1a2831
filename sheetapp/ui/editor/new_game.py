"""Asks for a new game's name, its look, and how its dice are read."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from sheetapp.editor.opening import LONGEST_NAME, LOOK_LABELS
from sheetapp.i18n import Problem, Text, tr
from sheetapp.play.files.starters import STARTERS, Starter
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.theme import look_role, px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph, set_tip
from sheetapp.ui.widgets.layouts import Flow, row, scrolling, stack
from sheetapp.ui.widgets.text_edits import TextBox

_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
_EMPTY = Starter(
    tr("Some other way"), "", tr("Start from an empty sheet, and add each part yourself.")
)
_SIZES = {
    "lean": tr("A few stats and their roll"),
    "full": tr("A full example, with gear and rules"),
}


class _Choice(Button):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on what is already chosen goes on to the dialog, and makes the game."""
        if self.isChecked() and event.key() in _ENTER:
            event.ignore()
        else:
            super().keyPressEvent(event)


def _choose_one(owner: QWidget, buttons: Mapping[str, Button], first: str) -> Callable[[], str]:
    """Makes the buttons exclusive, and returns a function that gives the chosen key."""
    group = QButtonGroup(owner)
    for button in buttons.values():
        button.setCheckable(True)
        group.addButton(button)
    buttons[first].setChecked(True)
    return lambda: next(key for key, button in buttons.items() if button.isChecked())


class NewGameDialog(Dialog):
    def __init__(
        self,
        window: QWidget,
        make: Callable[[str, str, str, bool], object],
        starter: str = "",
        why: Text = "",
    ) -> None:
        """`make` takes the name, the look, the starter and whether it is to be lean.

        `why` is said above the questions.
        """
        super().__init__(window, tr("Make your own game"))
        self._make = make
        self._name = TextBox(tr("Name of the game"), tr("My game"))
        self._name.setMaxLength(LONGEST_NAME)
        looks = {
            key: _Choice(label, role=look_role("heading", key), accent="purple", height=38)
            for key, label in LOOK_LABELS.items()
        }
        flow, grid, starters = Flow(), QGridLayout(), dict[str, Button]()
        grid.setSpacing(px(6))
        for button in looks.values():
            flow.addWidget(button)
        for place, (key, each) in enumerate((STARTERS | {"": _EMPTY}).items()):
            button = _Choice(each.label, accent="purple", role="strong", height=36, wide=True)
            button.present(end=each.dice, caption=str(each.rule))
            button.setAccessibleDescription(str(each.rule))
            set_tip(button, each.rule)
            grid.addWidget(starters.setdefault(key, button), place // 2, place % 2)
        sizes = {key: _Choice(label, accent="purple", height=32) for key, label in _SIZES.items()}
        for button in sizes.values():
            starters[""].toggled.connect(button.setDisabled)
        self._size = _choose_one(self, sizes, "lean")
        self._look = _choose_one(self, looks, "plain")
        self._starter = _choose_one(self, starters, starter or next(iter(STARTERS)))
        self._refusal = Paragraph("", "small", "bad")
        hint = tr("You get a small working game, in which everything can be changed.")
        stack(
            Label(self.windowTitle(), "title"),
            Paragraph(why or hint, "body", "ink" if why else "quiet"),
            stack(Caps(tr("Name")), self._name, gap=4),
            stack(Caps(tr("Look")), flow, gap=4),
            stack(Caps(tr("How are the dice read?")), grid, gap=4),
            stack(Caps(tr("Start with")), row(*sizes.values(), None, gap=6), gap=4),
            None,
            on=(content := QWidget()),
            gap=12,
        )
        cancel = Button(tr("Cancel"), self.reject, height=32)
        start = Button(tr("Make it"), self._start, look="solid", height=32)
        foot = row(self._refusal, cancel, start, grows=self._refusal)
        stack(scrolling(content, sideways=False), foot, on=self, pad=(22, 16, 22, 16))
        height = content.heightForWidth(px(796)) + px(76)
        self.resize(self.fitted(840, 0).width(), min(height, self.fitted(0, 700).height()))
        self._name.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER:
            self._start()
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        name = self._name.text().strip() or self._name.placeholderText()
        try:
            self._make(name, self._look(), self._starter(), self._size() == "lean")
        except Problem as problem:
            self._refusal.show_text(problem.text)
        else:
            self.accept()
