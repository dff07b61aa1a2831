"""The folder of a player's characters."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sheetapp.i18n import tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.values.character import Character
from sheetapp.storage.characters.character_file import CharacterFile
from sheetapp.storage.characters.codec import MAX_FILE_SIZE
from sheetapp.storage.disk.file_names import SUFFIX, free_path, is_named_after, names_in
from sheetapp.storage.disk.files import (
    Missing,
    Unreadable,
    Unwritable,
    cause_of,
    locked,
    make_folder,
    read_bytes,
    rename,
    with_retries,
    write_new,
    writing,
)
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.stored_paths import is_data_folder
from sheetapp.storage.progress import Cancelled, Progress

Stamp = tuple[int, int]
"""A file's time and size: enough to tell whether it must be read again."""

_MARKER = ".sheetapp-library"
"""Tells an emptied library from the bare folder that an unplugged drive leaves behind."""

_TICK_NS = 1_000
_AWAY = tr("the library is not there, so its drive may be unplugged")


def stamps_in(folder: Path) -> dict[Path, Stamp]:
    """The stamp of each character file in the folder. Raises OSError."""
    found = {}
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(SUFFIX) and not entry.name.startswith("."):
                with suppress(OSError):
                    status = entry.stat()
                    found[Path(entry.path)] = status.st_mtime_ns, status.st_size
    return found


def is_marked(folder: Path) -> bool:
    return os.access(folder / _MARKER, os.F_OK)


def has_characters(folder: Path) -> bool:
    return any(name.lower().endswith(SUFFIX) for name in names_in(folder))


def is_library(folder: Path) -> bool:
    """Whether any Sheetapp keeps its characters there."""
    is_usual = folder == DataFolder(folder.parent).library and is_data_folder(folder.parent)
    return is_usual or is_marked(folder)


class Library:
    def __init__(self, data: DataFolder, catalog: Catalog, folder: Path | None = None) -> None:
        self.folder = folder or data.library
        self._data = data
        self._catalog = catalog

    def holds(self, path: Path) -> bool:
        return path.parent == self.folder

    def stamps(self) -> dict[Path, Stamp]:
        """The stamp of each character file. Raises Missing for a chosen folder that is gone."""
        found = {}
        try:
            found = stamps_in(self.folder)
        except FileNotFoundError as error:
            if self.folder != self._data.library:
                raise Missing(self.folder, cause_of(error)) from None
        except OSError as error:
            raise Unreadable(self.folder, cause_of(error)) from None
        if not found and self.is_away():
            raise Missing(self.folder, _AWAY)
        return found

    def is_away(self) -> bool:
        """Whether a chosen folder is gone, or is not the one that was chosen."""
        return self.folder != self._data.library and not (
            is_marked(self.folder) or has_characters(self.folder)
        )

    def require_present(self) -> None:
        if self.is_away():
            raise Unwritable(self.folder, _AWAY)
        make_folder(self.folder)

    def mark(self) -> None:
        """Writes the marker file, so that the folder counts as the library even when empty."""
        if self.folder != self._data.library:
            with writing(self.folder):
                (self.folder / _MARKER).touch()

    def add(self, character: Character) -> CharacterFile:
        file = CharacterFile(self._free_path(character.name), self._catalog)
        file.create(character)
        return file

    def follow_name(self, file: CharacterFile, old: str, new: str) -> None:
        """Renames a file that the library named. One that its owner named stays as it is."""
        path = file.path
        if self.holds(path) and is_named_after(path, old) and not is_named_after(path, new):
            # The character is saved; an outdated file name is not worth a notice.
            with suppress(OSError, Unwritable):
                free = self._free_path(new)
                # Another Sheetapp may be taking that name, and renaming would replace its file.
                with locked(free):
                    if not os.path.lexists(free):
                        file.path = rename(path, free)

    def delete(self, path: Path) -> Path:
        """Moves the file to the trash folder, and returns its new path."""
        with writing(path):
            self._data.trash.mkdir(parents=True, exist_ok=True)
            deleted = _move(path, free_path(self._data.trash, path.stem))
        with suppress(OSError, Unwritable):
            if self.holds(path):
                self.mark()
            # `deleted` sorts by time, and moving a file changes none of its times on Windows.
            if not deleted.is_symlink():
                # It must sort as the newest, even if the clock has been set back since.
                latest = max(map(_deletion_time, self.deleted()), default=0)
                os.utime(deleted, ns=(max(time.time_ns(), latest + _TICK_NS),) * 2)
        return deleted

    def keep_in(self, folder: Path, character: Character) -> Path:
        """Saves the character as a new file in `folder`, when its own cannot be written."""
        make_folder(folder)
        file = CharacterFile(free_path(folder, character.name), self._catalog)
        file.create(character)
        return file.path

    def deleted(self) -> list[Path]:
        """The files in the trash folder, the most recently deleted first."""
        try:
            paths = list(self._data.trash.glob(f"*{SUFFIX}"))
            return sorted(paths, key=_deletion_time, reverse=True)
        except OSError:
            return []

    def undelete(self, deleted: Path) -> Path:
        path = self._free_path(deleted.stem)
        with writing(path):
            return _move(deleted, path)

    def move_to(
        self, folder: Path, save_setting: Callable[[], object], progress: Progress
    ) -> dict[Path, Path]:
        """Copies every file, calls `save_setting`, and only then removes the old files. So a
        failure or a kill leaves a whole library where the next launch looks for it.
        """
        if folder == self.folder:
            return {}
        moved: dict[Path, Path] = {}
        try:
            with writing(folder):
                for old in (paths := self._paths()):
                    progress(tr("Moving the library…"), len(moved), len(paths))
                    moved[old] = _copy(old, folder)
                # While the progress is shown, phones go on playing and their edits are saved.
                paths = self._paths()
                for old in [old for old in moved if not _is_copy(moved[old], old)]:
                    moved.pop(old).unlink()
                for old in (each for each in paths if each not in moved):
                    moved[old] = _copy(old, folder)
                (folder / _MARKER).touch()
            save_setting()
        except (Unreadable, Unwritable, Cancelled):
            _remove(list(moved.values()))
            raise
        _remove(list(moved))
        self.folder = folder
        return moved

    def _paths(self) -> list[Path]:
        try:
            return sorted(self.stamps())
        except Missing:
            return []

    def _free_path(self, name: str) -> Path:
        self.require_present()
        return free_path(self.folder, name)


def _copy(old: Path, folder: Path) -> Path:
    new = free_path(folder, old.stem)
    if old.is_symlink():
        new.symlink_to(old.resolve())
    else:
        write_new(new, read_bytes(old, MAX_FILE_SIZE))
        with suppress(OSError):
            shutil.copystat(old, new)
    return new


def _is_copy(new: Path, old: Path) -> bool:
    if not os.path.lexists(old):
        return False
    return old.is_symlink() or read_bytes(old, MAX_FILE_SIZE) == read_bytes(new, MAX_FILE_SIZE)


def _move(old: Path, new: Path) -> Path:
    return Path(with_retries(lambda: shutil.move(old, new)))


def _deletion_time(path: Path) -> int:
    status = path.lstat()
    return max(status.st_mtime_ns, status.st_ctime_ns)


def _remove(paths: list[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
