"""What players are told of a roll that uses numbers which only the GM may see."""

from collections.abc import Sequence

from sheetapp.i18n import Text, joined, number, trn
from sheetapp.model.actions.action import Impact
from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Fight
from sheetapp.play.core.active_roll import ActiveRoll, Veiling
from sheetapp.storage.app_files.log_entries import Veil

_MOST_FACES = 40


def veiling_of(active: ActiveRoll, fight: Fight) -> Veiling | None:
    """None if the whole roll is public. Whoever has no seat counts as the GM's."""
    if active.veiling:
        return active.veiling
    own = [active.character.id] if active.character else []
    seats = map(fight.seat, [*own, *active.involved])
    if any(seat is None or seat.hides_numbers for seat in seats):
        return outcome_only if active.of_group else _dice_and_verdict
    return None


def _dice_and_verdict(roll: Roll) -> Veil | None:
    """What anyone at a real table would see. A game's own summary may name any number."""
    impact = roll.outcome.impact if roll.outcome else None
    if not (roll.first or impact):
        return None
    said = [roll.verdict, _amount(impact) if impact else ""]
    total = roll.first.total if roll.first else ""
    faces = ", ".join(number(face.value) for face in roll.faces[:_MOST_FACES])
    return Veil(joined(" · ", said if any(said) else [total]), (faces,) if faces else ())


def outcome_only(roll: Roll) -> Veil:
    """For the table's own rolls, whose outcomes name nobody's numbers."""
    outcome = roll.outcome
    return Veil(joined(" · ", [outcome.verdict, outcome.summary]) if outcome else "")


def as_dealt(impact: Impact, targets: Sequence[Combatant], _roll: Roll) -> Veil:
    """Before protection, and without what it left them."""
    names = joined(", ", [each.name for each in targets])
    return Veil(_amount(impact), (names,) if len(targets) > 1 else ())


def _amount(impact: Impact) -> Text:
    if impact.kind == "healing":
        return trn("{n} healed", "{n} healed", impact.amount)
    return trn("{n} damage", "{n} damage", impact.amount)
