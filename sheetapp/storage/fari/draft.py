"""The game and the character that an import from Fari builds up, block by block."""

import json
import re
import unicodedata
from hashlib import sha256
from typing import Any

import tomlkit
from msgspec import Struct, field

from sheetapp.i18n import Message, Text, joined, storable_text
from sheetapp.model.values.names import numbered_names

# Names that a game file reserves, or that a roll would read as dice.
_RESERVED = re.compile(
    r"(name|notes|portrait|and|or|not|where|true|false|this|total|natural|success|failure|previous"
    r"|amount|modifier|margin|entry|target|if|min|max|abs|sum|count|showing|highest|lowest|matches"
    r"|dice|face|roll|[dwf]|[a-z]\d.*|roll_.*|.*_(max|min))"
)
_LONGEST_KEY = 24
_MOST_FOR_ONE_ACTION = 100
# The game loader refuses very long runs of digits or dots, even in a string, unless escaped.
_REFUSED_RUN = re.compile(r"(?<=[0-9a-fA-F_]{150})[0-9a-fA-F_]|\.(?=(?:\s*[\w\"'-]+\s*\.){10})")


class Draft(Struct):
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)
    actions: dict[str, dict[str, Any]] = field(default_factory=dict)
    tables: dict[str, list[Text]] = field(default_factory=dict)
    cards: list[dict[str, Any]] = field(default_factory=list)
    at_a_glance: list[str] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)
    losses: list[Text] = field(default_factory=list)

    def free_key(self, label: Text, usual: str) -> str:
        """An unused key made from the label, so that a GM can recognise it in formulas."""
        letters = unicodedata.normalize("NFKD", _language_free(label)).encode("ascii", "ignore")
        stem = "_".join(re.findall("[a-z0-9]+", letters.decode().lower()))[:_LONGEST_KEY].strip("_")
        if not re.match("[a-z]", stem) or _RESERVED.fullmatch(stem):
            stem = f"{usual}_{stem}".strip("_") + "_" * stem.endswith(("max", "min"))
        return next(
            k for k in numbered_names(stem, "_{}") if k not in self.fields and k not in self.actions
        )

    def add_skill_roll(self, skill: str, dice: str, label: Text) -> str:
        """Skills that have the same dice share an action. Returns its key for this skill."""
        stem = "roll_" + re.sub("[^a-z0-9]", "", dice.lower())[:12]
        roll = f"{dice} + this"
        own: dict[str, Any] = {"label": label, "for": [], "roll": roll, "at_least": "target"}
        for key in numbered_names(stem, "_{}"):
            action = self.actions.setdefault(key, own)
            if action["roll"] == roll and len(action["for"]) < _MOST_FOR_ONE_ACTION:
                break
        action["for"].append(skill)
        return f"{key}_{skill}"

    def lose(self, where: Text, what: Text) -> None:
        self.losses.append(joined(": ", [where, what]))

    @property
    def game_id(self) -> str:
        """A hash of the structure, ignoring language and case, so like characters share a game."""
        parts = [self.fields, self.actions, self.cards]
        shape = json.dumps(parts, default=_language_free, ensure_ascii=False).upper()
        return f"fari-{sha256(shape.encode()).hexdigest()[:12]}"

    def game_text(self, top: dict[str, Any], options: dict[str, Any]) -> str:
        """The game's TOML, with one line for each field, as the homebrew guide writes them."""
        document = _table({"format": 2, "id": self.game_id, **top})
        sections: dict[str, dict[str, Any]] = {
            "tables": self.tables,
            "fields": self.fields,
            "options": options if any("at_least" in e for e in self.actions.values()) else {},
            "actions": self.actions,
            "party": {"numbers": self.at_a_glance[:6]} if self.at_a_glance else {},
        }
        document |= {name: _table(entries) for name, entries in sections.items() if entries}
        if cards := [_table(card) for card in self.cards]:
            for card in cards:
                card["show"].multiline(True)
            document["layout"] = {"cards": cards}
        return _REFUSED_RUN.sub(lambda sign: f"\\u{ord(sign[0]):04x}", tomlkit.dumps(document))


def _language_free(text: Text | int) -> str:
    if isinstance(text, Message):
        return re.sub(
            r"\{(\w+)\}", lambda name: _language_free(text.arguments[name[1]]), text.source
        )
    return str(text)


def _table(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: _inline(value) for key, value in entries.items()}


def _inline(value: object) -> object:
    """tomlkit would give each plain dict a heading of its own."""
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update(_table(value))
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return storable_text(value) if isinstance(value, Message) else value
