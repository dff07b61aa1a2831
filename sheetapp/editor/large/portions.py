"""Divides a very long page into portions, of which the canvas shows one at a time.

Building widgets for thousands of parts would take seconds, at the start and at many edits.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from sheetapp.model.game.layout import Block, Column, Inline, Layout, Stats
from sheetapp.structs import replace

MOST_PARTS = 120

Row: TypeAlias = tuple[Column, ...]
Portion: TypeAlias = Mapping[int, Row]
"""Rows by their place in the layout. A row has all its cards, but maybe not all their blocks."""


def leaves(blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks that stand for one part each, in reading order."""
    for block in blocks:
        match block:
            case Inline(inner) | Stats(inner):
                yield from leaves(inner)
            case _:
                yield block


def portions(layout: Layout, page: int) -> list[Portion]:
    """There is always one, and the page of an ordinary game has no more."""
    found: list[dict[int, Row]] = [{}]
    room = MOST_PARTS
    for place in layout.pages[page].rows if layout.pages else range(len(layout.rows)):
        for piece in _pieces(layout.rows[place]):
            size = _size(piece)
            if found[-1] and (size > room or place in found[-1]):
                found, room = [*found, {}], MOST_PARTS
            found[-1][place], room = piece, room - size
    return [*found]


def only(portion: Portion, layout: Layout) -> Layout:
    """Every other row is empty, so that each keeps its place."""
    return replace(layout, rows=tuple(portion.get(n, ()) for n in range(len(layout.rows))))


def _size(row: Row) -> int:
    return sum(1 for column in row for card in column.cards for _ in leaves(card.blocks))


def _pieces(row: Row) -> Iterator[Row]:
    """A row that is too large by itself is cut across, at the same share of each card."""
    longest = max(len(card.blocks) for column in row for card in column.cards)
    count = max(1, min(longest, -(-_size(row) // MOST_PARTS)))

    def share(blocks: tuple[Block, ...], n: int) -> tuple[Block, ...]:
        step = -(-len(blocks) // count)
        return blocks[n * step : (n + 1) * step]

    for n in range(count):
        piece = tuple(
            replace(each, cards=tuple(replace(c, blocks=share(c.blocks, n)) for c in each.cards))
            for each in row
        )
        if n == 0 or _size(piece):
            yield piece
