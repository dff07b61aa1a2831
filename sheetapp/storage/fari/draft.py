"""A game and its character, while they are put together."""

import json
import re
import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import Any

from msgspec import Struct, field

from sheetapp.i18n import Message, Text, joined, unmarked

# What a game's file keeps for itself, or a roll would read as dice.
_RESERVED = re.compile(
    r"(name|notes|portrait|and|or|not|where|true|false|this|total|natural|success|failure|previous"
    r"|amount|modifier|margin|entry|target|if|min|max|abs|sum|count|showing|highest|lowest|matches"
    r"|dice|face|roll|[dwf]|[a-z]\d.*|roll_.*|.*_(max|min))"
)
_LONGEST_KEY = 24
_MOST_FOR_ONE_ACTION = 100
# A game's file refuses these as an endless number or key, even inside a text.
_LIKE_NO_TEXT = re.compile(r"(?<=[0-9a-fA-F_]{150})[0-9a-fA-F_]|\.(?=(?:\s*[\w\"'-]+\s*\.){10})")


class Draft(Struct):
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)
    actions: dict[str, dict[str, Any]] = field(default_factory=dict)
    tables: dict[str, list[Text]] = field(default_factory=dict)
    cards: list[dict[str, Any]] = field(default_factory=list)
    at_a_glance: list[str] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)
    losses: list[Text] = field(default_factory=list)

    def free_key(self, label: Text, usual: str) -> str:
        """For a GM to write in formulas."""
        letters = unicodedata.normalize("NFKD", _language_free(label)).encode("ascii", "ignore")
        stem = "_".join(re.findall("[a-z0-9]+", letters.decode().lower()))[:_LONGEST_KEY].strip("_")
        if not re.match("[a-z]", stem) or _RESERVED.fullmatch(stem):
            stem = f"{usual}_{stem}".strip("_") + "_" * stem.endswith(("max", "min"))
        keys = (f"{stem}_{n}" if n > 1 else stem for n in count(1))
        return next(key for key in keys if key not in self.fields and key not in self.actions)

    def add_field(self, key: str, kind: str, value: object, **settings: object) -> str:
        self.fields[key] = {"type": kind, **settings}
        # An empty one too, so that a later export can clear it.
        self.values[key] = value
        return key

    def add_skill_roll(self, skill: str, dice: str, label: Text) -> str:
        """Skills that have the same dice share an action. Gives the skill's own."""
        stem = "roll_" + re.sub("[^a-z0-9]", "", dice.lower())[:12]
        own: dict[str, Any] = {
            "label": label,
            "for": [],
            "roll": f"{dice} + this",
            "at_least": "target",
        }
        for key in (f"{stem}_{n}" if n > 1 else stem for n in count(1)):
            action = self.actions.setdefault(key, own)
            if action["roll"] == own["roll"] and len(action["for"]) < _MOST_FOR_ONE_ACTION:
                action["for"].append(skill)
                return f"{key}_{skill}"
        raise AssertionError

    def lose(self, where: Text, what: Text) -> None:
        self.losses.append(joined(": ", [where, what]))

    @property
    def game_id(self) -> str:
        """The same for one structure in any language, and whether or not it is in capitals."""
        parts = [self.fields, self.actions, self.cards]
        shape = json.dumps(parts, default=_language_free, ensure_ascii=False).upper()
        return f"fari-{sha256(shape.encode()).hexdigest()[:12]}"

    def game_text(self, top: dict[str, Any], options: dict[str, Any]) -> str:
        """A line for each field, as the guide writes them. TOML libraries give each a heading."""
        sections = {
            "": {"format": 2, "id": self.game_id, **top},
            "[tables]": self.tables,
            "[fields]": self.fields,
            "[options]": options if any("at_least" in e for e in self.actions.values()) else {},
            "[actions]": self.actions,
            "[party]": {"numbers": self.at_a_glance[:6]} if self.at_a_glance else {},
        }
        parts = [*sections.items(), *(("[[layout.cards]]", card) for card in self.cards)]
        return "\n".join("".join(_lines(*each)) for each in parts if each[1])


def _language_free(text: Text | int) -> str:
    if isinstance(text, Message):
        return re.sub(
            r"\{(\w+)\}", lambda name: _language_free(text.arguments[name[1]]), text.source
        )
    return str(text)


def _lines(heading: str, entries: dict[str, Any]) -> Iterator[str]:
    yield heading and f"{heading}\n"
    for key, value in entries.items():
        if key == "show":
            yield "show = [\n" + "".join(f"  {_toml(each)},\n" for each in value) + "]\n"
        else:
            yield f"{key} = {_toml(value)}\n"


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    written = json.dumps(value, ensure_ascii=False, default=unmarked)
    return _LIKE_NO_TEXT.sub(lambda sign: f"\\u{ord(sign[0]):04x}", written)
