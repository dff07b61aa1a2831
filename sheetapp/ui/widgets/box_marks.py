"""How a box, a box of ticks and a clock are painted."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from sheetapp.ui import theme
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.view.sheet.boxes import BoxView

# In degrees: a cross first, and then the star that a pencil would make of it.
_STROKES = (45, 135, 90, 0, 67, 157, 112, 22)
_FULL_TURN = 360 * 16


def _half(colour: QColor, share: float = 0.4) -> QColor:
    return theme.blend(theme.colour("card"), colour, share)


def draw_box(painter: QPainter, rect: QRectF, box: BoxView, aimed: int, colour: QColor) -> None:
    """The box fills from the left. `aimed` is how many marks a click would leave it."""
    for marks, fill in ((max(box.marks, aimed), _half(colour)), (min(box.marks, aimed), colour)):
        if marks:
            painter.save()
            painter.setClipRect(rect.adjusted(0, 0, rect.width() * (marks / box.room - 1), 0))
            paint.box(painter, rect, px(3.5), fill)
            painter.restore()
    paint.box(painter, rect, px(3.5), None, colour, 1.2)


def draw_step(
    painter: QPainter, rect: QRectF, box: BoxView, now: int, is_aimed: bool, colour: QColor
) -> None:
    """One box of a scale that goes below zero. Boxes from zero to the value are tinted."""
    fill = _half(colour, 0.4 if is_aimed else 0.16) if is_aimed or box.marks else None
    edge = colour if box.marks or box.value == 0 else _half(colour, 0.5)
    paint.box(painter, rect, px(3.5), colour if box.value == now else fill, edge, 1.2)


def draw_ticks(painter: QPainter, rect: QRectF, box: BoxView, aimed: int, colour: QColor) -> None:
    is_full = box.marks == box.room
    fill = _half(colour, 0.14) if is_full else None
    paint.box(painter, rect, px(3.5), fill, colour if box.marks else _half(colour, 0.6), 1.2)
    for place, degrees in enumerate(_STROKES[: max(box.marks, aimed)]):
        ink = colour if place < min(box.marks, aimed) else _half(colour)
        painter.setPen(QPen(ink, px(15) / 10, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        turn = math.radians(degrees)
        reach = QPointF(math.cos(turn), -math.sin(turn)) * rect.width() * 0.33
        painter.drawLine(rect.center() - reach, rect.center() + reach)


def draw_clock(
    painter: QPainter, rect: QRectF, boxes: Sequence[BoxView], now: int, aim: int, colour: QColor
) -> None:
    """Clockwise from the top."""
    face = rect.adjusted(1, 1, -1, -1)

    def turned(value: int) -> float:
        marks = (box.marks_at(value) / box.room for box in boxes)
        return sum(marks) / len(boxes)

    painter.setPen(Qt.PenStyle.NoPen)
    for value, fill in ((max(now, aim), _half(colour)), (min(now, aim), colour)):
        painter.setBrush(fill)
        painter.drawPie(face, _FULL_TURN // 4, -round(_FULL_TURN * turned(value)))
    filled = turned(min(now, aim))
    for place in range(len(boxes) if len(boxes) > 1 else 0):
        share = place / len(boxes)
        is_inside = filled == 1 or 0 < share < filled
        painter.setPen(QPen(theme.colour("card") if is_inside else colour, 1.1))
        way = QPointF(math.sin(share * math.tau), -math.cos(share * math.tau))
        painter.drawLine(face.center(), face.center() + way * face.width() / 2)
    painter.setPen(QPen(colour, 1.4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(face)
