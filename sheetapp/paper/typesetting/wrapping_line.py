"""A flow layout: items share a line, and wrap to the next when they do not fit."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from sheetapp.i18n import Text
from sheetapp.paper.typesetting.marks import At, Piece, beside, stacked
from sheetapp.paper.typesetting.style import NOTE
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import paragraph

SPACING = 10.0
WIDEST_NOTE = 170.0
_MOST_FOR_A_NUMBER = 16.0

# Stretch factors: the share of a line's spare width that each kind of item takes.
NUMBER = 1
TEXT = 6


class LineItem(Struct, frozen=True):
    width: float
    """The minimum width."""
    draw: Callable[[float], Piece]
    stretch: float = 0
    below: Callable[[float], Piece] | None = None
    """Draws small text under the item, such as its formula. It does not move the item's line."""


def note_width(note: Text) -> float:
    return min(WIDEST_NOTE, width_of(one_line(note), NOTE) + 0.1)


def noted(item: LineItem, note: Text) -> LineItem:
    if not str(note):
        return item
    return LineItem(
        max(item.width, note_width(note)),
        lambda width: item.draw(min(width, item.width)),
        below=lambda width: paragraph(note, NOTE, width),
    )


def fixed(width: float, piece: Piece) -> LineItem:
    return LineItem(width, lambda _: piece)


def together(items: list[LineItem], spacing: float = 4) -> LineItem:
    """Groups items so that they wrap apart only if they are wider than a whole line."""
    least = sum(item.width + spacing for item in items) - spacing
    return LineItem(
        least, lambda width: stacked(*lines_of(items, width, spacing)), items[0].stretch
    )


def lines_of(items: Iterable[LineItem], width: float, spacing: float = SPACING) -> list[Piece]:
    return [_line(line, width, spacing) for line in _wrap(items, width, spacing)]


def _wrap(items: Iterable[LineItem], width: float, spacing: float) -> Iterator[list[LineItem]]:
    line: list[LineItem] = []
    for item in items:
        if line and sum(each.width + spacing for each in line) + item.width > width + 0.01:
            yield line
            line = []
        line.append(item)
    if line:
        yield line


def _line(items: list[LineItem], width: float, spacing: float) -> Piece:
    spare = max(0, width + spacing - sum(item.width + spacing for item in items))
    stretch = sum(item.stretch for item in items) or 1
    placed, notes, x = [], [], 0.0
    for item in items:
        own = min(width, item.width + spare * item.stretch / stretch)
        # On a long line, a number would drift away from its label.
        drawn = min(own, item.width + _MOST_FOR_A_NUMBER) if item.stretch == NUMBER else own
        placed.append((x, item.draw(drawn)))
        if item.below:
            notes.append((x, item.below(width - x if item is items[-1] else own)))
        x += own + spacing
    line = beside(placed)
    if not notes:
        return line
    below = (At(x, line.height + 1, note) for x, note in notes)
    return Piece(line.height + 1 + max(note.height for _, note in notes), (*line.marks, *below))
