"""Text boxes. Their undo keys go to the character's history, not to Qt's own."""

import math
import re
from collections.abc import Sequence
from itertools import count
from typing import Literal

from PySide6 import QtWidgets
from PySide6.QtCore import QMimeData, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
    QTextOption,
)
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy

from sheetapp.i18n import Text
from sheetapp.model.merging.texts import moved_places
from sheetapp.model.values.fields import without_controls
from sheetapp.ui import theme
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.layouts import reveal

REDO_KEYS = "Ctrl+Shift+Z Ctrl+Y"
_LONGEST_WORD = 2_000
_VISITS = count()
_PASSING_FOCUS = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason


def _history_step(event: QKeyEvent) -> int:
    """−1 for undo, 1 for redo, 0 for any other key."""
    if event.matches(QKeySequence.StandardKey.Undo):
        return -1
    return int(QKeySequence(event.keyCombination()).toString() in REDO_KEYS.split())


def _moved_carets(carets: tuple[int, int], old: str, new: str) -> list[int]:
    """Both ends of the selection stay by their words while someone else writes in the text."""
    return moved_places(carets, _as_qt_counts(old), _as_qt_counts(new))


def _as_qt_counts(text: str) -> str:
    """One character for each UTF-16 unit."""
    return re.sub("[\U00010000-\U0010ffff]", r"\g<0>\g<0>", text)


def wrapping_for(text: str) -> QTextOption.WrapMode:
    """Qt's search for the ends of words takes the square of an unbroken run's length."""
    if max(map(len, text.replace("\n", " ").split(" "))) > _LONGEST_WORD:
        return QTextOption.WrapMode.WrapAnywhere
    return QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere


class TextBox(QLineEdit):
    """One line, which takes no control characters however they come."""

    def __init__(self, name: Text, placeholder: Text = "") -> None:
        super().__init__()
        self.setAccessibleName(str(name))
        self.setPlaceholderText(str(placeholder))
        self.textEdited.connect(self._drop_controls)

    def _drop_controls(self, text: str) -> None:
        if (clean := without_controls(text)) != text:
            from_the_end = len(text) - self.cursorPosition()
            self.setText(clean)
            self.setCursorPosition(len(clean) - from_the_end)


class RecallingBox(TextBox):
    """Up and Down walk through its `history`, whose latest text comes last."""

    history: Sequence[str] = ()
    _draft = ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if step is None or not self.history:
            super().keyPressEvent(event)
            return
        history = self.history
        if self.text() not in history:
            self._draft = self.text()
        place = history.index(self.text()) if self.text() in history else len(history)
        self.setText([*history, self._draft][max(0, min(len(history), place + step))])


