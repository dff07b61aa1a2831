"""A tick box, and a row of segments of which one is chosen."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPoint, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QRadioButton, QSizePolicy, QWidget

from sheetapp.i18n import Text
from sheetapp.ui import icons, theme
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.layouts import row


class Toggle(QCheckBox):
    """Listen to `toggled`: a screen reader switches it with no click."""

    def __init__(
        self, label: Text, accent: str = "ink", role: str = "body", bare: bool = False
    ) -> None:
        """A `bare` toggle has no text and is centred, for use under a column's heading."""
        super().__init__()
        self._label, self._accent, self._role = "" if bare else str(label), accent, role
        self.setAccessibleName(str(label))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def present(self, checked: bool) -> None:
        with QSignalBlocker(self):
            self.setChecked(checked)

    def sizeHint(self) -> QSize:
        return QSize(px(27) + text_width(self._role, self._label), px(26))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(120), px(26)))

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        side, accent = px(17), theme.colour(self._accent if self.isEnabled() else "quiet")
        left = px(1) if self._label else (self.width() - side) // 2
        square = QRect(left, (self.height() - side) // 2, side, side)
        with paint.painter_on(self) as painter:
            fill = accent if self.isChecked() else theme.colour("card")
            paint.box(painter, square, px(4), fill, accent, 1.3)
            if self.isChecked():
                icons.draw(painter, "check", "card", left + px(2), square.top() + side / 2, px(13))
            words = self.rect().adjusted(px(25), 0, 0, 0)
            ink = "ink" if self._role == "body" else "quiet"
            paint.text(painter, words, self._label, self._role, ink)
            paint.focus_ring(painter, self)


class _Segment(QRadioButton):
    hovered = Signal(bool)

    def __init__(self, label: str, accent: str) -> None:
        super().__init__()
        self._label, self._accent = label, accent
        self.setAccessibleName(label)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(max(px(24), text_width("small_strong", self._label) + px(8)), px(25))

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(self.isEnabled())
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(False)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        role, ink = "small", "ink" if self.isEnabled() else "quiet"
        with paint.painter_on(self) as painter:
            if self.isChecked():
                role, ink = "small_strong", "card"
                fill = self._accent if self.isEnabled() else "quiet"
                paint.box(painter, self.rect(), px(5), fill)
            elif self.underMouse() and self.isEnabled():
                paint.box(painter, self.rect(), px(5), theme.tint(self._accent))
            paint.text(painter, self.rect(), self._label, role, ink, paint.CENTRE)
            paint.focus_ring(painter, self)


class Segments(QWidget):
    picked = Signal(str)
    hovered = Signal(object)
    """A key, or None."""

    def __init__(self, name: Text, labels: Mapping[str, Text], accent: str = "ink") -> None:
        super().__init__()
        self.setAccessibleName(str(name))
        self._segments = {key: _Segment(str(label), accent) for key, label in labels.items()}
        row(*self._segments.values(), on=self, gap=0, pad=(2, 2, 2, 2))
        for key, segment in self._segments.items():
            segment.toggled.connect(lambda on, key=key: self.picked.emit(key) if on else None)
            segment.hovered.connect(lambda over, key=key: self.hovered.emit(key if over else None))

    @property
    def chosen(self) -> str:
        return next(key for key, segment in self._segments.items() if segment.isChecked())

    def choose(self, key: str) -> None:
        with QSignalBlocker(self):
            self._segments[key].setChecked(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            edge = theme.colour("edge" if self.isEnabled() else "rule")
            paint.box(painter, self.rect(), px(7), "card", edge)
