"""Fight and Seat: a party and its foes, in the order in which they act."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import NO_VALUES, NumberField, Values
from sheetapp.model.values.rows import Row
from sheetapp.structs import replace

MOST_SEATS = 200

ACTIONS_TAKEN = NumberField("actions", tr("Actions this round"), minimum=0)
Side: TypeAlias = Literal["party", "foes"]


class Seat(Struct, frozen=True):
    id: str
    """The id of the seat's character."""
    name: str
    """The character's last known name, shown if its file is missing."""
    side: Side = "party"
    initiative: int | None = None
    """Its total or, where initiative is drawn, how many of its tokens are left."""
    path: str = ""
    """Where the character's file was last found, which avoids searching the library."""
    kept: Values | None = None
    """The character's data, if it is stored in the fight and has no file of its own."""
    actions: int = 0
    """How many actions it has taken this round, in a game that counts them."""
    is_out: bool = False
    """Whether it has fled or given up."""
    kind: str = ""
    """Its name before the party table numbered it: "Goblin" for "Goblin 2"."""
    acts_while_down: bool = False
    """Whether the GM lets it take turns although the rules would skip it."""
    has_changed_sides: bool = False
    """Whether it is now on the opposite side to the one that it joined."""

    @property
    def hides_numbers(self) -> bool:
        """Whether only the GM may see its numbers. A foe that joins the party still hides them."""
        return self.side == "foes" or self.has_changed_sides or self.kept is not None


class Fight(Struct, frozen=True):
    game: str = ""
    name: str = ""
    """The party's name."""
    seats: tuple[Seat, ...] = ()
    round: int = 0
    """0 until the fight starts."""
    turn: str = ""
    """The id of the seat whose turn it is."""
    ordered_in: int = 0
    """The round in which initiative was last thrown."""
    encounter: str = ""
    notes: str = ""
    """The name and the notes of the encounter, which stay until the GM moves on."""
    initiative_answer: str = ""
    """The GM's answer to the question of this fight's initiative, which holds for newcomers."""
    had_turn: frozenset[str] = frozenset()
    """The ids of the seats that have had their turn this round, or were skipped.

    This is not stored in the seats, so that leaving and joining again gives no second turn.
    """
    keeps_order: bool = False
    """Whether the GM has chosen not to throw initiative again in a new round."""
    house_rules: Mapping[str, bool] = NO_VALUES
    """The house rules that the GM has set for everyone, by the keys of their toggles."""
    things: tuple[Row, ...] = ()
    """The party's own things, which `things.py` reads."""
    bags: Mapping[str, Values] = NO_VALUES
    """The bags that everyone shares, by the keys of their fields."""

    @property
    def title(self) -> Text:
        return self.name.strip() or tr("Party")

    @property
    def is_empty(self) -> bool:
        return not (self.seats or self.name or self.house_rules or self.things or self.encounter)

    def seat(self, seat_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def with_seat(self, seat: Seat) -> Fight:
        return replace(self, seats=tuple(seat if s.id == seat.id else s for s in self.seats))

    def without(self, seat: Seat) -> Fight:
        return replace(self, seats=tuple(each for each in self.seats if each.id != seat.id))

    def moved(self, seat: Seat, position: int) -> Fight:
        seats = [each for each in self.seats if each.id != seat.id]
        seats.insert(max(0, position), seat)
        return replace(self, seats=tuple(seats))

    @property
    def next_seat(self) -> Seat | None:
        """The first seat that has not had its turn this round."""
        waiting = (seat for seat in self.seats if seat.id not in self.had_turn)
        return next((seat for seat in waiting if seat.id != self.turn), None)

    def in_next_round(self) -> Fight:
        seats = tuple(replace(seat, actions=0) for seat in self.seats) if self.round else self.seats
        return replace(self, seats=seats, round=self.round + 1, turn="", had_turn=frozenset())

    def ordered(self, totals: Mapping[str, int]) -> Fight:
        """Sorts the seats into the order of `totals`. Seats with no total go last."""
        places = {seat_id: place for place, seat_id in enumerate(totals)}
        seats = sorted(self.seats, key=lambda seat: places.get(seat.id, len(places)))
        thrown = tuple(replace(seat, initiative=totals.get(seat.id)) for seat in seats)
        return replace(self, seats=thrown, ordered_in=self.round)

    def ended(self) -> Fight:
        staying = (seat for seat in self.seats if seat.side == "party")
        fresh = (
            replace(seat, initiative=None, actions=0, is_out=False, acts_while_down=False)
            for seat in staying
        )
        cleared = Fight(
            self.game, self.name, tuple(fresh), encounter=self.encounter, notes=self.notes
        )
        return replace(cleared, house_rules=self.house_rules, things=self.things, bags=self.bags)
