"""The GM's summary of a fight: scaled to one page if that stays legible, or else on several."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.party.prepared import unnumbered
from sheetapp.paper.blocks.boxes import strokes
from sheetapp.paper.blocks.tracks import MOST_BOXES
from sheetapp.paper.pages.footer import page_number
from sheetapp.paper.typesetting.looks import LOOKS
from sheetapp.paper.typesetting.marks import (
    At,
    Box,
    ComposedPage,
    Mark,
    Piece,
    Rect,
    TextRun,
    rule,
    stacked,
)
from sheetapp.paper.typesetting.style import (
    HEADING,
    INK,
    NAME,
    REMARK,
    TITLE,
    WRITING,
    Style,
    accent_named,
)
from sheetapp.paper.typesetting.text_metrics import one_line, width_of, wrapped
from sheetapp.paper.typesetting.text_pieces import capitals, text_block
from sheetapp.structs import replace
from sheetapp.view.party.fight import CombatantView, FightView
from sheetapp.view.party.prepared import attacks_text

_GAP, _FOOT = 9.0, 16.0
_NARROWEST_CELL, _WIDEST_CELL = 36.0, 78.0
_SHARE_OF_FIGURES = 0.7
_BOX, _BOX_STEP = 9.5, 11.5
_BOLD, _SMALL, _NOTES = replace(WRITING, face="serif bold"), WRITING.at(8.5), WRITING.at(9.5)
_SCALES_WITH_BOXES = (1.0, 0.92, 0.85, 0.78)
"""The scales to try with health boxes. At the smallest, a box is 2.6 mm wide."""
_CROWDED_SCALES = (1.0, 0.94, 0.88, 0.83, 0.78, 0.73, 0.71)
"""The scales to try without health boxes. At the smallest, a row's small text is 6 points."""


def roster_pages(fight: FightView, colour: bool, width: float, height: float) -> list[ComposedPage]:
    accent = accent_named(fight.game.accent, colour)
    has_members = {each.is_foe for each in fight.combatants} != {True}
    for scale in _SCALES_WITH_BOXES:
        table = _Table(fight, accent, width / scale, has_members)
        room = height / scale
        if page := table.on_one_page(map(table.row, fight.combatants), room):
            return [ComposedPage(_with_spare_lines(page, table.width, room), scale)]
    for scale in _CROWDED_SCALES if has_members else ():
        table = _Table(fight, accent, width / scale, has_members)
        if page := table.on_one_page(table.tight_rows(), height / scale):
            return [ComposedPage(page, scale)]
    return _several_pages(_Table(fight, accent, width, has_members), height)


class _Table:
    def __init__(self, fight: FightView, accent: str, width: float, has_members: bool) -> None:
        self.fight, self.width = fight, width
        self._accent, self._has_members = accent, has_members
        labels = fight.order_label, tr("Name"), fight.game.health_label, tr("Condition")
        headings = [capitals(each) for each in (*labels, *fight.number_labels, tr("Notes"))]
        self._widths = _widths(headings, [self._cells(each) for each in fight.combatants], width)
        line = _line(headings, self._widths, [HEADING] * len(headings), 4)
        self.headings = stacked(line, Piece(0, (rule(0, 0, width, INK, 0.9),)))

    def on_one_page(self, rows: Iterable[Piece], room: float) -> Piece | None:
        """The whole summary, or None if it is taller than `room`."""
        pieces = chain(self.head(self.width), [self.headings], rows)
        first, *more = _paginate(pieces, room, Piece(), most=2)
        return None if more else first

    def title(self, style: Style, width: float) -> Piece:
        game = self.fight.game
        look = LOOKS[game.look.name]
        return stacked(
            text_block(look.as_title(game.name), look.display.at(10).inked(self._accent), width),
            text_block(_cut(self.fight.name, 80), style, width),
            Piece(3),
        )

    def head(self, width: float) -> Iterator[Piece]:
        yield self.title(NAME, width)
        yield text_block(_cut(self.fight.encounter, 200), _BOLD, width)
        paragraphs = map(one_line, self.fight.notes.strip().splitlines())
        lines = (line.strip() for each in paragraphs for line in wrapped(each, _NOTES, width))
        for line in lines:
            words = TextRun(0, _NOTES.size, line, _NOTES)
            yield Piece(_NOTES.leading + 1, (words,)) if line else Piece(_NOTES.leading / 2)
        yield Piece(8)

    def row(self, each: CombatantView) -> Piece:
        below, (left, size) = self._attacks(each), each.health or (0, 0)
        if each.is_foe and 0 < size <= MOST_BOXES:
            below.append(_boxes(left, size, self._accent, self.width - self._widths[0]))
        return self._row(each, below, 5.5)

    def tight_rows(self) -> Iterator[Piece]:
        """Rows without health boxes. Identical foes list their attacks only in the first row."""
        said = set[tuple[str, ...]]()
        for each in self.fight.combatants:
            kind = (unnumbered(str(each.name)), *map(str, _attack_texts(each)))
            yield self._row(each, [] if each.is_foe and kind in said else self._attacks(each), 1.5)
            said.add(kind)

    def _row(self, each: CombatantView, below: list[Piece], padding: float) -> Piece:
        cells = self._cells(each)
        styles = [WRITING, WRITING if each.is_foe else _BOLD, *[WRITING] * (len(cells) - 3), _SMALL]
        line, under = _line(cells, self._widths, styles, padding), stacked(*below, gap=2.5)
        height = line.height + (under.height + padding / 2 if below else 0)
        rest = At(self._widths[0], line.height - padding / 2, under)
        return Piece(height, (*line.marks, rest, rule(0, height, self.width)))

    def _cells(self, each: CombatantView) -> list[Text]:
        numbers, side = dict(each.numbers), each.side_label if self._has_members else ""
        return [
            each.initiative,
            _cut(each.name, 80),
            each.health_text,
            each.condition.label,
            *(numbers.get(label, "") for label in self.fight.number_labels),
            _cut(joined(", ", [side, *each.effects]), 200),
        ]

    def _attacks(self, each: CombatantView) -> list[Piece]:
        width = self.width - self._widths[0]
        texts = zip(_attack_texts(each), (_SMALL, REMARK), strict=True)
        return [text_block(_cut(text, 400), style, width) for text, style in texts if str(text)]


