"""The GM's summary of a fight: scaled to one page if that stays legible, or else on several."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.party.prepared import unnumbered
from sheetapp.model.party.things import is_blank_purse, things_of
from sheetapp.paper.blocks.boxes import strokes
from sheetapp.paper.blocks.tracks import MOST_BOXES
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.pages.footer import page_number
from sheetapp.paper.pages.party_things import things_rows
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
from sheetapp.paper.typesetting.text_metrics import one_line, shortened, width_of, wrapped
from sheetapp.paper.typesetting.text_pieces import capitals, text_block
from sheetapp.structs import replace
from sheetapp.view.party.fight import CombatantView, FightView
from sheetapp.view.party.notes import notes_of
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


def roster_pages(
    fight: FightView, options: PaperOptions, width: float, height: float
) -> list[ComposedPage]:
    for scale in _SCALES_WITH_BOXES:
        table = _Table(fight, options, width / scale)
        room = height / scale
        if page := table.on_one_page(map(table.row, fight.combatants), room):
            return [ComposedPage(_with_spare_lines(page, table.width, room), scale)]
    for scale in _CROWDED_SCALES if table.has_members else ():
        table = _Table(fight, options, width / scale)
        if page := table.on_one_page(table.tight_rows(), height / scale):
            return [ComposedPage(page, scale)]
    return _several_pages(_Table(fight, options, width), height)


class _Table:
    def __init__(self, fight: FightView, options: PaperOptions, width: float) -> None:
        self.fight, self.width = fight, width
        self.has_members = not all(each.is_foe for each in fight.combatants)
        self._accent = accent_named(fight.game.accent, options.colour)
        self._hides_secrets = options.hide_secrets
        first = fight.order_label, tr("Name"), fight.game.health_label, tr("Condition")
        labels = [*first, *fight.number_labels, tr("Notes")]
        headings = [capitals(each) for each in labels]
        rows, key = [self._cells(each) for each in fight.combatants], Piece()
        if _would_break(headings, rows, width):
            headings, key = _with_key(labels, width)
        self._widths = _widths(headings, rows, width)
        line = _line(headings, self._widths, [HEADING] * len(headings), 4)
        ruled = stacked(key, line, Piece(0, (rule(0, 0, width, INK, 0.9),)))
        self.headings = ruled if fight.combatants else Piece()

    def on_one_page(self, rows: Iterable[Piece], room: float) -> Piece | None:
        """The whole summary, or None if it is taller than `room`."""
        pieces = chain(self.head(self.width), [self.headings], rows, self.things())
        first, *more = _paginate(pieces, room, Piece(), most=2)
        return None if more else first

    def title(self, style: Style, width: float) -> Piece:
        game = self.fight.game
        look = LOOKS[game.look.name]
        return stacked(
            text_block(look.as_title(game.name), look.display.at(10).inked(self._accent), width),
            text_block(shortened(self.fight.name, 80), style, width),
            Piece(3),
        )

    def head(self, width: float) -> Iterator[Piece]:
        yield self.title(NAME, width)
        yield text_block(shortened(self.fight.encounter, 200), _BOLD, width)
        for foe, text in notes_of(self.fight):
            yield from _note(foe, text, width)
        yield Piece(8)

    def things(self) -> Iterator[Piece]:
        every = things_of(self.fight.things, self.fight.game)
        shown = [each for each in every if each.is_public or not self._hides_secrets]
        # Empty purses alone are not worth a heading.
        is_empty = all(is_blank_purse(each.record) for each in shown)
        return things_rows([] if is_empty else shown, self._accent, self.width)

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
        numbers, side = dict(each.shown.numbers), each.side_label if self.has_members else ""
        return [
            each.initiative,
            shortened(each.name, 80),
            each.health_text,
            each.condition.label,
            *(numbers.get(label, "") for label in self.fight.number_labels),
            shortened(joined(", ", [side, *each.shown.effects]), 200),
        ]

    def _attacks(self, each: CombatantView) -> list[Piece]:
        width = self.width - self._widths[0]
        texts = zip(_attack_texts(each), (_SMALL, REMARK), strict=True)
        return [
            text_block(shortened(text, 400), style, width) for text, style in texts if str(text)
        ]


def _note(foe: str, text: str, width: float) -> Iterator[Piece]:
    """One piece for each line, so that a long note can go on over a page."""
    paragraphs = map(one_line, text.splitlines())
    lines = (line.strip() for each in paragraphs for line in wrapped(each, _NOTES, width))
    name = text_block(shortened(foe, 80), _BOLD.at(_NOTES.nominal), width)
    above = stacked(Piece(5), name) if foe else Piece()
    for line in lines:
        words = TextRun(0, _NOTES.size, line, _NOTES)
        yield stacked(
            above, Piece(_NOTES.leading + 1, (words,)) if line else Piece(_NOTES.leading / 2)
        )
        above = Piece()


def _attack_texts(each: CombatantView) -> tuple[Text, Text]:
    """Texts for a combatant's attacks, and for what is left of its reserves, such as spells."""
    attacks = attacks_text(each.sheet, each.is_kept) if each.sheet else ""
    return attacks, joined(" · ", each.shown.reserves)


