"""Sharing out the spoils."""

from collections.abc import Mapping, Sequence

from sheetapp.i18n import Problem, joined, tr
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.party.loot import Item, add_item, items_of, new_items, remove_item, shares
from sheetapp.model.sheet.changes import Add
from sheetapp.model.values.fields import BadValue, NumberField, TextField
from sheetapp.play.commands.checks import checked_text
from sheetapp.play.core.command import Command
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction

_NAME = TextField("name", tr("Name"))


class HandOutLoot(Command, frozen=True):
    amounts: Mapping[str, int]
    """The amounts to share, by the keys of the game's money fields."""
    sharers: Sequence[str]
    gifts: Sequence[tuple[Item, str]] = ()
    """Each item, with the id of the seat that gets it."""

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        sharers = [party.present_member(seat) for seat in dict.fromkeys(self.sharers)]
        for key, amount in self.amounts.items():
            if key not in party.game.party.money:
                raise Problem(tr("That is not on offer."))
            if amount := AMOUNT.field.read(amount):
                _share(tx, party, party.game.find(key, NumberField), amount, sharers)
        for item, seat in self.gifts:
            _hand_over(tx, party, Item(*item), party.present_member(seat))


def _share(
    tx: Transaction, party: Party, money: NumberField, amount: int, sharers: list[OpenCharacter]
) -> None:
    if not sharers:
        raise Problem(tr("Pick who gets a share."))
    for member, share in zip(sharers, shares(amount, len(sharers)), strict=True):
        try:
            money.read(tx.get(member).for_game(party.game).stored(money.key) + share)
        except BadValue as error:
            raise Problem(joined(": ", [member.title, error.cause])) from None
        tx.edit(member, [Add(money.key, share)], tr("Loot"), party.game, tr("Loot"))


def _hand_over(tx: Transaction, party: Party, item: Item, recipient: OpenCharacter) -> None:
    game, label, had_by = party.game, tr("Loot"), None
    item = (
        item._replace(name=checked_text(_NAME, item.name).strip()) if item.place is None else item
    )
    if item.owner:
        owner = party.present_member(item.owner)
        had_by = tx.get(owner).for_game(game)
        if item not in items_of(had_by, item.owner):
            raise Problem(tr("That row is no longer on the sheet."))
        tx.edit(
            owner,
            [remove_item(item, had_by)],
            label,
            game,
            tr("Given to {name}", name=recipient.title),
        )
    elif item.key not in game.party.goods or not (
        item.name if item.place is None else item in new_items(game)
    ):
        raise Problem(tr("That is not on offer."))
    reason = tr("From {name}", name=had_by.title) if had_by else label
    change = add_item(item, had_by, tx.get(recipient).for_game(game))
    tx.edit(recipient, [change], label, game, reason)
