"""Choice and die fields of a game file, whose choices each have a numeric value."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from sheetapp.dice import Die
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text
from sheetapp.model.values.fields import Choice, ChoiceField, Field

NONE = Choice("none", "–")
_USUAL_DICE = [4, 6, 8, 10, 12]


class ValuedChoiceField(ChoiceField, frozen=True, kw_only=True):
    values: Mapping[str, int]

    def nearest(self, value: int) -> str:
        """The key of the choice with the highest value not above `value`, or else the lowest."""
        return min(self.values, key=lambda k: (self.values[k] > value, abs(self.values[k] - value)))

    def stepped(self, key: str, steps: int) -> str:
        keys = list(self.values)
        return keys[max(0, min(len(keys) - 1, keys.index(key) + steps))]


class StatChoiceField(ValuedChoiceField, frozen=True, kw_only=True):
    """A choice whose keys name stats. Each choice's value is that stat's value on the sheet."""

    stats: tuple[str, ...]


def without_stats(column: Field) -> Field:
    """Makes a choice of stats an ordinary choice, for formulas that have no sheet to read."""
    if not isinstance(column, StatChoiceField):
        return column
    return ValuedChoiceField(column.key, column.label, choices=column.choices, values=column.values)


def choice_key(words: str) -> str:
    """Normalises text to a choice's key, in the same way as `ChoiceField.read`."""
    return re.sub(r"[\s-]+", "_", words.strip().lower())


def read_adds(node: Node, derived: Mapping[str, object]) -> dict[str, int]:
    for entry in node.entries():
        entry.key_among(derived)
    return {entry.key: entry.number() for entry in node.entries()}


def read_choice_field(
    node: Node,
    derived: Mapping[str, object],
    stats: Mapping[str, Text],
    has_kits: bool,
    of_table: Callable[[Node], list[tuple[Choice, int]]],
    **common: Any,
) -> ValuedChoiceField:
    is_die = node["type"].raw == "die"
    listed = node["sides" if is_die else node.only_one("choices", "stats", "table") or "choices"]
    if is_die:
        answers = [_die(each) for each in (listed or listed.with_raw(_USUAL_DICE)).items()]
    elif listed.key == "stats":
        answers = [(Choice(each.raw, each.among(stats)), 0) for each in listed.items()]
        common["stats"] = tuple(choice.key for choice, _ in answers)
    elif listed.key == "table":
        answers = of_table(listed)
    elif isinstance(listed.raw, dict):
        answers = [_described(each, derived) for each in listed.entries()]
    else:
        answers = [(Choice(choice_key(each.string()), each.text()), 0) for each in listed.items()]
    if not answers:
        raise listed.expected("sides = [6, 8]" if is_die else 'choices = ["Light", "Heavy"]')
    # An option is always in force, so a "–" there would make a target of 0.
    is_picked_later = has_kits or (listed.key == "table" and node.path[0] != "options")
    if is_picked_later and not node["default"]:
        own = [each for each in answers if each[0].key == NONE.key]
        answers = [*(own or [(NONE, 0)]), *(each for each in answers if each not in own)]
    values: dict[str, int] = {}
    for choice, value in answers:
        if choice.key in values:
            raise listed.mistake(mistakes.taken(choice.key))
        values[choice.key] = value
    default = read_choice(node["default"], values) if node["default"] else next(iter(values))
    choices = tuple(choice for choice, _ in answers)
    kind = StatChoiceField if "stats" in common else ValuedChoiceField
    return kind(node.key, node.label(), choices=choices, values=values, default=default, **common)


def read_choice(node: Node, keys: Mapping[str, int]) -> str:
    """Reads a choice's key. A die may be given as its number of sides."""
    words = f"d{node.raw}" if type(node.raw) is int else node.string()
    words = NONE.key if words == "d0" and words not in keys else words
    return node.with_raw(choice_key(words)).one_of(keys)


def _die(node: Node) -> tuple[Choice, int]:
    sides = node.number()
    return Choice(f"d{sides}", Die(sides).name) if sides else NONE, sides


def _described(node: Node, derived: Mapping[str, object]) -> tuple[Choice, int]:
    node = node.spelled_out("value" if type(node.raw) is int else "label")
    adds = read_adds(node["adds"], derived)
    icon, accent = node["icon"].string(""), node["color"].string("")
    choice = Choice(node.key, node.label(), node["short"].text(""), adds, icon, accent)
    return choice, node["value"].number(0)
