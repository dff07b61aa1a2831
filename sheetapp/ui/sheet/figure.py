"""A derived number: it explains itself, glows when it changes, and previews what it would be."""

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from sheetapp.ui import theme
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.explanation import Explanation, Line
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Label
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.figures import FigureView

_GLOW_MS = 700
_ENDS_EXPLANATION = QEvent.Type.Leave, QEvent.Type.FocusOut, QEvent.Type.Hide
_FOCUS_RETURNS = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason


class Figure(QLabel):
    clicked = Signal()

    def __init__(self, binding: Binding, role: str = "number", colour: str = "ink") -> None:
        super().__init__()
        self._binding, self._role, self._colour = binding, role, colour or "ink"
        self._character = 0
        self._dice, self.imagined = "", ""
        self._lines: list[Line] = []
        self._glow: QVariantAnimation | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_view(self, view: FigureView) -> None:
        text, character = str(view.text), self._binding.character
        if text != self.text() and character == self._character and self.isVisible():
            self._start_glow()
        if str(view.trial) != self.imagined:
            self.update()
        self._character, self._dice, self.imagined = character, str(view.dice), str(view.trial)
        self._lines = [(str(label), str(value)) for label, value in view.lines]
        self.setText(text)
        self.setAccessibleName(f"{view.name} {text}")
        self.setAccessibleDescription(", ".join(map(" ".join, self._lines)))
        if self.isVisible() and Explanation.of(self).anchor is self:
            self._explain()

    def _explain(self) -> None:
        Explanation.of(self).show_for(self, self._lines)

    def _start_glow(self) -> None:
        self._glow = self._glow or paint.fading(self, _GLOW_MS)
        self._glow.stop()
        self._glow.start()

    def sizeHint(self) -> QSize:
        # Room for a preview, so that showing one moves nothing.
        usual = f"{self._dice}+0" if self._dice else "0"
        width = max(text_width(self._role, self.text()), text_width(self._role, usual))
        return QSize(width + px(8), theme.metrics(self._role).capHeight() + px(15))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() in _ENDS_EXPLANATION:
            Explanation.of(self).hide_for(self)
        elif event.type() == QEvent.Type.Enter:
            self._explain()
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in _FOCUS_RETURNS:
            self._explain()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.clicked.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        words = self.imagined or self.text()
        glow = float(self._glow.currentValue()) if self._glow else 0
        with paint.painter_on(self) as painter:
            if self.imagined:
                paint.box(painter, self.rect(), px(6), self._colour)
            elif glow:
                lit = theme.blend(theme.colour("card"), theme.colour("gold"), 0.3 * glow)
                paint.box(painter, self.rect(), px(6), lit)
            role = self._role if text_width(self._role, words) <= self.width() else "strong"
            width = text_width(role, words)
            left = (self.width() - width) / 2
            baseline = (self.height() + theme.metrics(role).capHeight()) / 2 - px(1)
            painter.setFont(theme.font(role))
            painter.setPen(theme.colour("card" if self.imagined else self._colour))
            painter.drawText(QPointF(left, baseline), words)
            if not self.imagined:
                painter.setPen(QPen(theme.colour("quiet"), 1, Qt.PenStyle.DotLine))
                y = self.height() - 2.5
                painter.drawLine(QPointF(left, y), QPointF(left + width, y))
            paint.focus_ring(painter, self)


class Rung(Label):
    """A number's name on its game's ladder."""

    def __init__(self, view: EntryView | FigureView) -> None:
        super().__init__(view.rung, "small", "quiet")
        self._room = 0
        if isinstance(view, EntryView) and view.rungs:
            # Room for any of them, so that a step moves no button from under the pointer.
            widths = (text_width(self.role, str(name)) for name in view.rungs)
            self._room = min(px(90), max(widths, default=0))
            self.setMaximumWidth(self._room)

    def sizeHint(self) -> QSize:
        own = super().sizeHint()
        return QSize(self._room or own.width(), own.height())

    def show_view(self, view: EntryView | FigureView) -> None:
        self.show_text(view.rung)
