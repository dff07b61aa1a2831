"""What the party table knows for a seated character's rolls: options, counts and targets."""

from collections.abc import Sequence

from sheetapp.model.actions.action import Action, Options
from sheetapp.model.actions.free_roll import FREE
from sheetapp.model.game.game import Game
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.table_options import told_by_table
from sheetapp.model.party.targets import healable, within_reach
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def options_from_table(party: Party | None, by: OpenCharacter, game: Game) -> Options:
    """The options that the table fills in for the character's rolls in that game."""
    seat = party.state.seat(by.id) if party and party.game is game else None
    if party is None or seat is None or party.member(by.id) is not by:
        return {}
    return told_by_table(party.combatant(seat), party.everyone(), party.state.round > 0)


def count_action(tx: Transaction, party: Party, seat_id: str, action: Action) -> None:
    fight, count = tx.get(party), party.game.party.action_count
    if count and fight.round and action.accepts(count.option) and (seat := fight.seat(seat_id)):
        tx.put(party, fight.with_seat(replace(seat, actions=seat.actions + 1)), tx.said)


def candidates(party: Party, seat_id: str, action: str) -> list[Combatant]:
    """Whom the action can be aimed at before its throw."""
    everyone, rules = playing(party, party.everyone()), party.game.party
    if not party.plays_along(seat_id):
        return []
    if rules.healing(action):
        return healable(everyone)
    return within_reach(everyone, seat_id) if action == FREE or rules.attack(action) else []


def aimed_actions(party: Party, by: OpenCharacter) -> frozenset[str]:
    """The actions that ask for a target on the character's sheet, as someone is there to aim at.

    With no enemy in reach an attack asks nothing, because in some games every task can be one.
    """
    if (seat := party.state.seat(by.id)) is None or party.member(by.id) is not by:
        return frozenset()
    rules, aimed = party.game.party, set[str]()
    if any(each.seat.side != seat.side for each in candidates(party, by.id, FREE)):
        aimed |= {each.action for each in rules.attacks}
    for healing in rules.heals:
        if any(each.seat is not seat for each in candidates(party, by.id, healing.action)):
            aimed.add(healing.action)
    return frozenset(aimed)


def playing(party: Party, everyone: Sequence[Combatant]) -> list[Combatant]:
    return [each for each in everyone if party.plays_along(each.seat.id)]
