"""Changing a character as a whole: its game, lock, secrets and favourites."""

from typing import Any, Literal, TypeAlias

from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.free_roll import AT_LEAST
from sheetapp.model.values.character import MOST_FAVOURITES, favourite_name
from sheetapp.model.values.fields import ListField, TextField, without_controls
from sheetapp.model.values.names import free_name
from sheetapp.model.values.records import PARTS, records, with_records
from sheetapp.model.values.rows import with_ids, with_known_ids
from sheetapp.play.acting.rolling import let_go
from sheetapp.play.core.command import CharacterCommand
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.transaction import Transaction
from sheetapp.storage.characters import codec
from sheetapp.structs import replace

Source: TypeAlias = Literal["file", "pdf", "unsaved", "version"]


class SetLock(CharacterCommand, frozen=True):
    locked: bool

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        label = tr("Lock for play") if self.locked else tr("Unlock")
        changed = tx.sheet(target).character.with_lock(self.locked)
        tx.become(target, changed.switched_to(target.character.game), label)


class HideSecrets(CharacterCommand, frozen=True):
    hidden: bool

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        label = tr("Hide the secret") if self.hidden else tr("Show the secret")
        tx.become(target, replace(target.character, secrets_hidden=bool(self.hidden)), label)


class SwitchGame(CharacterCommand, frozen=True):
    game: str

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        game = tx.play.catalog.find(self.game, target.character.games)
        for active in tx.mine.rolls:
            if active.character is target and game is not target.sheet.game:
                let_go(tx, active)
        switched = tx.get(target).character.switched_to(game.id)
        tx.become(target, switched, tr("Switch to {game}", game=game.name))


class ReplaceCharacter(CharacterCommand, frozen=True):
    """With another state of it, from a file. The lock does not stand in the way."""

    document: dict[str, Any]
    """As a character file has it."""
    source: Source
    time: str = ""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        tx.require(not tx.player.is_guest)
        catalog = tx.play.catalog
        new = codec.from_json(self.document, catalog)
        old = target.character.switched_to(new.game).values
        lists = {
            field.key: with_known_ids(new.values[field.key], with_ids(old.get(field.key, ())))
            for field in catalog.sheet(new).game.fields
            if isinstance(field, ListField) and field.key in new.values
        }
        for part in PARTS:
            known = records(target.character, part)
            new = with_records(new, part, with_known_ids(records(new, part), known))
        labels = {
            "file": tr("Reload after a change by another program"),
            "pdf": tr("Take Its Changes"),
            "unsaved": tr("Bring Back"),
            "version": tr("Restore the version of {time}", time=self.time),
        }
        tx.become(target, new.with_values(lists), labels[self.source])
        if self.source == "file":
            # Another program's draw counts for the party, but an earlier version's does not.
            tx.share_bags(target, labels[self.source])


class AddFavourite(CharacterCommand, frozen=True):
    """Adds a favourite roll. If a different roll has the same name, the new one is numbered."""

    name: str
    notation: str
    target: int | None = None

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        line = TextField("", "")
        name, notation = (line.read(without_controls(t)) for t in (self.name, self.notation))
        new: dict[str, Any] = {"name": name, "expr": notation}
        if self.target is not None:
            new["target"] = AT_LEAST.field.read(self.target)
        others = [each for each in target.character.favourites if each != new]
        wanted = favourite_name(new)
        if (free := free_name(wanted, map(favourite_name, others))) != wanted:
            new["name"] = free
        if len(others) >= MOST_FAVOURITES:
            raise Problem(
                tr("A character holds at most {limit} favourites.", limit=MOST_FAVOURITES)
            )
        label = tr("Add {name}", name=favourite_name(new))
        tx.become(target, replace(target.character, favourites=(*others, new)), label)


class RemoveFavourite(CharacterCommand, frozen=True):
    name: str

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        others = [f for f in target.character.favourites if favourite_name(f) != self.name]
        label = tr("Remove {name}", name=self.name)
        tx.become(target, replace(target.character, favourites=tuple(others)), label)
