"""A party and its foes, in the order in which they act."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import NO_VALUES, NumberField, Values
from sheetapp.structs import replace

MOST_SEATS = 200

ACTIONS_TAKEN = NumberField("actions", tr("Actions this round"), minimum=0)
Side: TypeAlias = Literal["party", "foes"]


class Seat(Struct, frozen=True):
    id: str
    """Its character's own."""
    name: str
    """The last one seen, for when the file has gone."""
    side: Side = "party"
    initiative: int | None = None
    path: str = ""
    """Where its character's file was last found, which spares a search through the library."""
    kept: Values | None = None
    """For one that has no file, and is kept with the fight: what its file would hold."""
    actions: int = 0
    """Those taken this round, in a game that counts them."""
    is_out: bool = False
    """It has fled or given up."""
    kind: str = ""
    """Its name before the table numbered it."""
    acts_while_down: bool = False
    """The GM lets it take its turns although the rules would pass it over."""
    has_changed_sides: bool = False
    """Whether it stands on the other side than the one that it joined."""

    @property
    def hides_numbers(self) -> bool:
        """Whether only the GM may see its numbers. A foe that joins the party still hides them."""
        return self.side == "foes" or self.has_changed_sides or self.kept is not None


class Fight(Struct, frozen=True):
    game: str = ""
    name: str = ""
    """The party's."""
    seats: tuple[Seat, ...] = ()
    round: int = 0
    """0 until the fight starts."""
    turn: str = ""
    """The id of the seat that acts."""
    ordered_in: int = 0
    """The round in which initiative was last thrown."""
    encounter: str = ""
    notes: str = ""
    """The name and the notes of the encounter that is being run."""
    had_turn: frozenset[str] = frozenset()
    """The ids of those whose turn is over in this round, or who were passed over.

    It is kept apart from the seats, so that leaving and joining again gives no second turn.
    """
    keeps_order: bool = False
    """The GM has chosen that a new round throws no initiative."""
    house_rules: Mapping[str, bool] = NO_VALUES
    """Those that the GM has set for the whole table, by the keys of their toggles."""

    @property
    def title(self) -> Text:
        return self.name.strip() or tr("Party")

    @property
    def is_empty(self) -> bool:
        return not (self.seats or self.name or self.house_rules)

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
        """The first in the order whose turn has not yet come in this round."""
        waiting = (seat for seat in self.seats if seat.id not in self.had_turn)
        return next((seat for seat in waiting if seat.id != self.turn), None)

    def with_turn_over(self) -> Fight:
        return replace(self, turn="", had_turn=self.had_turn | {self.turn})

    def in_next_round(self) -> Fight:
        seats = tuple(replace(seat, actions=0) for seat in self.seats) if self.round else self.seats
        return replace(self, seats=seats, round=self.round + 1, turn="", had_turn=frozenset())

    def ordered(self, totals: Mapping[str, int]) -> Fight:
        """`totals` is in acting order. Whoever has none goes last."""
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
        return Fight(self.game, self.name, tuple(fresh), house_rules=self.house_rules)
