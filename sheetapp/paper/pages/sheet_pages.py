"""Composing one sheet's pages: the sheet itself, then whatever did not fit on it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate, takewhile
from typing import TypeAlias

from msgspec import Struct
from PySide6.QtGui import QImage

from sheetapp.i18n import Text, tr
from sheetapp.paper.blocks.extras import journal_rows
from sheetapp.paper.blocks.instructions import instruction
from sheetapp.paper.blocks.ruled_lines import Prose, RuledLines
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.pages import footer, masthead
from sheetapp.paper.pages.arrangement import (
    Row,
    alone,
    arranged,
    column_widths,
    merged_rows,
    sections,
    split_row,
)
from sheetapp.paper.pages.cards import extras_panel, panel, starting_panels
from sheetapp.paper.pages.frames import framed, section_heading, title_bar
from sheetapp.paper.pages.panels import Panel, bare
from sheetapp.paper.pages.sides import Area
from sheetapp.paper.typesetting.height_sharing import (
    Heights,
    one_above_another,
    shared,
    side_by_side,
)
from sheetapp.paper.typesetting.marks import At, ComposedPage, Overflow, Piece, stacked, walk
from sheetapp.paper.typesetting.style import GAP, min_font_size
from sheetapp.storage.progress import Progress, unwatched
from sheetapp.structs import replace

_SMALLER_SCALES = (0.9, 0.82, 0.76)
"""The scales to try, to avoid a second page for only a few lines."""
_SMALLEST_TYPE = 6.02
"""The smallest printed font size, at any scale. It is a little over 6 to allow for rounding."""
_LEAST_SCALE_KEPT_LEGIBLE = 0.6
_HEADING_ROOM = 30.0
_WELL_FILLED = 0.8
_FULLEST_WITH_SPARE_ROWS = 0.97
"""A character that must shrink anyway shrinks until its lists have room for another row."""
_MOST_BLOCKS_ON_A_PAGE = 400
"""No sheet with more fits on one page, at any scale."""
SETTING_PAGES = tr("Setting the pages…")


def pages_of(
    subject: Subject,
    portrait: QImage | None,
    area: Area,
    remark: Text,
    progress: Progress = unwatched,
) -> list[ComposedPage]:
    """Only a sheet of many pages tells its progress."""
    cards = (card for row in subject.view.rows for column in row for card in column.cards)
    done, total = 0, sum(len(card.blocks) for card in cards)
    is_long = total > _MOST_BLOCKS_ON_A_PAGE

    def note_set(blocks: int) -> None:
        nonlocal done
        if is_long:
            progress(SETTING_PAGES, done := min(total, done + blocks), total)

    def composed(scale: float, paged: bool = False) -> tuple[_Composition, float]:
        smallest = _SMALLEST_TYPE / max(_LEAST_SCALE_KEPT_LEGIBLE, area.scale * scale)
        with min_font_size(smallest):
            size = area.width / scale, area.height / scale
            return _Composition(subject, portrait, *size, remark, paged, note_set), smallest

    scale, (chosen, smallest) = 1.0, composed(1, paged=is_long and bool(subject.view.pages))
    for tighter in () if is_long or chosen.fits_one_page else _SMALLER_SCALES:
        # Scaling down gains both width and height, so capacity grows by up to the square.
        if chosen.fullness * tighter**2 <= 1 and area.scale * tighter >= _LEAST_SCALE_KEPT_LEGIBLE:
            attempt = composed(tighter)
            if attempt[0].fits_one_page:
                scale, (chosen, smallest) = tighter, attempt
                if subject.blank or chosen.fullness <= _FULLEST_WITH_SPARE_ROWS:
                    break
    if subject.view.pages and not (is_long or chosen.has_one_sheet):
        chosen, smallest = composed(1, paged=True)
    with min_font_size(smallest):
        return [ComposedPage(piece, scale, smallest) for piece in chosen.pages()]


class _PanelRow(Struct, frozen=True):
    columns: list[list[Panel]]
    widths: list[float]
    claim: Heights
    is_heading: bool = False


_Plan: TypeAlias = tuple[Piece, list[_PanelRow], Piece]
"""A page's header, rows and footer."""


