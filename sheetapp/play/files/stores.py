"""The data folder in use: the library, games, earlier versions, settings, rolls and the party."""

import os
from functools import partial
from pathlib import Path

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.values.character import Character
from sheetapp.play.core.notices import Notices, Remedy
from sheetapp.play.files.autosave import Autosave, MakeTimer, SaveQueue
from sheetapp.play.files.pack_saver import PackSaver
from sheetapp.play.session import Session
from sheetapp.storage.app_files.app_file import AppFile, TooNew
from sheetapp.storage.app_files.roll_log import RollLog
from sheetapp.storage.app_files.settings import Settings
from sheetapp.storage.characters.character_file import CharacterFile
from sheetapp.storage.characters.library import Library
from sheetapp.storage.characters.versions import Versions
from sheetapp.storage.disk.files import sweep_drafts
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.installed_games import InstalledGames


class AppFileSaver(Autosave):
    """Saves the settings, roll log, parties and bestiary, with one notice if any fails."""

    def __init__(self, queue: SaveQueue) -> None:
        super().__init__(queue)
        self._files: list[AppFile] = []

    @property
    def title(self) -> Text:
        return joined(", ", [file.title for file in self._files if file.unsaved])

    @property
    def unsaved(self) -> bool:
        return any(file.unsaved for file in self._files)

    def add(self, file: AppFile) -> None:
        self._files.append(file)
        if file.warning:
            self._notices.warn(file.warning)
        if file.fault:
            text = tr(
                "{problem}. It is left as it is; the last good version, or a new one, stands in.",
                problem=file.fault.text,
            )
            remedy = Remedy(tr("Keep This Version"), partial(self._give_up_damaged, file))
            self._notices.warn(text, *(() if isinstance(file.fault, TooNew) else (remedy,)))

    def _sync(self) -> None:
        failures = []
        for file in self._files:
            try:
                if file.unsaved:
                    file.save()
            except Problem as problem:
                failures.append(problem)
        if failures:
            raise failures[0]

    def _give_up_damaged(self, file: AppFile) -> None:
        file.give_up_damaged()
        self.sync()


class Stores:
    _keeps_games = True

    def __init__(self, data: DataFolder, session: Session, make_timer: MakeTimer) -> None:
        self.data, self.make_timer = data, make_timer
        self.catalog, self.events, self.now = session.catalog, session.events, session.now
        self.notices = Notices(self.events)
        self.queue = SaveQueue(self.notices, self.events, make_timer)
        self.settings = Settings(data)
        self.log = RollLog(data)
        self.versions = Versions(data, session.now)
        chosen = self.settings["library"]
        self.library = Library(data, self.catalog, Path(chosen) if chosen else None)
        self.games = InstalledGames(data, self.catalog, self._keeps_games)
        session.compendium.data = data
        self.packs = PackSaver(self.queue, session.compendium)
        self.saver = AppFileSaver(self.queue)
        self.saver.add(self.settings)
        self.saver.add(self.log)
        if self.settings.is_outdated:
            self.touch(self.settings)

    @property
    def has_party(self) -> bool:
        return os.access(self.data.root / "party.json", os.F_OK)

    @property
    def has_discord(self) -> bool:
        return os.access(self.data.root / "discord.json", os.F_OK)

    def read(self, path: Path) -> Character:
        return CharacterFile(path, self.catalog).read()

    def remember(self, key: str, value: object) -> None:
        if self.settings[key] != value:
            self.settings[key] = value
            self.touch(self.settings)

    def touch(self, file: AppFile) -> None:
        file.unsaved = True
        self.saver.save_soon()

    def note_good(self, path: Path, content: bytes) -> None:
        self.versions.note_good(path, content)

    def sweep(self) -> None:
        sweep_drafts(self.library.folder)


class ReadOnlyStores(Stores):
    """For a screenshot, in which nothing is edited, and which must leave every file as it is."""

    _keeps_games = False

    def touch(self, file: AppFile) -> None:
        pass

    def note_good(self, path: Path, content: bytes) -> None:
        pass

    def sweep(self) -> None:
        pass
