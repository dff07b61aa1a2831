"""Rearranging a layout that is meant for a wide screen into rows for an upright page."""

from collections.abc import Iterator
from typing import TypeAlias

from sheetapp.i18n import Text
from sheetapp.paper.blocks.column_widths import least_width
from sheetapp.paper.blocks.dispatch import CardSetter, is_prose
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.pages.cards import leading_stat
from sheetapp.paper.typesetting.looks import PaperLook
from sheetapp.structs import replace
from sheetapp.view.sheet.blocks import StatsView, StatView
from sheetapp.view.sheet.sheet import CardView, ColumnView
from sheetapp.view.sheet.tables import TableView

Row: TypeAlias = tuple[ColumnView, ...]

_MOST_COLUMNS = 3
_ROOM_FOR_HANDWRITING = 50.0
"""How much wider than in type a list's names are in pencil."""


def alone(card: CardView) -> Row:
    return (ColumnView((card,)),)


def split_row(row: Row, counts: list[int]) -> tuple[Row, Row]:
    """Splits a row in two: the first `counts` cards of each column, and the remaining cards."""
    pairs = list(zip(row, counts, strict=True))
    upper = tuple(replace(each, cards=each.cards[:n]) for each, n in pairs)
    return upper, tuple(replace(each, cards=each.cards[n:]) for each, n in pairs if each.cards[n:])


def column_widths(row: Row, width: float, gutter: float) -> list[float]:
    unit = (width - gutter * (len(row) - 1)) / sum(each.weight for each in row)
    return [each.weight * unit for each in row]


def sections(subject: Subject) -> list[tuple[Text, list[Row]]]:
    """The title and rows of each page of the layout, or one untitled section if it has none."""
    view = subject.view
    found = [(page.title, [view.rows[index] for index in page.rows]) for page in view.pages]
    found = found or [("", list(view.rows))]
    found = [(title, [*filter(None, (_printed(subject, e) for e in own))]) for title, own in found]
    if subject.unplaced.blocks:
        found[-1][1].append(alone(subject.unplaced))
    return found


def _printed(subject: Subject, row: Row) -> Row:
    """The row without the cards that would be an empty frame. One with no blocks is meant so."""

    def is_printed(card: CardView) -> bool:
        is_idle = CardSetter(subject, "").prints_nothing
        return bool(card.aside) or not (card.blocks and all(map(is_idle, card.blocks)))

    columns = (replace(each, cards=tuple(filter(is_printed, each.cards))) for each in row)
    return tuple(each for each in columns if each.cards)


def merged_rows(subject: Subject, width: float) -> list[Row]:
    """Merges the layout's pages into one, pairing up single-column rows that fit side by side."""
    rows = [row for _, own in sections(subject) for row in own]
    if not subject.view.pages:
        return rows
    half = (width - subject.look.gutter) / 2 - 2 * subject.look.padding
    if subject.blank:
        half -= _ROOM_FOR_HANDWRITING
    paired: list[Row] = []
    for row in rows:
        if paired and _fits_half(paired[-1], half) and _fits_half(row, half):
            paired[-1] = tuple(replace(each, weight=1) for each in (*paired[-1], *row))
        else:
            paired.append(row)
    return paired


def _fits_half(row: Row, width: float) -> bool:
    cards = row[0].cards
    has_stats = any(isinstance(b, StatView | StatsView) for card in cards for b in card.blocks)
    return len(row) == 1 and not has_stats and not any(_is_too_wide(c, width) for c in cards)


def arranged(declared: list[Row], look: PaperLook, width: float) -> Iterator[Row]:
    """Splits crowded rows, and gives stat bands and over-wide tables a row of their own."""
    rows = list(declared)
    while rows:
        row = rows.pop(0)
        if len(row) > _MOST_COLUMNS:
            half = len(row) // 2
            rows[:0] = [row[:half], row[half:]]
            continue
        bands, wide, kept = [], [], []
        for each, own in zip(row, column_widths(row, width, look.gutter), strict=True):
            staying: list[CardView] = []
            for card in each.cards:
                if leading_stat(card):
                    bands.append(card)
                elif len(row) > 1 and _is_too_wide(card, own - 2 * look.padding):
                    wide.append(card)
                    staying += _take_prose(rows)
                else:
                    staying.append(card)
            if staying:
                kept.append(replace(each, cards=tuple(staying)))
        yield from map(alone, bands)
        if kept:
            yield _with_prose_below(tuple(kept), rows) if not wide else tuple(kept)
        yield from map(alone, wide)


def _with_prose_below(row: Row, later: list[Row]) -> Row:
    """Moves the next row's free text up under short lists, so that those are not stretched."""
    if not later or len(row) < 2 or len(later[0]) != len(row):
        return row
    blocks = (block for each in row for card in each.cards for block in card.blocks)
    is_short = any(isinstance(b, TableView) and (b.lines or b.slots) for b in blocks)
    if not (is_short and all(map(_is_all_prose, later[0]))):
        return row
    below = zip(row, later.pop(0), strict=True)
    return tuple(replace(each, cards=each.cards + other.cards) for each, other in below)


def _is_all_prose(column: ColumnView) -> bool:
    return all(is_prose(block) for card in column.cards for block in card.blocks)


def _is_too_wide(card: CardView, width: float) -> bool:
    return any(least_width(block) > width for block in card.blocks if isinstance(block, TableView))


def _take_prose(later: list[Row]) -> tuple[CardView, ...]:
    """Takes a column of free text, which fits any gap, out of the next row if that is crowded."""
    if later and len(later[0]) > _MOST_COLUMNS:
        for each in later[0]:
            if _is_all_prose(each):
                later[0] = tuple(other for other in later[0] if other is not each)
                return each.cards
    return ()
