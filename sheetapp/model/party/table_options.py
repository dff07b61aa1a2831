"""The options that the party table fills in for a combatant's roll, unless the GM gives them."""

from collections.abc import Sequence
from typing import Any

from sheetapp.model.actions.action import Action, Options
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.targets import within_reach


def told_by_table(own: Combatant, everyone: Sequence[Combatant], is_fighting: bool) -> Options:
    assert own.sheet is not None
    rules = own.sheet.game.party
    told: dict[str, Any] = {} if own.seat.kept is None else dict(rules.foe.options)
    if rules.enemies and any(each.seat.side != own.seat.side for each in everyone):
        sides = [each.seat.side for each in within_reach(everyone, own.seat.id)]
        told[rules.friends] = sides.count(own.seat.side)
        told[rules.enemies] = len(sides) - told[rules.friends]
    if rules.action_count and is_fighting:
        told[rules.action_count.option] = min(own.seat.actions, rules.action_count.allowed - 1)
    return told


def told_by_target(own_id: str, action: Action, target: Combatant) -> Options:
    """The options that follow from whom an action is aimed at, such as their defence."""
    assert target.sheet is not None
    rules = target.sheet.game.party
    if healing := rules.healing(action.key):
        return {} if target.seat.id == own_id else healing.for_others
    return rules.against(target.sheet) if rules.against and rules.attack(action.key) else {}


def not_overruled(told: Options, action: Action, given: Options) -> Options:
    """The options in `told` that the action accepts, and that `given` neither sets nor excludes."""
    free = (o.key for o in action.options if o.key not in given and o.excludes not in given)
    return {key: told[key] for key in free if key in told}
