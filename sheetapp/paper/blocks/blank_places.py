"""Where to write on a blank sheet: a line over its label, or a box beside its label."""

from collections.abc import Callable

from sheetapp.i18n import Text
from sheetapp.paper.typesetting.marks import At, Box, Piece, Rect, stacked
from sheetapp.paper.typesetting.style import LABEL, LINE, NOTE, QUIET
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import capitals, paragraph, text_block
from sheetapp.paper.typesetting.wrapping_line import TEXT, WIDEST_NOTE, LineItem, note_width

_APART = 5.0
_BOX_HEIGHT = 15.0
_WIDEST_LABEL = 150.0


def line_over_label(
    label: Text, note: Text, least: float, line: Callable[[float], Piece]
) -> LineItem:
    """The note follows the label, or goes under it if the line is too short for both."""
    text = capitals(label)
    start = width_of(text, LABEL) + _APART

    def caption(width: float) -> Piece:
        name = text_block(text, LABEL, width)
        if start + width_of(one_line(note), NOTE) > width:
            return stacked(name, paragraph(note, NOTE, width))
        return Piece(name.height, (*name.marks, At(start, 0, text_block(note, NOTE, width))))

    return LineItem(max(least, min(WIDEST_NOTE, start + note_width(note))), line, TEXT, caption)


def number_box(width: float) -> Piece:
    return Piece(LINE, (Box(Rect(0, LINE - _BOX_HEIGHT, width, _BOX_HEIGHT), 2, QUIET),))


def beside_label(place: Piece, side: float, label: Text, note: Text) -> LineItem:
    """`place`, then its label with the note under it. A long note hangs below the line."""
    text, start = capitals(label), side + _APART
    natural = min(_WIDEST_LABEL, width_of(text, LABEL) + 0.1)
    under_label = NOTE.leading - 1 if str(note) else 3.5

    def draw(width: float) -> Piece:
        name = text_block(text, LABEL, width - start)
        height = max(place.height, name.height + under_label)
        words = At(start, height - under_label - name.height, name)
        return Piece(height, (At(0, height - place.height, place), words))

    def below(width: float) -> Piece:
        words = paragraph(note, NOTE, width - start)
        return Piece(words.height - under_label - 1, (At(start, -under_label - 1, words),))

    width = start + max(natural, note_width(note))
    return LineItem(width, draw, below=below if str(note) else None)
