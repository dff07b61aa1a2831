"""Keeps one open character and its file in step, in both directions."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.character import Character
from sheetapp.play.events import Topic
from sheetapp.play.files.autosave import Autosave
from sheetapp.play.files.listing import Listing
from sheetapp.play.files.stores import Stores
from sheetapp.play.notices import Notice, Remedy
from sheetapp.play.open_character import OpenCharacter
from sheetapp.storage.character_file import CharacterFile, Damaged, with_new_id
from sheetapp.storage.files import Missing
from sheetapp.storage.keeping import set_aside
from sheetapp.structs import replace


class SaverClient(Protocol):
    listing: Listing

    def take_in(self, opened: OpenCharacter, character: Character) -> None: ...

    def open_in_place(self, path: Path) -> None: ...


class CharacterSaver(Autosave):
    def __init__(
        self, opened: OpenCharacter, file: CharacterFile | None, stores: Stores, client: SaverClient
    ) -> None:
        super().__init__(stores.queue)
        self.file = file
        self.copied: Character | None = None
        """What Save a Copy last wrote, which is not lost if saving goes on failing."""
        self.neighbours = stores.library.names()
        """The library's files when this one was last seen. None of them is it, renamed."""
        self._opened = opened
        self._stores, self._client = stores, client
        self._on_disk = opened.character if file else None
        self._aside: tuple[Path, Character] | None = None
        self._forced = False
        self._note_good()

    @property
    def title(self) -> Text:
        return self._opened.title

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def unsaved(self) -> bool:
        character = self._opened.character
        if self._on_disk is None:
            return not character.is_blank
        return character != self._on_disk

    @property
    def is_gone(self) -> bool:
        return isinstance(self.problem, Missing)

    @property
    def is_kept_aside(self) -> bool:
        """Whether the next launch would offer the edits that are not saved."""
        return self._aside is not None and self._aside[1] == self._opened.character

    def write_now(self) -> None:
        """Even with no edits, and even where the file has gone."""
        self._forced = True
        self.sync()
        self._forced = False

    def keep_version(self) -> None:
        """Before a change that replaces the whole sheet."""
        self.sync()
        if self.file:
            self._stores.versions.before_change(
                self._opened.character.id, self.file.content, always=True
            )

    def stop(self) -> None:
        self._queue.remove(self)
        self._notices.withdraw(self)
        self._drop_aside()

    def _standing(self) -> object:
        return super()._standing(), self.file and (self.file.path, self.file.content)

    def _announce(self) -> None:
        self._opened.is_missing = self.is_gone
        self._stores.events.emit(Topic.FILES)

    def _sync(self) -> None:
        """Takes in what changed outside, then writes what changed here."""
        try:
            if self._forced:
                self._put_back()
            self._take_in()
            if self.unsaved or self._forced:
                self._write()
        finally:
            self._keep_aside()

    def _put_back(self) -> None:
        if self.file and not os.access(self.file.path, os.F_OK):
            if self._stores.library.holds(self.file.path):
                self._stores.library.require_present()
            self.file.create(self._opened.character)

    def _take_in(self) -> None:
        if self.file is None or not self.file.has_changed():
            return
        fresh = CharacterFile(self.file.path, self._stores.catalog)
        ours = self._opened.character
        theirs = fresh.read()
        theirs = self._stores.catalog.up_to_date(replace(theirs, id=theirs.id or ours.id))
        changed_there = theirs != self._on_disk
        if changed_there and self.unsaved and theirs != ours:
            self._keep_ours(ours)
        self._stores.versions.before_change(ours.id, self.file.content, always=changed_there)
        self.file, self._on_disk = fresh, theirs
        self._note_good()
        if changed_there:
            self._client.take_in(self._opened, theirs)

    def _keep_ours(self, ours: Character) -> None:
        copy = self._stores.library.add(with_new_id(ours))
        text = tr(
            "{name} was changed here and by another program at once. You see the other "
            "program’s version; yours is kept as {path}.",
            name=self.title,
            path=str(copy.path),
        )
        remedy = Remedy(tr("Open Mine"), partial(self._client.open_in_place, copy.path))
        self._notices.warn(text, remedy)

    def _write(self) -> None:
        character, stores = self._opened.character, self._stores
        if self.file is None or self._on_disk is None:
            self.file = stores.library.add(character)
        else:
            stores.versions.before_change(character.id, self.file.content)
            self.file.write(character)
            old_path = self.file.path
            stores.library.follow_name(self.file, self._on_disk.name, character.name)
            if self.file.path != old_path:
                self._client.listing.forget(old_path)
                stores.versions.forget_path(old_path)
            self._client.listing.note_saved(self.file.path, self._opened.sheet)
        self._on_disk = character
        self._note_good()

    def _note_good(self) -> None:
        if self.file and self.file.warning:
            self._notices.warn(self.file.warning)
        if self.file:
            self._stores.note_good(self.file.path, self.file.content)

    def _keep_aside(self) -> None:
        """At once, and not when quitting: the computer may simply be switched off."""
        stores, character = self._stores, self._opened.character
        if not self.unsaved:
            self._drop_aside()
        elif not self.is_kept_aside:
            with suppress(Problem):
                kept = stores.library.keep_in(stores.data.unsaved, character)
                self._drop_aside()
                self._aside = kept, character

    def _drop_aside(self) -> None:
        if self._aside:
            with suppress(OSError):
                self._aside[0].unlink()
        self._aside = None

    def _remedies(self, problem: Problem) -> tuple[Remedy, ...]:
        ask = partial(self._stores.events.emit, Topic.COPY_ASKED, self._opened)
        copy = Remedy(tr("Save a Copy…"), ask)
        if isinstance(problem, Missing):
            return Remedy(tr("Put It Back"), self.write_now), copy
        if isinstance(problem, Damaged):
            return Remedy(tr("Keep This Version"), self._replace_damaged), copy
        return (copy,)

    def _notice(self, problem: Problem) -> Notice:
        if self.unsaved:
            return super()._notice(problem)
        name = self.title
        text = tr("{problem}. {name} is still open here.", problem=problem.text, name=name)
        if isinstance(problem, Missing):
            text = tr(
                "{path} has gone. {name} is still open here.", path=str(problem.path), name=name
            )
        return Notice(text, "bad", self._remedies(problem))

    def _replace_damaged(self) -> None:
        assert self.file is not None
        set_aside(self.file.path)
        self.write_now()
