"""Brings a player's state up to date after a character is edited, closed or switched."""

from contextlib import suppress

from sheetapp.i18n import Problem
from sheetapp.model.actions.options import RowField
from sheetapp.play.acting import rolling
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.player import NextRoll
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def drop_stale_state(tx: Transaction) -> None:
    for active in tx.mine.rolls:
        if _is_stranded(tx, active) or _is_left_behind(tx, active):
            rolling.let_go(tx, active)
        elif active is tx.mine.roll and active.roll.can_have_offers and not active.is_void:
            _refresh_offers(tx, active)
    if tx.mine.shown and _has_gone(tx, tx.mine.shown):
        opened = reversed(tx.play.characters.values())
        theirs = (each for each in opened if tx.player.owns(each) and not each.is_kept)
        tx.mine = replace(tx.mine, shown=next(theirs, None))
    tx.mine = replace(tx.mine, next_roll=_next_roll(tx))


def _has_gone(tx: Transaction, character: OpenCharacter) -> bool:
    if character.is_kept:
        return not any(party.has_seat(character.id) for party in tx.play.parties.values())
    return not character.is_open


def _is_stranded(tx: Transaction, active: ActiveRoll) -> bool:
    """Whether the roll's changes would have no sheet to go to."""
    game, character = active.roll.sheet.game, active.character
    if character:
        party = tx.play.parties.get(active.party)
        is_for_its_party = party and party.game is game and party.has_seat(character.id)
        return _has_gone(tx, character) or not (character.sheet.game is game or is_for_its_party)
    return active.purpose.of_group and tx.play.parties[active.party].game is not game


def _is_left_behind(tx: Transaction, active: ActiveRoll) -> bool:
    """Whether the player has turned from a finished roll to another character and game."""
    character, game = _next_roll(tx)[:2]
    has_turned = (character, game) != tx.mine.next_roll[:2]
    if not (has_turned and game) or active.is_waiting:
        return False
    is_own = character is not None and character is active.character
    return not is_own and active.roll.sheet.game.id != game.id


def _refresh_offers(tx: Transaction, active: ActiveRoll) -> None:
    """What is on offer, and what it gives, follows edits to the sheet."""
    roll, seen = rolling.on_present_sheet(tx, active), active.roll.present or active.roll.sheet
    now, then = (roll.present or seen).character, seen.character
    if (now.values, now.effects) != (then.values, then.effects):
        with suppress(Problem):
            if (offers := roll.played(None).offers) != roll.offers:
                # The log holds no offers, so it is left alone and not drawn again.
                renewed = replace(active, roll=replace(roll, offers=offers))
                tx.mine = replace(tx.mine, roll=renewed)


def _next_roll(tx: Transaction) -> NextRoll:
    now, sheet = tx.mine.next_roll, tx.play.options_sheet(tx.player, tx.mine)
    fresh = NextRoll(None if tx.mine.at_table else tx.mine.shown, sheet.game if sheet else None)
    if now[:2] != fresh[:2]:
        return fresh
    gone = {
        option.key
        for option in (sheet.game.roll_options if sheet else ())
        if sheet
        and isinstance(option.field, RowField)
        and now.values.get(option.key) not in sheet.rows(option.field.rows)
    }
    return now.keeping(now.values.keys() - gone)
