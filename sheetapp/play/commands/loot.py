"""Moving money and items: sharing out the spoils, and between the party and its members."""

from collections.abc import Mapping, Sequence

from sheetapp.i18n import Problem, Text, joined, storable_text, tr
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.party.loot import (
    THE_PARTY,
    Item,
    add_item,
    item_values,
    items_of,
    new_items,
    remove_item,
    shares,
)
from sheetapp.model.party.things import KEY, MONEY, Thing, new_thing, purse
from sheetapp.model.sheet.changes import Add, Afford, Change
from sheetapp.model.values.character import NOTES
from sheetapp.model.values.fields import BadValue, NumberField, TextField, Values
from sheetapp.model.values.records import AddRecord
from sheetapp.play.commands.checks import checked_text
from sheetapp.play.commands.things import add_money, drop_thing, party_in, put_thing, usable_thing
from sheetapp.play.core.command import Command
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.storage.app_files.log_entries import LogEntry, Tag

_NAME = TextField("name", tr("Name"))
_LOOT = tr("Loot")
_TO_THE_PARTY = tr("to the party")
_MOST_NAMED = 3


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
            if key not in party.game.party.money:
                raise Problem(tr("That is not on offer."))
            if amount := AMOUNT.field.read(given):
                is_secret = _share(tx, party, key, int(amount), sharers)
                words = joined(" ", [amount, party.game.declared[key].label])
                lines.setdefault((sharers, is_secret), []).append(words)
        for item, seat in self.gifts:
            name = _hand_over(tx, party, Item(*item), _recipient(party, seat))
            lines.setdefault(((seat,), False), []).append(name)
        for (seats, is_secret), what in lines.items():
            _log(tx, party, _LOOT, _to(party, seats), joined(", ", what), is_secret)


class TakeThing(Command, frozen=True):
    """Moves one of the party's items, or an amount of its money, to a member."""

    character: int
    thing: int
    amount: int = 0

    def run(self, tx: Transaction) -> None:
        party = party_in(tx)
        member = _member(tx, party, self.character)
        thing = usable_thing(party, tx.player, self.thing)
        reason = tr("From the party")
        if thing.kind == "item":
            what = thing.name
            label = tr("{item} for {name}", item=what, name=member.title)
            key = thing.holder.key if thing.holder else NOTES.key
            given = {k: value for k, value in thing.values.items() if k in thing.record}
            values = {"name": "", **thing.record, **given}
            _receive(tx, party, member, key, values, label, reason)
            drop_thing(tx, party, thing.id, label)
        else:
            money, what = _money(thing, self.amount)
            label = tr("{item} for {name}", item=what, name=member.title)
            add_money(tx, party, thing, -self.amount, label)
            _pay(tx, party, member, money, self.amount, label, reason)
        _log(tx, party, _LOOT, _to(party, [member.id]), what, thing.is_hidden)


class PutInMoney(Command, frozen=True):
    character: int
    thing: int
    amount: int

    def run(self, tx: Transaction) -> None:
        party = party_in(tx)
        member = _member(tx, party, self.character)
        thing = usable_thing(party, tx.player, self.thing)
        money, what = _money(thing, self.amount)
        label = tr("{item} for the party", item=what)
        changes = Afford(money.key, self.amount), Add(money.key, -self.amount)
        tx.edit(member, changes, label, party.game, tr("Given to the party"))
        add_money(tx, party, thing, self.amount, label)
        _log(tx, party, member.title, _TO_THE_PARTY, what, thing.is_hidden)


class PutInItem(Command, frozen=True):
    character: int
    item: Item

    def run(self, tx: Transaction) -> None:
        party = party_in(tx)
        member = _member(tx, party, self.character)
        name = _hand_over(tx, party, Item(*self.item)._replace(owner=member.id), None)
        tx.step.label = tr("{item} for the party", item=name)
        _log(tx, party, member.title, _TO_THE_PARTY, name, False)


def _member(tx: Transaction, party: Party, character: int) -> OpenCharacter:
    member = tx.character(character)
    if party.present_member(member.id) is not member:
        raise Problem(tr("They are no longer at the table."))
    return member


def _recipient(party: Party, seat: str) -> OpenCharacter | None:
    return None if seat == THE_PARTY else party.present_member(seat)


def _money(thing: Thing, amount: int) -> tuple[NumberField, Text]:
    """The sheet's field for that money, and the amount in words."""
    if thing.kind != "money" or not isinstance(thing.holder, NumberField):
        raise Problem(tr("That is not on offer."))
    if not MONEY.read(amount):
        raise Problem(tr("Enter a number first."))
    return thing.holder, joined(" ", [amount, thing.name])


