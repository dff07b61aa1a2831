"""Picking from packs, and the GM's edits to them.

Editing one of our packs installs a copy, which takes its place.
"""

from collections.abc import Hashable
from typing import Any, TypeVar

from sheetapp.i18n import Problem, Text, storable_text, tr
from sheetapp.model.compendium.entries import entry_of_row, entry_values
from sheetapp.model.compendium.pack import (
    MOST_ENTRIES,
    MOST_FOES,
    MOST_TABLES,
    Content,
    Entry,
    Pack,
    PackFoe,
    PackTable,
    with_ids,
)
from sheetapp.model.party.loot import add_item
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import Field, ListField, TextField, Values
from sheetapp.model.values.names import same_name
from sheetapp.play.commands.values import SetValue, editable
from sheetapp.play.core.command import CharacterCommand, Command
from sheetapp.play.core.compendium import GamePacks, find_in
from sheetapp.play.core.history import History, Step
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.state import PlayState
from sheetapp.play.core.transaction import Transaction
from sheetapp.storage.packs.pack_file import encode
from sheetapp.structs import replace

OWN_PACK = "mine"
"""The id of the pack for what is saved without naming one. It is made when it is first needed."""
_Content = TypeVar("_Content", bound=Content)


def pack_or_own(play: PlayState, game: str, pack_id: str) -> Pack:
    if pack_id == OWN_PACK and all(e.id != OWN_PACK for e in play.compendium.of(game).state):
        return Pack(id=OWN_PACK, game=game, name=storable_text(tr("My pack")))
    return play.compendium.pack(game, pack_id, is_guest=False)


def _packs(tx: Transaction, game: str) -> GamePacks:
    tx.require(not tx.player.is_guest)
    return tx.play.compendium.of(game)


def _put(
    tx: Transaction, pack: Pack, label: Text, subject: Hashable = None, run_id: int | None = None
) -> None:
    packs = _packs(tx, pack.game)
    limits = (pack.entries, MOST_ENTRIES), (pack.tables, MOST_TABLES), (pack.foes, MOST_FOES)
    for items, limit in limits:
        if len(items) > limit:
            raise Problem(tr("A list holds at most {limit} rows.", limit=limit))
    tx.join_run(packs, (pack.id, subject), run_id)
    by_id = {each.id: each for each in packs.state} | {pack.id: pack}
    tx.put(packs, tuple(by_id.values()), label)


class PutPack(Command, frozen=True):
    """Installs a pack, in place of any with its id."""

    pack: Pack

    def run(self, tx: Transaction) -> None:
        _put(tx, with_ids(self.pack), tr("Add {name}", name=self.pack.name))


class ChangePack(Command, frozen=True):
    game: str
    pack: str
    values: Values
    """Any of its `name`, `credit`, `licence`, `description` and `hidden`."""
    run_id: int | None = None

    def run(self, tx: Transaction) -> None:
        pack = replace(pack_or_own(tx.play, self.game, self.pack), **self.values)
        encode(replace(pack, entries=(), tables=(), foes=(), texts=()))
        _put(tx, pack, tr("Edit {field}", field=pack.name), tuple(self.values), self.run_id)


class RemovePack(Command, frozen=True):
    game: str
    pack: str

    def run(self, tx: Transaction) -> None:
        packs, gone = _packs(tx, self.game), tx.play.compendium.pack(self.game, self.pack, False)
        kept = tuple(each for each in packs.state if each.id != self.pack)
        tx.put(packs, kept, tr("Remove {name}", name=gone.name))