def _longest_word(heading: str) -> float:
    return max((width_of(word, HEADING) for word in heading.split()), default=0)


def _figure_widths(headings: Sequence[str], rows: Sequence[Sequence[Text]]) -> list[float]:
    """What each column needs, other than the name and the notes."""

    def needed(column: int) -> float:
        cells = (width_of(str(row[column]), WRITING) for row in rows)
        widest = max(_NARROWEST_CELL - _GAP, _longest_word(headings[column]), *cells)
        return min(_WIDEST_CELL, widest) + _GAP + 0.1

    return [needed(column) for column in (0, *range(2, len(headings) - 1))]


def _would_break(headings: Sequence[str], rows: Sequence[Sequence[Text]], width: float) -> bool:
    is_crowded = sum(_figure_widths(headings, rows)) > width * _SHARE_OF_FIGURES
    return is_crowded or max(map(_longest_word, headings)) > _WIDEST_CELL


def _with_key(labels: Sequence[Text], width: float) -> tuple[list[str], Piece]:
    """Headings with a number in place of each long one of the game's, and the key to those."""
    headings, names = [capitals(each) for each in labels], list[Text]()
    for column in (2, *range(4, len(labels) - 1)):
        if _longest_word(headings[column]) > _NARROWEST_CELL:
            headings[column] = f"({len(names) + 1})"
            names.append(joined("\N{NO-BREAK SPACE}", [headings[column], labels[column]]))
    return headings, text_block(joined(" · ", names), REMARK, width, shrink=1)


def _widths(headings: Sequence[str], rows: Sequence[Sequence[Text]], width: float) -> list[float]:
    """Column widths: numbers get the room that they need, and name and notes share the rest."""
    figures = _figure_widths(headings, rows)
    squeeze = min(1, width * _SHARE_OF_FIGURES / sum(figures))
    order, *others = (each * squeeze for each in figures)
    rest = width - order - sum(others)
    return [order, rest * 0.64, *others, rest * 0.36]


def _several_pages(table: _Table, height: float) -> list[ComposedPage]:
    width, room = table.width, height - _FOOT
    title = table.title(TITLE.at(16), width)
    pages = _paginate(table.head(width), room, title)
    if rows := list(map(table.row, table.fight.combatants)):
        rows[0] = stacked(table.headings, rows[0])
        if pages[-1].height + rows[0].height > room:
            pages.append(title)
        pages[-1:] = _paginate([pages[-1], *rows], room, stacked(title, table.headings))
    pages[-1:] = _paginate([pages[-1], *table.things()], room, title)
    pieces = [*pages[:-1], _with_spare_lines(pages[-1], width, room)]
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
