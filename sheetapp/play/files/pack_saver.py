"""Keeps the packs that are in use and their files in step."""

from collections.abc import Iterator

from sheetapp.i18n import Text
from sheetapp.play.core.compendium import COMPENDIUM, Compendium, GamePacks
from sheetapp.play.core.events import Topic
from sheetapp.play.files.autosave import Autosave, SaveQueue
from sheetapp.storage.packs.installed import InstalledPacks


class PackSaver(Autosave):
    def __init__(self, queue: SaveQueue, compendium: Compendium) -> None:
        super().__init__(queue)
        self._compendium = compendium
        queue.events.subscribe(Topic.PACKS, lambda _: self.save_soon())

    @property
    def title(self) -> Text:
        return COMPENDIUM

    @property
    def unsaved(self) -> bool:
        return any(not files.holds(packs.state) for packs, files in self._in_use())

    def _sync(self) -> None:
        for packs, files in self._in_use():
            files.write(packs.state)

    def follow_files(self) -> None:
        """Takes in what another program has changed, unless our own edit is unsaved."""
        for packs, files in self._in_use():
            if files.has_changed and files.holds(packs.state):
                packs.reload()
                self._queue.events.emit(Topic.PACKS)

    def _in_use(self) -> Iterator[tuple[GamePacks, InstalledPacks]]:
        return ((each, each.files) for each in [*self._compendium.loaded.values()] if each.files)
