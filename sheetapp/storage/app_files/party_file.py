"""Each party and its fight, kept across launches."""

from datetime import datetime
from itertools import takewhile
from typing import Any

import msgspec

from sheetapp.i18n import Problem, storable_text, tr
from sheetapp.model.party.fight import MOST_SEATS, Fight, Seat
from sheetapp.model.party.things import things_from_json, things_to_json
from sheetapp.model.values.bag_fields import read_bag_state
from sheetapp.model.values.fields import (
    Choice,
    ChoiceField,
    Field,
    ListField,
    NumberField,
    TextField,
    ToggleField,
    Values,
    known_values,
    read_values,
)
from sheetapp.storage.app_files.app_file import AppFile
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.formats import Document
from sheetapp.structs import replace

_BIG = 10**12
_SEAT = (
    TextField("id", ""),
    TextField("name", ""),
    TextField("path", "", multiline=True),
    ChoiceField("side", "", choices=(Choice("party", ""), Choice("foes", ""))),
    NumberField("initiative", "", default=None, minimum=-_BIG, maximum=_BIG),
    NumberField("actions", "", minimum=0, maximum=_BIG),
    ToggleField("is_out", ""),
    TextField("kind", ""),
    ToggleField("acts_while_down", ""),
    ToggleField("has_changed_sides", ""),
)
_FIGHT = (
    TextField("game", ""),
    TextField("name", ""),
    NumberField("round", "", minimum=0, maximum=_BIG),
    TextField("turn", ""),
    NumberField("ordered_in", "", minimum=0, maximum=_BIG),
    TextField("encounter", ""),
    TextField("notes", "", multiline=True),
    ToggleField("keeps_order", ""),
    TextField("initiative_answer", ""),
)
_SEATS = ListField("seats", "", columns=_SEAT, add_label="")


class RollRequest(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A group test that some players have still to throw."""

    title: str
    time: datetime
    """With the party, this finds the group's entry in the log."""
    checks: tuple[tuple[str, dict[str, Any]], ...]
    at_least: int | None = None
    asked: tuple[str, ...]
    passed: dict[str, bool | None]
    """By seat, for those who have thrown."""
    hidden: tuple[str, ...] = ()
    """The seats whose numbers only the GM may see."""


class PartyFile(AppFile):
    """`shown` is the party at the table; `in_view` says whether the table was showing."""

    kind, title = "party", tr("The party")

    def __init__(self, data: DataFolder) -> None:
        self.fights: dict[str, Fight] = {}
        self.requests: dict[str, RollRequest] = {}
        """By the party's id."""
        self.shown, self.in_view = "", False
        super().__init__(data)

    def take(self, document: Document) -> None:
        if not isinstance(document.get("parties"), dict):
            raise Problem(tr("it is not a party"))
        try:
            self.requests = msgspec.convert(document.get("requests", {}), dict[str, RollRequest])
        except msgspec.ValidationError:
            raise Problem(tr("it is not a party")) from None
        self.fights = {key: _fight(raw) for key, raw in document["parties"].items()}
        self.shown, self.in_view = str(document.get("shown") or ""), bool(document.get("in_view"))

    def content(self) -> bytes:
        parties = {key: fight_to_json(fight) for key, fight in self.fights.items()}
        document = {"shown": self.shown, "in_view": self.in_view, "parties": parties}
        if self.requests:
            # An option may be the name of a row, which a game can give as a text to translate.
            document["requests"] = msgspec.to_builtins(self.requests, enc_hook=storable_text)
        return self._versioned_json(document)


def fight_to_json(fight: Fight) -> Values:
    def seat_json(seat: Seat) -> Values:
        return _written(_SEAT, seat) | ({} if seat.kept is None else {"character": seat.kept})

    document = _written(_FIGHT, fight)
    if fight.round:
        document["had_turn"] = sorted(fight.had_turn)
    if fight.house_rules:
        document["house_rules"] = dict(fight.house_rules)
    if fight.bags:
        document["bags"] = dict(fight.bags)
    if fight.things:
        document["things"] = things_to_json(fight.things)
    return document | {"seats": [seat_json(seat) for seat in fight.seats]}


def _written(fields: tuple[Field, ...], record: Seat | Fight) -> dict[str, Any]:
    values = ((field, getattr(record, field.key)) for field in fields)
    return {field.key: value for field, value in values if value != field.default}


def _fight(raw: object) -> Fight:
    values = read_values((*_FIGHT, _SEATS), raw)
    seats = {seat.id: seat for seat in map(_seat, values.get("seats", ())[:MOST_SEATS])}
    fight = Fight(seats=tuple(seats.values()), **known_values(_FIGHT, values))
    fight = replace(fight, things=things_from_json(values.get("things")))
    rules = read_values((), values.get("house_rules") or {})
    house_rules = read_values(tuple(ToggleField(key, "") for key in rules), rules)
    bags = {k: read_bag_state(bag) for k, bag in read_values((), values.get("bags") or {}).items()}
    return replace(fight, had_turn=_had_turn(fight, values), house_rules=house_rules, bags=bags)


def _had_turn(fight: Fight, values: Values) -> frozenset[str]:
    """Formats 1 and 2 have no such list. There, everyone above the acting seat has had a turn."""
    if isinstance(listed := values.get("had_turn"), list):
        return frozenset(map(str, listed))
    ids = (seat.id for seat in fight.seats if fight.round)
    return frozenset(takewhile(lambda seat_id: seat_id != fight.turn, ids))


def _seat(values: Values) -> Seat:
    """The seat's character stays unparsed, so that a faulty one cannot stop the others loading."""
    kept = values.get("character")
    kept = kept if kept is None or isinstance(kept, dict) else {"values": kept}
    return replace(Seat("", "", kept=kept), **known_values(_SEAT, values))
