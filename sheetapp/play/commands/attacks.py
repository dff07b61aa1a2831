"""Choosing targets, and harming and healing those who sit at the party table."""

from collections.abc import Mapping, Sequence
from typing import Literal

from sheetapp.dice import Dice
from sheetapp.dice.notation import parse
from sheetapp.i18n import Problem, joined, number, tr
from sheetapp.model.actions.action import Action, Impact, Outcome
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.group_actions import harm_switches, typed_impact_on
from sheetapp.play.acting.attempts import aim_after_throw
from sheetapp.play.acting.delivery import ImpactRoll
from sheetapp.play.acting.group_rolls import change_seated, results_of
from sheetapp.play.core.active_roll import ActiveRoll, Resolved
from sheetapp.play.core.command import Command
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def _present(party: Party, seat_id: str) -> Combatant:
    return party.combatant(party.seat(party.present_member(seat_id).id))


def _able_to_take(party: Party, seat_id: str, kind: str) -> str:
    each = _present(party, seat_id)
    if not (each.health if kind == "healing" else each.can_be_harmed):
        raise Problem(joined(": ", [each.name, tr("That is not on offer.")]))
    return seat_id


class SetTarget(Command, frozen=True):
    """Sets the target of a seat's attacks at the party table, until it is changed or falls."""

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
        change = each.set_health(self.left)
        left = "/".join(map(number, each.after([change]).health or ()))
        label = tr("{label}: {value}", label=each.name, value=left)
        change_seated(tx, party, {self.seat: [change]}, label)


class HarmOrHeal(Command, frozen=True):
    seat: str
    kind: Literal["damage", "healing"]
    amount: int

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        seat = _able_to_take(party, self.seat, self.kind)
        impact = Impact(self.kind, AMOUNT.field.read(self.amount))
        ImpactRoll(party=party.id, seats=(seat,), impact=impact).start(tx)


class HarmOrHealSeveral(Command, frozen=True):
    seats: Sequence[str]
    kind: Literal["damage", "healing"]
    amount: str
    """A number, or dice that are thrown once for all."""
    switches: Sequence[str] = ()
    """The keys of the game's `harm_switches` that are on."""

    def run(self, tx: Transaction) -> None:
        party, typed = tx.party(), self.amount.strip()
        if not self.seats:
            raise Problem(tr("Pick who takes it first."))
        if not typed:
            raise Problem(tr("Enter a number first."))
        seats = tuple(_able_to_take(party, seat, self.kind) for seat in dict.fromkeys(self.seats))
        dice = None if typed.lstrip("+-−").isdecimal() else parse(typed)
        on = {each.key: True for each in harm_switches(party.game) if each.key in self.switches}
        impact = Impact(self.kind, 0 if dice else AMOUNT.field.read(typed), harm_options=on)
        _TypedImpactRoll(party=party.id, seats=seats, impact=impact, dice=dice).start(tx)


class _TypedImpactRoll(ImpactRoll, frozen=True, kw_only=True):
    dice: Dice | None

    def action(self, tx: Transaction, party: Party) -> Action:
        return typed_impact_on(self.members(tx), self.impact, self.dice)

    def apply(self, tx: Transaction, active: ActiveRoll) -> Resolved:
        resolved = super().apply(tx, active)
        results: Mapping[str, Outcome] = results_of(active.roll)
        words = {seat: (each.summary, each.tone or "plain") for seat, each in results.items()}
        return self.with_results(tx, resolved, words) if len(words) > 1 else resolved


class ApplyToTargets(Command, frozen=True):
    """Aims the latest roll after its throw. It is judged anew against the target's defence."""

    seats: tuple[str, ...]
    """The seats that were picked. It is empty if the rules leave no choice."""
    heals: bool = False
    """Whether a free roll's total is applied as healing instead of damage."""

    def run(self, tx: Transaction) -> None:
        aim_after_throw(tx, tuple(self.seats), bool(self.heals))
