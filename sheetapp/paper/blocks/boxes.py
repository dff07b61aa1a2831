"""Numbers that are kept by marking: boxes, ticks, a clock, a scale and pips."""

import math
from collections.abc import Iterator

from msgspec import Struct

from sheetapp.i18n import Text, joined, number
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting import shapes
from sheetapp.paper.typesetting.marks import (
    At,
    Box,
    Mark,
    Piece,
    Rect,
    Shape,
    Slot,
    Stroke,
    beside,
    stacked,
)
from sheetapp.paper.typesetting.style import FAINT, INK, LINE, PENCIL, QUIET, REMARK, WRITING
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import slotted, text_block, underlined, written
from sheetapp.paper.typesetting.wrapping_line import LineItem, fixed, lines_of
from sheetapp.storage.pdf.format import TICKED, box_name
from sheetapp.view.sheet.boxes import BoxesView, BoxView
from sheetapp.view.sheet.controls import Control, PipsControl
from sheetapp.view.sheet.entries import EntryView

_SPACING = 2.6
_MOST_WEDGES = 12
_LONGEST_INSIDE = 3
_PIP, _PIP_STEP = 6.4, 8.4
NUMBER_WIDTH = 20.0
# The strokes that fill a box, in order. Each is two points, as fractions of the box's size.
_STROKES = (
    (0.2, 0.8, 0.8, 0.2), (0.2, 0.2, 0.8, 0.8), (0.5, 0.12, 0.5, 0.88), (0.12, 0.5, 0.88, 0.5),
    (0.35, 0.12, 0.65, 0.88), (0.12, 0.65, 0.88, 0.35), (0.65, 0.12, 0.35, 0.88),
    (0.12, 0.35, 0.88, 0.65),
)  # fmt: skip


class Marked(Struct, frozen=True):
    """The boxes of one stored number. `name` is that number's field in a fillable PDF."""

    name: str
    entry: EntryView
    view: BoxesView
    value: int | None
    """None where nothing is filled in yet."""
    sure: int = 10**6
    """Boxes above this are faint: not every character has them."""


def strokes(rect: Rect, count: int = 1) -> tuple[Mark, ...]:
    x, y, width, height = rect
    return tuple(
        Stroke(((x + a * width, y + b * height), (x + c * width, y + d * height)), INK, 1.1)
        for a, b, c, d in _STROKES[:count]
    )


def tickable(
    name: str, entry: EntryView, value: int, rect: Rect, marks: tuple[Mark, ...], ticked: bool
) -> Slot:
    """A fillable PDF's check box, which sets the field `name` to `value`."""
    tip = f"{entry.name} {number(value)}"
    return Slot(box_name(name, value), entry, TICKED if ticked else "", rect, marks, box=tip)


def number_field(name: str, entry: EntryView, value: int | None) -> Piece:
    """The number beside a fillable PDF's boxes, for scripts and for partly filled boxes."""
    style, width = WRITING.at(8).inked(QUIET), NUMBER_WIDTH
    words = written("" if value is None else number(value), entry.name, width, style, "centre")
    return underlined(slotted(words, name, entry, value, width, style.size, "centre"), width)


def boxes_item(subject: Subject, marked: Marked, accent: str, side: float) -> LineItem:
    """Asks for the width of all the boxes in one line. They wrap if they get less."""
    view = marked.view
    is_clock = view.style == "clock" and view.low >= 0 and 1 < len(view.boxes) <= _MOST_WEDGES
    if is_clock and view.per_box == 1:
        parts = list(_clock(subject, marked, accent, side * 2.5))
    else:
        parts = [_box(subject, marked, box, accent, side) for box in view.boxes]
    if subject.options.fillable:
        parts.append(fixed(NUMBER_WIDTH, number_field(marked.name, marked.entry, marked.value)))

    def draw(width: float) -> Piece:
        return stacked(*lines_of(parts, width, _SPACING) or [Piece(LINE)])

    return LineItem(max(0, sum(part.width + _SPACING for part in parts) - _SPACING), draw)


