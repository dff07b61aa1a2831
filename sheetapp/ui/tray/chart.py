"""The distribution of a throw, stacked by verdict, with the total that came up."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, joined, number
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Label, set_tip
from sheetapp.ui.widgets.layouts import Flow
from sheetapp.ui.widgets.outcomes import outcome_colour
from sheetapp.view.rolls.chart import CHART_NAME, ChartColumn, ChartView
from sheetapp.view.sheet.outcomes import OutcomeView

_SWATCH = 11


class ChartWidget(QWidget):
    def __init__(self, view: ChartView, accent: str) -> None:
        super().__init__()
        self.columns, self._rolled, self._outcomes, self.note = view
        self._accent = accent
        self.setMinimumWidth(px(100))
        self.setFixedHeight(px(54))
        self.setAccessibleName(str(joined(": ", [CHART_NAME, self.note])))
        self.setAccessibleDescription(str(joined(", ", [each.text for each in view.outcomes])))
        set_tip(self, *(each.text for each in view.outcomes))

    def paintEvent(self, event: QPaintEvent) -> None:
        note = str(self.note)
        with paint.painter_on(self) as painter:
            paint.text(
                painter, QRectF(0, 0, self.width(), px(13)), note, "tiny", "quiet", paint.RIGHT
            )
            floor = self.height() - px(14)
            tallest = floor - px(15 if note else 3)
            pitch = self.width() / len(self.columns)
            gap = px(3) if pitch > px(12) else 1
            widest = max(text_width("tiny", number(each.lowest)) for each in self.columns) + px(5)
            every = -int(-widest // pitch)
            hits = (i for i, c in enumerate(self.columns) if c.lowest <= self._rolled <= c.highest)
            hit = next(hits, None)
            for index, column in enumerate(self.columns):
                height = max(1.5, column.height * tallest)
                bar = QRectF(index * pitch + gap / 2, floor - height, pitch - gap, height)
                if column.parts and column.height:
                    self._paint_parts(painter, bar, column)
                else:
                    paint.box(painter, bar, px(2), self._accent if index == hit else "edge")
                left = min(max(0, bar.center().x() - widest / 2), self.width() - widest)
                label = QRectF(left, floor + 1, widest, px(13))
                if index == hit:
                    paint.box(painter, bar.adjusted(-1.5, -2, 1.5, 1), px(3), None, "ink", 1.5)
                    paint.box(painter, label, px(4), "ink")
                    paint.text(painter, label, number(self._rolled), "tiny", "card", paint.CENTRE)
                elif (index - (hit or 0)) % every == 0:
                    paint.text(painter, label, number(column.lowest), "tiny", "quiet", paint.CENTRE)

    def _paint_parts(self, painter: QPainter, bar: QRectF, column: ChartColumn) -> None:
        """The worst at the foot, with a hairline between two."""
        foot = bar.bottom()
        for outcome, part in zip(self._outcomes, column.parts, strict=True):
            height = bar.height() * part / column.height
            parting = 0.7 if foot < bar.bottom() and height > 2 else 0
            piece = QRectF(bar.left(), foot - height, bar.width(), height - parting)
            if part:
                paint.box(painter, piece, px(1), outcome_colour(outcome))
            foot -= height


class _Key(Label):
    def __init__(self, outcome: OutcomeView, text: Text, came_up: bool) -> None:
        role, colour = ("tiny_strong", "ink") if came_up else ("tiny", "quiet")
        super().__init__(text, role, colour)
        self._outcome = outcome

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width() + px(_SWATCH + 6), px(13))

    def paintEvent(self, event: QPaintEvent) -> None:
        swatch = QRectF(0, (self.height() - px(8)) / 2, px(8), px(8))
        with paint.painter_on(self) as painter:
            paint.box(painter, swatch, px(2), outcome_colour(self._outcome))
            words = self.rect().adjusted(px(_SWATCH), 0, 0, 0)
            paint.text(painter, words, self.text(), self.role, self.colour)


def legend(view: ChartView, verdict: Text) -> Flow:
    keys = (_Key(each, text, str(each.words) == str(verdict)) for each, text in view.legend)
    return Flow(*keys, gap=1)
