"""Paints the chances of a roll's verdicts, always from the worst to the best."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from sheetapp.ui import theme
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.view.sheet.outcomes import OutcomeView, VerdictShare

# A better verdict stands taller, for those who cannot tell the colours apart.
_HEIGHTS = {"bad": 1.5, "warning": 2.5, "plain": 2.5, "good": 3.5}
_STRENGTHS = {"bad": 0.8, "warning": 0.95, "plain": 0.6, "good": 0.95}
_ROLE = "small_strong"
_BETWEEN = 7


def _hue(outcome: OutcomeView) -> QColor:
    # The gold of text is so dark that a patch of it could pass for red.
    return QColor(theme.colour("amber" if outcome.tone == "warning" else outcome.tone))


def outcome_colour(outcome: OutcomeView) -> QColor:
    share = _STRENGTHS[outcome.tone] * (0.3 + 0.7 * outcome.shade)
    return theme.blend(theme.colour("card"), _hue(outcome), share)


def draw_strip(
    painter: QPainter, foot: QRectF, outcomes: Sequence[OutcomeView], is_faint: bool
) -> None:
    """Draws a bar along the bottom of `foot`. Tiny shares appear only in the tooltip."""
    seen = [each for each in outcomes if each.share * foot.width() >= px(3)]
    gap, left = px(1 if is_faint else 2), foot.left()
    scale = (foot.width() - gap * (len(seen) - 1)) / (sum(each.share for each in seen) or 1)
    for each in seen:
        width = each.share * scale
        height = px(10 * _HEIGHTS[each.tone]) / (16 if is_faint else 10)
        colour = _hue(each)
        colour.setAlphaF((0.35 + 0.65 * each.shade) * (0.5 if is_faint else 0.85))
        paint.box(painter, QRectF(left, foot.bottom() - height, width, height), 1, colour)
        left += width + gap


def shares_width(shares: Sequence[VerdictShare]) -> int:
    figures = sum(text_width(_ROLE, str(each.figure)) + px(_BETWEEN) for each in shares)
    return max(0, figures - px(_BETWEEN))


def draw_shares(painter: QPainter, room: QRect, shares: Sequence[VerdictShare]) -> int:
    """Draws "28 · 42 · 30%" at the right, and returns the width used."""
    width = shares_width(shares)
    rest = QRect(room.right() + 1 - width, room.top(), width, room.height())
    for place, each in enumerate(shares):
        if place:
            dot = QRect(rest.left() - px(_BETWEEN), rest.top(), px(_BETWEEN), rest.height())
            paint.text(painter, dot, "·", "small", "quiet", paint.CENTRE)
        taken = paint.text(painter, rest, str(each.figure), _ROLE, each.tone)
        rest.setLeft(rest.left() + taken + px(_BETWEEN))
    return width
