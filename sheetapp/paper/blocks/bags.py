"""A bag or a deck: a box for each token, which is ticked while that token is drawn."""

from collections.abc import Iterator
from itertools import count

from sheetapp.i18n import Text, tr
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting.marks import At, Piece, beside, stacked
from sheetapp.paper.typesetting.style import LABEL, LINE, REMARK, WRITING, Style, accent_named
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import TICK_BOX, capitals, paragraph, tick_box, written
from sheetapp.paper.typesetting.wrapping_line import LineItem, fixed, lines_of, together
from sheetapp.storage.pdf.format import box_name
from sheetapp.view.sheet.bags import BagView, KindView

_NAME = WRITING.at(8.6)
_CARD = WRITING.at(7.4)
_BOXES_KEPT_TOGETHER = 6
_CARDS_IN_A_SUIT = 13


def bag_pieces(subject: Subject, view: BagView, width: float) -> Iterator[Piece]:
    """A box is named by its place among all that the bag holds, as `form_changes.py` reads it."""
    places = count(1)

    def boxes(kind: KindView) -> list[Piece]:
        entry = view.tick_of(kind)
        drawn = 0 if subject.blank else kind.held - kind.left
        return [
            tick_box(box_name(view.key, next(places)), entry, each < drawn, TICK_BOX + 4)
            for each in range(kind.held)
        ]

    note = tr("Tick what is drawn.") if subject.blank else view.gauge
    yield from lines_of([_words(capitals(view.title), LABEL), _words(note, REMARK)], width)
    for group in view.groups:
        if view.is_deck:
            cards = [(kind, box) for kind in group for box in boxes(kind)]
            pitch = max(TICK_BOX + 5, min(26.0, width / _CARDS_IN_A_SUIT - 0.01))
            yield from lines_of([_card(subject, *each, pitch) for each in cards], width, 0)
        else:
            items = [item for kind in group for item in _kind(kind.token.label, boxes(kind))]
            yield from lines_of(items, width, 7)
    if (view.drawn or view.face_down) and not subject.blank and not subject.options.fillable:
        yield paragraph(view.drawn_text, REMARK, width)


def _words(text: Text, style: Style) -> LineItem:
    least = width_of(one_line(text), style) + 0.1
    return LineItem(least, lambda width: written(text, text, width, style))


def _card(subject: Subject, kind: KindView, box: Piece, pitch: float) -> LineItem:
    label = kind.token.label
    width = max(pitch, width_of(one_line(label), _CARD) + (0.1 if kind.held == 1 else 4))
    ink = accent_named(kind.token.accent, subject.options.colour)
    words = written(label, label, width, _CARD.inked(ink), "centre", 11)
    return fixed(width, stacked(words, beside([((width - TICK_BOX) / 2, box)])))


def _kind(label: Text, boxes: list[Piece]) -> list[LineItem]:
    """The name stays with its first boxes. A long run of them can wrap."""
    items = [
        _words(label, _NAME),
        *(fixed(TICK_BOX, Piece(LINE, (At(0, LINE - box.height, box),))) for box in boxes),
    ]
    runs = range(0, len(items), _BOXES_KEPT_TOGETHER)
    return [together(items[start : start + _BOXES_KEPT_TOGETHER], 2.5) for start in runs]
