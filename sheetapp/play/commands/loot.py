"""Sharing out the spoils."""

from collections.abc import Mapping, Sequence

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.party.loot import (
    THE_PARTY,
    Item,
    shares,
)
from sheetapp.model.party.things import purse
from sheetapp.model.values.fields import NumberField
from sheetapp.play.commands.handing_over import (
    LOOT,
    hand_over,
    log_move,
    pay,
    to_whom,
)
from sheetapp.play.commands.things import add_money, usable_thing
from sheetapp.play.core.command import Command
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction


class HandOutLoot(Command, frozen=True):
    """`THE_PARTY` in place of a seat stands for the party's own things."""

    amounts: Mapping[str, int]
    """The amounts to share, by the keys of the game's money fields."""
    sharers: Sequence[str]
    gifts: Sequence[tuple[Item, str]] = ()
    """Each item, with the id of the seat that gets it."""

    def run(self, tx: Transaction) -> None:
        party, sharers = tx.party(), tuple(dict.fromkeys(self.sharers))
        for seat in sharers:
            _recipient(party, seat)
        # The log has one line for each set of recipients, and a secret one for a hidden purse.
        lines: dict[tuple[tuple[str, ...], bool], list[Text]] = {}
        for key, given in self.amounts.items():
            tx.require_offered(key in party.game.party.money)
            if amount := AMOUNT.field.read(given):
                is_secret = share(tx, party, key, int(amount), sharers)
                words = joined(" ", [amount, party.game.declared[key].label])
                lines.setdefault((sharers, is_secret), []).append(words)
        for item, seat in self.gifts:
            name = hand_over(tx, party, Item(*item), _recipient(party, seat))
            lines.setdefault(((seat,), False), []).append(name)
        for (seats, is_secret), what in lines.items():
            log_move(tx, party, LOOT, to_whom(party, seats), joined(", ", what), is_secret)


def _recipient(party: Party, seat: str) -> OpenCharacter | None:
    return None if seat == THE_PARTY else party.present_member(seat)


def share(tx: Transaction, party: Party, key: str, amount: int, seats: Sequence[str]) -> bool:
    """Returns whether a share went into a hidden purse."""
    if not seats:
        raise Problem(tr("Pick who gets a share."))
    is_secret = False
    for seat, part in zip(seats, shares(amount, len(seats)), strict=True):
        if member := _recipient(party, seat):
            pay(tx, party, member, party.game.find(key, NumberField), part, LOOT, LOOT)
        else:
            money = usable_thing(party, tx.player, purse(party.state.things, key).id)
            add_money(tx, party, money, part, LOOT)
            is_secret = money.is_hidden
    return is_secret
