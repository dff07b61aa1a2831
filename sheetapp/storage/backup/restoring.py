"""Restores a backup into a data folder, which may be in use. Nothing here is lost by it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from sheetapp.i18n import tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.backup.archive import DATA, LIBRARY, counted, open_archive
from sheetapp.storage.backup.characters import RestoredCharacters
from sheetapp.storage.backup.games import RestoredGames
from sheetapp.storage.backup.left_out import is_left_out
from sheetapp.storage.backup.packs import restore_packs
from sheetapp.storage.backup.places import library_of
from sheetapp.storage.backup.plan import Plan
from sheetapp.storage.backup.play import RestoredPlay
from sheetapp.storage.backup.summary import Kind, Summary
from sheetapp.storage.backup.versions import RestoredVersions
from sheetapp.storage.characters.library import Library
from sheetapp.storage.disk.files import Unreadable, problems_as
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.progress import Progress

_PLAY_FILES = ("party.json", "prepared.json", "rolls.json", "settings.json")
# The player uses up what is in these, as by bringing a character back or finishing an edit.
_USED_UP = ("deleted", "unsaved", "game-edits")


def preview(data: DataFolder, catalog: Catalog, path: Path, progress: Progress) -> Summary:
    """What restoring would add. It changes nothing."""
    with _planned(data, catalog, path, progress) as (plan, _):
        return plan.summary


def restore(
    data: DataFolder, catalog: Catalog, path: Path, progress: Progress, in_window: bool = False
) -> Summary:
    """If it fails or is cancelled, nothing has changed."""
    with _planned(data, catalog, path, progress) as (plan, play):
        if plan.summary.names:
            window_is_open = in_window or os.access(data.window_lock, os.F_OK)
            plan.carry_out(play.paths(), partial(play.save, window_is_open))
        return plan.summary


@contextmanager
def _planned(
    data: DataFolder, catalog: Catalog, path: Path, progress: Progress
) -> Iterator[tuple[Plan, RestoredPlay]]:
    with open_archive(path, progress) as archive, TemporaryDirectory() as scratch:
        plan, library = Plan(data, archive, progress), library_of(data, catalog)
        plan.claim(lambda name: name.is_relative_to(DATA) and is_left_out(name.relative_to(DATA)))
        versions = RestoredVersions(plan)
        characters = RestoredCharacters(plan, library, versions)
        RestoredGames(plan, catalog, versions)
        restore_packs(plan)
        versions.add_the_rest()
        with problems_as(Unreadable, path):
            play = RestoredPlay(plan, library, characters.paths, Path(scratch))
        _restore_other_files(plan, library)
        yield plan, play


def _restore_other_files(plan: Plan, library: Library) -> None:
    """A file that differs from ours is put beside it, unless it is only a spare copy."""
    digests_in = cache(plan.digests_in)
    for name in counted(tr("Comparing…"), plan.claim(_is_other_file), plan.progress):
        inside, mark = name.relative_to(name.parts[0]), plan.archive.digests[name]
        path = (library.folder if name.parent == LIBRARY else plan.data.root) / inside
        if inside.parts[0] == "last-good":
            if not os.path.lexists(path):
                plan.copy(name, path)
        elif inside.match("game-edits/*/keys.txt") and path.is_file():
            _add_lines(plan, name, path)
        elif mark not in digests_in(path.parent) and not (
            inside.parts[0] in _USED_UP and plan.was_restored(mark)
        ):
            plan.copy(name, path)
            plan.summary.add(Kind.OTHER)


def _is_other_file(name: PurePosixPath) -> bool:
    if name.parent == LIBRARY:
        return name.suffix in (".original", ".damaged")
    # Where case is ignored, `Settings.json` would become the settings without being checked.
    return DATA in name.parents and not (name.parent == DATA and name.name.lower() in _PLAY_FILES)


def _add_lines(plan: Plan, name: PurePosixPath, path: Path) -> None:
    ours, theirs = set(plan.read_here(path).splitlines()), plan.archive.read(name).splitlines()
    if not ours.issuperset(theirs):
        plan.replace(path, b"\n".join(sorted(ours.union(theirs))))
