"""Restores homebrew games. One is known by its id, whatever its file is called."""

from contextlib import suppress
from pathlib import Path, PurePosixPath

from sheetapp.i18n import Problem
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.covers import read_cover
from sheetapp.model.game.game import Cover
from sheetapp.storage.backup.archive import DATA, digest
from sheetapp.storage.backup.plan import Plan
from sheetapp.storage.backup.summary import Kind
from sheetapp.storage.backup.versions import RestoredVersions
from sheetapp.storage.disk.files import checksum
from sheetapp.storage.installed_games import decode_source, game_paths, origin_of

_GAMES, _LAST_GOOD = DATA / "games", DATA / "last-good" / "games"


class RestoredGames:
    def __init__(self, plan: Plan, catalog: Catalog, versions: RestoredVersions) -> None:
        self._plan, self._catalog, self._versions = plan, catalog, versions
        self._last_good = plan.data.last_good / "games"
        self._here: dict[str, Path] = {}
        self._sources: set[str] = set()
        """Every text that a game has here: in its followed file, its copy or its last good one."""
        for path in game_paths(plan.data):
            places = self._last_good / path.name, path, origin_of(plan.data, path)
            sources = [decode_source(plan.read_here(each)) for each in places]
            self._sources.update(sources)
            if cover := self._cover(*sources):
                self._here.setdefault(cover.id, path)
        plan.claim(lambda name: name.parent == _LAST_GOOD)
        plan.claim(lambda name: name.parent == _GAMES and name.suffix == ".seen")
        for name in plan.claim(lambda name: name.parent == _GAMES and name.suffix == ".toml"):
            if (source := self._source(name)) not in self._sources:
                self._restore(name, source)

    def _restore(self, name: PurePosixPath, source: str) -> None:
        plan, good, seen = self._plan, _LAST_GOOD / name.name, name.with_suffix(".seen")
        cover = self._cover(self._source(good), source)
        if cover and cover.id in self._here:
            self._reconcile(name, cover, source)
            return
        path = plan.copy(name, plan.data.games / name.name)
        plan.summary.add(Kind.GAME, cover.name if cover else name.stem)
        # A removed game leaves these two behind, and the next check of the game writes them anew.
        for extra, place in (
            (seen, path.with_suffix(".seen")),
            (good, self._last_good / path.name),
        ):
            if extra in plan.archive.digests and not place.exists():
                plan.copy(extra, place)

    def _reconcile(self, name: PurePosixPath, cover: Cover, source: str) -> None:
        """The backup's text replaces ours only if it grew out of ours, and ours follows no file."""
        plan, path, content = self._plan, self._here[cover.id], source.encode()
        if plan.was_restored(digest(content)) or self._versions.is_here(cover.id, digest(content)):
            return
        ours = decode_source(plan.read_here(path))
        grew_out_of_ours = checksum(ours) in self._source(name.with_suffix(".seen")).split()
        if grew_out_of_ours and plan.is_later(name, path) and origin_of(plan.data, path) == path:
            self._versions.keep(cover.id, ours.encode(), path.stat().st_mtime, ".toml")
            plan.replace(path, content)
            plan.summary.add(Kind.UPDATED, cover.name)
        elif self._versions.keep(cover.id, content, plan.archive.times[name], ".toml"):
            plan.summary.add(Kind.KEPT_AS_VERSION, cover.name)

    def _source(self, name: PurePosixPath) -> str:
        archive = self._plan.archive
        return decode_source(archive.read(name)) if name in archive.digests else ""

    def _cover(self, *sources: str) -> Cover | None:
        for source in filter(None, sources):
            with suppress(Problem):
                return read_cover(source) or self._catalog.load_homebrew(source, "").cover
        return None
