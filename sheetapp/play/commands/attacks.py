"""Choosing targets, and harming and healing those who sit at the party table."""

from collections.abc import Sequence
from typing import Literal

from sheetapp.dice.notation import parse
from sheetapp.i18n import Problem, joined, number, tr
from sheetapp.model.actions.action import Impact
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.party.group_actions import harm_switches
from sheetapp.play.acting.attempts import aim_after_throw
from sheetapp.play.acting.delivery import ImpactRoll
from sheetapp.play.acting.group_rolls import change_seated
from sheetapp.play.core.command import Command
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def _able_to_take(party: Party, seat_id: str, kind: str) -> str:
    each = party.present(seat_id)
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
        each = party.present(self.seat)
        tx.require_offered(each.health)
        change = each.set_health(self.left)
        left = "/".join(map(number, each.after([change]).health or ()))
        label = tr("{label}: {value}", label=each.name, value=left)
        change_seated(tx, party, {self.seat: [change]}, label)


class HarmOrHeal(Command, frozen=True):
    seats: Sequence[str]
    kind: Literal["damage", "healing"]
    amount: int | str
    """A number, or dice that are thrown once for all."""
    switches: Sequence[str] = ()
    """The keys of the game's `harm_switches` that are on."""

    def run(self, tx: Transaction) -> None:
        party, typed = tx.party(), str(self.amount).strip()
        if not self.seats:
            raise Problem(tr("Pick who takes it first."))
        if not typed:
            raise Problem(tr("Enter a number first."))
        seats = tuple(_able_to_take(party, seat, self.kind) for seat in dict.fromkeys(self.seats))
        dice = None if typed.lstrip("+-−").isdecimal() else parse(typed)
        on = {each.key: True for each in harm_switches(party.game) if each.key in self.switches}
        impact = Impact(self.kind, 0 if dice else AMOUNT.field.read(typed), harm_options=on)
        ImpactRoll(party=party.id, seats=seats, impact=impact, dice=dice).start(tx)


class ApplyToTargets(Command, frozen=True):
    """Aims the latest roll after its throw. It is judged anew against the target's defence."""

    seats: tuple[str, ...]
    """The seats that were picked. It is empty if the rules leave no choice."""
    heals: bool = False
    """Whether a free roll's total is applied as healing instead of damage."""

    def run(self, tx: Transaction) -> None:
        aim_after_throw(tx, tuple(self.seats), bool(self.heals))
