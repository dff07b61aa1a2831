"""The few strokes that every painted control is made of."""

from PySide6.QtCore import QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, isolated
from sheetapp.ui import theme
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.focus import uses_keyboard

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def painter_on(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHints(SMOOTH)
    return painter


def box(
    painter: QPainter,
    rect: QRect | QRectF,
    radius: float,
    fill: QColor | str | None,
    edge: QColor | str | None = None,
    edge_width: float = 1,
) -> None:
    fill, edge = (theme.colour(each) if isinstance(each, str) else each for each in (fill, edge))
    inset = 0 if edge is None else edge_width / 2
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(edge, edge_width))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def text(
    painter: QPainter,
    rect: QRect | QRectF,
    words: Text,
    role: str,
    colour: QColor | str,
    align: Qt.AlignmentFlag = LEFT,
) -> int:
    """Draws one line, elided to fit, and returns the width used."""
    room, words = int(rect.width()), isolated(str(words))
    width = theme.text_width(role, words)
    if width > room:
        words = theme.metrics(role).elidedText(words, Qt.TextElideMode.ElideRight, room)
    painter.setFont(theme.font(role))
    painter.setPen(theme.colour(colour) if isinstance(colour, str) else colour)
    painter.drawText(QRectF(rect), align | Qt.TextFlag.TextSingleLine, words)
    return max(0, min(width, room))


def avatar(painter: QPainter, rect: QRect, image: QImage | None, radius: int) -> None:
    """A portrait in its rounded frame."""
    box(painter, rect, radius, "rule")
    if image is not None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(rect), radius, radius)
        painter.save()
        painter.setClipPath(frame)
        painter.drawImage(rect, image)
        painter.restore()


def focus_ring(painter: QPainter, widget: QWidget, rect: QRect | QRectF | None = None) -> None:
    if widget.hasFocus() and uses_keyboard(widget):
        ring = QRectF(rect or widget.rect())
        box(painter, ring.adjusted(1, 1, -1, -1), px(6), None, "card", 2)
        box(painter, ring, px(7), None, "ink", 2)


def fading(widget: QWidget, milliseconds: int) -> QVariantAnimation:
    """An animation from 1 to 0 that repaints the widget at each frame."""
    animation = QVariantAnimation(widget)
    animation.setStartValue(1.0)
    animation.setEndValue(0.0)
    animation.setDuration(milliseconds)
    animation.valueChanged.connect(lambda _: widget.update())
    return animation
