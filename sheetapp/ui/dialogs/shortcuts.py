"""The list of keys, drawn from the commands themselves."""

from collections.abc import Iterable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QBoxLayout, QWidget

from sheetapp.forms.form import CLOSE
from sheetapp.i18n import Text, tr
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.menu_command import ROLL_KEYS, MenuCommand, plain
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph
from sheetapp.ui.widgets.layouts import row, scrolling, stack
from sheetapp.view.sheet.buttons import ButtonView


class Shortcuts(Dialog):
    def __init__(
        self, parent: QWidget, commands: Iterable[MenuCommand], rolls: Iterable[ButtonView]
    ) -> None:
        super().__init__(parent, tr("Keyboard Shortcuts"))
        named = (each for each in commands if each.label and each.shortcuts())
        listed = [(plain(each.label), each.shortcuts()[:2]) for each in named]
        sequences = map(QKeySequence, ROLL_KEYS)
        keyed = [(roll.title, [keys]) for roll, keys in zip(rolls, sequences, strict=False)]
        moving = tr(
            "Tab moves through the window in reading order. Space or Enter presses a button. "
            "The arrow keys set pips, tracks and choices, and move a row of the party. "
            "Esc closes a popover."
        )
        page = QWidget()
        right = _column(tr("Rolls of this sheet"), keyed)
        right.insertWidget(right.count() - 1, Paragraph(moving, "small", "quiet"))
        columns = row(_column(tr("Commands"), listed), right, on=page, gap=30, pad=(0, 0, 12, 0))
        columns.setStretch(0, 1)
        columns.setStretch(1, 1)
        area = scrolling(page, name=self.windowTitle())
        close = row(None, Button(CLOSE, self.accept))
        stack(Label(self.windowTitle(), "title"), area, close, on=self, pad=(22, 16, 14, 16))
        self.resize(self.fitted(780, 680))


def _column(title: Text, lines: Iterable[tuple[Text, list[QKeySequence]]]) -> QBoxLayout:
    native = QKeySequence.SequenceFormat.NativeText
    written = ((label, ", ".join(each.toString(native) for each in keys)) for label, keys in lines)
    rows = (row(Label(label), None, Label(keys, "small_strong")) for label, keys in written)
    return stack(Caps(title), *rows, None, gap=5)
