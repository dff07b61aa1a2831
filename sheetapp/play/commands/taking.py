"""Taking money and items from the party's own things, and putting them in."""

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.party.loot import Item
from sheetapp.model.party.things import MONEY, Thing
from sheetapp.model.sheet.changes import Add, Afford
from sheetapp.model.values.character import NOTES
from sheetapp.model.values.fields import NumberField
from sheetapp.play.commands.handing_over import (
    LOOT,
    TO_THE_PARTY,
    hand_over,
    log_move,
    pay,
    receive,
    to_whom,
)
from sheetapp.play.commands.things import add_money, drop_thing, party_in, usable_thing
from sheetapp.play.core.command import Command
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction


class TakeThing(Command, frozen=True):
    """Moves one of the party's items, or an amount of its money, to a member."""

    character: int
    thing: int
    amount: int = 0

    def run(self, tx: Transaction) -> None:
        party, member = _seated(tx, self.character)
        thing = usable_thing(party, tx.player, self.thing)
        reason = tr("From the party")
        if thing.kind == "item":
            what = thing.name
            label = tr("{item} for {name}", item=what, name=member.title)
            key = thing.holder.key if thing.holder else NOTES.key
            given = {k: value for k, value in thing.values.items() if k in thing.record}
            values = {"name": "", **thing.record, **given}
            receive(tx, party, member, key, values, label, reason)
            drop_thing(tx, party, thing.id, label)
        else:
            money, what = _money(thing, self.amount)
            label = tr("{item} for {name}", item=what, name=member.title)
            add_money(tx, party, thing, -self.amount, label)
            pay(tx, party, member, money, self.amount, label, reason)
        log_move(tx, party, LOOT, to_whom(party, [member.id]), what, thing.is_hidden)


class PutInMoney(Command, frozen=True):
    character: int
    thing: int
    amount: int

    def run(self, tx: Transaction) -> None:
        party, member = _seated(tx, self.character)
        thing = usable_thing(party, tx.player, self.thing)
        money, what = _money(thing, self.amount)
        label = tr("{item} for the party", item=what)
        changes = Afford(money.key, self.amount), Add(money.key, -self.amount)
        tx.edit(member, changes, label, party.game, tr("Given to the party"))
        add_money(tx, party, thing, self.amount, label)
        log_move(tx, party, member.title, TO_THE_PARTY, what, thing.is_hidden)


class PutInItem(Command, frozen=True):
    character: int
    item: Item

    def run(self, tx: Transaction) -> None:
        party, member = _seated(tx, self.character)
        name = hand_over(tx, party, Item(*self.item)._replace(owner=member.id), None)
        tx.step.label = tr("{item} for the party", item=name)
        log_move(tx, party, member.title, TO_THE_PARTY, name, False)


def _seated(tx: Transaction, character: int) -> tuple[Party, OpenCharacter]:
    party, member = party_in(tx), tx.character(character)
    if party.present_member(member.id) is not member:
        raise Problem(tr("They are no longer at the table."))
    return party, member


def _money(thing: Thing, amount: int) -> tuple[NumberField, Text]:
    """The sheet's field for that money, and the amount in words."""
    if thing.kind != "money" or not isinstance(thing.holder, NumberField):
        raise Problem(tr("That is not on offer."))
    if not MONEY.read(amount):
        raise Problem(tr("Enter a number first."))
    return thing.holder, joined(" ", [amount, thing.name])
