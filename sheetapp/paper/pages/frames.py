"""Drawing a card's title bar and frame, and the heading of a layout page."""

from collections.abc import Sequence

from sheetapp.i18n import Text
from sheetapp.paper.typesetting.looks import PaperLook
from sheetapp.paper.typesetting.marks import At, Box, Mark, Piece, Rect, beside, rule, stacked
from sheetapp.paper.typesetting.style import INK, WHITE
from sheetapp.paper.typesetting.text_metrics import width_of
from sheetapp.paper.typesetting.text_pieces import written
from sheetapp.paper.typesetting.wrapping_line import LineItem, lines_of
from sheetapp.structs import replace

_TOP = 7.0
"""The y of the frame's top edge, which runs through the middle of the title."""
_TITLE_HEIGHT = 15.0
_TITLE_GAP = 4.0


def title_bar(
    look: PaperLook, title: Text, aside: Sequence[LineItem], accent: str, width: float
) -> Piece:
    """`aside` goes on the title's line if it fits, and otherwise below it."""
    if not str(title) and not aside:
        return Piece(_TOP + 4 if look.frame else 3)
    text, style = look.as_title(title), look.display.inked(accent)
    indent = _TITLE_GAP if look.frame else 0
    own = min(width_of(text, style) + 0.01, width - 2 * indent)
    name = written(text, title, own, style, height=_TITLE_HEIGHT, shrink=0.7)
    placed = [(indent, _on_white(name, own))] if text else [(0.0, name)]
    needed = sum(item.width + 10 for item in aside) - 10
    below = []
    if aside and own + needed + 5 * _TITLE_GAP <= width:
        (line,) = lines_of([replace(item, stretch=0) for item in aside], needed)
        raised = Piece(_TITLE_HEIGHT, (At(0, _TITLE_HEIGHT - line.height, line),))
        placed.append((width - needed - indent, _on_white(raised, needed)))
    else:
        below = lines_of(aside, width)
    end = Piece(1) if look.frame else Piece(4, (rule(0, 2.5, width, INK, look.weight),))
    return stacked(beside(placed), end, *below)


def _on_white(piece: Piece, width: float) -> Piece:
    """Puts `piece` on a white background, which hides the frame line behind it."""
    ground = Box(Rect(-_TITLE_GAP, 2, width + 2 * _TITLE_GAP, piece.height - 2), 0, "", WHITE)
    return replace(piece, marks=(ground, *piece.marks))


def framed(
    look: PaperLook, head: Piece, accent: str, width: float, height: float
) -> tuple[Mark, ...]:
    rect = Rect(0, _TOP, width, height - _TOP)
    outline = look.outlined(look.frame, rect, accent) if look.frame else ()
    return *outline, At(look.padding, 0, head)


def section_heading(look: PaperLook, title: Text, accent: str, width: float) -> Piece:
    """A title centred between two rules, so that it stands out from the cards' titles."""
    text, style = look.as_title(title), look.display.at(look.display.size * 1.15).inked(accent)
    side = max(0, (width - width_of(text, style)) / 2 - 10)
    words = written(text, title, width, style, "centre", 16)
    rules = (rule(x, 8, side, accent, look.weight) for x in (0, width - side))
    return Piece(words.height - 3, (*rules, *words.marks))