def _attack_texts(each: CombatantView) -> tuple[Text, Text]:
    """Texts for a combatant's attacks, and for what is left of its reserves, such as spells."""
    attacks = attacks_text(each.sheet, each.is_kept) if each.sheet else ""
    return attacks, joined(" · ", each.reserves)


def _widths(headings: Sequence[str], rows: Sequence[Sequence[Text]], width: float) -> list[float]:
    """Column widths: numbers get the room that they need, and name and notes share the rest."""

    def needed(column: int) -> float:
        words = (width_of(word, HEADING) for word in headings[column].split())
        cells = (width_of(str(row[column]), WRITING) for row in rows)
        return min(_WIDEST_CELL, max(_NARROWEST_CELL - _GAP, *words, *cells)) + _GAP + 0.1

    figures = [needed(column) for column in (0, *range(2, len(headings) - 1))]
    squeeze = min(1, width * _SHARE_OF_FIGURES / sum(figures))
    order, *others = (each * squeeze for each in figures)
    rest = width - order - sum(others)
    return [order, rest * 0.64, *others, rest * 0.36]


def _several_pages(table: _Table, height: float) -> list[ComposedPage]:
    width, room = table.width, height - _FOOT
    title = table.title(TITLE.at(16), width)
    *notes, last = _paginate(table.head(width), room, title)
    first_row, *rows = map(table.row, table.fight.combatants)
    if last.height + table.headings.height + first_row.height > room:
        notes, last = [*notes, last], title
    start = stacked(last, table.headings, first_row)
    *full, end = notes + _paginate([start, *rows], room, stacked(title, table.headings))
    pieces = [*full, _with_spare_lines(end, width, room)]
    return [
        ComposedPage(
            Piece(height, (*each.marks, At(0, room, page_number(number, len(pieces), width)))), 1
        )
        for number, each in enumerate(pieces, 1)
    ]


def _paginate(pieces: Iterable[Piece], room: float, top: Piece, most: int = 0) -> list[Piece]:
    """Fills pages of height `room`. Later pages start with `top`. Stops at `most` pages."""
    columns: list[list[Piece]] = [[]]
    used = 0.0
    for piece in pieces:
        if columns[-1] and used + piece.height > room:
            columns.append([top])
            used = top.height
        columns[-1].append(piece)
        used += piece.height
        if len(columns) == most:
            break
    return [stacked(*each) for each in columns]


def _with_spare_lines(piece: Piece, width: float, room: float) -> Piece:
    spare = Piece(26, (rule(0, 26, width),))
    return stacked(piece, *[spare] * int((room - piece.height) / spare.height))


def _boxes(left: int, size: int, accent: str, width: float) -> Piece:
    """Health boxes in groups of five, so that they can be counted at a glance."""
    group = 5 * _BOX_STEP + 4
    in_a_line = 5 * max(1, int(width // group))
    marks: list[Mark] = []
    for index in range(size):
        line, place = divmod(index, in_a_line)
        rect = Rect(place // 5 * group + place % 5 * _BOX_STEP, 1 + line * _BOX_STEP, _BOX, _BOX)
        marks += Box(rect, 2, accent), *strokes(rect, int(index < size - left))
    return Piece(-(-size // in_a_line) * _BOX_STEP, tuple(marks))


def _cut(text: Text, most: int) -> str:
    whole = str(text)
    return whole if len(whole) <= most else f"{whole[: most - 1]}…"


def _line(cells: Sequence[Text], widths: list[float], styles: list[Style], padding: float) -> Piece:
    """One row of the table. The first lines of its cells share a baseline."""
    largest = max(style.size for style in styles)
    marks = [
        At(
            sum(widths[:index]),
            padding + (largest - style.size) * 0.96,
            text_block(cell, style, widths[index] - _GAP, shrink=1 if style == HEADING else 0.8),
        )
        for index, (cell, style) in enumerate(zip(cells, styles, strict=True))
    ]
    return Piece(max(each.y + each.piece.height for each in marks) + padding, tuple(marks))
