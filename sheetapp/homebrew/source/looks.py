"""Reads the look, the icon, the colour and the tone that a part of a game names."""

from typing import cast

from sheetapp.homebrew.source.node import Node
from sheetapp.model.game.look import Look, LookName
from sheetapp.model.values.derived import Tone


def look_of(top: Node) -> Look:
    return Look(cast(LookName, top["look"].string("plain")), top["emblem"].string(""))


def icon_of(node: Node, default: str = "") -> str:
    return node["icon"].string(default)


def accent_of(node: Node, default: str = "") -> str:
    return node["color"].string(default)


def tone_of(node: Node, default: Tone = "plain") -> Tone:
    return cast(Tone, node["tone"].string(default))
