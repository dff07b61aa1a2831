"""The web addresses in a text. They open only when they are clicked."""

import re
from typing import NamedTuple

_MOST_LINKS = 5
_ADDRESS = (
    r"(?i)https?://([\w.-]{1,200})(?::\d+)?(?![\w.@:-])(?:[/?#](?:[^\s<>\"()]|\([^\s<>\"()]*\))*)?"
)


class WebAddress(NamedTuple):
    address: str
    site: str


def links_in(text: str) -> tuple[WebAddress, ...]:
    found = re.finditer(_ADDRESS, text) if "://" in text else ()
    links = (WebAddress(each[0].rstrip(".,;:!?"), each[1].rstrip(".")) for each in found)
    return tuple(dict.fromkeys(links))[:_MOST_LINKS]
