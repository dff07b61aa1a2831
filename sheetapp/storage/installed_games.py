"""The homebrew games that a player has installed."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.covers import read_cover
from sheetapp.model.game.game import Game
from sheetapp.model.game.lazy_games import LazyGames, Listed, UnloadedGame
from sheetapp.storage.disk import text
from sheetapp.storage.disk.file_names import free_path, set_aside
from sheetapp.storage.disk.files import (
    MEGABYTE,
    Missing,
    checksum,
    make_folder,
    read_bytes,
    write_atomic,
    writing,
)
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.stored_paths import relocated, to_stored
from sheetapp.storage.game_edits import unfinished_ids

_MOST_REMEMBERED = 500


def read_source(path: Path) -> str:
    return decode_source(read_bytes(path, MEGABYTE))


def decode_source(content: bytes) -> str:
    return text.decode(content).text.replace("\r\n", "\n")


def _common_source(paths: Iterable[Path]) -> str | None:
    """The text of the files, if they all have the same one, in UTF-8. It guesses no encoding."""
    try:
        contents = {read_bytes(path, MEGABYTE) for path in paths}
        texts = {each.decode("utf-8-sig").replace("\r\n", "\n") for each in contents}
    except (Problem, UnicodeError):
        return None
    return texts.pop() if len(texts) == 1 else None


def game_paths(data: DataFolder) -> list[Path]:
    try:
        return sorted(data.games.glob("*.toml"))
    except OSError:
        return []


def origin_of(data: DataFolder, path: Path) -> Path:
    """The file that an installed game follows, or else its own."""
    with suppress(OSError, ValueError):
        stored = os.fsdecode(path.with_suffix(".origin").read_bytes())
        origin = relocated(data, stored, lambda here: here.parent != data.games)
        if origin.is_file():
            return origin
    return path


def source_warnings(path: Path) -> list[Text]:
    return [] if text.decode(read_bytes(path, MEGABYTE)).is_unicode else [text.not_unicode(path)]


def is_game_file(path: Path) -> bool:
    """Looks at the content as well as the suffix, since Notepad saves `mice.toml.txt`."""
    try:
        # Most files that are asked about are characters.
        source = text.decode_own(read_bytes(path, MEGABYTE)).text.lstrip()
    except Problem:
        return False
    if source.startswith(("{", "%PDF-")):
        return False
    return path.suffix.lower() == ".toml" or bool(re.search(r"(?m)^(format|id) *=", source))


def refuse_built_in_id(game: Game, file: str, catalog: Catalog) -> None:
    if not catalog.is_free(game.id):
        raise Problem(
            tr(
                "{file}: the id “{id}” belongs to a built-in game. Give yours another.",
                file=file,
                id=game.id,
            )
        )


class InstalledGames:
    """Each game is a NAME.toml in the data folder, with two small files beside it.

    NAME.origin holds the path of the file that it was installed from, which is followed for as
    long as it exists. NAME.seen has checksums of its earlier texts, to tell them from a friend's.

    No file is read until the catalog asks, and a game is loaded only when it is needed or edited.
    """

    def __init__(self, data: DataFolder, catalog: Catalog, keeps: bool = False) -> None:
        """Gives the catalog its installed games. With `keeps`, each good version is recorded."""
        self.folder = data.games
        self.problems: dict[Path, Problem] = {}
        self.watched: list[Path] = []
        self._last_good = data.last_good / "games"
        self._data, self._catalog, self._keeps = data, catalog, keeps
        self._files: dict[str, Path] = {}
        self._sources: dict[str, str] = {}
        self._listed_paths: set[Path] = set()
        self._loaded: set[Path] = set()
        """The files that each listing loads, which costs little the second time."""
        self._unchecked: list[str] = []
        catalog.installed = LazyGames(self._list)

    def load(self) -> bool:
        """Looks at the files again, and says whether any game has changed."""
        installed = self._catalog.installed
        old, sources = installed.listed, self._sources
        # A file that has just appeared is checked at once, so that the player hears of it.
        self._loaded.update(set(game_paths(self._data)) - self._listed_paths)
        # The same text stays the same game, so that its open sheets are left alone.
        installed.listed = {
            i: old[i] if i in old and old[i].source == game.source else game
            for i, game in self._list().items()
        }
        return self._sources != sources

    def check_one(self) -> bool:
        """Loads a game that has no good version yet, to find its mistake or to record it as good.

        Returns False if there is none left.
        """
        if not self._unchecked:
            return False
        self._catalog.installed.get(self._unchecked.pop())
        return True

    def followed(self, game_id: str) -> Path:
        """The file that the game's author edits, which is its origin while that exists."""
        return origin_of(self._data, self._files[game_id])

    def install(self, source: str, origin: Path | None) -> str:
        """Replaces an installed game of the same id, and gives the id."""
        game = self._checked(source, origin.name if origin else "")
        make_folder(self.folder)
        with writing(self.folder):
            path = self._files.get(game.id) or free_path(self.folder, game.id, ".toml")
            path.with_suffix(".origin").unlink(missing_ok=True)
            if path.exists() and read_source(path) != game.source:
                set_aside(path, ".replaced")
        self._keep(path, game)
        if origin and origin.parent != self.folder:
            write_atomic(path.with_suffix(".origin"), os.fsencode(to_stored(self._data, origin)))
        return game.id

    def remove(self, game_id: str) -> None:
        path = self._files[game_id]
        with writing(path):
            set_aside(path, ".removed")
            path.with_suffix(".origin").unlink(missing_ok=True)

    def unfinished(self) -> list[str]:
        """The ids of the games with work that the editor has kept but not yet put into them."""
        return [each for each in unfinished_ids(self._data) if each in self._files]

    def has_had(self, game_id: str, source: str) -> bool:
        game = self._catalog.installed[game_id]
        return source == game.source or checksum(source) in self._seen(self._files[game_id])

    def _list(self) -> Listed:
        games: Listed = {}
        self.problems, self._files, self._unchecked, self.watched = {}, {}, [], []
        self._listed_paths = {*(paths := game_paths(self._data))}
        for path in paths:
            self.watched.append(origin := origin_of(self._data, path))
            game = self._unloaded(path, origin) or self._read(path)
            if game is None:
                continue
            game_id = game.cover.id
            # A game with a mistake and no good version does not hold on to its id.
            if game_id in games and self._read(self._files[game_id]):
                taken = tr(
                    "{file}: another installed game has the id “{id}”.",
                    file=origin.name,
                    id=game_id,
                )
                self.problems[path] = Problem(taken)
            else:
                games[game_id], self._files[game_id] = game, path
        self._sources = {game_id: game.source for game_id, game in games.items()}
        return games

    def _unloaded(self, path: Path, origin: Path) -> UnloadedGame | None:
        """None for a game that must be loaded now, such as one edited since it last worked."""
        if path in self._loaded:
            return None
        has_good = os.access(good := self._last_good / path.name, os.F_OK)
        source = _common_source({origin, path, good if has_good else path})
        cover = read_cover(source) if source else None
        if not (source and cover) or not self._catalog.is_free(cover.id):
            return None
        if not has_good:
            self._unchecked.append(cover.id)
        return UnloadedGame(cover, source, partial(self._read_as, path, cover.id))

    def _read_as(self, path: Path, game_id: str) -> Game | None:
        """The file may have been given another id since it was listed."""
        game = self._read(path)
        return game if game and game.id == game_id else None

    def _read(self, path: Path) -> Game | None:
        """If the file has a mistake, records it in `problems` and loads the last good version."""
        self._loaded.add(path)
        for candidate in dict.fromkeys(
            [origin_of(self._data, path), path, self._last_good / path.name]
        ):
            try:
                game = self._checked(read_source(candidate), candidate.name)
            except Missing:
                continue
            except Problem as problem:
                self.problems.setdefault(path, problem)
                continue
            if self._keeps and path not in self.problems:
                with suppress(Problem):
                    self._keep(path, game)
            return game
        return None

    def _checked(self, source: str, name: str) -> Game:
        game = self._catalog.load_homebrew(source, name)
        refuse_built_in_id(game, name, self._catalog)
        return game

    def _seen(self, path: Path) -> list[str]:
        try:
            return path.with_suffix(".seen").read_text("ascii", "ignore").split()
        except OSError:
            return []

    def _keep(self, path: Path, game: Game) -> None:
        make_folder(self._last_good)
        for copy in (path, self._last_good / path.name):
            if not copy.exists() or read_source(copy) != game.source:
                write_atomic(copy, game.source.encode(errors="replace"))
        if checksum(game.source) not in (seen := self._seen(path)):
            marks = [*seen, checksum(game.source)][-_MOST_REMEMBERED:]
            write_atomic(path.with_suffix(".seen"), "\n".join(marks).encode())
