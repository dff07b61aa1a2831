"""Turns a page into JSON, part by part, and remembers the parts that have not changed."""

import json
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from sheetapp.forms.form import FormSource
from sheetapp.i18n import Message
from sheetapp.web.page.parts.nodes import Dialog, Part

_MOST_REMEMBERED = 2_000


class Drawn(NamedTuple):
    parts: dict[str, str]
    """Each part's JSON, by the part's name."""
    dialogs: dict[str, Dialog | FormSource]
    """The dialogs that a tap in these parts can open."""

    def take(self, other: "Drawn") -> None:
        self.parts.update(other.parts)
        self.dialogs.update(other.dialogs)


class PartCache:
    """For the pages of one link, which mostly show the same."""

    def __init__(self) -> None:
        self._remembered: dict[tuple[str, str], tuple[object, Drawn]] = {}

    def draw(self, part: Part, language: str, setting: Hashable) -> Drawn:
        """`setting` is what any part may depend on. The language must be in force."""
        key, depends = (part.name, language), (part.depends, setting)
        if (known := self._remembered.get(key)) and known[0] == depends:
            return known[1]
        drawn = Drawn({}, {})

        def plain(value: object) -> object:
            match value:
                case Message():
                    return str(value)
                case Part():
                    drawn.take(self.draw(value, language, setting))
                    return ["#", value.name]
                case Dialog() | FormSource():
                    drawn.dialogs[value.name] = value
                    return value.name
                case Mapping():
                    return dict(value)
            raise TypeError(type(value))

        drawn.parts[part.name] = json.dumps(part.draw(), default=plain, separators=(",", ":"))
        if part.depends is not None:
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered.clear()
            self._remembered[key] = depends, drawn
        return drawn
