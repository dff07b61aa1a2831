"""What the table does for the roll of one who sits at it."""

from sheetapp.model.actions.action import Action, Options
from sheetapp.model.game.game import Game
from sheetapp.model.party.table_options import told_by_table
from sheetapp.play.acting.delivery import inflict, targets_for
from sheetapp.play.acting.turns import present_at
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def told_to(party: Party | None, by: OpenCharacter, game: Game, target: str = "") -> Options:
    """The options that the table fills in for a roll in that game."""
    seat = party.state.seat(by.id) if party and party.game is game else None
    if party is None or seat is None or party.member(by.id) is not by:
        return {}
    aim = party.combatant(party.seat(target)) if target else None
    return told_by_table(party.combatant(seat), party.everyone(), party.state.round > 0, aim)


def count_action(tx: Transaction, party: Party, seat_id: str, action: Action) -> None:
    fight, count = tx.get(party), party.game.party.action_count
    if count and fight.round and action.accepts(count.option) and (seat := fight.seat(seat_id)):
        tx.put(party, fight.with_seat(replace(seat, actions=seat.actions + 1)), tx.said)


def after_roll(
    party: Party, target: str | None, tx: Transaction, active: ActiveRoll, is_new: bool
) -> None:
    """Counts it as an action, and hands out what it does where nobody need be asked whom.

    `target` is None for a roll that was made on a sheet, and empty for one with no one target.
    """
    if is_new:
        count_action(tx, party, active.roll.sheet.character.id, active.roll.action)
    if not (active.impact and (targets := targets_for(party, active, present_at(tx, party)))):
        return
    aimed = [each for each in targets.candidates if each.seat.id == target]
    # Or its choice may not have said that friends would be hit.
    was_told = party.game.party.enemies in active.told
    if active.impact.spills and was_told and not targets.wanted and target is not None:
        inflict(tx, party, active.impact, targets.certain, active, is_automatic=True)
    elif aimed and not active.impact.spills:
        inflict(tx, party, active.impact, aimed, active, is_automatic=True)
