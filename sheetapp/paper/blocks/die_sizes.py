"""A stepping die's sizes in a row of small boxes, in which a player marks the present one."""

from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting.marks import At, Box, Mark, Piece, Rect, Shape
from sheetapp.paper.typesetting.style import FAINT, INK, LINE, QUIET, REMARK
from sheetapp.paper.typesetting.text_pieces import text_block
from sheetapp.view.sheet.gauges import GaugeView

_SIDE, _STEP = 10.5, 12.0


def has_sizes(subject: Subject, gauge: GaugeView) -> bool:
    """A fillable PDF has a list to choose from in their place."""
    return bool(gauge.sizes) and not subject.options.fillable


def sizes_width(gauge: GaugeView) -> float:
    return len(gauge.sizes) * _STEP


def sizes(
    subject: Subject, gauge: GaugeView, width: float, is_filled: bool, height: float = LINE
) -> Piece:
    """The largest first, centred in `width`. Those above the rating are faint."""
    step = min(_STEP, width / len(gauge.sizes))
    side, start = step * _SIDE / _STEP, (width - step * len(gauge.sizes)) / 2
    marks: list[Mark] = []
    for place, (left, sides) in enumerate(reversed([*enumerate(gauge.sizes)])):
        rect = Rect(start + place * step + (step - side) / 2, height - side - 2, side, side)
        is_above = is_filled and left > max(gauge.left, gauge.capacity)
        marks.append(Box(rect, 2, FAINT if is_above else QUIET))
        if is_filled and left == min(gauge.left, len(gauge.sizes) - 1):
            marks.append(Shape(subject.look.box(rect), INK, weight=1.6))
        style = REMARK.at(REMARK.size * side / _SIDE).inked(FAINT if is_above else INK)
        words = text_block(str(sides or "×"), style, side, "centre", shrink=0.5)
        marks.append(At(rect.x, rect.y + (side - words.height) / 2, words))
    return Piece(height, tuple(marks))
