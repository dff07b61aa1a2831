"""Choosing targets, and harming and healing those who sit at the party table."""

from typing import Literal

from sheetapp.i18n import Problem, number, tr
from sheetapp.model.actions.action import Impact
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.party.combatant import Combatant
from sheetapp.play.acting.attempts import aim_after_throw
from sheetapp.play.acting.delivery import ImpactRoll
from sheetapp.play.acting.group_rolls import change_seated
from sheetapp.play.core.command import Command
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def _present(party: Party, seat_id: str) -> Combatant:
    return party.combatant(party.seat(party.present_member(seat_id).id))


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
        each = _present(party, self.seat)
        if not (each.health if self.kind == "healing" else each.can_be_harmed):
            raise Problem(tr("That is not on offer."))
        impact = Impact(self.kind, AMOUNT.field.read(self.amount))
        ImpactRoll(party=party.id, seats=(self.seat,), impact=impact).start(tx)


class ApplyToTargets(Command, frozen=True):
    """Aims the latest roll after its throw. It is judged anew against the target's defence."""

    seats: tuple[str, ...]
    """The seats that were picked. It is empty if the rules leave no choice."""
    heals: bool = False
    """Whether a free roll's total is applied as healing instead of damage."""

    def run(self, tx: Transaction) -> None:
        aim_after_throw(tx, tuple(self.seats), bool(self.heals))
