"""Acting from a row of the party table, and harming and healing those who sit there."""

from collections.abc import Sequence
from typing import Literal

from sheetapp.i18n import Problem, number, tr
from sheetapp.model.actions.action import Impact, Options
from sheetapp.model.actions.free_roll import favourite_roll
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.targets import within_reach
from sheetapp.play.acting.delivery import inflict, targets_for
from sheetapp.play.acting.group_rolls import change_seated
from sheetapp.play.commands.rolls import start_roll
from sheetapp.play.core.command import Command
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def _present(party: Party, seat_id: str) -> Combatant:
    return party.combatant(party.seat(party.present_member(seat_id).id))


class Act(Command, frozen=True):
    """With a `target`, the roll is told of its defences, and deals it its damage at once."""

    seat: str
    action: str
    options: Options
    target: str = ""
    favourite: str = ""
    """In place of an action."""

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        by = party.present_member(self.seat)
        reachable = [each.seat.id for each in within_reach(party.everyone(), self.seat)]
        if self.target not in ("", *reachable):
            raise Problem(tr("That is not on offer."))
        if self.favourite:
            action, options = favourite_roll(by.character, self.favourite)
        else:
            action, options = party.game.action(self.action), self.options
        start_roll(tx, by, action, options, self.target)


class SetTarget(Command, frozen=True):
    """For that seat's attacks, until it is changed or the target falls."""

    seat: str
    target: str

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        targets = {**tx.mine.targets, party.seat(self.seat).id: self.target}
        tx.mine = replace(tx.mine, targets={k: v for k, v in targets.items() if party.has_seat(v)})


class SetHealth(Command, frozen=True):
    seat: str
    left: int

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        if (each := _present(party, self.seat)).health is None:
            raise Problem(tr("That is not on offer."))
        change = each.leaving(self.left)
        left = "/".join(map(number, each.after([change]).health or ()))
        label = tr("{label}: {value}", label=each.name, value=left)
        change_seated(tx, party, {self.seat: [change]}, label)


class HarmOrHeal(Command, frozen=True):
    seat: str
    kind: Literal["damage", "healing"]
    amount: int

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        each = _present(party, self.seat)
        if not (each.health if self.kind == "healing" else each.can_be_harmed):
            raise Problem(tr("That is not on offer."))
        inflict(tx, party, Impact(self.kind, AMOUNT.field.read(self.amount)), [each])


class ApplyToTargets(Command, frozen=True):
    """Hands out the latest roll's damage or healing."""

    seats: Sequence[str]
    """Those that were picked, where there was a choice."""

    def run(self, tx: Transaction) -> None:
        party, active = tx.play.party_for(tx.player), tx.mine.roll
        targets = targets_for(party, active)
        if not (party and active and active.impact and targets):
            raise Problem(tr("This roll has nothing to hand out."))
        picked = [each for each in targets.candidates if each.seat.id in self.seats]
        if not len(picked) == len(self.seats) == targets.wanted:
            raise Problem(tr("That is not on offer."))
        inflict(tx, party, active.impact, targets.certain + picked, active)
