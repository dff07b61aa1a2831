"""Asks what a real die shows. Beside the form's keys, the window takes a typed face."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from sheetapp.dice.bags import BagDie
from sheetapp.forms.form import Form, FormSource
from sheetapp.forms.rolls.follow_ups import ENTER_FACE, face_keys, give_typed_face, typed_face
from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.roll import WantedFace
from sheetapp.play.commands.players import Undo
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.focus import note_keyboard
from sheetapp.ui.widgets.keypad import Keypad
from sheetapp.ui.widgets.labels import Paragraph
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.view.rolls.roll import face_question


class FacePicker(QWidget):
    def __init__(self, client: Client, wanted: WantedFace, accent: str) -> None:
        super().__init__()
        self._client, self._die, question = client, wanted.die, face_question(wanted)
        accent = (wanted.die.group and wanted.die.group.accent) or accent
        hint = tr("Click the face, or type it.")
        if isinstance(self._die, BagDie):
            example = self._die.token(self._die.faces[len(self._die.faces) // 3])
            typed = example.key if self._die.bag.is_deck else example.label
            hint = tr("Click it, or type it and press Enter: {example}", example=typed)
        self._remark = Paragraph(hint, "small", "quiet")
        heading = row(Paragraph(question, "strong"))
        heading.setStretch(0, 1)
        body = stack(heading, self._remark, on=self, gap=4)
        if not (keys := face_keys(self._die, accent)):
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
            form = Form("", keys, is_compact=isinstance(wanted.die, BagDie))
            body.addWidget(FormView(client, FormSource("faces", lambda _: form), {}))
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

    def _typed(self) -> None:
        """Enter is needed only where another digit could follow."""
        note_keyboard(self)
        if isinstance(self._die, BagDie):
            return  # One token's name may begin with another's, so Enter is always needed.
        face = typed_face(self._die, self._box.text())
        if face is None:
            if self._box.text().strip("0 "):
                self._enter()
        elif self._die.fate or face * 10 > self._die.sides:
            self._enter()

    def _enter(self) -> None:
        window, text = self.window(), self._box.text()
        try:
            if text and (give := give_typed_face(self._die, text).command):
                self._client.workspace.perform(give)
        except Problem as problem:
            self._remark.show_text(problem.text, "bad")
            self._box.selectAll()
        # After the last die the roll's button has the focus again, and Enter must not click it.
        if self._client.mine.waiting is None and isinstance(focus := window.focusWidget(), Button):
            focus.ignores_enter = True
