"""Small numbers to click: round pips, or the boxes of a track."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QEvent, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from sheetapp.i18n import Text
from sheetapp.ui import icons, theme
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint

_MOST_PIPS = 8
_MARGIN = 3


class MarkSlider(QSlider):
    """Marks to click. It is a QSlider, so that the keyboard and screen readers can use it."""

    hovered = Signal(object)
    """The value that a click would give, or None."""

    def __init__(self, name: Text, accent: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._accent = accent or "ink"
        self._aim: int | None = None
        self.setAccessibleName(str(name))
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _aim_at(self, value: int | None) -> None:
        if value != self._aim:
            self._aim = value
            self.hovered.emit(value)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def leaveEvent(self, event: QEvent) -> None:
        self._aim_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Pips(MarkSlider):
    """Too many pips are drawn as one bar."""

    def __init__(self, name: Text, accent: str, *, boxes: bool = False, side: int = 16) -> None:
        super().__init__(name, accent)
        self._boxes, self._side = boxes, px(side)
        self._zones: Mapping[int, str] = {}
        self.least = 0
        self.setRange(0, 0)
        across = QSizePolicy.Policy.Expanding if boxes else QSizePolicy.Policy.Fixed
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)

    def present(self, filled: int, count: int, zones: Mapping[int, str] | None = None) -> None:
        """`zones` maps a number of filled pips to the state that begins at that number."""
        zones = zones or {}
        if (count, zones) != (self.maximum(), self._zones):
            self._zones = zones
            self.updateGeometry()
            self.update()
        with QSignalBlocker(self):
            self.setRange(min(self.least, max(0, filled)), max(0, count))
            self.setValue(filled)

    def sizeHint(self) -> QSize:
        count = 4 if self._boxes else min(self.maximum(), _MOST_PIPS)
        width = count * (self._side + px(4)) + 2 * px(_MARGIN)
        return QSize(width, self._side + 2 * px(_MARGIN) + (px(15) if self._zones else 0))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def centre_of(self, pip: int) -> float:
        """Pips count from 1."""
        return self._start() + (pip - 0.5) * self._pitch()

    def _start(self) -> float:
        # The zone of an empty track has no box to stand under, so it gets room of its own.
        if 0 in self._zones:
            return text_width("tiny", self._zones[0]) + px(8)
        spare = 0 if self._boxes else max(0, self.width() - self.sizeHint().width())
        return (spare + px(_MARGIN)) / 2

    def _pitch(self) -> float:
        room = self.width() - self._start() - px(_MARGIN) / 2
        widest = self._side + px(4)
        if self._zones:
            widest = max(widest, px(30))
        return min(widest, room / max(1, self.maximum()))

    def _pip_at(self, event: QMouseEvent) -> int | None:
        pip = math.ceil((event.position().x() - self._start()) / self._pitch())
        return pip if 1 <= pip <= self.maximum() else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pip = self._pip_at(event)
        if pip and event.button() == Qt.MouseButton.LeftButton:
            self._aim_at(None)
            self.setValue(pip - 1 if pip == self.value() else pip)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pip = self._pip_at(event)
        # The last filled pip gets no preview, because a click has just left the pointer there.
        self._aim_at(None if pip == self.value() else pip)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            if self._pitch() < px(8):
                self._paint_bar(painter)
            else:
                self._paint_pips(painter)
            self._paint_zones(painter)
            paint.focus_ring(painter, self)

    def _paint_pips(self, painter: QPainter) -> None:
        accent, pitch = theme.colour(self._accent if self.isEnabled() else "edge"), self._pitch()
        gap = px(4) if pitch > px(15) else px(2)
        width = pitch - gap if self._boxes else min(self._side, pitch - gap)
        height = self._side if self._boxes else width
        aim = self.value() if self._aim is None else self._aim
        for pip in range(1, self.maximum() + 1):
            fill = accent if pip <= self.value() else None
            if (pip <= aim) != (pip <= self.value()):
                fill = theme.blend(theme.colour("card"), accent, 0.4)
            top = px(_MARGIN) + (self._side - height) / 2
            rect = QRectF(self.centre_of(pip) - width / 2, top, width, height)
            paint.box(painter, rect, px(3.5) if self._boxes else width / 2, fill, accent, 1.2)

    def _paint_bar(self, painter: QPainter) -> None:
        accent = theme.colour(self._accent)
        bar = QRectF(self._start(), px(_MARGIN), self._pitch() * self.maximum(), self._side)
        paint.box(painter, bar, px(4), None, accent, 1.2)
        bar.setWidth(self._pitch() * self.value())
        paint.box(painter, bar, px(4), accent)

    def _paint_zones(self, painter: QPainter) -> None:
        top, left = self._side + px(_MARGIN) + px(3), self._start()
        reached = min((end for end in self._zones if end >= self.value()), default=None)
        for end, name in sorted(self._zones.items()):
            ink = self._accent if end == reached else "quiet"
            right = self._start() + end * self._pitch()
            if end:
                paint.box(painter, QRectF(left + 2, top, right - left - 4, 1), 0, ink)
            else:
                left = 0
                x, middle = (right - self._side) / 2, px(_MARGIN) + self._side / 2
                icons.draw(painter, "skull", ink, x, middle, self._side)
            below = QRectF(left, top + 1, right - left, px(14))
            paint.text(painter, below, name, "tiny", ink, paint.CENTRE)
            left = right