def _box(subject: Subject, marked: Marked, box: BoxView, accent: str, side: float) -> LineItem:
    is_scale, label = marked.view.low < 0, one_line(box.label)
    is_inside = len(label) <= _LONGEST_INSIDE
    wide = max(side, width_of(label, REMARK) + 3) if is_inside else side
    height = max(LINE, side + 3.5)
    rect = Rect(0, height - side - 1.5, wide, side)
    count = 0 if marked.value is None else box.marks
    if is_scale:
        # On a scale that goes below 0, only the present value is marked.
        count = int(box.value == marked.value)
        full: tuple[Mark, ...] = (Shape(subject.look.box(rect.inset(0.9)), INK, weight=1.8),)
    elif marked.entry.default is None and box.room == 1:
        # Boxes that start full show what is left. They get a dot, as a stroke means spent.
        full = (Shape(subject.look.box(rect.inset(side * 0.24)), accent, accent),)
    else:
        full = strokes(rect, box.room)
    edge = accent if box.value <= marked.sure else FAINT
    marks: list[Mark] = [Shape(subject.look.box(rect), edge)]
    if label and is_inside:
        inside = text_block(label, REMARK, wide, "centre")
        marks.append(At(0, rect.y + (side - inside.height) / 2, inside))
    marks += strokes(rect, count) if count < box.room else ()
    marks.append(tickable(marked.name, marked.entry, box.value, rect, full, count == box.room))
    piece = Piece(height, tuple(marks))
    return fixed(wide, piece) if is_inside else _with_label(piece, wide, label)


def _with_label(box: Piece, side: float, label: Text) -> LineItem:
    style, start = WRITING.at(9), side + 3

    def draw(width: float) -> Piece:
        return beside([(0, box), (start, written(label, label, width - start - 4, style))])

    return LineItem(start + width_of(one_line(label), style) + 4.1, draw)


def _clock(subject: Subject, marked: Marked, accent: str, across: float) -> Iterator[LineItem]:
    """A PDF's check boxes are upright squares, so a fillable clock has dots and no shading."""
    boxes, rect = marked.view.boxes, Rect(0, 2.5, across, across)
    reach = across * 0.32
    spot = min(across * 0.26, 2 * reach * math.sin(math.pi / len(boxes)) * 0.75)
    marks: list[Mark] = []
    for index, box in enumerate(boxes):
        is_marked = marked.value is not None and box.marks > 0
        shade = PENCIL if is_marked and not subject.options.fillable else ""
        marks.append(Shape(shapes.wedge(rect, index, len(boxes)), accent, shade))
        angle = math.tau * (index + 0.5) / len(boxes)
        x, y = across / 2 + reach * math.sin(angle), 2.5 + across / 2 - reach * math.cos(angle)
        place = Rect(x - spot / 2, y - spot / 2, spot, spot)
        if subject.options.fillable:
            dot = (Box(place.inset(0.3), spot / 2, "", INK),)
            marks.append(tickable(marked.name, marked.entry, box.value, place, dot, is_marked))
    yield fixed(across + 2, Piece(across + 4.5, tuple(marks)))
    for place_on_clock, box in enumerate(boxes, 1):
        if len(one_line(box.label)) > _LONGEST_INSIDE:
            yield _with_label(Piece(), 0, joined(" ", [place_on_clock, box.label]))


def pip_count(control: Control, value: int | None) -> int:
    """0 if there are no pips, or if the value is beyond them and must be written out."""
    count = control.count if isinstance(control, PipsControl) else 0
    return count if value is None or (count and 0 <= value <= count) else 0


def pips_width(count: int) -> float:
    return count * _PIP_STEP + 2


def pips(count: int, value: int | None, width: float, height: float = LINE) -> Piece:
    """Pips centred in `width`. They shrink if they do not fit."""
    step = min(_PIP_STEP, width / count)
    side, start = step * _PIP / _PIP_STEP, (width - step * count) / 2
    dots = (
        Box(
            Rect(start + index * step + (step - side) / 2, height - side - 3.4, side, side),
            side / 2,
            QUIET,
            INK if index < (value or 0) else "",
        )
        for index in range(count)
    )
    return Piece(height, tuple(dots))
