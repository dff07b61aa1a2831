"""Reads [fields]: the values that a sheet stores."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, TypeGuard

from msgspec import Struct

from sheetapp.homebrew.formulas.choice_fields import read_adds, read_choice_field
from sheetapp.homebrew.formulas.names import KEYWORDS, THIS
from sheetapp.homebrew.sheet.bags import read_bag
from sheetapp.homebrew.sheet.boxes import read_boxes
from sheetapp.homebrew.sheet.column_rules import with_rules
from sheetapp.homebrew.sheet.ladders import Ladders
from sheetapp.homebrew.sheet.tables import Tables
from sheetapp.homebrew.sheet.tracks import (
    STEPPING_DIE,
    check_names,
    read_row_track,
    read_size,
    read_stepping_die,
    read_track,
)
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_NUMBER, MAX_PIPS, MAX_PROSE, MAX_TRACK
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, tr
from sheetapp.model.values.character import NAME, NOTES, PORTRAIT, SHARED_KEYS
from sheetapp.model.values.fields import (
    Field,
    ListField,
    NumberField,
    TextField,
    ToggleField,
    TrackField,
    without_controls,
)
from sheetapp.model.values.stepping_dice import SteppingDieField

_STAT_TYPES = ("number", "track", "boxes", STEPPING_DIE)
_ACTION_WORDS = (THIS, "total", "natural", "success", "failure", "previous", "amount", "modifier")


class Keys:
    """The keys in use. Fields, derived values, options and actions share one namespace."""

    def __init__(self) -> None:
        self._taken = {*SHARED_KEYS, *KEYWORDS, *_ACTION_WORDS}

    def check(self, node: Node, key: str) -> None:
        if key in self._taken or re.match(r"d\d", key):
            raise node.mistake(mistakes.taken(key))

    def claim(self, node: Node, key: str = "") -> str:
        self.check(node, key or node.key)
        self._taken.add(key or node.key)
        return key or node.key


class DeclaredTrack(Struct, frozen=True):
    """A track such as `hp`: the amount left, derived from `hp_max` and the stored `hp_lost`."""

    node: Node
    field: TrackField

    @property
    def key(self) -> str:
        return self.node.key

    @property
    def status(self) -> str:
        return f"{self.key}_state" if self.node["states"] else ""


def by_file_name(fields: Collection[Field], gives_ratings: bool) -> dict[str, Field]:
    """Fields by their keys in the file, where a track is `hp` and not `hp_lost`.

    With `gives_ratings`, a stepping die's plain name means its rating, as it does in a kit.
    """
    named = {f.key: f for f in fields if not isinstance(f, TrackField)}
    for track in (each for each in fields if isinstance(each, TrackField)):
        size = named.get(track.size)
        named |= {f"{track.left}_max": size} if size else {}
        is_rating = gives_ratings and isinstance(track, SteppingDieField)
        named[track.left] = size if size and is_rating else track
    return named


class Stored(Struct, frozen=True, dict=True):
    fields: dict[str, Field]
    tracks: dict[str, DeclaredTrack]
    nodes: dict[str, Node]
    """The entries of [fields], by their keys in the file."""
    dice: dict[str, SteppingDieField]
    """The stepping dice, by their keys in the file."""

    @cached_property
    def named_in_actions(self) -> Mapping[str, Field]:
        return by_file_name(self.fields.values(), gives_ratings=False)

    @cached_property
    def named_in_kits(self) -> Mapping[str, Field]:
        return by_file_name(self.fields.values(), gives_ratings=True)

    def gauge(self, key: str) -> TrackField | None:
        """The stored field of the track or stepping die that the file calls `key`."""
        return self.tracks[key].field if key in self.tracks else self.dice.get(key)

    def chosen(self, key: str) -> Field | None:
        """What a new character is given under that key: for a track or a die, its size."""
        gauge = self.gauge(key)
        return self.fields.get(gauge.size if gauge else key)


class FieldReader:
    def __init__(self, top: Node, tables: Tables, ladders: Ladders) -> None:
        self._tables, self._ladders, self._kits = tables, ladders, top["kits"]
        self.derived = {each.key: each.spelled_out("formula") for each in top["derived"].entries()}
        numbers = (f for f in top["fields"].entries() if f["type"].raw in _STAT_TYPES)
        self._stats = {each.key: each.label() for each in (*numbers, *self.derived.values())}

    def stored(self, section: Node, keys: Keys) -> Stored:
        name = TextField(NAME, tr("Name"), locks=True, suggestions=self._tables.names())
        stored = Stored({NAME: name}, {}, {}, {})
        for node in section.entries():
            stored.nodes[keys.claim(node)] = node
            if node["type"].raw == "track":
                _add_track(node, stored, keys)
            elif node["type"].raw == STEPPING_DIE:
                _add_stepping_die(node, stored, keys)
            else:
                stored.fields[node.key] = self.field(node, on_sheet=True)
        stored.fields.update({NOTES.key: NOTES, PORTRAIT.key: PORTRAIT})
        return stored

    def field(self, node: Node, on_sheet: bool = False) -> Field:
        """Reads one field. `on_sheet` is False for a list's column or an option."""
        derived = self.derived if on_sheet else {}
        kits = self._kits[node.key].entries() if on_sheet else []
        match node["type"].raw:
            case "text":
                return self._text(node, on_sheet, kits)
            case "number":
                return self._number(node)
            case "toggle":
                default, adds = node["default"].flag(), read_adds(node["adds"], derived)
                return ToggleField(
                    node.key, node.label(), default=default, modifiers=adds, **_common(node)
                )
            case "boxes":
                return read_boxes(node, not on_sheet, **_common(node))
            case "bag" | "deck":
                return read_bag(node, **_common(node))
            case "list":
                return self._list(node)
        return read_choice_field(
            node, derived, self._stats, bool(kits), self._tables.choices, **_common(node)
        )

    def _text(self, node: Node, on_sheet: bool, kits: list[Node]) -> TextField:
        grows, is_secret = node["grows"].flag(), node["secret"].flag()
        is_long = grows or node["long"].flag()
        if is_secret and (is_long or not on_sheet or kits):
            raise node["secret"].mistake(mistakes.secret_in_view())
        suggested = self._tables.words(node["suggest"]) if node["suggest"] else ()
        suggested = (*dict.fromkeys([*map(kit_name, kits), *suggested]),) if kits else suggested
        lines = node["default"].string("", MAX_PROSE)
        return TextField(
            node.key,
            node.label(),
            default=without_controls(lines, is_long),
            multiline=is_long,
            grows=grows,
            secret=is_secret,
            suggestions=suggested,
            **_common(node),
        )

    def _number(self, node: Node) -> NumberField:
        low = node["min"].number(-MAX_NUMBER)
        high = node["max"].number(MAX_NUMBER, low=low)
        default = node["default"].number(max(low, min(high, 0)), low, high)
        if pips := node["pips"].number(0, 1, max(1, min(high, MAX_PIPS))):
            # Each point is drawn as a pip, so the limits are tighter.
            low = node["min"].number(0, -MAX_TRACK, pips)
            high = node["max"].number(99, pips, MAX_TRACK)
            default = node["default"].number(max(0, low), low, high)
        return NumberField(
            node.key,
            node.label(),
            default=default,
            minimum=low,
            maximum=high,
            pips=pips,
            is_bonus=node["signed"].flag(),
            ladder=self._ladders.of(node),
            **_common(node),
        )

    def _column(self, node: Node) -> tuple[Field, ...]:
        if node["type"].raw == STEPPING_DIE:
            return read_stepping_die(node, node.key)
        return read_row_track(node) if node["type"].raw == "track" else (self.field(node),)

    def _list(self, node: Node) -> ListField:
        if node["columns"][NAME]:
            raise node["columns"][NAME].mistake(mistakes.taken(NAME))
        check_names(node["columns"])
        declared = [(each, self._column(each)) for each in node["columns"].entries()]
        columns, rules = with_rules(TextField(NAME, tr("Name")), declared)
        tables = node["suggest"].items()
        return ListField(
            node.key,
            node.label(),
            columns=columns,
            rules=rules,
            add_label=node["add_label"].text("") or tr("Add"),
            suggestions=tuple(row for each in tables for row in self._tables.rows(each, columns)),
            **_common(node),
        )


