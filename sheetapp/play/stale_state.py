"""What lapses for a player when a character closes, changes its game, or loses a row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sheetapp.model.actions.options import RowField
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.player import NextRoll
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace

if TYPE_CHECKING:
    from sheetapp.play.core.active_roll import ActiveRoll


def tidy(tx: Transaction) -> None:
    for active in tx.mine.rolls:
        if _is_stranded(tx, active):
            from sheetapp.play.acting.rolling import let_go

            let_go(tx, active)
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
    """Whether its changes would have no sheet to go to."""
    game, character = active.roll.sheet.game, active.character
    if character:
        party = tx.play.parties.get(active.party)
        is_for_its_party = party and party.game is game and party.has_seat(character.id)
        return _has_gone(tx, character) or not (character.sheet.game is game or is_for_its_party)
    return active.of_group and tx.play.parties[active.party].game is not game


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
