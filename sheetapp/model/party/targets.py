"""Finding the combatants that a roll's damage or healing can be applied to."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetapp.model.actions.action import Impact
from sheetapp.model.party.combatant import Combatant


class Targets(NamedTuple):
    certain: list[Combatant]
    candidates: list[Combatant]
    wanted: int
    """How many of the candidates must be picked. With 0, there is nothing to ask."""


def within_reach(everyone: Sequence[Combatant], attacker_id: str) -> list[Combatant]:
    others = (each for each in everyone if each.seat.id != attacker_id)
    return [each for each in others if each.can_be_harmed and each.is_in_reach]


def healable(everyone: Sequence[Combatant]) -> list[Combatant]:
    return [each for each in everyone if each.health and not each.is_dead]


def targets_of(impact: Impact, everyone: Sequence[Combatant], roller_id: str) -> Targets | None:
    present = within_reach(everyone, roller_id) if impact.kind == "damage" else healable(everyone)
    if not present:
        return None
    if not impact.spills:
        return Targets([], present, min(impact.targets, len(present)))
    side = next((each.seat.side for each in everyone if each.seat.id == roller_id), "party")
    enemies = [each for each in present if each.seat.side != side]
    if impact.targets < len(enemies):
        return Targets([], enemies, impact.targets)
    friends = [each for each in present if each.seat.side == side]
    left_over = impact.targets - len(enemies)
    if left_over >= len(friends):
        return Targets(enemies + friends, [], 0)
    return Targets(enemies, friends, left_over)