class LineEdit(TextBox):
    history_asked = Signal(int)

    def __init__(self, name: Text, look: Literal["ruled", "bare", "boxed"], role: str) -> None:
        super().__init__(name)
        self._hugs = self.is_being_set = False
        self.visit = next(_VISITS)
        """A new number each time the box gains the focus. One visit's typing is one undo step."""
        self.setProperty("look", look)
        self.set_role(role)

    def set_role(self, role: str) -> None:
        self._role = role
        self.setFont(theme.font(role))

    def hug_text(self) -> None:
        """Be no wider than the text, so that what follows stands right after it."""
        self._hugs = True
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.updateGeometry)

    def show_text(self, text: str) -> None:
        if text != self.text():
            anchor = caret = 0
            if self.hasFocus():
                anchor = caret = self.cursorPosition()
                if self.hasSelectedText():
                    anchor = self.selectionStart() + self.selectionEnd() - caret
                anchor, caret = _moved_carets((anchor, caret), self.text(), text)
            self.is_being_set = True
            self.setText(text)
            self.is_being_set = False
            self.setSelection(anchor, caret - anchor)

    def sizeHint(self) -> QSize:
        words = text_width(self._role, self.text() or self.placeholderText()) + px(10)
        return QSize(words if self._hugs else px(60), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), super().sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long text off at the edge. While it is edited, it scrolls instead."""
        margin = px(9 if self.property("look") == "boxed" else 2)
        room = self.rect().adjusted(margin, 0, -margin, -1)
        if self.hasFocus() or text_width(self._role, self.text()) <= room.width():
            super().paintEvent(event)
            return
        # PySide builds a class when it is first named, and these two would slow every launch.
        frame = QtWidgets.QStyleOptionFrame()
        self.initStyleOption(frame)
        with paint.painter_on(self) as painter:
            self.style().drawPrimitive(
                QtWidgets.QStyle.PrimitiveElement.PE_PanelLineEdit, frame, painter, self
            )
            paint.text(painter, room, self.text(), self._role, self.palette().text().color())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.visit = next(_VISITS)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _PASSING_FOCUS:
            self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _history_step(event):
            self.history_asked.emit(step)
        else:
            super().keyPressEvent(event)


class NotesEdit(QPlainTextEdit):
    """As tall as its text, from `least` lines to `most`. Beyond that it scrolls."""

    history_asked = Signal(int)
    is_being_set = False

    def __init__(self, name: Text, least: int = 3, most: int = 12) -> None:
        super().__init__()
        self._least, self._most, self._lines = least, most, least
        self.visit = next(_VISITS)
        self._follow_caret = single_shot(self, lambda: reveal(self))
        self.setFont(theme.font("written"))
        self.setAccessibleName(str(name))
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.visit = next(_VISITS)
        super().focusInEvent(event)

    def set_most_lines(self, most: int) -> None:
        self._most = most
        self._fit()

    def _fit(self) -> None:
        lines, block = 0, self.document().firstBlock()
        while block.isValid() and lines < self._most:
            # Qt lays a paragraph out, and so knows its lines, only when it is asked for its place.
            self.blockBoundingRect(block)
            lines, block = lines + max(1, block.layout().lineCount()), block.next()
        if (lines := max(self._least, min(self._most, lines))) != self._lines:
            self._lines = lines
            self.updateGeometry()
        fits = self._lines < self._most
        bar = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(bar.ScrollBarAlwaysOff if fits else bar.ScrollBarAsNeeded)

    def text(self) -> str:
        # toPlainText() would turn no-break spaces into ordinary ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def show_text(self, text: str) -> None:
        if text != (old := self.text()):
            cursor = self.textCursor()
            was_at = cursor.anchor(), cursor.position()
            self.setWordWrapMode(wrapping_for(text))
            with QSignalBlocker(self):
                self.setPlainText(text)
            if self.hasFocus():
                cursor, end = self.textCursor(), self.document().characterCount() - 1
                anchor, caret = _moved_carets(was_at, old, text)
                cursor.setPosition(min(anchor, end))
                cursor.setPosition(min(caret, end), cursor.MoveMode.KeepAnchor)
                self.setTextCursor(cursor)

    def insertFromMimeData(self, source: QMimeData) -> None:
        pasted = without_controls(source.text(), multiline=True)
        self.setWordWrapMode(wrapping_for(self.text() + pasted))
        self.insertPlainText(pasted)
        self.ensureCursorVisible()

    def sizeHint(self) -> QSize:
        pitch = math.ceil(QFontMetricsF(self.font()).lineSpacing())
        return QSize(px(100), self._lines * pitch + px(4) + 2 * self.contentsMargins().top())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        if self._lines < self._most:
            # The box scrolled to follow the caret just before it grew, so it is scrolled back.
            self.verticalScrollBar().setValue(0)
        if self.hasFocus() and event.size().width() == event.oldSize().width():
            self._follow_caret.start()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _history_step(event):
            self.history_asked.emit(step)
        else:
            super().keyPressEvent(event)
            self._follow_caret.start()


class GrowingEdit(NotesEdit):
    """On a ruled line, with as many lines of room as it needs."""

    def __init__(self, name: Text) -> None:
        super().__init__(name, least=1, most=8)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)


class WrappingEdit(GrowingEdit):
    """For a text with no line breaks."""

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(without_controls(source.text()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
