"""Converts Fari's pages and sections to the cards of a game's layout."""

from collections.abc import Iterator
from typing import Any

from sheetapp.i18n import Text, joined, tr
from sheetapp.storage.fari.blocks import BlockReader, PlacedBlocks
from sheetapp.storage.fari.draft import Draft
from sheetapp.storage.fari.parsing import Block, FariPage, Section
from sheetapp.storage.fari.text_fitting import cut, fixed_texts, one_line
from sheetapp.structs import replace

# The limits of a game file's layout.
_MOST_ACROSS, _MOST_IN_A_LINE, _MOST_LINES = 4, 12, 100
_LONGEST_TITLES, _LONGEST_STAT = (36, 30, 20, 16), 16
_LONGEST_PAGE_TITLE = 190
_COLOURS = "teal", "red", "purple", "gold", "green"


def lay_out(pages: list[FariPage], draft: Draft) -> None:
    titles: set[str] = set()
    for number, page in enumerate(pages, 1):
        title: Text = cut(page.label, _LONGEST_PAGE_TITLE) or tr("Page {number}", number=number)
        title = joined(" ", [title, number]) if str(title) in titles else title
        titles.add(str(title))
        first = len(draft.cards)
        is_empty = not any(_rows(page))
        if page.label and (is_empty or len(page.label) > _LONGEST_PAGE_TITLE):
            page = replace(page, rows=[[[Section(page.label, [], False)]], *page.rows])
        colour = _COLOURS[(number - 1) % len(_COLOURS)]
        for row, columns in enumerate(_rows(page), 1):
            for column, sections in enumerate(columns, 1):
                place = {"row": row, "column": column, "color": colour}
                for section in sections:
                    cards = _cards(section, _LONGEST_TITLES[len(columns) - 1], draft)
                    draft.cards += ({**place, **card} for card in cards)
        if len(draft.cards) > first:
            draft.cards[first] = {"page": title, **draft.cards[first]}


def _rows(page: FariPage) -> Iterator[list[list[Section]]]:
    for row in page.rows:
        columns = [column for column in row if column]
        yield from (columns[at : at + _MOST_ACROSS] for at in range(0, len(columns), _MOST_ACROSS))


def _cards(section: Section, longest_title: int, draft: Draft) -> Iterator[dict[str, Any]]:
    title, known = one_line(section.label), len(draft.fields)
    stand_in = cut(title, max(_LONGEST_TITLES)) or tr("Entry")
    placed = [
        BlockReader(block, joined(" ", [stand_in, place]), draft).placed()
        for place, block in enumerate(section.blocks, 1)
    ]
    lines = [*_lines(section.blocks, placed)]
    for end in (0, -1):
        # A divider at the top or bottom of a card is not needed.
        while lines and lines[end] == "---":
            del lines[end]
    if lines[1:] and lines[:1] == fixed_texts(title, heading=True):
        del lines[0]
    if len(title) > longest_title or not lines:
        title, lines = "", fixed_texts(section.label, heading=True) + lines
    if section.on_card:
        added = [*draft.fields.items()][known:]
        draft.at_a_glance += (key for key, field in added if field["type"] == "number")
    for start in range(0, len(lines), _MOST_LINES):
        yield {**({"title": title} if title else {}), "show": lines[start : start + _MOST_LINES]}


def _lines(blocks: list[Block], placed: list[PlacedBlocks]) -> Iterator[Any]:
    # A stat's own line has little room for its name.
    are_stats = all(
        0 < len(block.label) <= _LONGEST_STAT and len(own.line) == 1
        for block, own in zip(blocks, placed, strict=True)
        if own.roll
    )
    for group in _side_by_side(blocks, placed):
        is_all_stats = are_stats and all(each.roll for each in group)
        keys = [k for e in group for k in (*e.line, "" if is_all_stats else e.roll) if k]
        yield from group[0].above
        for start in range(0, len(keys), _MOST_IN_A_LINE):
            line = keys[start : start + _MOST_IN_A_LINE]
            yield line if line[1:] else line[0]
        yield from group[-1].below


def _side_by_side(blocks: list[Block], placed: list[PlacedBlocks]) -> Iterator[list[PlacedBlocks]]:
    """Groups blocks into lines by their widths in Fari. A heading or caption breaks the line."""
    group: list[PlacedBlocks] = []
    room = 0.0
    for block, own in zip(blocks, placed, strict=True):
        width = block.meta.get("width")
        width = width if isinstance(width, float) and 0 < width < 1 else 1
        if group and (
            width > room or own.above or group[-1].below or not (own.line and group[-1].line)
        ):
            yield group
            group = []
        room = (room if group else 1.01) - width
        group.append(own)
    if group:
        yield group
