"""A card's title and its frame, and the heading of a game's page."""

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
"""Where the frame runs: through the middle of the title."""
_TITLE_HEIGHT = 15.0
_CLEARING = 4.0


def title_bar(
    look: PaperLook, title: Text, aside: Sequence[LineItem], accent: str, width: float
) -> Piece:
    """`aside` shares the title's line, or takes one of its own."""
    if not str(title) and not aside:
        return Piece(_TOP + 4 if look.frame else 3)
    text, style = look.lettered(title), look.display.inked(accent)
    indent = _CLEARING if look.frame else 0
    own = min(width_of(text, style) + 0.01, width - 2 * indent)
    name = written(text, title, own, style, height=_TITLE_HEIGHT, shrink=0.7)
    placed = [(indent, _cleared(name, own))] if text else [(0.0, name)]
    needed = sum(item.width + 10 for item in aside) - 10
    below = []
    if aside and own + needed + 5 * _CLEARING <= width:
        (line,) = lines_of([replace(item, stretch=0, note="") for item in aside], needed)
        raised = Piece(_TITLE_HEIGHT, (At(0, _TITLE_HEIGHT - line.height, line),))
        placed.append((width - needed - indent, _cleared(raised, needed)))
    else:
        below = lines_of(aside, width)
    end = Piece(1) if look.frame else Piece(4, (rule(0, 2.5, width, INK, look.weight),))
    return stacked(beside(placed), end, *below)


def _cleared(piece: Piece, width: float) -> Piece:
    """On white, which breaks the frame behind it."""
    ground = Box(Rect(-_CLEARING, 2, width + 2 * _CLEARING, piece.height - 2), 0, "", WHITE)
    return replace(piece, marks=(ground, *piece.marks))


def framed(
    look: PaperLook, head: Piece, accent: str, width: float, height: float
) -> tuple[Mark, ...]:
    rect = Rect(0, _TOP, width, height - _TOP)
    outline = look.outlined(look.frame, rect, accent) if look.frame else ()
    return *outline, At(look.padding, 0, head)


def section_heading(look: PaperLook, title: Text, accent: str, width: float) -> Piece:
    """In the middle, between two rules, so that it ranks above the cards' titles."""
    text, style = look.lettered(title), look.display.at(look.display.size * 1.15).inked(accent)
    side = max(0, (width - width_of(text, style)) / 2 - 10)
    words = written(text, title, width, style, "centre", 16)
    rules = (rule(x, 8, side, accent, look.weight) for x in (0, width - side))
    return Piece(words.height - 3, (*rules, *words.marks))
