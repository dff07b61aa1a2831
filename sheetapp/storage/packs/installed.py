"""One game's folder of installed packs."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from sheetapp.i18n import Text, tr
from sheetapp.model.compendium.pack import Pack
from sheetapp.storage.disk.file_names import free_path, names_in, safe_stem
from sheetapp.storage.disk.files import (
    Unreadable,
    Unwritable,
    make_folder,
    problems_as,
    rename,
    write_atomic,
    write_new,
    writing,
)
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.packs.pack_file import SUFFIX, encode, is_pack, read_pack

_Stamps: TypeAlias = dict[Path, tuple[int, int]]


class InstalledPacks:
    def __init__(self, data: DataFolder, game_id: str) -> None:
        self.folder = data.packs / safe_stem(game_id)
        self.trash = data.trash / "packs" / self.folder.name
        self.problems: dict[Path, Text] = {}
        self._game_id = game_id
        self._stored: dict[str, tuple[Path, Pack]] = {}
        self._stamps: _Stamps = {}
        self._ours: set[Path] = set()
        """The files that hold only what this run has written. Others are kept before a write."""

    @property
    def packs(self) -> tuple[Pack, ...]:
        return tuple(pack for _, pack in self._stored.values())

    @property
    def has_changed(self) -> bool:
        return self._look() != self._stamps

    def holds(self, packs: Sequence[Pack]) -> bool:
        return {e.id: e for e in packs} == {e.id: e for e in self.packs}

    def read(self) -> None:
        self._stamps, self._stored, self.problems, self._ours = self._look(), {}, {}, set()
        # A sync tool's conflict copy has a longer name than its original, so the original wins.
        for path in sorted(self._stamps, key=lambda each: (len(each.name), each.name)):
            try:
                pack = read_pack(path)
                if pack.game != self._game_id:
                    raise Unreadable(path, tr("it belongs to another game"))
                if pack.id in self._stored:
                    raise Unreadable(path, tr("the id “{id}” is used twice", id=pack.id))
                self._stored[pack.id] = path, pack
            except Unreadable as fault:
                self.problems[path] = fault.text

    def write(self, packs: Sequence[Pack]) -> None:
        """Makes the folder hold these packs. What that removes or replaces goes to `trash`."""
        wanted = {each.id: each for each in packs}
        for pack_id in self._stored.keys() - wanted.keys():
            self.discard(self._stored[pack_id][0])
            del self._stored[pack_id]
        for pack in packs:
            path, old = self._stored.get(pack.id, (None, None))
            if old is not pack:
                self._write(pack, path)

    def _write(self, pack: Pack, path: Path | None) -> None:
        make_folder(self.folder)
        with writing(self.folder):
            path = path or free_path(self.folder, pack.id, SUFFIX)
        with problems_as(Unwritable, path):
            content = encode(pack)
        now = self._look().get(path)
        if now and (path not in self._ours or now != self._stamps.get(path)):
            with writing(path):
                write_new(self._path_in_trash(path), path.read_bytes())
        write_atomic(path, content)
        self._stored[pack.id] = path, pack
        self._ours.add(path)
        self._stamps |= {each: stamp for each, stamp in self._look().items() if each == path}

    def keep_before_replacing(self) -> None:
        """The next write keeps the file that it replaces, although this run wrote that."""
        self._ours.clear()

    def discard(self, path: Path) -> None:
        with writing(path), suppress(FileNotFoundError):
            rename(path, self._path_in_trash(path))
        self._stamps.pop(path, None)
        self.problems.pop(path, None)

    def _path_in_trash(self, path: Path) -> Path:
        make_folder(self.trash)
        return free_path(self.trash, path.stem, SUFFIX)

    def _look(self) -> _Stamps:
        stamps = {}
        for path in (self.folder / name for name in names_in(self.folder) if name[0] != "."):
            with suppress(OSError):
                if is_pack(path):
                    stamps[path] = (found := path.stat()).st_mtime_ns, found.st_size
        return stamps
