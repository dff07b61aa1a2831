"""A game's face, by name. Paper and the window each know how to draw it."""

from typing import Literal, TypeAlias

from msgspec import Struct

LookName: TypeAlias = Literal["plain", "fantasy", "ancient", "playbill", "science-fiction"]


class Look(Struct, frozen=True):
    name: LookName = "plain"
    emblem: str = ""
    """One of `resources/emblems/`. With none, the game's icon serves."""


PLAIN = Look()
