"""The kinds of value that the schema is built from. Each collects all mistakes in its value."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct, field

from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_ENTRIES, MAX_FORMULA, MAX_KEY, MAX_NUMBER
from sheetapp.homebrew.source.node import Mistake, Node, Path

_DECLARING = (
    "tables", "ladders", "fields", "columns", "choices", "derived", "options", "offers", "actions",
    "dice", "work_out",
)  # fmt: skip
_VERDICT = "success", "failure", "margin"
_GIVES: dict[str | int, tuple[str, ...]] = {
    "for": ("this",),
    "table": ("entry", "total"),
    **dict.fromkeys(("roll", "best_of", "dice"), ("total", "natural")),
    **dict.fromkeys(("at_least", "above", "at_most", "below", "succeeds"), _VERDICT),
}
"""The names that an action's formulas have only through these keys."""
_NAME = re.compile(r"[a-z][a-z0-9_]*")


class Findings(Struct):
    mistakes: list[Mistake] = field(default_factory=list)
    lost: set[str] = field(default_factory=set)
    """The names of values that were removed as faulty. A reference to one is not reported."""

    def lose(self, path: Path, raw: object) -> None:
        """Notes the names that the value declared. A name that it only used is not lost."""
        parent, key = ("", "", *path)[-2:]
        if parent in _DECLARING:
            self.lost.add(str(key))
        if key in _DECLARING and isinstance(raw, dict):
            self.lost.update(raw)
        self.lost.update(_GIVES.get(key, ()), _GIVES.get(parent, ()))


class Kind(Struct, frozen=True, kw_only=True):
    stand_in: object = None

    def repaired(self, node: Node, findings: Findings) -> Any:
        """Like `checked`, but records a Mistake and returns a stand-in, so checking can go on."""
        try:
            return self.checked(node, findings)
        except Mistake as mistake:
            findings.mistakes.append(mistake)
            if (stand_in := mistake.stand_in or self.stand_in) is None:
                findings.lose(node.path, node.raw)
            return stand_in

    def checked(self, node: Node, findings: Findings) -> Any:
        """Returns the valid value, or raises a Mistake. A plain Kind accepts any value."""
        return node.raw


class Flag(Kind, frozen=True):
    def checked(self, node: Node, findings: Findings) -> bool:
        return node.flag()


class Whole(Kind, frozen=True):
    low: int = -MAX_NUMBER
    high: int = MAX_NUMBER

    def checked(self, node: Node, findings: Findings) -> int:
        return node.number(None, self.low, self.high)


class TextKind(Kind, frozen=True):
    limit: int

    def checked(self, node: Node, findings: Findings) -> Any:
        node.string("" if node else None, self.limit)
        return node.raw


class FormulaKind(Kind, frozen=True):
    stand_in: object = "1"

    def checked(self, node: Node, findings: Findings) -> Any:
        if not isinstance(node.raw, int | float):
            node.string(limit=MAX_FORMULA)
        elif not isinstance(node.raw, bool):
            node.number()
        return node.raw


class OneOf(Kind, frozen=True):
    words: Collection[str]

    def checked(self, node: Node, findings: Findings) -> str:
        try:
            return node.one_of(self.words)
        except Mistake as mistake:
            mistake.stand_in = mistakes.closest(mistake.unknown, self.words)
            raise


class Either(Kind, frozen=True):
    by_type: Mapping[type, Kind]
    otherwise: Kind

    def checked(self, node: Node, findings: Findings) -> Any:
        return self.by_type.get(type(node.raw), self.otherwise).repaired(node, findings)


class ListOf(Kind, frozen=True):
    item: Kind
    limit: int = MAX_ENTRIES

    def checked(self, node: Node, findings: Findings) -> Any:
        if not isinstance(node.raw, list):
            return self.item.repaired(node, findings)
        if len(node.raw) > self.limit:
            raise node.mistake(mistakes.too_many(self.limit))
        return [self.item.repaired(each, findings) for each in node.items()]


class Entries(Kind, frozen=True):
    """A table whose keys the game's author chooses."""

    item: Kind
    limit: int = MAX_ENTRIES

    def checked(self, node: Node, findings: Findings) -> dict[str, Any]:
        if len(entries := node.entries()) > self.limit:
            raise node.mistake(mistakes.too_many(self.limit))
        return {each.key: self.item.repaired(each, findings) for each in entries}


class NamedEntries(Entries, frozen=True):
    """A table whose keys must be valid names, for use in formulas and in characters' files."""

    def is_name(self, key: str) -> bool:
        return bool(_NAME.fullmatch(key))

    def checked(self, node: Node, findings: Findings) -> dict[str, Any]:
        entries = super().checked(node, findings)
        for key in [key for key in entries if len(key) > MAX_KEY or not self.is_name(key)]:
            too_long = len(key) > MAX_KEY and mistakes.too_long(MAX_KEY)
            findings.mistakes.append(node[key].mistake(too_long or mistakes.bad_name(key)))
            findings.lost |= {key, key.lower()}
            del entries[key]
        return entries


class ChoiceEntries(NamedEntries, frozen=True):
    """Takes any key that a plain list of choices gives, so that one form can become the other."""

    def is_name(self, key: str) -> bool:
        return key == key.lower() and bool(re.fullmatch(r"[^\s-]+", key))


class TableKind(Kind, frozen=True):
    keys: Mapping[str, Kind]
    required: tuple[str, ...] = ()
    bare: str = ""
    """The key that a value which is not a table is shorthand for."""

    def checked(self, node: Node, findings: Findings) -> Any:
        if self.bare and not isinstance(node.raw, dict):
            return self.keys[self.bare].repaired(node, findings)
        found = {}
        for entry in node.entries():
            if (key := entry.key) not in self.keys:
                findings.mistakes.append(entry.unknown(key, self.keys))
                key = mistakes.closest(key, self.keys.keys() - node.raw.keys())
                # The guessed key may be wrong, so mistakes in its value are not reported.
                found[key] = self.keys[key].repaired(entry, Findings()) if key else None
                findings.lost |= {*entry.raw} if isinstance(entry.raw, dict) else set()
            else:
                found[key] = self.keys[key].repaired(entry, findings)
        for key in (key for key in self.required if key not in found):
            found[key] = self.keys[key].repaired(node[key], findings)
        return dict.fromkeys(self.required, "x") | {k: v for k, v in found.items() if v is not None}


class Typed(Kind, frozen=True):
    """A table whose allowed keys depend on its `type`. A bare string is shorthand for the type."""

    types: Mapping[str, Mapping[str, Kind]]
    common: Mapping[str, Kind]

    def checked(self, node: Node, findings: Findings) -> Any:
        node, names = node.spelled_out("type"), OneOf(self.types)
        # If `type` is missing, the likeliest mistake is that it is misspelt.
        given = node[mistakes.closest("type", node.raw) if not node["type"] else "type"]
        if given.key != "type" and given:
            findings.mistakes.append(given.unknown(given.key, ["type"]))
        if (name := names.repaired(given or node["type"], findings)) is None:
            findings.lost.add(node.key)
            return None
        rest = node.with_raw({key: raw for key, raw in node.raw.items() if key != given.key})
        keys = {"type": names, **self.common, **self.types[name]}
        return {**TableKind(keys).checked(rest, findings), "type": name}