class _Composition:
    def __init__(
        self,
        subject: Subject,
        portrait: QImage | None,
        width: float,
        height: float,
        remark: Text,
        paged: bool,
        note_set: Callable[[int], None],
    ) -> None:
        """Unless `paged`, the layout's pages are merged, to try to fit them on one.

        `note_set` is given the number of blocks in each row that has been laid out.
        """
        self._note_set = note_set
        self._subject, self._look, self._paged = subject, subject.look, paged
        self._width, self._inner = width, width - 2 * subject.look.padding
        self._colophon = footer.colophon(subject, remark, width)
        self._height = height - self._colophon.height
        self._running_head = masthead.running_head(subject, width)
        self._continued: list[RuledLines] = []
        self.fullness = 0.0
        """The fraction of one page that the content needs."""
        general = (instruction(subject, each, width) for each in subject.instructions(None))
        head = stacked(masthead.head(subject, portrait, width), *general, gap=2)
        self._plans = self._sheet_pages(head, footer.rules_summary(subject, width))

    @cached_property
    def _sheets(self) -> list[Piece]:
        """Built lazily, because this is half of the work and most attempts are discarded."""
        return [self._sheet_page(*plan) for plan in self._plans]

    @property
    def has_one_sheet(self) -> bool:
        """Whether all cards fit on one page. Lists and notes may still continue on another."""
        return len(self._plans) == 1

    @property
    def fits_one_page(self) -> bool:
        has_room = self.has_one_sheet and self.fullness <= 1
        return has_room and not any(_overflows(self._sheets)) and not self._continued

    def pages(self) -> list[Piece]:
        pages = list(self._sheets)
        for flow in self._continued:
            self._continue(pages, flow, tr("{title}, continued", title=flow.title))
        accent, inner = self._subject.accent(""), self._inner
        self._add_in_full(pages, 0)
        if journal := list(journal_rows(self._subject, accent, inner)):
            # The journal starts a new page, so that it can be left at home.
            first = len(pages)
            pages.append(self._running_head)
            self._add_rows(pages, journal, Prose(tr("Journal"), accent, inner, ""), tr("Journal"))
            self._add_in_full(pages, first)
        return [self._finished(page, number, len(pages)) for number, page in enumerate(pages, 1)]

    def _add_in_full(self, pages: list[Piece], first: int) -> None:
        """Appends the full texts that were cut short on the pages from index `first` on."""
        accent, inner = self._subject.accent(""), self._inner
        for title, text in list(_overflows(pages[first:])):
            flow = Prose(title, accent, inner, text)
            self._continue(pages, flow, tr("{title}, in full", title=title))

    def _finished(self, page: Piece, number: int, count: int) -> Piece:
        foot = [self._colophon]
        if count > 1:
            foot.append(footer.page_number(number, count, self._width))
        return replace(page, marks=(*page.marks, *(At(0, self._height, each) for each in foot)))

    def _sheet_pages(self, head: Piece, foot: Piece) -> list[_Plan]:
        """One page, unless the cards need more."""
        room = self._room(head, foot)
        every = list(self._panel_rows(room))
        is_one_page = sum(each.claim.least + GAP for each in every) - GAP <= room
        whole = sum(each.claim.whole + GAP for each in every) - GAP
        self.fullness = (self._height - room + whole) / self._height

        # If a second page is needed anyway, no list is cut short to save room on the first.
        pages = list(
            self._paginate(every, head, foot, lambda c: c.least if is_one_page else c.whole)
        )
        if self._subject.blank and len(pages) > 1:
            # A blank sheet's lists also keep room to write, unless that costs a further page.
            # Its rules move to the last page, which leaves that room where it is needed most.
            every += [self._full_row(bare(foot))] if foot.marks else []
            roomy = list(self._paginate(every, head, Piece(), lambda claim: claim.roomy))
            return roomy if len(roomy) <= len(pages) else pages
        return pages

    def _paginate(
        self, every: list[_PanelRow], head: Piece, foot: Piece, wish: Callable[[Heights], float]
    ) -> Iterator[_Plan]:
        room = self._room(head, foot)

        def height(row: _PanelRow) -> float:
            return row.claim.least if wish(row.claim) > room else wish(row.claim)

        rows: list[_PanelRow] = []
        for index, row in enumerate(every):
            coming = [row]
            if row.is_heading and rows:
                # A layout page starts a new page, unless it fits here or would leave a large gap.
                coming += takewhile(lambda each: not each.is_heading, every[index + 1 :])
                if sum(map(height, rows)) < room * _WELL_FILLED:
                    coming = coming[:2]
            needed = sum(height(each) + GAP for each in (*rows, *coming)) - GAP
            if rows and needed > self._room(head, foot) and not rows[-1].is_heading:
                yield head, rows, foot
                head, rows, foot = self._running_head, [], Piece()
            rows.append(row)
        yield head, rows, foot

    def _panel_rows(self, room: float) -> Iterator[_PanelRow]:
        subject, width = self._subject, self._width
        if extras := extras_panel(subject, width):
            yield self._full_row(extras)
        pages = sections(subject) if self._paged else [("", merged_rows(subject, width))]
        for title, rows in pages:
            if str(title):
                heading = section_heading(self._look, title, subject.own_accent, width)
                yield replace(self._full_row(bare(heading)), is_heading=True)
            for row in arranged(rows, self._look, width):
                yield from self._fit_row(row, room - _HEADING_ROOM * bool(str(title)))
        yield from map(self._full_row, starting_panels(subject, width))

    def _full_row(self, only: Panel) -> _PanelRow:
        return _PanelRow([[only]], [self._width], only.claim)

    def _room(self, head: Piece, foot: Piece) -> float:
        return self._height - head.height - GAP - (foot.height + GAP if foot.marks else 0)

    def _fit_row(self, row: Row, room: float) -> Iterator[_PanelRow]:
        """Lays out a row, splitting it until each part is no taller than `room`."""
        widths = column_widths(row, self._width, self._look.gutter)
        columns = [
            [panel(self._subject, card, width) for card in each.cards]
            for each, width in zip(row, widths, strict=True)
        ]
        claim = side_by_side(
            one_above_another((each.claim for each in panels), GAP * (len(panels) - 1))
            for panels in columns
        )
        cards = [card for each in row for card in each.cards]
        if claim.least <= room or (len(cards) == 1 and len(cards[0].blocks) < 2):
            self._note_set(sum(len(card.blocks) for card in cards))
            yield _PanelRow(columns, widths, claim)
            return
        self._note_set(0)
        if len(row) > 1 and all(fitting := [_how_many_fit(each, room) for each in columns]):
            for part in split_row(row, fitting):
                yield from self._fit_row(part, room)
            return
        if len(cards) == 1:
            card, half = cards[0], len(cards[0].blocks) // 2
            cards = [
                replace(card, blocks=card.blocks[:half]),
                replace(card, blocks=card.blocks[half:], aside=None),
            ]
        for card in cards:
            yield from self._fit_row(alone(card), room)

    def _sheet_page(self, head: Piece, rows: list[_PanelRow], foot: Piece) -> Piece:
        room = self._room(head, foot) - GAP * (len(rows) - 1)
        heights = shared(room, [row.claim for row in rows])
        body = stacked(head, *map(self._filled, rows, heights), gap=GAP)
        return Piece(self._height, (*body.marks, At(0, self._height - foot.height, foot)))

    def _filled(self, row: _PanelRow, height: float) -> Piece:
        marks, x = [], 0.0
        for panels, width in zip(row.columns, row.widths, strict=True):
            room = height - GAP * (len(panels) - 1)
            heights = shared(room, [each.claim for each in panels])
            # Spare height is spread over the cards, so that neighbouring columns end level.
            slack = (room - sum(heights)) / len(panels)
            pieces = []
            for each, own in zip(panels, heights, strict=True):
                piece, rests = each.fill(own + slack, self._inner)
                pieces.append(piece)
                self._continued += rests
            marks.append(At(x, 0, stacked(*pieces, gap=GAP)))
            x += width + self._look.gutter
        return Piece(height, tuple(marks))

    def _continue(self, pages: list[Piece], flow: RuledLines, title: Text) -> None:
        self._add_rows(pages, list(flow.rows()), flow, title)

    def _add_rows(
        self, pages: list[Piece], rows: list[Piece], flow: RuledLines, title: Text
    ) -> None:
        """Adds rows below the last page's content, and on as many new pages as they need."""
        bar = title_bar(self._look, title, [], flow.accent, flow.width)
        padding = self._look.padding
        around = GAP + bar.height + flow.headings.height + padding
        while rows:
            if pages[-1].height + around + sum(row.height for row in rows[:2]) > self._height:
                pages.append(self._running_head)
            room = self._height - pages[-1].height - around
            taken = [rows.pop(0)]
            while rows and sum(row.height for row in taken) + rows[0].height <= room:
                taken.append(rows.pop(0))
            body = stacked(flow.headings, *taken)
            height = bar.height + body.height + padding
            frame = framed(self._look, bar, flow.accent, self._width, height)
            card = Piece(height, (*frame, At(padding, bar.height, body)))
            pages[-1] = stacked(pages[-1], card, gap=GAP)


def _how_many_fit(panels: list[Panel], room: float) -> int:
    return sum(down <= room + GAP for down in accumulate(each.claim.least + GAP for each in panels))


def _overflows(pages: Iterable[Piece]) -> Iterator[Overflow]:
    return (m for page in pages for _, _, m in walk(page.marks) if isinstance(m, Overflow))
