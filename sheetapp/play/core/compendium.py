"""Each game's packs, with an undo history. None is read until its game's are first asked for."""

from collections.abc import Callable
from functools import lru_cache

from sheetapp.assets import asset
from sheetapp.i18n import Message, Problem, Text, tr
from sheetapp.model.compendium.pack import Content, Entry, Pack
from sheetapp.model.compendium.translating import map_pack_texts
from sheetapp.model.game.game import Game
from sheetapp.play.core.history import History
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.packs.installed import InstalledPacks
from sheetapp.storage.packs.pack_file import SUFFIX, read_pack

COMPENDIUM = tr("Compendium")


class GamePacks(History[tuple[Pack, ...]]):
    """Its state is the installed packs. Ours are not in it until one is edited."""

    def __init__(self, files: InstalledPacks | None) -> None:
        super().__init__(())
        self.files, self.revision = files, 0
        self.reload()
        self.revision = 0

    @property
    def title(self) -> Text:
        return COMPENDIUM

    @property
    def problems(self) -> list[Text]:
        return [*self.files.problems.values()] if self.files else []

    def restore(self, state: tuple[Pack, ...]) -> None:
        self.state, self.revision = state, self.revision + 1

    def reload(self) -> None:
        """Undo ends here, since its steps would bring back what the files no longer hold."""
        if self.files:
            self.files.read()
            self.restore(self.files.packs)
            for step in (*self.done, *self.undone):
                step.forget()


class Compendium:
    def __init__(self, find_game: Callable[[str], Game | None]) -> None:
        self.data: DataFolder | None = None
        """Without a data folder, there are only our own packs."""
        self.loaded: dict[str, GamePacks] = {}
        self._find_game = find_game

    @property
    def revision(self) -> int:
        """It changes whenever a pack does."""
        return sum(each.revision for each in self.loaded.values())

    def of(self, game_id: str) -> GamePacks:
        if game_id not in self.loaded:
            files = InstalledPacks(self.data, game_id) if self.data else None
            self.loaded[game_id] = GamePacks(files)
        return self.loaded[game_id]

    def has_unread_files(self, game_id: str) -> bool:
        if game_id in self.loaded or self.data is None:
            return False
        return InstalledPacks(self.data, game_id).has_changed

    def packs(self, game_id: str, is_guest: bool) -> tuple[Pack, ...]:
        """The installed packs and then ours. A guest gets nothing that the GM keeps."""
        own = self.of(game_id)
        # A damaged copy of our pack may have been hidden, so ours does not stand in for it.
        damaged = (path.stem for path in own.files.problems) if own.files else ()
        taken = {*(each.id for each in own.state), *damaged}
        every = *own.state, *(each for each in self.bundled(game_id) if each.id not in taken)
        return tuple(e.for_players() for e in every if not e.hidden) if is_guest else every

    def bundled(self, game_id: str) -> tuple[Pack, ...]:
        game = self._find_game(game_id)
        return _translated(game, str(tr("English"))) if game else ()

    def pack(self, game_id: str, pack_id: str, is_guest: bool) -> Pack:
        for each in self.packs(game_id, is_guest):
            if each.id == pack_id:
                return each
        raise Problem(tr("That is not on offer."))

    def entry(self, game_id: str, pack_id: str, entry_id: str, is_guest: bool) -> Entry:
        found = find_in(self.pack(game_id, pack_id, is_guest), entry_id)
        if not isinstance(found, Entry):
            raise Problem(tr("That is not on offer."))
        return found


def find_in(pack: Pack, item_id: str) -> Content:
    for each in pack.contents():
        if each.id == item_id:
            return each
    raise Problem(tr("That is not on offer."))


@lru_cache(maxsize=32)
def _translated(game: Game, _language: str) -> tuple[Pack, ...]:
    if not (path := asset("resources", "packs", game.id + SUFFIX)).is_file():
        return ()
    return (map_pack_texts(game, read_pack(path), lambda line: str(Message(line, {}))),)
