"""Asks what a real die shows."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from sheetapp.i18n import tr
from sheetapp.model.actions.roll import WantedFace
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import GiveFace
from sheetapp.ui.client import Client
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.focus import note_keyboard
from sheetapp.ui.widgets.keypad import Keypad
from sheetapp.ui.widgets.labels import Paragraph
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.view.rolls.faces import ENTER_FACE, face_labels, no_such_face, typed_face
from sheetapp.view.rolls.roll import face_question


class FacePicker(QWidget):
    def __init__(self, client: Client, wanted: WantedFace, accent: str) -> None:
        super().__init__()
        self._client, self._die, question = client, wanted.die, face_question(wanted)
        accent = (wanted.die.group and wanted.die.group.accent) or accent
        self._remark = Paragraph(tr("Click the face, or type it."), "small", "quiet")
        heading = row(Paragraph(question, "strong"))
        heading.setStretch(0, 1)
        body = stack(heading, self._remark, on=self, gap=4)
        if not face_labels(self._die):
            keypad = Keypad(question)
            self._box = keypad.display
            heading.addWidget(Button(ENTER_FACE, self._enter, look="solid", accent=accent))
            body.addWidget(keypad)
        else:
            self._box = QLineEdit()
            self._box.setAccessibleName(str(question))
            self._box.setFixedWidth(px(44))
            self._box.setAlignment(Qt.AlignmentFlag.AlignCenter)
            heading.addWidget(self._box)
            body.addLayout(self._buttons(accent))
        self._box.textChanged.connect(self._typed)
        self._box.returnPressed.connect(self._enter)
        self._box.installEventFilter(self)
        self.setFocusProxy(self._box)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """An empty box has nothing of its own to undo, so Undo takes back the last face."""
        is_undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if is_undo and event.type() == QEvent.Type.KeyPress and not self._box.text():
            self._client.do(Undo())
            return True
        return False

    def _buttons(self, accent: str) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(px(4))
        faces = face_labels(self._die)
        across = len(faces) if len(faces) <= 8 else -(-len(faces) // (2 if len(faces) <= 14 else 3))
        for index, (face, label) in enumerate(faces.items()):
            give = partial(self._give, face)
            button = Button(
                label, give, look="tint", accent=accent, wide=True, height=30, repeats=True
            )
            button.centred = True
            grid.addWidget(button, index // across, index % across)
        return grid

    def _give(self, face: int) -> None:
        """After the last die the roll's button has the focus again, and Enter must not click it."""
        window = self.window()
        self._client.do(GiveFace(face))
        if self._client.mine.waiting is None and isinstance(focus := window.focusWidget(), Button):
            focus.ignores_enter = True

    def _typed(self) -> None:
        """Enter is needed only where another digit could follow."""
        note_keyboard(self)
        face = typed_face(self._die, self._box.text())
        if face is None:
            if self._box.text().strip("0 "):
                self._enter()
        elif self._die.fate or face * 10 > self._die.sides:
            self._enter()

    def _enter(self) -> None:
        face = typed_face(self._die, self._box.text())
        if face is not None:
            self._give(face)
            return
        if not self._box.text():
            return
        self._remark.show_text(no_such_face(self._die, self._box.text()), "bad")
        self._box.selectAll()
