"""A portrait in its rounded frame."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from sheetapp.ui.widgets import paint


def draw_avatar(painter: QPainter, rect: QRect, image: QImage | None, radius: int) -> None:
    paint.box(painter, rect, radius, "rule")
    if image is not None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(rect), radius, radius)
        painter.save()
        painter.setClipPath(frame)
        painter.drawImage(rect, image)
        painter.restore()
