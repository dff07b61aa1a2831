"""Look: the name of a game's visual style. Paper and the window each know how to draw it."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

LookName: TypeAlias = Literal["plain", "fantasy", "ancient", "playbill", "science-fiction"]

# A game file may name these, so removing one would break files.
ACCENTS = ("red", "purple", "gold", "teal", "green", "ink")
ICONS = (
    "anchor", "backpack", "bed", "book-marked", "book-open", "bow-arrow", "brain", "clover",
    "coins", "compass", "crosshair", "crown", "dices", "drama", "eye", "flame", "flask-round",
    "footprints", "gem", "ghost", "graduation-cap", "hand-fist", "heart", "heart-crack",
    "heart-plus", "hourglass", "key", "moon", "mountain", "pyramid", "rocket", "scroll-text",
    "shield", "skull", "sparkles", "star", "sword", "swords", "tent", "trees", "users",
    "wand-sparkles", "wrench", "zap",
)  # fmt: skip
LOOKS: tuple[str, ...] = get_args(LookName)
EMBLEMS = (
    "axes", "bolt", "castle", "compass", "dagger", "dragon", "gears", "lantern", "masks", "mouse",
    "oak", "planet", "pyramid", "raven", "ship", "skull", "starship", "stones", "swords", "wolf",
)  # fmt: skip


class Look(Struct, frozen=True):
    name: LookName = "plain"
    emblem: str = ""
    """A name in `resources/emblems/`. If empty, the game's icon is used."""


PLAIN = Look()
