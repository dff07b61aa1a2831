"""The player at this computer, and the files of the characters that are open."""

import os
from functools import cache, partial
from pathlib import Path

from sheetapp.i18n import Problem, tr
from sheetapp.model.game.game import Game
from sheetapp.model.values.character import Character
from sheetapp.play.commands.characters import ReplaceCharacter, Source, SwitchGame
from sheetapp.play.commands.players import RollInSecret, Show, UseRealDice
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.log import Log
from sheetapp.play.core.notices import Remedy
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.player import Player
from sheetapp.play.files.autosave import Autosave
from sheetapp.play.files.character_saver import CharacterSaver
from sheetapp.play.files.listing import Listing
from sheetapp.play.files.moved_files import MovedFiles
from sheetapp.play.files.new_characters import duplicate_of, example_character, random_character
from sheetapp.play.files.stores import Stores
from sheetapp.play.session import Session
from sheetapp.storage.characters import codec
from sheetapp.storage.characters.character_file import CharacterFile, with_id
from sheetapp.storage.progress import Progress, unwatched


class Workspace:
    def __init__(self, session: Session, player: Player, stores: Stores) -> None:
        self.session, self.player, self.stores = session, player, stores
        self.listing = Listing(stores)
        self.moved_files = MovedFiles(stores, self.listing)
        self.savers: dict[OpenCharacter, CharacterSaver] = {}
        self._events = events = session.events
        session.log = Log(stores.log.entries, stores.log.history)
        session.last_game = stores.settings["last_game"]
        self.perform(UseRealDice(stores.settings["real_dice"]))
        self.perform(RollInSecret(stores.settings["in_secret"]))
        events.subscribe(Topic.EDITED, self._save_soon)
        events.subscribe(Topic.LOG, self._keep_log)
        for topic in (Topic.ANY_EDITED, Topic.SHOWN, Topic.OPTIONS, Topic.FILES):
            events.subscribe(topic, self._keep_settings)

    def perform(self, command: Command) -> None:
        """Runs a command as this computer's player. Raises a Problem if it is refused."""
        if said := self.session.perform(self.player, command):
            self.stores.notices.say(said)

    @property
    def current(self) -> OpenCharacter | None:
        return self.player.state.shown

    def path_of(self, opened: OpenCharacter | None) -> Path | None:
        return self.savers[opened].path if opened in self.savers else None

    def note_copied(self, opened: OpenCharacter) -> None:
        if opened in self.savers:
            self.savers[opened].copied = opened.character

    def show(self, opened: OpenCharacter | None) -> None:
        left = self.current
        with self._events.together():
            self.perform(Show(opened.key if opened else None))
            if left is not opened and left in self.savers:
                saver = self.savers[left]
                if saver.unsaved:
                    saver.sync()
                elif saver.file is None:
                    self.close(left)

    def replace(
        self, opened: OpenCharacter, character: Character, source: Source, time: str = ""
    ) -> None:
        """Replaces the whole character as one undo step, keeping the old one as a version."""
        self.savers[opened].keep_version()
        document = codec.to_json(character, self.stores.catalog)
        self.perform(ReplaceCharacter(opened.key, document, source, time))

    def take_in(self, opened: OpenCharacter, character: Character) -> None:
        """Replaces the open character with what another program wrote to its file."""
        if character.id != opened.id:
            self.session.give_id(opened, character.id)
        document = codec.to_json(character, self.stores.catalog)
        self.perform(ReplaceCharacter(opened.key, document, "file"))

    def new(self, game: Game) -> None:
        self.add(game.sheet().character)

    def new_random(self, game: Game) -> None:
        self.add(random_character(game, {str(s.name) for s in self.listing.summaries.values()}))

    def new_example(self, game: Game) -> None:
        self.add(example_character(game, self.stores.catalog))

    def duplicate(self, character: Character) -> None:
        self.add(duplicate_of(character, self.stores.catalog))

    def add(self, character: Character, shown: bool = True) -> OpenCharacter:
        """Opens a new character. It is saved to the library once its sheet is not blank."""
        opened = self._open_with_saver(character, None)
        self.savers[opened].sync()
        if shown:
            self.show(opened)
        return opened

    def open_in_place(self, path: Path) -> None:
        self.show(self.load(path))

    def load(self, path: Path) -> OpenCharacter:
        """Opens the file without showing it. Raises a Problem for a file that cannot be read."""
        opened = self.open_at(path)
        if opened is None:
            file = CharacterFile(path, self.stores.catalog)
            character = file.read()
            # It may be open already, under the name that its file had until a moment ago.
            for saver in [s for each, s in self.savers.items() if each.id == character.id]:
                saver.follow_file()
            opened = self.open_at(path) or self._open_with_saver(character, file)
        return opened

    def open_at(self, path: Path) -> OpenCharacter | None:
        real = os.path.realpath(path)
        return next(
            (d for d, s in self.savers.items() if s.path and os.path.realpath(s.path) == real), None
        )

    def switch_game(self, game: Game) -> None:
        if self.current is None:
            self.new(game)
        else:
            self.perform(SwitchGame(self.current.key, game.id))

    def start_over_in(self, game: Game, back: Game) -> None:
        """Takes the shown character back to its old game, and starts another in the new one."""
        self.switch_game(back)
        self.new(game)

    def delete(self, path: Path) -> None:
        opened = self.open_at(path)
        if opened and self.savers[opened].unsaved:
            self.savers[opened].sync()
            path = self.savers[opened].path or path
        deleted = self.stores.library.delete(path)
        if opened:
            if self.savers[opened].unsaved:
                deleted = self.stores.library.keep_in(self.stores.data.trash, opened.character)
            self.close(opened)
        self.look_at_files()
        text = tr("{name} is deleted.", name=opened.sheet.title if opened else path.stem)
        remedy = Remedy(tr("Bring Back"), partial(self.undelete, deleted))
        self.stores.notices.inform(text, remedy, key="deleted")

    def undelete(self, deleted: Path) -> None:
        self.stores.notices.withdraw("deleted")
        path = self.stores.library.undelete(deleted)
        self.look_at_files()
        self.open_in_place(path)

    def close(self, opened: OpenCharacter) -> None:
        self.savers.pop(opened).stop()
        if not self.savers:
            self.stores.remember("last_character", "")
        with self._events.together():
            self.session.close(opened)
            self._events.emit(Topic.FILES)

    def move_library(self, folder: Path, progress: Progress = unwatched) -> None:
        self.save_all()
        settings, before = self.stores.settings, self.stores.settings["library"]

        def save_setting() -> None:
            settings["library"] = str(folder.resolve())
            settings.save()

        try:
            moved = self.stores.library.move_to(folder.resolve(), save_setting, progress)
        except Problem:
            self.stores.remember("library", before)
            raise
        for saver in self.savers.values():
            if saver.file and saver.file.path in moved:
                saver.file.path = moved[saver.file.path]
        for old, new in moved.items():
            self.stores.versions.follow_path(old, new)
        self.look_at_files()
        self.stores.saver.sync()
        self.stores.notices.say(tr("The library is now in {path}", path=str(folder)))

    @property
    def unsaved(self) -> list[Autosave]:
        stores = self.stores
        savers = *self.savers.values(), stores.packs, stores.saver, *stores.queue.due
        return [saver for saver in dict.fromkeys(savers) if saver.unsaved]

    def save_all(self) -> list[Autosave]:
        """Returns the savers that failed."""
        with self._events.together():
            for saver in self.unsaved:
                saver.sync()
        # Saving a character may have changed a setting.
        self.stores.saver.sync()
        return self.unsaved

    def look_at_files(self) -> None:
        with self._events.together():
            if self.stores.games.load():
                self.listing.forget_all()
                self.session.follow_games()
            self._events.emit(Topic.GAME_FILES)
            self.stores.packs.follow_files()
            self._look_at_characters()
            self._events.emit(Topic.FILES)

    def _look_at_characters(self) -> None:
        for saver in list(self.savers.values()):
            if saver.unsaved and not saver.is_gone:
                # A save is already due, and will merge any outside change.
                saver.follow_file()
            else:
                saver.sync()
        self.listing.rescan()
        neighbours = cache(self.moved_files.neighbours)
        for saver in self.savers.values():
            if saver.path and os.access(saver.path, os.F_OK):
                saver.neighbours = neighbours(saver.path.parent)

    @property
    def watched(self) -> set[Path]:
        """The paths to watch. Folders are included, since a replaced file loses its watch."""
        files = {saver.path for saver in self.savers.values() if saver.path}
        files.update(self.stores.games.watched)
        folders = self.stores.library.folder, self.stores.games.folder, self.stores.data.inbox
        return {*files, *(path.parent for path in files), *folders}

    def _open_with_saver(self, character: Character, file: CharacterFile | None) -> OpenCharacter:
        opened = self.session.open(with_id(character))
        self.savers[opened] = CharacterSaver(opened, file, self)
        self._events.emit(Topic.ARRIVED, opened)
        self._events.emit(Topic.FILES)
        return opened

    def _save_soon(self, opened: OpenCharacter) -> None:
        if opened in self.savers:
            self.savers[opened].save_soon()

    def _keep_log(self, _: None) -> None:
        file, log = self.stores.log, self.session.log
        file.entries, file.history = log.entries, log.notations
        file.evenings.unsaved += log.pushed_out
        log.pushed_out = []
        self.stores.touch(file)

    def _keep_settings(self, _: object) -> None:
        stores, opened = self.stores, self.current
        stores.remember("real_dice", self.player.state.real_dice)
        stores.remember("in_secret", self.player.state.in_secret)
        if opened:
            self.session.last_game = opened.character.game
            stores.remember("last_game", opened.character.game)
        if opened and (path := self.path_of(opened)):
            stores.remember("last_character", str(path))
            # Only the library renames files.
            stores.remember("last_id", opened.id if stores.library.holds(path) else "")