def _share(tx: Transaction, party: Party, key: str, amount: int, seats: Sequence[str]) -> bool:
    """Returns whether a share went into a hidden purse."""
    if not seats:
        raise Problem(tr("Pick who gets a share."))
    is_secret = False
    for seat, share in zip(seats, shares(amount, len(seats)), strict=True):
        if member := _recipient(party, seat):
            _pay(tx, party, member, party.game.find(key, NumberField), share, _LOOT, _LOOT)
        else:
            money = usable_thing(party, tx.player, purse(party.state.things, key).id)
            add_money(tx, party, money, share, _LOOT)
            is_secret = money.is_hidden
    return is_secret


def _pay(
    tx: Transaction,
    party: Party,
    member: OpenCharacter,
    money: NumberField,
    amount: int,
    label: Text,
    reason: Text,
) -> None:
    try:
        money.read(tx.get(member).for_game(party.game).stored(money.key) + amount)
    except BadValue as error:
        raise Problem(joined(": ", [member.title, error.cause])) from None
    tx.edit(member, [Add(money.key, amount)], label, party.game, reason)


def _hand_over(tx: Transaction, party: Party, item: Item, recipient: OpenCharacter | None) -> str:
    """With no recipient, the party gets the item. Returns its name."""
    game, had_by = party.game, None
    if item.place is None:
        item = item._replace(name=checked_text(_NAME, item.name).strip())
    if item.owner:
        owner = party.present_member(item.owner)
        had_by = tx.get(owner).for_game(game)
        if item not in items_of(had_by, item.owner):
            raise Problem(tr("That row is no longer on the sheet."))
        _require_unlocked(tx, party, owner, item.key)
        to = tr("Given to {name}", name=recipient.title) if recipient else tr("Given to the party")
        tx.edit(owner, [remove_item(item, had_by)], _LOOT, game, to)
        _require_held(tx, party, owner, item, to_redo=True)
    elif item.key not in game.party.goods or not (
        item.name if item.place is None else item in new_items(game)
    ):
        raise Problem(tr("That is not on offer."))
    values = item_values(item, had_by, game)
    if recipient:
        reason = tr("From {name}", name=had_by.title) if had_by else _LOOT
        _receive(tx, party, recipient, item.key, values, _LOOT, reason)
    else:
        put_thing(tx, party, new_thing("item", {**values, KEY: item.key}), _LOOT)
    return item.name


def _receive(
    tx: Transaction,
    party: Party,
    member: OpenCharacter,
    key: str,
    values: Values,
    label: Text,
    reason: Text,
) -> None:
    _require_unlocked(tx, party, member, key)
    game = party.game
    changes: list[Change] = [add_item(key, values, tx.get(member).for_game(game))]
    if key not in game.noted:
        day, name = tx.play.now().date().isoformat(), values["name"]
        note = {"date": day, "game": game.id, "key": key, "amount": 1, "item": name}
        changes.append(AddRecord("journal", {**note, "text": storable_text(reason)}))
    tx.edit(member, changes, label, game, reason)
    if added := [*items_of(tx.get(member).for_game(game), member.id, [key])][-1:]:
        _require_held(tx, party, member, added[0], to_redo=False)


def _require_unlocked(tx: Transaction, party: Party, member: OpenCharacter, key: str) -> None:
    if tx.player.is_guest and tx.get(member).for_game(party.game).is_locked(key):
        raise Problem(tr("That is for another player, or for the GM, to do."))


def _require_held(
    tx: Transaction, party: Party, member: OpenCharacter, item: Item, to_redo: bool
) -> None:
    """Refuses to take an item back once it is used up or passed on, which would double it."""
    step = tx.step

    def is_held() -> bool:
        return item in items_of(member.sheet.for_game(party.game), member.id, [item.key])

    step.guards.append((member, lambda: step.is_undone != to_redo or is_held()))


def _to(party: Party, seats: Sequence[str]) -> Text:
    if THE_PARTY in seats or len(seats) > _MOST_NAMED:
        return _TO_THE_PARTY if list(seats) == [THE_PARTY] else tr("shared out")
    return tr("to {name}", name=joined(", ", [party.present_member(s).title for s in seats]))


def _log(tx: Transaction, party: Party, who: Text, to: Text, what: Text, is_secret: bool) -> None:
    is_secret = is_secret or tx.mine.in_secret
    tags = frozenset[Tag](["secret"] if is_secret else [])
    tx.log(LogEntry(tx.play.now(), "", who, to, what, "warning", (), tags, party.id, not is_secret))
