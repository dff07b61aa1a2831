"""Gives a party's members the house rules of its table."""

from collections.abc import Iterable

from sheetapp.i18n import Text
from sheetapp.model.sheet.changes import Set
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction


def apply_house_rules(
    tx: Transaction, party: Party, members: Iterable[OpenCharacter], label: Text
) -> None:
    rules = tx.get(party).house_rules
    changes = [Set(key, rules[key]) for key in party.game.rules.house_rules if key in rules]
    for member in members if changes else ():
        tx.edit(member, changes, label, party.game)
