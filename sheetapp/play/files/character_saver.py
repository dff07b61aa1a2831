"""Keeps one open character and its file in step, in both directions."""

from __future__ import annotations

import os
from contextlib import ExitStack, suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model import merging
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Notice, Remedy
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.files.autosave import Autosave
from sheetapp.play.files.conflict_copy import ConflictCopy
from sheetapp.play.files.typing_steps import move_reload_before_typing
from sheetapp.storage.characters import unsaved_edits
from sheetapp.storage.characters.character_file import CharacterFile, Damaged
from sheetapp.storage.disk.file_names import set_aside
from sheetapp.storage.disk.files import Missing, locked
from sheetapp.structs import replace

if TYPE_CHECKING:
    from sheetapp.play.files.workspace import Workspace

# A change from outside that comes this soon after an edit has interrupted the player's typing.
_TYPING_PAUSE = timedelta(seconds=10)


class CharacterSaver(Autosave):
    def __init__(
        self, opened: OpenCharacter, file: CharacterFile | None, workspace: Workspace
    ) -> None:
        stores = workspace.stores
        super().__init__(stores.queue)
        self.file = file
        self.copied: Character | None = None
        """What Save a Copy last wrote, which is not lost if saving goes on failing."""
        self.neighbours = workspace.moved_files.neighbours(
            file.path.parent if file else stores.library.folder
        )
        """The files beside this one when it was last seen, to tell a rename from an old copy."""
        self._opened = opened
        self._stores, self._workspace = stores, workspace
        self._on_disk = opened.character if file else None
        self._aside: tuple[Path, Character] | None = None
        self._forced = False
        self._wrote_last = False
        """Whether the file's content was written by this saver."""
        self._edited_at: datetime | None = None
        self._reloaded: Sheet | None = None
        """The sheet after the latest reload, so that the reload is not taken for an edit."""
        self._conflict_copy = ConflictCopy(stores, workspace.open_in_place)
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
        """Saves even if nothing was edited, and recreates a file that has gone."""
        self._forced = True
        self.sync()
        self._forced = False

    def keep_version(self) -> None:
        """Saves, and keeps that as an earlier version, before the whole sheet is replaced."""
        self.sync()
        if self.file:
            self._stores.versions.before_replacing(self._opened.id, self.file.content)

    def save_soon(self) -> None:
        if self._opened.sheet is not self._reloaded:
            self._edited_at = self._stores.now()
        super().save_soon()

    def follow_file(self) -> None:
        """Finds the file again if it was renamed, even if another now has its old name."""
        file, own_id = self.file, self._opened.id
        if file is None or self._is_in_place(file):
            return
        found = self._workspace.moved_files.of_open(file.id or own_id, file.path, self.neighbours)
        other = self._workspace.open_at(found) if found else None
        if found and not (other and other.id == own_id):
            self._note_renamed(file.path, found)
            file.path = found

    def _is_in_place(self, file: CharacterFile) -> bool:
        try:
            if not file.has_changed():
                return True
            return self._stores.read(file.path).id in (file.id, "")
        except Problem as problem:
            return not isinstance(problem, Missing)

    def _note_renamed(self, old: Path, new: Path) -> None:
        self.neighbours = self.neighbours.without(old)
        self._workspace.listing.forget(old)
        if not os.access(old, os.F_OK):
            self._stores.versions.follow_path(old, new)

    def stop(self) -> None:
        self._queue.remove(self)
        self._notices.withdraw(self)
        self._drop_aside()

    def _status(self) -> object:
        return super()._status(), self.file and (self.file.path, self.file.content)

    def _announce(self) -> None:
        self._opened.is_missing = self.is_gone
        self._stores.events.emit(Topic.FILES)

    def _sync(self) -> None:
        """Reloads changes made by other programs, then writes our own."""
        try:
            self.follow_file()
            with self._stores.events.together(), ExitStack() as held:
                if self.file and (self.unsaved or self._forced):
                    # The lock covers reading and writing, so no other Sheetapp writes in between.
                    held.enter_context(locked(self.file.path))
                if self._forced:
                    self._put_back()
                self._reload()
                if self.unsaved or self._forced:
                    self._write()
        finally:
            self._keep_aside()

    def _put_back(self) -> None:
        if self.file and not os.access(self.file.path, os.F_OK):
            if self._stores.library.holds(self.file.path):
                self._stores.library.require_present()
            self.file.create(self._opened.character)

    def _reload(self) -> None:
        if self.file is None or not self.file.has_changed():
            return
        fresh = CharacterFile(self.file.path, self._stores.catalog)
        ours = self._opened.character
        theirs = fresh.read()
        theirs = self._stores.catalog.up_to_date(replace(theirs, id=theirs.id or ours.id))
        base, shown, versions = self._on_disk, ours, self._stores.versions
        if base is not None and theirs != base:
            is_another = self.file.id not in ("", theirs.id)
            shown = self._merged(base, theirs, is_another) if self.unsaved else theirs
            keep = versions.before_overwrite if self._wrote_last else versions.before_change
            keep(ours.id, self.file.content)
            self._wrote_last = False
        self.file, self._on_disk = fresh, theirs
        self._note_good()
        if shown != ours:
            self._show(shown)

    def _merged(self, base: Character, theirs: Character, is_another: bool) -> Character:
        """Merges our edits with the file's. After a conflict, ours are saved as a copy."""
        ours, catalog = self._opened.character, self._stores.catalog
        merged, has_conflict = (
            (theirs, replace(ours, id=theirs.id) != theirs)
            if is_another
            else merging.merge(catalog.up_to_date(base), ours, theirs, catalog)
        )
        if has_conflict:
            self._conflict_copy.keep(ours, merged)
        return merged

    def _show(self, character: Character) -> None:
        opened, typed_at = self._opened, self._edited_at
        latest = opened.undoable
        self._workspace.take_in(opened, character)
        self._reloaded = opened.sheet
        is_typing = typed_at and abs(self._stores.now() - typed_at) < _TYPING_PAUSE
        if is_typing and opened.undoable is not latest:
            move_reload_before_typing(opened, self._stores.catalog)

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
                self._note_renamed(old_path, self.file.path)
            self._workspace.listing.note_saved(self.file.path, self._opened.sheet)
        self._on_disk, self._wrote_last = character, True
        self._note_good()

    def _note_good(self) -> None:
        if self.file and self.file.warning:
            self._notices.warn(self.file.warning)
        if self.file:
            self._stores.note_good(self.file.path, self.file.content)

    def _keep_aside(self) -> None:
        """Copies unsaved edits to the data folder at once, in case the computer is switched off."""
        stores, character = self._stores, self._opened.character
        if not self.unsaved:
            self._drop_aside()
        elif not self.is_kept_aside:
            with suppress(Problem):
                kept = stores.library.keep_in(stores.data.unsaved, character)
                self._drop_aside()
                self._aside = kept, character
                if self.file:
                    unsaved_edits.keep_base(kept, self.file.content)

    def _drop_aside(self) -> None:
        if self._aside:
            with suppress(OSError):
                unsaved_edits.discard(self._aside[0])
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
