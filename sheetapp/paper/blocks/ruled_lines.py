"""Ruled lines that fill whatever height they get, and continue on a further page."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from sheetapp.i18n import Text, tr
from sheetapp.paper.typesetting.height_sharing import Heights
from sheetapp.paper.typesetting.marks import At, Piece, TextRun, stacked
from sheetapp.paper.typesetting.style import LINE, REMARK, WRITING
from sheetapp.paper.typesetting.text_metrics import printable, wrapped
from sheetapp.paper.typesetting.text_pieces import ABOVE_THE_LINE, slotted, text_block, underlined
from sheetapp.structs import replace
from sheetapp.view.sheet.entries import EntryView

_MORE_THAN_A_PAGE = 90
_NOTICE = REMARK.at(6.4)
_PROSE = WRITING.at(10)


class RuledLines(ABC):
    def __init__(self, title: Text, accent: str, width: float) -> None:
        self.title = title
        self.accent = accent
        self.width = width
        self.headings = Piece()
        self.spare_height = LINE

    @abstractmethod
    def rows(self) -> Iterator[Piece]: ...

    @abstractmethod
    def spare_row(self, index: int, height: float) -> Piece: ...

    @abstractmethod
    def after(self, count: int, width: float) -> RuledLines:
        """All but the first `count` rows, set to another width."""

    def spare_rows(self, room: float) -> list[Piece]:
        """Empty lines, spaced so that the last one falls at the foot of the card."""
        count = int(room / self.spare_height + (0.15 if self.spare_height == LINE else 0))
        pitch = min(room / max(1, count), self.spare_height * 1.12)
        return [self.spare_row(index, pitch) for index in range(count)]

    def finished(self, rows: Piece) -> Piece:
        return rows

    @cached_property
    def _first_rows(self) -> list[Piece]:
        return list(islice(self.rows(), _MORE_THAN_A_PAGE))

    @property
    def claim(self) -> Heights:
        top = self.headings.height
        whole = sum(row.height for row in self._first_rows)
        spare = self.spare_height
        least, roomy = max(2 * LINE, spare), max(3 * LINE, 2 * spare, whole + spare)
        return Heights(top + least, top + max(least, whole), top + roomy, top + roomy, growth=1)

    def fill(self, height: float, full_width: float) -> tuple[Piece, RuledLines | None]:
        """What fits in `height`, and the rest."""
        room = height - self.headings.height + 0.01
        rows = list(self._first_rows)
        notice, rest = Piece(), None
        if sum(row.height for row in rows) > room:
            notice = text_block(tr("Continued on a further page"), _NOTICE, self.width, "right")
            notice = Piece(notice.height, (At(0, 3, notice),))
            room -= notice.height
            while rows and sum(row.height for row in rows) > room:
                rows.pop()
            rest = self.after(len(rows), full_width)
        else:
            rows += self.spare_rows(room - sum(row.height for row in rows))
        return stacked(self.headings, self.finished(stacked(*rows)), notice), rest


class Prose(RuledLines):
    def __init__(
        self, title: Text, accent: str, width: float, text: str, entry: EntryView | None = None
    ) -> None:
        super().__init__(title, accent, width)
        self._text = text
        self._entry = entry

    def _lines(self) -> Iterator[str]:
        # A run of empty lines becomes one, or it could fill a page with nothing.
        text = re.sub(r"\n\s*\n", "\n\n", printable(self._text).strip())
        # Qt's time to wrap an unbroken run grows with the square of its length.
        text = re.sub(r"\S{2000}(?=\S)", "\\g<0>\n", text)
        for paragraph in text.split("\n") if text else ():
            *lines, last = wrapped(paragraph.rstrip(), _PROSE, self.width)
            yield from lines
            yield last + "\n"

    def rows(self) -> Iterator[Piece]:
        for line in self._lines():
            words = TextRun(0, LINE - ABOVE_THE_LINE, line.rstrip(), _PROSE)
            yield underlined(Piece(LINE, (words,)), self.width)

    def spare_row(self, index: int, height: float) -> Piece:
        return underlined(Piece(height), self.width)

    def after(self, count: int, width: float) -> RuledLines:
        return Prose(self.title, self.accent, width, "".join(islice(self._lines(), count, None)))

    def finished(self, rows: Piece) -> Piece:
        """Puts the lines inside the fillable field, as typed text would not sit on them."""
        if self._entry is None:
            return rows
        rows = replace(rows, height=rows.height + 0.5)
        return slotted(
            rows, self._entry.address.key, self._entry, self._text, self.width, _PROSE.size
        )