def holds_things(field: Field | None) -> TypeGuard[ListField | TextField]:
    return isinstance(field, ListField) or (isinstance(field, TextField) and field.multiline)


def kit_name(kit: Node) -> Text:
    """The text that selects a text field's kit: its key, put into words if it is lower case."""
    return kit.key_in_words() if kit.key.islower() else kit.with_raw(kit.key).text()


def _common(node: Node) -> dict[str, Any]:
    short = node["short"].text("") if node["short"] else None
    return {"hint": node["hint"].prose(""), "short": short, "locks": node["locks"].flag()}


def _add_stepping_die(node: Node, stored: Stored, keys: Keys) -> None:
    rating, die = read_stepping_die(node, keys.claim(node, f"{node.key}_max"), **_common(node))
    stored.fields[rating.key] = rating
    stored.fields[keys.claim(node, die.key)] = stored.dice[node.key] = die


def _add_track(node: Node, stored: Stored, keys: Keys) -> None:
    field = read_track(node, keys.claim(node, f"{node.key}_max"))
    if not node["max"]:
        stored.fields[field.size] = read_size(node, field.size, field.size_label, **_common(node))
    stored.fields[keys.claim(node, field.key)] = field
    track = stored.tracks[node.key] = DeclaredTrack(node, field)
    if track.status:
        keys.claim(node, track.status)
