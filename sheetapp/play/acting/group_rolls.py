"""Rolls that the table makes for several combatants at once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from sheetapp.dice import FaceSource
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.actions.action import Action
from sheetapp.model.actions.record import Affected, differences
from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Seat
from sheetapp.model.sheet.bag_changes import taken_from_bags
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Tone
from sheetapp.play.acting import rolling
from sheetapp.play.acting.face_down import dice_for
from sheetapp.play.core.active_roll import ActiveRoll, Credit, Purpose, Resolved
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction


class GroupRoll(Purpose, frozen=True, kw_only=True):
    """A kind of group roll is a subclass with its own `action`. A command calls `start`.

    Real dice, questions, undo, the log and the record of changes then work as for any roll.
    """

    of_group: ClassVar[bool] = True

    party: str

    def action(self, tx: Transaction, party: Party) -> Action:
        """One action that makes every member's throws."""
        raise NotImplementedError

    def finish(self, tx: Transaction, party: Party, roll: Roll) -> None:
        """Applies the outcome. By default, each member's result has that member's changes."""
        changes = {seat: result.changes for seat, result in results_of(roll).items()}
        change_seated(tx, party, changes, tx.said)

    def credit(self, tx: Transaction, party: Party) -> Credit:
        members = self.members(tx)
        return credit_of(members[0]) if len(members) == 1 else Credit("", party.title)

    def members(self, tx: Transaction) -> list[Combatant]:
        """The combatants in `seats` who are still at the table."""
        present = {each.seat.id: each for each in present_at(tx, tx.play.parties[self.party])}
        return [present[seat] for seat in self.seats if seat in present]

    def start(self, tx: Transaction, is_secret: bool = False) -> None:
        roll, credit = self.plan(tx), self.credit(tx, tx.play.parties[self.party])
        active = ActiveRoll(self, roll, tx.play.now(), credit=credit, party=self.party)
        rolling.begin(tx, active.tagged("secret") if is_secret else active)

    def plan(self, tx: Transaction) -> Roll:
        party = tx.play.parties[self.party]
        roll = Roll(self.action(tx, party), party.game.sheet())
        if not tx.player.is_guest:
            return roll
        active = ActiveRoll(self, roll, tx.play.now(), party=self.party)
        return _finished_for_guest(roll, dice_for(tx, active, tx.player.dice))

    def apply(self, tx: Transaction, active: ActiveRoll) -> Resolved:
        before = {each.seat.id: each.sheet for each in self.members(tx)}
        tx.step.party = self.party
        self.finish(tx, tx.play.parties[self.party], active.roll)
        record = []
        for each in self.members(tx):
            old, new = before[each.seat.id], each.sheet
            if old and new and (found := differences(old, new)):
                record.append(Affected(each.seat.id, each.name if len(before) > 1 else "", found))
        return Resolved(None, tuple(record))

    def keep_drawn(self, tx: Transaction, party: Party, roll: Roll) -> None:
        """For a roll that begins with one throw for each member: what they drew stays out."""
        for seat, thrown in zip(self.seats, roll.throws, strict=False):
            if taken := taken_from_bags(thrown.rolled.faces):
                change_seated(tx, party, {seat: taken}, roll.title)

    def with_results(
        self, tx: Transaction, resolved: Resolved, words: Mapping[str, tuple[Text, Tone]]
    ) -> Resolved:
        """The record with a line for each member, which has their `words` even if unchanged."""
        found = {each.character_id: each.differences for each in resolved.changes}
        record = (
            Affected(each.seat.id, each.name, found.get(each.seat.id, ()), *words[each.seat.id])
            for each in self.members(tx)
        )
        return Resolved(None, tuple(record))


def _finished_for_guest(roll: Roll, dice: FaceSource) -> Roll:
    """Finishes a guest's group roll with each first answer. Errors hide other sheets' details."""
    try:
        while (roll := roll.played(dice)).question:
            roll = roll.with_answer(roll.question.answers[0].key)
    except Problem:
        raise Problem(tr("That is for another player, or for the GM, to do.")) from None
    return roll


def credit_of(each: Combatant) -> Credit:
    return Credit(each.seat.id if each.seat.kept is None else "", each.name)


def results_of(roll: Roll) -> Mapping[str, Any]:
    assert roll.outcome is not None
    return roll.outcome.results


def change_seated(
    tx: Transaction, party: Party, changes: Mapping[str, Sequence[Change]], label: Text
) -> None:
    """`changes` are by seat id. Whoever has left the table meanwhile is skipped."""
    for seat in tx.get(party).seats:
        if seat.id in changes and (member := party.member(seat.id)):
            tx.edit(member, changes[seat.id], label, party.game, by_action=True)


def member_in(tx: Transaction, party: Party, seat_id: str) -> OpenCharacter | None:
    return tx.newcomers.get(seat_id) or party.member(seat_id)


def combatant_in(tx: Transaction, party: Party, seat: Seat) -> Combatant:
    """The seat's combatant, with the changes that the transaction has made so far."""
    member = member_in(tx, party, seat.id)
    return Combatant(seat, tx.get(member).for_game(party.game) if member else None)


def present_at(tx: Transaction, party: Party) -> list[Combatant]:
    everyone = (combatant_in(tx, party, seat) for seat in tx.get(party).seats)
    return [each for each in everyone if each.sheet]


def end_effects(
    tx: Transaction,
    party: Party,
    seats: Iterable[str],
    lapsing: Callable[[Sheet], Sequence[Change]],
    label: Text,
) -> None:
    for member in filter(None, (member_in(tx, party, seat) for seat in seats)):
        if changes := lapsing(tx.get(member).for_game(party.game)):
            tx.edit(member, changes, label, party.game)
