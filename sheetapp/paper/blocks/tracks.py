"""Tracks such as health: their maximum, their thresholds, and boxes to strike through."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from sheetapp.i18n import Text, number, tr
from sheetapp.paper.blocks.boxes import NUMBER_WIDTH, number_field, strokes, tickable
from sheetapp.paper.blocks.entries import entry, labelled, worked_out
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting import shapes
from sheetapp.paper.typesetting.marks import At, Mark, Piece, Rect, Shape, stacked
from sheetapp.paper.typesetting.style import FAINT, HEADING, LABEL, LINE
from sheetapp.paper.typesetting.text_metrics import width_of
from sheetapp.paper.typesetting.text_pieces import capitals, text_block, written
from sheetapp.paper.typesetting.wrapping_line import LineItem, fixed, lines_of
from sheetapp.structs import replace
from sheetapp.view.sheet.tracks import TrackView

MOST_BOXES = 60
_MOST_RINGS = 8
_RINGS_FOR_PENCIL = 4
_RING, _RING_STEP = 11.0, 13.5
_BOX, _LARGE_BOX, _BETWEEN = 12.0, 20.0, 3.0
_FEW_BOXES = 6


def small_track(subject: Subject, track: TrackView, accent: str) -> list[LineItem]:
    key, spent = track.key, subject.value(track.spent) or 0
    size = _RINGS_FOR_PENCIL if subject.blank else track.size.amount.total
    heading = _size(subject, track, track.size.label, accent)
    if max(size, spent) > _MOST_RINGS:
        return [
            replace(each, stretch=0) for each in (*heading, *entry(subject, track.spent, accent))
        ]
    count = max(size, spent, _RINGS_FOR_PENCIL)
    marks: list[Mark] = []
    for index in range(count):
        rect = Rect(index * _RING_STEP, LINE - _RING - 1, _RING, _RING)
        marks.append(Shape(shapes.circle(rect), accent if index < size else FAINT))
        marks.append(tickable(key, track.spent, index + 1, rect, strokes(rect), index < spent))
    width = count * _RING_STEP
    if subject.options.fillable:
        marks.append(At(width, 0, number_field(key, track.spent, subject.value(track.spent))))
    rings = Piece(LINE, tuple(marks))
    return [*heading, labelled(track.spent.label, width + NUMBER_WIDTH, lambda _: rings)]


def full_track(
    subject: Subject, track: TrackView, accent: str, width: float, title: str, *, with_size: bool
) -> list[Piece]:
    """Without `with_size`, the card shows the track's size somewhere else."""
    # A threshold at 0 has no box to mark.
    levels = {at: label for at, label in track.levels if at}
    sure, count = _extent(subject, track)
    has_boxes, spent = 0 < count <= MOST_BOXES, subject.value(track.spent)
    are_marked = has_boxes and sure == count == track.size.amount.total
    is_titled = str(track.label) == title
    heading: list[LineItem] = []
    # A few boxes can be counted at a glance, so their number is left out if it has no formula.
    is_evident = sure == count <= _FEW_BOXES and not subject.formula(track.size.key)
    if with_size and (track.stored_size or not (has_boxes and is_evident)):
        heading += _size(subject, track, track.size.label if is_titled else track.label, accent)
    elif not is_titled:
        heading.append(_tag(track.label, accent))
    if track.state and track.is_alarming and not (subject.blank or (levels and are_marked)):
        heading.append(_tag(track.state.label, accent))
    if not has_boxes or (spent or 0) > count:
        heading += entry(subject, track.spent, accent)
    elif subject.options.fillable:
        field = number_field(track.key, track.spent, spent)
        heading.append(labelled(track.spent.label, NUMBER_WIDTH, lambda _: field))
    if not are_marked:
        heading += (
            worked_out(subject, tr("{level} at", level=label), number(at), 18)
            for at, label in levels.items()
        )
    pieces = lines_of([replace(item, stretch=0) for item in heading], width)
    if has_boxes:
        boxes = _Boxes(subject, track, accent, sure, count, width)
        pieces.append(stacked(*lines_of(boxes.groups(levels if are_marked else {}), width)))
    return [stacked(*pieces, gap=1)]


def _extent(subject: Subject, track: TrackView) -> tuple[int, int]:
    """How many boxes are surely needed, and how many to draw."""
    size = track.size.amount.total
    if not subject.blank and size > 0:
        return size, size
    if not subject.blank and track.spent.value:
        return 0, 0
    least, most = subject.hints.usual(lambda sheet: sheet[track.size.key])
    if least == most == size > 0:
        return size, size
    # Spare boxes allow for luckier rolls than the samples had, and for advancement.
    count = min(MOST_BOXES, (most + 7) // 5 * 5)
    return (least if least == most else count) if subject.blank else 0, count


def _size(subject: Subject, track: TrackView, label: Text, accent: str) -> list[LineItem]:
    if track.stored_size:
        return entry(subject, track.stored_size._replace(label=label), accent)
    return [worked_out(subject, label, track.size.text, note=subject.formula(track.size.key))]


def _tag(text: Text, accent: str) -> LineItem:
    words, style = capitals(text), LABEL.inked(accent)
    return LineItem(width_of(words, style) + 0.01, lambda width: written(words, text, width, style))


class _Boxes:
    def __init__(
        self, subject: Subject, track: TrackView, accent: str, sure: int, count: int, width: float
    ) -> None:
        self._outline, self._accent = subject.look.box, accent
        self._track, self._spent = track, subject.value(track.spent) or 0
        self._sure, self._count, self._width = sure, count, width
        is_roomy = count <= _FEW_BOXES and count * (_LARGE_BOX + _BETWEEN) + 30 <= width
        self._side = _LARGE_BOX if is_roomy else _BOX
        self._step = self._side + _BETWEEN

    def groups(self, levels: Mapping[int, Text]) -> Iterator[LineItem]:
        """The boxes in groups. A group ends at a threshold, whose name is written beneath it."""
        in_a_line = max(1, int((self._width + _BETWEEN) // self._step))
        if in_a_line < self._count and in_a_line > 5 and not levels:
            in_a_line -= in_a_line % 5 if in_a_line % 5 < 3 else 0
        for start, end in pairwise(sorted({0, *levels, self._count})):
            for first in range(start, end, in_a_line):
                last = min(end, first + in_a_line)
                marks = [
                    m for i in range(first, last) for m in self._box(i, first, i + 1 in levels)
                ]
                width, height = (last - first) * self._step - _BETWEEN, self._side + 4
                if last in levels:
                    text = capitals(tr("{level} at {amount}", level=levels[last], amount=last))
                    width = min(max(width, width_of(text, HEADING)), self._width)
                    caption = text_block(text, HEADING.inked(self._accent), width, "right")
                    marks.append(At(0, height + 1.5, caption))
                    height += caption.height + 1.5
                elif levels and last == end:
                    height += HEADING.leading + 1.5
                # A group that continues takes the full width, so that its rest starts a new line.
                yield fixed(self._width if last < end else width, Piece(height, tuple(marks)))

    def _box(self, index: int, first: int, is_level: bool) -> tuple[Mark, ...]:
        rect = Rect((index - first) * self._step, 3.5, self._side, self._side)
        edge, track = self._accent if index < self._sure else FAINT, self._track
        return (
            Shape(self._outline(rect), edge, weight=1.5 if is_level else 0.7),
            tickable(track.key, track.spent, index + 1, rect, strokes(rect), index < self._spent),
        )
