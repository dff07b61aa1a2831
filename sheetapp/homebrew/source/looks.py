"""The looks, emblems, icons and colours that a game may name. Removing one would break files."""

from typing import cast, get_args

from sheetapp.homebrew.source.node import Node
from sheetapp.model.game.look import Look, LookName
from sheetapp.model.values.derived import Tone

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


def look_of(top: Node) -> Look:
    return Look(cast(LookName, top["look"].string("plain")), top["emblem"].string(""))


def icon_of(node: Node, default: str = "") -> str:
    return node["icon"].string(default)


def accent_of(node: Node, default: str = "") -> str:
    return node["color"].string(default)


def tone_of(node: Node, default: Tone = "plain") -> Tone:
    return cast(Tone, node["tone"].string(default))
