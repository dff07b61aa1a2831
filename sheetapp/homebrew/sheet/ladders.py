"""Reads [ladders]: names for numbers."""

import re

from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.model.values.ladders import NO_LADDER, Ladder


class Ladders:
    def __init__(self, section: Node) -> None:
        self._ladders = {each.key: _ladder(each) for each in section.entries()}

    def of(self, node: Node) -> Ladder:
        return node["ladder"].among(self._ladders) if node["ladder"] else NO_LADDER


def _ladder(node: Node) -> Ladder:
    rungs = {}
    for entry in node.entries():
        if not re.fullmatch(r"[+-]?[0-9]{1,7}", key := entry.key.replace("−", "-")):
            raise entry.mistake(mistakes.expected('2 = "Good"', entry.key))
        rungs[int(key)] = entry.text()
    return Ladder(tuple(sorted(rungs.items(), reverse=True)))
