"""Writes a backup of the data folder and the library."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from sheetapp.i18n import Problem, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.backup.archive import (
    DATA,
    LARGEST_FILE,
    LIBRARY,
    OUTSIDE,
    Member,
    counted,
    write_archive,
)
from sheetapp.storage.backup.left_out import Secrets, is_left_out
from sheetapp.storage.backup.places import library_of, seats_outside
from sheetapp.storage.backup.play_files import PlayFiles
from sheetapp.storage.backup.summary import Kind, Summary
from sheetapp.storage.characters.library import Library
from sheetapp.storage.disk.file_names import SUFFIX, names_in
from sheetapp.storage.disk.files import (
    Missing,
    Unreadable,
    Unwritable,
    cause_of,
    read_bytes,
    replacing,
    require_absent,
    writing,
)
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.installed_games import game_paths, origin_of
from sheetapp.storage.progress import Progress


def back_up(
    data: DataFolder, catalog: Catalog, out: Path, progress: Progress, replaces: bool = False
) -> Summary:
    """If it fails or is cancelled, `out` is as it was. Raises a Problem if the library is away."""
    if not replaces:
        require_absent(out)
    if not data.root.is_dir():
        raise Missing(data.root, tr("there is no such file or folder"))
    contents = _Contents(data, library_of(data, catalog), out)
    with replacing(out) as file:
        try:
            write_archive(file, contents.members(progress))
        except Problem as problem:
            raise Unwritable(out, problem.text) from None
    return contents.summary


class _Contents:
    def __init__(self, data: DataFolder, library: Library, out: Path) -> None:
        self.summary = Summary()
        self._data, self._secrets = data, Secrets(data)
        self._names: dict[Path, PurePosixPath] = {}
        """Each file's name in the archive."""
        self._stand_ins: list[Member] = []
        self._sought: dict[str, str] = {}
        """By id, the name of each seated character whose file is not where it was."""
        self._list_data_folder()
        self._list_characters(library)
        self._list_play_files()
        self._names.pop(Path(os.path.realpath(out)), None)
        self._listed = [*self._names.items()]
        self._list_followed_games()

    def members(self, progress: Progress) -> Iterator[Member]:
        for path, name in counted(tr("Backing up…"), self._listed, progress):
            try:
                content = read_bytes(path, LARGEST_FILE)
                with writing(path):
                    time = path.stat().st_mtime
            except Problem as problem:
                self._warn_of(problem)
                continue
            if name.parent == LIBRARY:
                self._sought = {k: v for k, v in self._sought.items() if k.encode() not in content}
            self._count(name)
            yield Member(name, self._secrets.removed_from(content), time)
        for each in self._stand_ins:
            yield each._replace(content=self._secrets.removed_from(each.content))
        for missing in self._sought.values():
            self._warn_of(Problem(tr("The file of {name} is missing", name=missing)))

    def _warn_of(self, problem: Problem) -> None:
        text = tr("{problem}. It is not in the backup.", problem=problem.text)
        self.summary.warnings.append(text)

    def _count(self, name: PurePosixPath) -> None:
        if name.parent in (LIBRARY, OUTSIDE) and name.suffix.lower() == SUFFIX:
            self.summary.add(Kind.CHARACTER)
        elif name.parent == DATA / "games" and name.suffix == ".toml":
            self.summary.add(Kind.GAME)
        elif name.parent.parent == DATA / "packs":
            self.summary.add(Kind.PACK)
        elif name.parent.parent == DATA / "versions":
            self.summary.add(Kind.VERSION)

    def _list_data_folder(self) -> None:
        """A link is followed if it is to a file, or stands for one of the data folder's folders."""
        root = self._data.root

        def warn(error: OSError) -> None:
            self._warn_of(Unreadable(Path(error.filename), cause_of(error)))

        linked = [each for each in self._data.folders if each.is_symlink()]
        for top in (root, *linked):
            for folder, _, names in os.walk(top, onerror=warn):
                for path in (Path(folder, name) for name in sorted(names)):
                    if not is_left_out(inside := path.relative_to(root)):
                        self._names[path] = DATA / inside.as_posix()

    def _list_characters(self, library: Library) -> None:
        for path in sorted(library.stamps()):
            self._names[path] = LIBRARY / path.name
        # A moved library may share its folder with anything, so only our set-aside files count.
        for name in sorted(names_in(library.folder)):
            if SUFFIX in name and name.endswith((".original", ".damaged")):
                self._names[library.folder / name] = LIBRARY / name
        for seat, file in seats_outside(self._data, library):
            if file:
                self._names[file] = OUTSIDE / f"{file.stem}{SUFFIX}"
            else:
                self._sought[seat.id] = seat.name

    def _list_play_files(self) -> None:
        """A file that cannot be used is set aside in the backup, and its stand-in has its name."""
        files = PlayFiles.of(self._data)
        for file in files:
            if file.fault:
                name = DATA / file.path.name
                self._names[file.path] = name.with_name(f"{name.name}.damaged")
                self._stand_ins.append(Member(name, file.content(), 0))
        for kind, count in files.counts().items():
            for _ in range(count):
                self.summary.add(kind)

    def _list_followed_games(self) -> None:
        """A followed file takes the place of its copy, which becomes the last good version."""
        for path in game_paths(self._data):
            if (origin := origin_of(self._data, path)) != path and os.access(origin, os.R_OK):
                name, good = DATA / "games" / path.name, DATA / "last-good/games" / path.name
                others = [each for each in self._listed if each[1] not in (name, good)]
                self._listed = [*others, (origin, name), (path, good)]
