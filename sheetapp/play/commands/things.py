"""Adding, editing, counting and removing the party's own things, and writing its journal."""

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.party.loot import Item, item_values, new_items
from sheetapp.model.party.things import (
    HIDDEN,
    KEY,
    KIND_NAMES,
    MONEY,
    Kind,
    Thing,
    entries_of,
    new_thing,
    read_thing,
    with_thing,
    without_thing,
)
from sheetapp.model.values.counters import VALUE
from sheetapp.model.values.fields import BadValue, Values
from sheetapp.model.values.records import text_of, updated
from sheetapp.model.values.rows import Row
from sheetapp.play.commands.checks import checked_values, edited_values
from sheetapp.play.commands.journal import edited_entry, new_entry
from sheetapp.play.core.command import Command
from sheetapp.play.core.party import Party
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace

PARTY_JOURNAL = tr("Party journal")
# A player gets these words for a hidden thing too, so that asking for one reveals nothing.
_GONE = tr("The party no longer has that.")


def owning_party(play: PlayState, player: Player) -> Party:
    """The party whose things the player uses. One that is never stored can own nothing."""
    party = player.party if player.is_guest else play.party
    if party is None or party.is_mixed:
        raise Problem(tr("There is no party at the table."))
    return party


def party_in(tx: Transaction) -> Party:
    return owning_party(tx.play, tx.player) if tx.player.is_guest else tx.party()


def visible_things(party: Party, player: Player) -> list[Thing]:
    return [each for each in party.things if each.is_public or not player.is_guest]


def find_thing(party: Party, player: Player, thing_id: int) -> Thing:
    found = next((each for each in visible_things(party, player) if each.id == thing_id), None)
    if found is None:
        raise Problem(_GONE)
    return found


def usable_thing(party: Party, player: Player, thing_id: int) -> Thing:
    """Refuses a faulty thing, since using it would overwrite or lose what could not be read."""
    thing = find_thing(party, player, thing_id)
    if thing.problems:
        raise Problem(tr("{label}: {value}", label=thing.name, value=thing.problems[0]))
    return thing


def put_thing(tx: Transaction, party: Party, record: Row, label: Text) -> None:
    fight = tx.get(party)
    tx.put(party, replace(fight, things=with_thing(fight.things, record)), label)


def drop_thing(tx: Transaction, party: Party, thing_id: int, label: Text) -> None:
    fight = tx.get(party)
    tx.put(party, replace(fight, things=without_thing(fight.things, thing_id)), label)


def add_money(tx: Transaction, party: Party, money: Thing, amount: int, label: Text) -> None:
    if (total := money.counter.value + amount) < 0:
        raise Problem(tr("Not enough: {what}", what=money.name))
    try:
        MONEY.read(total)
    except BadValue as error:
        raise Problem(tr("{label}: {value}", label=money.name, value=error.cause)) from None
    put_thing(tx, party, _edited(money.record, {MONEY.key: total or None}), label)


def _edited(record: Row, values: Values) -> Row:
    return Row(record.id, updated(record, values))


class AddThing(Command, frozen=True):
    """Adds an item, a counter or a clock."""

    kind: Kind
    values: Values
    hidden: bool = False
    ready_made: Item | None = None
    """One of the game's suggestions, which the item starts from."""

    def run(self, tx: Transaction) -> None:
        party, game = tx.party(), tx.party().game
        item = self.ready_made
        tx.require_offered(self.kind in KIND_NAMES and (not item or item in new_items(game)))
        start = {**item_values(item, None, game), KEY: item.key} if item else {}
        blank = new_thing(self.kind, updated(start, {HIDDEN.key: self.hidden or None}))
        record = _edited(blank, checked_values(read_thing(blank, game).fields, self.values))
        put_thing(tx, party, record, tr("Add {name}", name=read_thing(record, game).name))


