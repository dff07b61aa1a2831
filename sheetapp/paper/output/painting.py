"""MarkPainter: paints marks with a QPainter."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from sheetapp.i18n import isolated
from sheetapp.paper.typesetting.emblems import draw_emblem
from sheetapp.paper.typesetting.marks import (
    Box,
    Emblem,
    Mark,
    Picture,
    Shape,
    Slot,
    Stroke,
    TextRun,
    walk,
)
from sheetapp.paper.typesetting.text_metrics import EM, font


@cache
def ink(name: str, colour: bool) -> QColor:
    shade = QColor(name)
    grey = shade.lightness()
    return shade if colour else QColor(grey, grey, grey)


class MarkPainter:
    """Paints marks in colour or in greyscale."""

    def __init__(self, painter: QPainter, colour: bool) -> None:
        self._painter = painter
        self._in_colour = colour
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

    def paint(self, marks: Iterable[Mark], transform: QTransform, *, values: bool = True) -> None:
        """If `values` is False, slots are left empty, for form fields to fill."""
        for x, y, mark in walk(marks):
            if isinstance(mark, Slot) and not (values and (mark.value or not mark.box)):
                continue
            here = QTransform.fromTranslate(x, y) * transform
            self._painter.setTransform(here)
            match mark:
                case TextRun() if mark.text:
                    self._words(mark)
                case Stroke(points, colour, weight):
                    self._painter.setPen(self._pen(colour, weight))
                    self._painter.drawPolyline([QPointF(*point) for point in points])
                case Box() | Shape():
                    self._shape(mark)
                case Emblem(rect, game, colour):
                    draw_emblem(self._painter, game, self._ink(colour).name(), QRectF(*rect))
                case Picture():
                    self._picture(mark)
                case Slot():
                    self.paint(mark.marks, here)

    def _words(self, words: TextRun) -> None:
        painter, style = self._painter, words.style
        painter.translate(words.x, words.baseline)
        painter.scale(style.size / EM, style.size / EM)
        painter.setFont(font(style.face, style.tracked))
        painter.setPen(self._ink(style.colour))
        painter.drawText(QPointF(), isolated(words.text))

    def _shape(self, mark: Box | Shape) -> None:
        path = mark.outline
        if mark.fill:
            self._painter.fillPath(path, self._ink(mark.fill))
        if mark.edge:
            pen = self._pen(mark.edge, mark.weight)
            if isinstance(mark, Shape) and mark.dotted:
                pen.setDashPattern([0.01, 2.2])
            self._painter.strokePath(path, pen)

    def _picture(self, picture: Picture) -> None:
        """Crops the picture to fill its frame. A tall one loses more at the bottom than the top."""
        target, image = QRectF(*picture.rect), picture.image
        scale = max(target.width() / image.width(), target.height() / image.height())
        width, height = image.width() * scale, image.height() * scale
        whole = QRectF(target.x(), target.y(), width, height)
        whole.translate((target.width() - width) / 2, (target.height() - height) / 4)
        self._painter.save()
        self._painter.setClipPath(picture.outline)
        self._painter.drawImage(whole, image)
        self._painter.restore()

    def _pen(self, colour: str, weight: float) -> QPen:
        pen = QPen(self._ink(colour), weight)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen

    def _ink(self, name: str) -> QColor:
        return ink(name, self._in_colour)
