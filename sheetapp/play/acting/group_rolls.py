"""Rolls that the table makes for several combatants at once."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.actions.action import Action
from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.sheet.changes import Change
from sheetapp.play.acting import rolling
from sheetapp.play.core.active_roll import ActiveRoll, Maker, Veiling
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def roll_for_group(
    tx: Transaction,
    party: Party,
    action: Action,
    finish: Callable[[Transaction, Roll], None],
    group: Sequence[Combatant],
    is_owed: bool = False,
    veiling: Veiling | None = None,
    is_secret: bool = False,
) -> None:
    def finish_at_table(tx: Transaction, roll: Roll) -> None:
        tx.step.party = party.id
        finish(tx, roll)

    maker = maker_of(group[0]) if len(group) == 1 else Maker("", party.title)
    roll = Roll(action, party.game.sheet())
    if tx.player.is_guest:
        roll = _played_out(tx, roll)
    active = ActiveRoll(roll, tx.play.now(), of_group=True, finish=finish_at_table, maker=maker)
    involved = tuple(each.seat.id for each in group)
    active = replace(active, party=party.id, is_owed=is_owed, veiling=veiling, involved=involved)
    rolling.begin(tx, active.tagged("secret") if is_secret else active)


def _played_out(tx: Transaction, roll: Roll) -> Roll:
    """A guest neither throws nor answers for others, nor is told why their sheets refuse."""
    try:
        while (roll := roll.played(tx.player.dice)).question:
            roll = roll.with_answer(roll.question.answers[0].key)
    except Problem:
        raise Problem(tr("That is for another player, or for the GM, to do.")) from None
    return roll


def maker_of(each: Combatant) -> Maker:
    return Maker(each.seat.id if each.seat.kept is None else "", each.name)


def results_of(roll: Roll) -> Mapping[str, Any]:
    assert roll.outcome is not None
    return roll.outcome.results


def change_seated(
    tx: Transaction, party: Party, changes: Mapping[str, Sequence[Change]], label: Text
) -> None:
    """`changes` are by seat. Whoever has left the table meanwhile is spared."""
    for seat in tx.get(party).seats:
        if seat.id in changes and (member := party.member(seat.id)):
            tx.edit(member, changes[seat.id], label, party.game, by_action=True)
