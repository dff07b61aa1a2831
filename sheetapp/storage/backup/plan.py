"""Plan: the files that a restore will write, and writing all of them or none."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from sheetapp.i18n import Problem, storable_text, tr
from sheetapp.storage.backup.archive import LARGEST_FILE, Archive, counted, digest
from sheetapp.storage.backup.left_out import Secrets
from sheetapp.storage.backup.summary import Summary
from sheetapp.storage.characters.character_file import ChangedElsewhere
from sheetapp.storage.disk.file_names import UnusedNames, names_in
from sheetapp.storage.disk.files import (
    Missing,
    locked,
    make_folder,
    read_bytes,
    write_atomic,
    write_new,
)
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.progress import Progress


class _NewFile(NamedTuple):
    path: Path
    content: Callable[[], bytes]
    time: float | None


class _Replacement(NamedTuple):
    path: Path
    old: bytes
    new: bytes


def name_of_copy(name: str) -> str:
    return storable_text(tr("{name} (from a backup)", name=name[:200]))


class Plan:
    def __init__(self, data: DataFolder, archive: Archive, progress: Progress) -> None:
        self.data, self.archive, self.progress = data, archive, progress
        self.summary = Summary()
        self._secrets = Secrets(data)
        self._unclaimed = dict.fromkeys(archive.digests)
        self._new: list[_NewFile] = []
        self._replacements: list[_Replacement] = []
        self._names, self._listed = UnusedNames(), set[Path]()
        self._record = data.root / "restored.txt"
        self._restored = set(self.read_here(self._record).decode(errors="replace").split())
        self._noted: set[str] = set()

    def claim(self, is_wanted: Callable[[PurePosixPath], object]) -> list[PurePosixPath]:
        """The archive's files of one kind, which no other part of the restore then sees."""
        claimed = [name for name in self._unclaimed if is_wanted(name)]
        for name in claimed:
            del self._unclaimed[name]
        return claimed

    def was_restored(self, mark: str) -> bool:
        """Whether an earlier restore brought that content. This one is recorded as bringing it.

        What has been edited since differs from the backup, but needs no copy beside it.
        """
        self._noted.add(mark)
        return mark in self._restored

    def read_here(self, path: Path) -> bytes:
        """A file of this computer as a backup would hold it. Empty if it cannot be read."""
        with suppress(Problem):
            return self._secrets.removed_from(read_bytes(path, LARGEST_FILE))
        return b""

    def digests_in(self, folder: Path) -> set[str]:
        return {digest(self.read_here(folder / name)) for name in names_in(folder)}

    def is_later(self, name: PurePosixPath, path: Path) -> bool:
        with suppress(OSError):
            return self.archive.times[name] > path.stat().st_mtime
        return False

    def copy(self, name: PurePosixPath, wanted: Path) -> Path:
        """Adds one of the archive's files, under a numbered name if `wanted` is taken."""
        return self._add(wanted, partial(self.archive.read, name), self.archive.times[name])

    def add(self, wanted: Path, content: bytes) -> Path:
        return self._add(wanted, lambda: content, None)

    def replace(self, path: Path, content: bytes) -> None:
        self._replacements.append(_Replacement(path, read_bytes(path, LARGEST_FILE), content))

    def _add(self, wanted: Path, content: Callable[[], bytes], time: float | None) -> Path:
        if wanted.parent not in self._listed:
            self._listed.add(wanted.parent)
            self._names.reserve(wanted.parent / name for name in names_in(wanted.parent))
        self._new.append(_NewFile(path := self._names.take(wanted), content, time))
        return path

    def carry_out(self, changed: Iterable[Path], change: Callable[[], object]) -> None:
        """Writes the files, and then calls `change`, which writes only the `changed` ones.

        Any exception, such as cancelling, takes everything back. Nothing that exists is touched
        until the last call of `progress`, so a killed restore has only added files.
        """
        with ExitStack() as undo:
            for new in counted(tr("Restoring…"), self._new, self.progress):
                _make_folders(new.path.parent, undo)
                write_new(new.path, new.content())
                undo.callback(_put_back, new.path, None)
                if new.time:
                    with suppress(OSError, OverflowError):
                        os.utime(new.path, (new.time, new.time))
            for path, old, content in self._replacements:
                with locked(path):
                    if read_bytes(path, LARGEST_FILE) != old:
                        raise ChangedElsewhere(path)
                    write_atomic(path, content)
                undo.callback(_put_back, path, old)
            for path in (*changed, self._record):
                _make_folders(path.parent, undo)
                undo.callback(_put_back, path, _content_or_none(path))
            write_atomic(self._record, "\n".join(sorted(self._restored | self._noted)).encode())
            change()
            undo.pop_all()


def _content_or_none(path: Path) -> bytes | None:
    try:
        return read_bytes(path, LARGEST_FILE)
    except Missing:
        return None


def _put_back(path: Path, content: bytes | None) -> None:
    with suppress(OSError, Problem):
        if content is None:
            path.unlink()
        elif content != _content_or_none(path):
            write_atomic(path, content)


def _absent(folder: Path) -> Iterator[Path]:
    while not os.path.lexists(folder) and folder != folder.parent:
        yield folder
        folder = folder.parent


def _make_folders(folder: Path, undo: ExitStack) -> None:
    for each in reversed([*_absent(folder)]):
        make_folder(each)
        undo.callback(_remove_folder, each)


def _remove_folder(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
