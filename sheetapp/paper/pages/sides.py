"""Placing pages on a side of paper: one that fills it, or two side by side."""

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPageLayout, QTransform

from sheetapp.paper.typesetting.marks import ComposedPage

# The width of A4 and the height of Letter, inside their margins.
_LEAST_WIDTH, _LEAST_HEIGHT = 523.0, 720.0
_MARGIN, _MARGIN_OF_A_HALF = 36.0, 20.0


class Area(Struct, frozen=True):
    """A page's size before scaling, and the transform that places it on the paper."""

    width: float
    height: float
    scale: float
    to_paper: QTransform

    def transform(self, page: ComposedPage) -> QTransform:
        """The transform from a page's own coordinates to points on the paper."""
        return QTransform.fromScale(page.scale, page.scale) * self.to_paper


def whole_side(layout: QPageLayout, upright: bool = False) -> Area:
    """The area for one page, scaled to the paper size and kept within the printable area."""
    paper, printable, turn = _turned(layout, upright and _is_wide(layout))
    margin = _MARGIN * min(1, min(paper.width(), paper.height()) / 595)
    return _area(paper.adjusted(margin, margin, -margin, -margin) & printable, turn)


def halves(layout: QPageLayout) -> tuple[Area, Area]:
    """Two equal areas, as far from the fold as from the edges, so that they can be cut apart."""
    paper, printable, turn = _turned(layout, not _is_wide(layout))
    edges = printable.left(), printable.top(), paper.right() - printable.right()
    margin = max(_MARGIN_OF_A_HALF, *edges, paper.bottom() - printable.bottom())
    half = paper.width() / 2
    left = QRectF(margin, margin, max(0, half - 2 * margin), max(0, paper.height() - 2 * margin))
    return _area(left, turn), _area(left.translated(half, 0), turn)


def _is_wide(layout: QPageLayout) -> bool:
    paper = layout.fullRect(QPageLayout.Unit.Point)
    return paper.width() > paper.height()


def _turned(layout: QPageLayout, by_a_quarter: bool) -> tuple[QRectF, QRectF, QTransform]:
    """The paper and its printable area in reading orientation, and the transform to the device."""
    paper = layout.fullRect(QPageLayout.Unit.Point)
    printable = paper.marginsRemoved(layout.margins(QPageLayout.Unit.Point))
    turn = QTransform.fromTranslate(paper.width(), 0).rotate(90) if by_a_quarter else QTransform()
    held, _ = turn.inverted()
    return held.mapRect(paper), held.mapRect(printable), turn


def _area(rect: QRectF, turn: QTransform) -> Area:
    scale = min(rect.width() / _LEAST_WIDTH, rect.height() / _LEAST_HEIGHT) or 1
    placed = QTransform.fromTranslate(rect.left(), rect.top()).scale(scale, scale)
    return Area(rect.width() / scale, rect.height() / scale, scale, placed * turn)
