"""Who sits at the party table, on which side, and in what order."""

from typing import Any, get_args

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.game.game import Game
from sheetapp.model.party.fight import ACTIONS_TAKEN, Side
from sheetapp.model.party.prepared import without_count
from sheetapp.model.party.quick_foes import foe_form, kind_field, quick_foe, with_foe_values
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import Values
from sheetapp.model.values.records import RECORD_NAME
from sheetapp.play import seating
from sheetapp.play.acting.turns import begin_next_turn, end_turn
from sheetapp.play.commands.checks import checked_values
from sheetapp.play.core.command import Command
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def checked_foe(game: Game, given: Values) -> dict[str, Any]:
    kinds = kind_field(game)
    fields = (field for kind in kinds.choices for field in foe_form(game, kind.key))
    values = checked_values((RECORD_NAME, kinds, *fields), given)
    return {k: v.strip() if isinstance(v, str) else v for k, v in values.items() if v is not None}


class AddMember(Command, frozen=True):
    character: int
    side: Side = "party"

    def run(self, tx: Transaction) -> None:
        party, member = tx.party(), tx.character(self.character)
        tx.require_offered(self.side in get_args(Side))
        if party.has_seat(member.id) or member.is_kept:
            raise Problem(tr("{name} is at the table already.", name=member.title))
        label = tr("Add {name}", name=member.title)
        seating.take_places(tx, seating.seat(tx, [member], self.side, label, {}), label)


class AddFoes(Command, frozen=True):
    values: Values
    """The values of the quick foe's form. The name may give a count: "goblin ×4"."""
    number: int = 1

    def run(self, tx: Transaction) -> None:
        game = tx.party().game
        values = checked_foe(game, self.values)
        name, typed = without_count(values.get(NAME, ""))
        count = self.number if typed is None else typed
        seating.add_foes(tx, quick_foe(game, {**values, NAME: name}), count)


class EditFoe(Command, frozen=True):
    seat: str
    values: Values

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        foe = party.present_member(self.seat)
        tx.require_offered(foe.is_kept)
        edited = with_foe_values(party.sheet_at(self.seat), checked_foe(party.game, self.values))
        tx.put(foe, edited.for_game(foe.sheet.game), tr("Edit {field}", field=edited.title))


class SetSide(Command, frozen=True):
    seat: str
    side: Side

    def run(self, tx: Transaction) -> None:
        seat, side = tx.party().seat(self.seat), self.side
        tx.require_offered(side in get_args(Side))
        label = tr("{name} changes sides", name=_name(tx, self.seat))
        has_changed = seat.has_changed_sides != (side != seat.side)
        _change_seat(tx, self.seat, label, side=side, has_changed_sides=has_changed)


class SetOut(Command, frozen=True):
    seat: str
    is_out: bool

    def run(self, tx: Transaction) -> None:
        name = _name(tx, self.seat)
        label = (
            tr("{name} is out of the fight", name=name)
            if self.is_out
            else tr("{name} is back in the fight", name=name)
        )
        _change_seat(tx, self.seat, label, is_out=bool(self.is_out))


class LetAct(Command, frozen=True):
    """Lets someone who is down take turns, although the order would pass them over."""

    seat: str
    acts: bool

    def run(self, tx: Transaction) -> None:
        name = _name(tx, self.seat)
        label = (
            tr("{name} acts although down", name=name)
            if self.acts
            else tr("{name} is passed over", name=name)
        )
        _change_seat(tx, self.seat, label, acts_while_down=bool(self.acts))


class SetActions(Command, frozen=True):
    """Corrects the count of actions that a seat has taken this round."""

    seat: str
    actions: int

    def run(self, tx: Transaction) -> None:
        name = joined(" · ", [_name(tx, self.seat), ACTIONS_TAKEN.label])
        actions = ACTIONS_TAKEN.read(self.actions)
        label = tr("{label}: {value}", label=name, value=actions)
        _change_seat(tx, self.seat, label, actions=actions)


def _name(tx: Transaction, seat_id: str) -> Text:
    party = tx.party()
    return party.combatant(party.seat(seat_id)).name


def _change_seat(tx: Transaction, seat_id: str, label: Text, **changed: Any) -> None:
    party = tx.party()
    tx.put(party, party.state.with_seat(replace(party.seat(seat_id), **changed)), label)


class RemoveSeat(Command, frozen=True):
    seat: str

    def run(self, tx: Transaction) -> None:
        party, label = tx.party(), tr("Remove {name}", name=_name(tx, self.seat))
        was_acting = party.state.turn == self.seat
        if was_acting:
            end_turn(tx, party, label)
        tx.put(party, tx.get(party).without(party.seat(self.seat)), label)
        if was_acting:
            # If nobody is left to act, the new round waits for the GM to call it.
            begin_next_turn(tx, party, label)


class MoveSeat(Command, frozen=True):
    seat: str
    position: int

    def run(self, tx: Transaction) -> None:
        party, label = tx.party(), tr("Move {name}", name=_name(tx, self.seat))
        tx.put(party, party.state.moved(party.seat(self.seat), self.position), label)
