"""Decides what opening a file means: editing it where it is, or bringing it into the library."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from pathlib import Path

from sheetapp.assets import asset
from sheetapp.i18n import joined, tr, trn
from sheetapp.model.sheet.secrets import with_records_of, with_secrets_of
from sheetapp.model.values.character import Character
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Remedy
from sheetapp.play.files.game_installer import GameInstaller
from sheetapp.play.files.recovery import Recovery
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.characters import codec
from sheetapp.storage.characters.character_file import Damaged, with_new_id
from sheetapp.storage.characters.imported import Imported
from sheetapp.storage.disk.file_names import BACKUP_SUFFIX
from sheetapp.storage.disk.files import Missing, Unreadable, checksum, is_read_only
from sheetapp.storage.disk.folders import temporary_folders
from sheetapp.storage.disk.stored_paths import as_absolute
from sheetapp.storage.installed_games import is_game_file, read_source
from sheetapp.storage.packs.importers import importer_for, is_spreadsheet
from sheetapp.storage.progress import Cancelled, Progress, unwatched
from sheetapp.storage.readers import can_save, read_characters
from sheetapp.structs import replace


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path.absolute().parent)) / path.name


def _in_their_game(ours: Character, theirs: Character) -> Character:
    return replace(ours, games={**theirs.games, **ours.games}).switched_to(theirs.game)


class Opener:
    def __init__(self, workspace: Workspace, temporary: Sequence[Path] | None = None) -> None:
        self._workspace = workspace
        self._stores = workspace.stores
        self._temporary = temporary
        self.recovery = Recovery(workspace)
        self.homebrew = GameInstaller(workspace)
        self.showing_progress: Callable[[], AbstractContextManager[Progress]]
        self.showing_progress = lambda: nullcontext(unwatched)
        """The window replaces it with a dialog."""
        self.spreadsheet: Path | None = None
        """A file that waits for the Compendium window, which asks what its rows are."""
        self.backup: Path | None = None
        """A file that waits for the window, which asks before restoring it."""

    def open(self, path: Path) -> None:
        """Opens any kind of file. An error is shown as a notice."""
        with self._stores.notices.reporting():
            try:
                self.open_or_raise(path)
            except (Damaged, Missing) as fault:
                self.recovery.offer_last_good(fault)

    def reopen_last(self) -> None:
        if self._stores.settings["last_character"]:
            self.open(self._last_file())

    def _last_file(self) -> Path:
        """The last character's file, even if it has been renamed or the library has moved."""
        settings, moved_files = self._stores.settings, self._workspace.moved_files
        last, last_id = Path(settings["last_character"]), settings["last_id"]
        if not last_id:
            # Only a character outside the library is remembered without its id.
            good = None if os.access(last, os.F_OK) else self.recovery.last_good(last)
            return (good and good.id and moved_files.of_closed(good.id, last.parent)) or last
        last = self._stores.library.folder / (as_absolute(str(last)) or last).name
        try:
            if self._stores.read(last).id in (last_id, ""):
                return last
        except Missing:
            return moved_files.of_closed(last_id, last.parent) or last
        except Unreadable:
            return last
        return moved_files.of_closed(last_id, last.parent, named_only=True) or last

    def open_or_raise(self, path: Path) -> None:
        path = _real(path)
        if path.suffix.lower() == BACKUP_SUFFIX:
            self.backup = path
            self._stores.events.emit(Topic.RESTORE_ASKED)
        elif is_game_file(path):
            self.homebrew.install(path)
        elif is_spreadsheet(path):
            self.spreadsheet = path
            self._stores.events.emit(Topic.COMPENDIUM_ASKED)
        elif importer := importer_for(path):
            from sheetapp.play.files.pack_installer import install_pack

            game = self._workspace.session.game_for(self._workspace.player.state)
            with self.showing_progress() as progress:
                install_pack(self._workspace, importer.read(path, game, progress), progress)
        elif can_save(path) and not self._is_temporary_or_read_only(path):
            self._workspace.open_in_place(path)
        else:
            with self.showing_progress() as progress:
                found = read_characters(path, self._stores.catalog, progress)
            if found.has_new_games:
                self.homebrew.install_missing(found.characters)
                found = found._replace(characters=self._with_additions(found.characters))
            self._bring_in(found.characters)
            self._warn(found)

    def _with_additions(self, characters: Sequence[Character]) -> tuple[Character, ...]:
        """Keeps the notes, portrait and fields added here, when a character is imported again."""
        catalog, completed = self._stores.catalog, []
        known = self._saved_paths()
        for each in map(catalog.up_to_date, characters):
            path = known.get(each.id) if each.id else None
            ours = self._stores.read(path) if path else each
            values = _in_their_game(ours, each).values
            completed.append(replace(each, values={**values, **each.values}))
        return tuple(completed)

    def _saved_paths(self) -> dict[str, Path]:
        """Saves everything, and returns the path of each library character by its id."""
        self._workspace.save_all()
        return {summary.id: path for path, summary in self._workspace.listing.complete().items()}

    def look_at(self, path: Path) -> None:
        """Shows the file for a screenshot, without installing or adding anything."""
        path, catalog, workspace = _real(path), self._stores.catalog, self._workspace
        if is_game_file(path):
            game = catalog.load_homebrew(read_source(path), path.name)
            catalog.installed[game.id] = game
        elif can_save(path):
            workspace.open_in_place(path)
        else:
            found = read_characters(path, catalog)
            workspace.show(workspace.session.open(found.characters[0]))
            self._warn(found)

    def _warn(self, found: Imported) -> None:
        if found.warnings:
            first, rest = found.warnings[:8], len(found.warnings[8:])
            more = trn("{n} more", "{n} more", rest) if rest else ""
            self._stores.notices.warn(joined("\n", [*first, more]))

    def _is_temporary_or_read_only(self, path: Path) -> bool:
        if self._stores.library.holds(path) or not os.access(path, os.R_OK):
            return False
        temporary = temporary_folders() if self._temporary is None else self._temporary
        passing = any(map(path.is_relative_to, [*temporary, asset("resources").resolve()]))
        return passing or is_read_only(path) or is_read_only(path.resolve().parent)

    def _bring_in(self, characters: Sequence[Character]) -> None:
        by_id: dict[str, Character] = {}
        for each in map(self._with_content_id, characters):
            # Joined PDFs may hold two states of one character.
            own = self._with_content_id(replace(each, id="")) if each.id in by_id else each
            by_id[own.id] = own
        characters = list(by_id.values())
        known = self._saved_paths()
        already = [each for each in characters if each.id in known]
        self._add_all([each for each in characters if each.id not in known])
        if already:
            self._report_already_in_library(already, known[already[0].id])

    def _report_already_in_library(self, already: list[Character], first: Path) -> None:
        names = joined(", ", [self._stores.catalog.sheet(each).title for each in already[:5]])
        count, copies = len(already), [with_new_id(each) for each in already]
        text = trn(
            "Already in your library: {names}.",
            "{n} of these are already in your library: {names}.",
            count,
            names=names,
        )
        remedies = [
            Remedy(tr("Open the Library’s"), partial(self.open, first)),
            Remedy(trn("Add as a Copy", "Add as Copies", count), partial(self._add_all, copies)),
        ]
        if count == 1 and self._differs(first, already[0]):
            text = tr("{name} is already in your library, with other values.", name=names)
            take = partial(self._take_changes, first, already[0])
            remedies.insert(0, Remedy(tr("Take Its Changes"), take))
        self._stores.notices.inform(text, *remedies)

    def _differs(self, path: Path, theirs: Character) -> bool:
        catalog = self._stores.catalog
        ours = _in_their_game(self._stores.read(path), theirs)
        taken = self._merged(ours, theirs)
        same_values = catalog.sheet(taken).stored_values() == catalog.sheet(ours).stored_values()
        return not same_values or replace(taken, values=ours.values) != ours

    def _merged(self, ours: Character, theirs: Character) -> Character:
        """A PDF has one game's sheet, and perhaps not its secrets: the rest stays as it is."""
        fields = self._stores.catalog.sheet(theirs).game.fields
        merged = replace(ours, values=with_secrets_of(ours.values, fields, theirs.values))
        return with_records_of(theirs, merged)

    def _add_all(self, characters: Sequence[Character]) -> None:
        if not characters:
            return
        first, *others = characters
        self._workspace.add(first)
        n = 1
        # Those added before the player cancels stay. Opening the file again adds the rest.
        with suppress(Cancelled), self.showing_progress() as progress:
            for character in others:
                progress(tr("Adding to the library…"), n, len(characters))
                self._stores.library.add(character)
                n += 1
        self._workspace.listing.rescan()
        self._stores.notices.say(
            trn("Added {n} character to the library", "Added {n} characters to the library", n)
        )

    def _take_changes(self, path: Path, theirs: Character) -> None:
        self._workspace.open_in_place(path)
        opened = self._workspace.load(path)
        ours = _in_their_game(opened.character, theirs)
        self._workspace.replace(opened, self._merged(ours, theirs), "pdf")

    def _with_content_id(self, character: Character) -> Character:
        """Gives a character with no id one made from its content, to recognise it next time."""
        content = codec.encode(character, self._stores.catalog)
        return replace(character, id=character.id or f"{checksum(content)}{len(content):x}")
