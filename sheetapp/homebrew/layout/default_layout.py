"""Default cards for whatever [layout] leaves out, which is everything if a game has none."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from sheetapp.homebrew.layout.blocks import BlockReader
from sheetapp.homebrew.source.limits import MAX_ENTRIES
from sheetapp.i18n import Text, tr
from sheetapp.model.game.layout import Card, Column

_T = TypeVar("_T")
_STATS_ACROSS = 6
_CARDS_ACROSS = 3
_LISTS_ACROSS = 2


def rows_for_the_rest(blocks: BlockReader, accent: str) -> Iterator[tuple[Column, ...]]:
    def rest(wanted: Callable[[str], bool]) -> list[str]:
        return [key for key in blocks.keys if key not in blocks.placed and wanted(key)]

    def cards(title: Text, keys: list[str], colour: str = "") -> list[Card]:
        """None is longer than a file may declare, so that the editor can write them out."""
        shares = _evenly(keys, MAX_ENTRIES)
        bodies = (tuple(block for key in each for block in blocks.of(key)) for each in shares)
        return [Card(title, body, accent=colour) for body in bodies if body]

    def is_button(key: str) -> bool:
        return key in blocks.actions and not blocks.actions[key].is_follow_up

    def uses_bag(bag: str, key: str) -> bool:
        return is_button(key) and bag in blocks.actions[key].move.uses

    def is_detail(key: str) -> bool:
        if key in blocks.derived:
            return not blocks.derived[key]["hidden"].flag()
        return not blocks.is_action(key) and blocks.fits_a_line(key)

    stats = _evenly(rest(blocks.is_stat), _STATS_ACROSS)
    if lines := tuple(blocks.line(keys, "") for keys in stats):
        yield (Column((Card("", lines, accent=accent),)),)
    tracks = rest(lambda key: key in blocks.stored.tracks)
    harm_and_rest = rest(
        lambda key: is_button(key) and not blocks.actions[key].move.changed.isdisjoint(tracks)
    )
    play = cards("", tracks + harm_and_rest, "red")
    for bag in rest(blocks.is_bag):
        play += cards("", [bag, *rest(partial(uses_bag, bag))])
    play += cards(tr("Details"), rest(is_detail))
    rolls_first = sorted(rest(is_button), key=lambda key: blocks.actions[key].move.throw is None)
    play += cards(tr("Actions"), rolls_first)
    wide = [
        card
        for key in rest(blocks.is_list) + rest(blocks.is_long)
        for card in cards(blocks.stored.fields[key].label, [key])
    ]
    for row in (*_evenly(play, _CARDS_ACROSS), *_evenly(wide, _LISTS_ACROSS)):
        yield tuple(Column((card,)) for card in row)


def _evenly(things: Sequence[_T], most: int) -> list[Sequence[_T]]:
    """Splits `things` evenly into as few rows as possible, with the longer rows first."""
    rows = -(-len(things) // most)
    ends = [-(-len(things) * row // rows) for row in range(1, rows + 1)]
    return [things[start:end] for start, end in zip([0, *ends], ends, strict=False)]