class PutItems(Command, frozen=True):
    """Each item takes the place of the one with its id. One without an id is added."""

    game: str
    pack: str
    items: tuple[Content, ...]
    run_id: int | None = None

    def run(self, tx: Transaction) -> None:
        tx.require(not tx.player.is_guest)
        old, first = pack_or_own(tx.play, self.game, self.pack), self.items[0]
        # What could not be saved is refused now, by trying the items alone.
        encode(self.into(Pack(game=self.game, name="")))
        new = self.into(old) if all(each.id for each in self.items) else with_ids(self.into(old))
        is_new = len(new.entries + new.tables + new.foes) > len(old.entries + old.tables + old.foes)
        label = (
            tr("Add to {name}", name=old.name) if is_new else tr("Edit {field}", field=first.name)
        )
        _put(tx, new, label, first.id, self.run_id)

    def into(self, pack: Pack) -> Pack:
        entries = _merged(pack.entries, [e for e in self.items if isinstance(e, Entry)])
        tables = _merged(pack.tables, [e for e in self.items if isinstance(e, PackTable)])
        foes = _merged(pack.foes, [e for e in self.items if isinstance(e, PackFoe)])
        return replace(pack, entries=entries, tables=tables, foes=foes)


def _merged(items: tuple[_Content, ...], given: list[_Content]) -> tuple[_Content, ...]:
    if not given:
        return items
    by_id = {each.id: each for each in (*items, *given) if each.id}
    return tuple(by_id.values()) + tuple(each for each in given if not each.id)


class RemoveItem(Command, frozen=True):
    game: str
    pack: str
    item: str

    def run(self, tx: Transaction) -> None:
        pack = pack_or_own(tx.play, self.game, self.pack)
        gone = find_in(pack, self.item)

        def without(items: tuple[_Content, ...]) -> tuple[_Content, ...]:
            return tuple(each for each in items if each is not gone)

        entries, tables, foes = without(pack.entries), without(pack.tables), without(pack.foes)
        kept = replace(pack, entries=entries, tables=tables, foes=foes)
        _put(tx, kept, tr("Remove {name}", name=gone.name))


class PickEntry(CharacterCommand, frozen=True):
    """The copy keeps no link to its pack, so the character never needs the pack again."""

    pack: str
    entry: str

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        sheet = tx.sheet(target)
        entry = tx.play.compendium.entry(sheet.game.id, self.pack, self.entry, tx.player.is_guest)
        values, address = entry_values(sheet.game, entry), Address(entry.list_key)
        field = editable(sheet, address, type(sheet.game.find(address.key, Field)))
        if isinstance(field, TextField) and not field.multiline:
            SetValue(self.character, address, values[NAME]).run(tx)
            return
        # As for any text, the label leaves out what is written, which may be a secret.
        label = tr("Edit {field}", field=field.label)
        if not isinstance(field, TextField):
            label = tr("Add {name}", name=values[NAME])
        tx.edit(target, [add_item(field.key, values, sheet)], label)


class SaveRow(CharacterCommand, frozen=True):
    """Copies a row into the GM's own pack. Saving the same again adds nothing."""

    key: str
    row: int

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        sheet = tx.sheet(target)
        game = sheet.game
        entry = entry_of_row(game.find(self.key, ListField), sheet.row(self.key, self.row))
        _packs(tx, game.id)
        saved = pack_or_own(tx.play, game.id, OWN_PACK).entries
        alike = (each for each in saved if same_name(each.name, entry.name))
        if all(replace(each, id="", tags=()) != entry for each in alike):
            PutItems(game.id, OWN_PACK, (entry,)).run(tx)
        tx.said = tr("{name} is in the compendium", name=entry.name)


def next_compendium_step(play: PlayState, game: str, redo: bool) -> Step | None:
    """The latest edit of that game's packs, or of the bestiary."""
    histories: list[History[Any] | None] = [play.compendium.of(game), play.preparation]
    stacks = (each.undone if redo else each.done for each in histories if each)
    return max((each[-1] for each in stacks if each), key=lambda step: step.serial, default=None)


class UndoInCompendium(Command, frozen=True):
    game: str
    redo: bool = False

    def run(self, tx: Transaction) -> None:
        _packs(tx, self.game)
        if step := next_compendium_step(tx.play, self.game, self.redo):
            tx.undo_or_redo(step)