class ChangeThing(Command, frozen=True):
    thing: int
    values: Values
    run_id: int | None = None
    base: str | None = None
    """What the one text among `values` was before this edit."""

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        thing = find_thing(party, tx.player, self.thing)
        values = edited_values(thing.fields, self.values, self.base, thing.record)
        if thing.kind == "money":
            values = {key: value or None for key, value in values.items()}
        record = _edited(thing.record, values)
        if thing.kind == "clock" and not (clock := read_thing(record, party.game)).problems:
            ticks = max(0, min(clock.counter.value, clock.counter.maximum or 0))
            record = _edited(record, {VALUE.key: ticks})
        tx.join_run(party, (thing.id, *values), self.run_id)
        put_thing(tx, party, record, tr("Edit {field}", field=thing.name))


class AddToThing(Command, frozen=True):
    """Counts, ticks a clock, or gains or spends money. Two such steps at once both count."""

    thing: int
    amount: int

    def run(self, tx: Transaction) -> None:
        party = party_in(tx)
        thing = usable_thing(party, tx.player, self.thing)
        tx.require_offered(thing.kind != "item")
        now = thing.counter
        value = now.value + self.amount if thing.kind == "money" else now.after(self.amount)
        label = tr("{label}: {value}", label=thing.name, value=replace(now, value=value).text)
        if thing.kind == "money":
            add_money(tx, party, thing, self.amount, label)
        elif value != now.value:
            put_thing(tx, party, _edited(thing.record, {VALUE.key: value}), label)


class HideThing(Command, frozen=True):
    """Hides a thing or a journal entry from the players, or shows it."""

    thing: int
    hidden: bool

    def run(self, tx: Transaction) -> None:
        record, name = _any_record(tx, self.thing)
        label = tr("Hide {name}", name=name) if self.hidden else tr("Show {name}", name=name)
        put_thing(tx, tx.party(), _edited(record, {HIDDEN.key: self.hidden or None}), label)


class RemoveThing(Command, frozen=True):
    """Removes a thing or a journal entry."""

    thing: int

    def run(self, tx: Transaction) -> None:
        record, name = _any_record(tx, self.thing)
        drop_thing(tx, tx.party(), record.id, tr("Remove {name}", name=name))


def _any_record(tx: Transaction, record_id: int) -> tuple[Row, Text]:
    """The record of a thing or an entry, and its name."""
    party = tx.party()
    if entry := _entry(party, tx.player, record_id):
        return entry, text_of(entry, "title")[:200].strip() or tr("Entry")
    thing = find_thing(party, tx.player, record_id)
    return thing.record, thing.name


def _entry(party: Party, player: Player, entry_id: int) -> Row | None:
    entries = entries_of(party.state.things, with_hidden=not player.is_guest)
    return next((each for each in entries if each.id == entry_id), None)


def add_party_entry(tx: Transaction, entry: Values, label: Text, hidden: bool = False) -> None:
    """`entry` has a date, a title and a text. Only the GM can add a hidden one."""
    party = tx.party() if hidden else party_in(tx)
    put_thing(tx, party, new_thing("entry", updated(entry, {HIDDEN.key: hidden or None})), label)


class AddPartyEntry(Command, frozen=True):
    hidden: bool = False

    def run(self, tx: Transaction) -> None:
        add_party_entry(tx, new_entry(tx), tr("New entry"), self.hidden)


class ChangePartyEntry(Command, frozen=True):
    entry: int
    values: Values
    run_id: int | None = None
    base: str | None = None
    """What the one text among `values` was before this edit."""

    def run(self, tx: Transaction) -> None:
        party = party_in(tx)
        if (entry := _entry(party, tx.player, self.entry)) is None:
            raise Problem(_GONE)
        values = edited_entry(entry, self.values, self.base)
        tx.join_run(party, (entry.id, *values), self.run_id)
        put_thing(tx, party, _edited(entry, values), tr("Edit {field}", field=PARTY_JOURNAL))
