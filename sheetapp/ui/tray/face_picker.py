"""Asks what a real die shows."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from sheetapp.i18n import number, signed, tr
from sheetapp.model.actions.roll import WantedFace
from sheetapp.play.commands.rolls import GiveFace
from sheetapp.ui.client import Client
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.focus import note_keyboard
from sheetapp.ui.widgets.keypad import Keypad
from sheetapp.ui.widgets.labels import Paragraph
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.view.rolls.roll import face_question

_MOST_BUTTONS = 20
_FATE_KEYS = {"-": -1, "0": 0, "+": 1}


class FacePicker(QWidget):
    def __init__(self, client: Client, wanted: WantedFace, accent: str) -> None:
        super().__init__()
        self._client, self._die, question = client, wanted.die, face_question(wanted)
        accent = (wanted.die.group and wanted.die.group.accent) or accent
        self._remark = Paragraph(tr("Click the face, or type it."), "small", "quiet")
        heading = row(Paragraph(question, "strong"))
        heading.setStretch(0, 1)
        body = stack(heading, self._remark, on=self, gap=4)
        if len(self._die.faces) > _MOST_BUTTONS:
            keypad = Keypad(question)
            self._box = keypad.display
            heading.addWidget(Button(tr("OK"), self._enter, look="solid", accent=accent))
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
        self.setFocusProxy(self._box)

    def _buttons(self, accent: str) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(px(4))
        faces = self._die.faces
        across = len(faces) if len(faces) <= 8 else -(-len(faces) // (2 if len(faces) <= 14 else 3))
        for index, face in enumerate(faces):
            label = signed(face) if self._die.fate and face else number(face)
            give = partial(self._client.do, GiveFace(face))
            button = Button(
                label, give, look="tint", accent=accent, wide=True, height=30, repeats=True
            )
            button.centred = True
            grid.addWidget(button, index // across, index % across)
        return grid

    def _face(self) -> int | None:
        text = self._box.text().strip()
        if self._die.fate:
            return _FATE_KEYS.get(text)
        # A d10 is marked 0, and percentile dice 00, for the top face.
        if (text, self._die.sides) in (("0", 10), ("00", 100)):
            return self._die.sides
        face = int(text) if text.isdecimal() and len(text) < 7 else None
        return face if face in self._die.faces else None

    def _typed(self) -> None:
        """Enter is needed only where another digit could follow."""
        note_keyboard(self)
        face = self._face()
        if face is None:
            if self._box.text().strip("0 "):
                self._enter()
        elif self._die.fate or face * 10 > self._die.sides:
            self._enter()

    def _enter(self) -> None:
        face = self._face()
        if face is not None:
            self._client.do(GiveFace(face))
            return
        text = tr("A {die} cannot show “{face}”.", die=self._die.name, face=self._box.text())
        self._remark.show_text(text, "bad")
        self._box.selectAll()
