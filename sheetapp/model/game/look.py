"""Look: the name of a game's visual style. Paper and the window each know how to draw it."""

from typing import Literal, TypeAlias

from msgspec import Struct

LookName: TypeAlias = Literal["plain", "fantasy", "ancient", "playbill", "science-fiction"]


class Look(Struct, frozen=True):
    name: LookName = "plain"
    emblem: str = ""
    """A name in `resources/emblems/`. If empty, the game's icon is used."""


PLAIN = Look()
