"""Moving money or an item to a character or to the party, and logging the move."""

from collections.abc import Sequence

from sheetapp.i18n import Problem, Text, joined, storable_text, tr
from sheetapp.model.compendium.entries import entry_values
from sheetapp.model.party.loot import (
    THE_PARTY,
    Item,
    add_item,
    item_values,
    items_of,
    new_items,
    remove_item,
)
from sheetapp.model.party.things import KEY, new_thing
from sheetapp.model.sheet.changes import Add, Change
from sheetapp.model.values.fields import BadValue, NumberField, Values
from sheetapp.model.values.records import RECORD_NAME, AddRecord
from sheetapp.play.commands.checks import checked_text
from sheetapp.play.commands.things import put_thing
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.storage.app_files.log_entries import LogEntry, Tag

LOOT = tr("Loot")
TO_THE_PARTY = tr("to the party")
_MOST_NAMED = 3


def pay(
    tx: Transaction,
    party: Party,
    member: OpenCharacter,
    money: NumberField,
    amount: int,
    label: Text,
    reason: Text,
) -> None:
    total = tx.get(member).for_game(party.game).stored(money.key) + amount
    try:
        money.read(total)
    except BadValue as error:
        raise Problem(joined(": ", [member.title, error.cause])) from None
    tx.edit(member, [Add(money.key, amount)], label, party.game, reason)
    if tx.get(member).for_game(party.game).stored(money.key) != total:
        # Money that is kept in boxes stops at the last box, and the rest would be lost.
        raise Problem(tr("{name} has no room for that much.", name=member.title))


def hand_over(tx: Transaction, party: Party, item: Item, recipient: OpenCharacter | None) -> str:
    """With no recipient, the party gets the item. Returns its name."""
    game, had_by = party.game, None
    if item.place is None:
        item = item._replace(name=checked_text(RECORD_NAME, item.name).strip())
    if item.owner:
        owner = party.present_member(item.owner)
        had_by = tx.get(owner).for_game(game)
        if item not in items_of(had_by, item.owner):
            raise Problem(tr("That row is no longer on the sheet."))
        _require_unlocked(tx, party, owner, item.key)
        to = tr("Given to {name}", name=recipient.title) if recipient else tr("Given to the party")
        tx.edit(owner, [remove_item(item, had_by)], LOOT, game, to)
        _require_held(tx, party, owner, item, to_redo=True)
    elif item.entry is None:
        is_known = item.name if item.place is None else item in new_items(game)
        tx.require_offered(item.key in game.party.goods and bool(is_known))
    if item.entry and not item.owner:
        entry = tx.play.compendium.entry(game.id, *item.entry, tx.player.is_guest)
        values = entry_values(game, entry)
        item = Item(entry.list_key, values["name"])
        if recipient is None and item.key not in game.party.goods:
            raise Problem(tr("Only a character can have {name}.", name=item.name))
    else:
        values = item_values(item, had_by, game)
    if recipient:
        reason = tr("From {name}", name=had_by.title) if had_by else LOOT
        receive(tx, party, recipient, item.key, values, LOOT, reason)
    else:
        put_thing(tx, party, new_thing("item", {**values, KEY: item.key}), LOOT)
    return item.name


def receive(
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
    before = tx.get(member).for_game(game)
    changes: list[Change] = [add_item(key, values, before)]
    if key not in game.noted:
        day, name = tx.play.now().date().isoformat(), values["name"]
        note = {"date": day, "game": game.id, "key": key, "amount": 1, "item": name}
        changes.append(AddRecord("journal", {**note, "text": storable_text(reason)}))
    tx.edit(member, changes, label, game, reason)
    had, has = ({*items_of(e.for_game(game), member.id, [key])} for e in (before, tx.get(member)))
    for added in has - had:
        _require_held(tx, party, member, added, to_redo=False)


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


def to_whom(party: Party, seats: Sequence[str]) -> Text:
    if THE_PARTY in seats or len(seats) > _MOST_NAMED:
        return TO_THE_PARTY if list(seats) == [THE_PARTY] else tr("shared out")
    return tr("to {name}", name=joined(", ", [party.present_member(s).title for s in seats]))


def log_move(
    tx: Transaction, party: Party, who: Text, to: Text, what: Text, is_secret: bool
) -> None:
    is_secret = is_secret or tx.mine.in_secret
    tags = frozenset[Tag](["secret"] if is_secret else [])
    tx.log(LogEntry(tx.play.now(), "", who, to, what, "warning", (), tags, party.id, not is_secret))
