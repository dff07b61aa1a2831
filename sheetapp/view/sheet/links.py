"""What can be clicked in a text: web addresses and dice."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sheetapp.dice.notation import NotationError, parse

_MOST_LINKS = 5
_ADDRESS = (
    r"(?i)https?://([\w.-]{1,200})(?::\d+)?(?![\w.@:-])(?:[/?#](?:[^\s<>\"()]|\([^\s<>\"()]*\))*)?"
)
_MOST_DICE = 8
_MOST_DICE_IN_TEXT = 200
_ONE_THROW = r"\d{0,3}[dDwW](?:\d{1,4}|%|F)(?:k[hl]\d)?"
# A minus with spaces around it is left out, because it is more often a dash.
_DICE = (
    rf"(?<![\w/=#@-]){_ONE_THROW}"
    rf"(?:(?: ?\+ ?|[-−×*])(?:{_ONE_THROW}|\d{{1,4}})(?!\w)){{0,6}}(?![\w@/])"
)


class WebAddress(NamedTuple):
    address: str
    site: str


def links_in(text: str) -> tuple[WebAddress, ...]:
    found = re.finditer(_ADDRESS, text) if "://" in text else ()
    links = (WebAddress(each[0].rstrip(".,;:!?"), each[1].rstrip(".")) for each in found)
    return tuple(dict.fromkeys(links))[:_MOST_LINKS]


def split_at_dice(text: str) -> Iterator[tuple[str, bool]]:
    """The whole text in pieces, each with whether it is dice that can be thrown."""
    # This first search is several times quicker, and it runs at each keystroke in long notes.
    end, matches = 0, re.finditer(_DICE, text) if re.search(r"[dDwW][\d%F]", text) else iter(())
    for found in islice(matches, _MOST_DICE_IN_TEXT):
        if _can_be_thrown(found[0]):
            yield from ((text[end : found.start()], False), (found[0], True))
            end = found.end()
    yield text[end:], False


def dice_in(text: str) -> tuple[str, ...]:
    """The first few different dice."""
    found = (words for words, is_dice in split_at_dice(text) if is_dice)
    return tuple(dict.fromkeys(found))[:_MOST_DICE]


@lru_cache(maxsize=256)
def _can_be_thrown(notation: str) -> bool:
    try:
        parse(notation)
    except NotationError:
        return False
    return True
