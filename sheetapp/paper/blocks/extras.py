"""Effects, counters and the journal. A sheet that has none has no place for them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from PySide6.QtCore import QDate, QLocale

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.counters import Counter
from sheetapp.paper.blocks.ruled_lines import Prose, RuledLines
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting.height_sharing import Heights
from sheetapp.paper.typesetting.marks import Box, Piece, Rect, Stroke, beside, stacked
from sheetapp.paper.typesetting.style import INK, LINE, QUIET, REMARK, TITLE, WRITING, Style
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import TICK_BOX, tick, underlined, written
from sheetapp.view.sheet.extras import EffectView
from sheetapp.view.sheet.journal import JournalEntryView, journal_view

_TEXT = WRITING.at(10)
_GUTTER = 14.0
_NARROWEST_COLUMN = 230.0
_BETWEEN = 6.0
_KEPT_TOGETHER = 7 * LINE
_MOST_BOXES = 20


class Extras(RuledLines):
    """Effects and counters, in as many columns as fit."""

    def __init__(self, items: Sequence[EffectView | Counter], accent: str, width: float) -> None:
        kinds = {isinstance(each, Counter) for each in items}
        title = tr("Counters") if kinds == {True} else tr("Effects")
        super().__init__(tr("Effects and counters") if len(kinds) > 1 else title, accent, width)
        self._items = items
        self._across = max(1, int(width // _NARROWEST_COLUMN))
        self._column = (width + _GUTTER) / self._across - _GUTTER

    @property
    def claim(self) -> Heights:
        """No spare lines: the room is better spent on lists and notes."""
        whole = sum(row.height for row in self._first_rows)
        return Heights(min(whole, _KEPT_TOGETHER), whole, whole, whole)

    def rows(self) -> Iterator[Piece]:
        for start in range(0, len(self._items), self._across):
            yield self._side_by_side(map(self._item, self._items[start : start + self._across]))

    def spare_row(self, index: int, height: float) -> Piece:
        return self._side_by_side([underlined(Piece(height), self._column)] * self._across)

    def after(self, count: int, width: float) -> RuledLines:
        return Extras(self._items[count * self._across :], self.accent, width)

    def _side_by_side(self, pieces: Iterable[Piece]) -> Piece:
        return beside((i * (self._column + _GUTTER), each) for i, each in enumerate(pieces))

    def _item(self, item: EffectView | Counter) -> Piece:
        parts = self._counter(item) if isinstance(item, Counter) else self._effect(item)
        return underlined(beside(parts), self._column)

    def _effect(self, view: EffectView) -> list[tuple[float, Piece]]:
        name, start = view.effect.name, TICK_BOX + 5
        details = joined(" · ", filter(str, [view.summary, *view.effect.problems]))
        line = _both_ends(name, _TEXT, details, REMARK, self.title, self._column - start)
        return [(0, _box(view.effect.on)), (start, line)]

    def _counter(self, counter: Counter) -> list[tuple[float, Piece]]:
        """A counter with a small maximum gets boxes to strike in place of its number."""
        name, most = counter.name, counter.maximum or 0
        label = joined(" ", [name, tr("(refills)") if counter.refills else ""])
        if 0 <= counter.value <= most <= _MOST_BOXES and most and not counter.problems:
            pitch = min(TICK_BOX + 2.5, self._column * 0.64 / most)
            spent = most - counter.value
            start = self._column - pitch * most + 1.5
            boxes = (_box(False, pitch - 1.5, struck=i < spent) for i in range(most))
            words = written(label, self.title, start - _BETWEEN, _TEXT)
            return [(0, words), *((start + i * pitch, box) for i, box in enumerate(boxes))]
        text = joined(" · ", counter.problems) if counter.problems else counter.text
        style = REMARK if counter.problems else _TEXT
        return [(0, _both_ends(label, _TEXT, text, style, self.title, self._column))]


def _both_ends(
    left: Text, left_style: Style, right: Text, right_style: Style, title: Text, width: float
) -> Piece:
    """Two texts at the ends of a line. Each gets half, and what the other does not need."""
    room = width - _BETWEEN
    spare = room - width_of(one_line(left), left_style)
    own = min(width_of(one_line(right), right_style) + 0.1, max(room / 2, spare - 0.1))
    first = written(left, title, room - own, left_style)
    return beside([(0, first), (width - own, written(right, title, own, right_style, "right"))])


def _box(ticked: bool, side: float = TICK_BOX, struck: bool = False) -> Piece:
    top = LINE - side - 2.6
    strike = Stroke(((1, top + side - 1), (side - 1, top + 1)), INK, 1.1)
    frame = Box(Rect(0, top, side, side), 1.8, QUIET)
    return Piece(LINE, (frame, *([tick(top)] if ticked else []), *([strike] if struck else [])))


def journal_rows(subject: Subject, accent: str, width: float) -> Iterator[Piece]:
    """The earliest first, as a diary is read. Each piece is a line that may start a page."""
    for entry in reversed(journal_view(subject.sheet)[0]):
        if entry.gain is None:
            heading = _dated(entry, entry.title, TITLE.at(12), width)
            lines = Prose("", accent, width, entry.text).rows()
            yield stacked(Piece(7), heading, *islice(lines, 1))
            yield from lines
        else:
            yield _dated(entry, joined(" · ", [entry.title, entry.text]), REMARK.at(9), width)


def _dated(entry: JournalEntryView, words: Text, style: Style, width: float) -> Piece:
    when: Text = entry.date_text
    if day := entry.day:
        when = QLocale().toString(QDate(day.year, day.month, day.day), "d MMM yyyy")
    return _both_ends(words, style, when, REMARK, tr("Journal"), width)
