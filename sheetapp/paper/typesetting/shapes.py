"""Outlines, each drawn to fill a rectangle."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from sheetapp.paper.typesetting.marks import Rect

Outline: TypeAlias = Callable[[Rect], QPainterPath]


def _polygon(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon([QPointF(*point) for point in points])
    path.closeSubpath()
    return path


def square(rect: Rect) -> QPainterPath:
    path = QPainterPath()
    path.addRect(QRectF(*rect))
    return path


def rounded(rect: Rect) -> QPainterPath:
    path, radius = QPainterPath(), min(6, rect.width / 5, rect.height / 5)
    path.addRoundedRect(QRectF(*rect), radius, radius)
    return path


def circle(rect: Rect) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QRectF(*rect))
    return path


def wedge(rect: Rect, index: int, count: int) -> QPainterPath:
    """One segment of a clock. Segments run clockwise from the top."""
    path = QPainterPath(QRectF(*rect).center())
    path.arcTo(QRectF(*rect), 90 - 360 * index / count, -360 / count)
    path.closeSubpath()
    return path


def arch(rect: Rect) -> QPainterPath:
    x, y, width, height = rect
    path = QPainterPath(QPointF(x, y + height))
    path.arcTo(QRectF(x, y, width, width), 180, -180)
    path.lineTo(x + width, y + height)
    path.closeSubpath()
    return path


def shield(rect: Rect) -> QPainterPath:
    x, y, width, height = rect
    path = QPainterPath(QPointF(x, y))
    path.lineTo(x + width, y)
    path.lineTo(x + width, y + height * 0.45)
    path.quadTo(x + width, y + height * 0.88, x + width / 2, y + height)
    path.quadTo(x, y + height * 0.88, x, y + height * 0.45)
    path.closeSubpath()
    return path


def stepped(rect: Rect) -> QPainterPath:
    x, y, width, height = rect
    run, rise = width / 8, height / 7
    stairs = [(0, 2), (1, 2), (1, 1), (2, 1), (2, 0)]
    left = [(x + across * run, y + down * rise) for across, down in stairs]
    right = [(x + width - across * run, y + down * rise) for across, down in reversed(stairs)]
    return _polygon((x, y + height), *left, *right, (x + width, y + height))


def leaf(rect: Rect) -> QPainterPath:
    """A rectangle with two opposite corners rounded."""
    x, y, width, height = rect
    across = min(28, width * 0.7, height * 0.7)
    path = QPainterPath(QPointF(x, y))
    path.arcTo(QRectF(x + width - across, y, across, across), 90, -90)
    path.lineTo(x + width, y + height)
    path.arcTo(QRectF(x, y + height - across, across, across), 270, -90)
    path.closeSubpath()
    return path


def chamfered(rect: Rect) -> QPainterPath:
    """A rectangle with two opposite corners cut off."""
    x, y, width, height = rect
    cut, right, foot = min(9, width / 4, height / 4), x + width, y + height
    return _polygon(
        (x, y + cut), (x + cut, y), (right, y), (right, foot - cut), (right - cut, foot), (x, foot)
    )


def hexagon(rect: Rect) -> QPainterPath:
    x, y, width, height = rect
    cut, right, foot, middle = width / 4, x + width, y + height, y + height / 2
    return _polygon(
        (x, middle),
        (x + cut, y),
        (right - cut, y),
        (right, middle),
        (right - cut, foot),
        (x + cut, foot),
    )
