"""Paths as the data folder stores them, so that it can be copied or moved, even to another system.

A path inside the data folder is stored relative to it, as `./characters/Ann.sheet`. Any other
is absolute. Earlier releases stored every path as absolute, with no note of where the folder was.
"""

import os
from collections.abc import Callable
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath

from sheetapp.storage.disk.folders import DataFolder


def to_stored(data: DataFolder, path: Path) -> str:
    if path.is_relative_to(data.root):
        return f"./{path.relative_to(data.root).as_posix()}"
    return str(path)


def from_stored(data: DataFolder, text: str) -> Path:
    return Path(text) if as_absolute(text) else data.root / text


def as_absolute(text: str) -> PurePath | None:
    """Parses an absolute Windows or POSIX path on any system. None for a relative path."""
    paths = PureWindowsPath(text), PurePosixPath(text)
    return next((path for path in paths if path.is_absolute()), None)


def is_data_folder(folder: PurePath) -> bool:
    return any(
        os.access(folder / name, os.F_OK) for name in ("last-good", "settings.json", "party.json")
    )


def relocated(
    data: DataFolder, text: str, is_same: Callable[[Path], bool] = lambda _: True
) -> Path:
    """Like `from_stored`, but a path into the folder's former place leads to its present one.

    That is assumed when the end of the path exists in this data folder and passes `is_same`,
    and the path is either gone (a move) or inside another data folder (a copy).
    """
    path, old = from_stored(data, text), as_absolute(text)
    if old is None or path.is_relative_to(data.root):
        return path
    is_gone = not os.access(path, os.F_OK)
    for former_root in reversed(old.parents):
        here = data.root.joinpath(*old.relative_to(former_root).parts)
        if os.access(here, os.F_OK) and (is_gone or is_data_folder(former_root)) and is_same(here):
            return here
    return path
