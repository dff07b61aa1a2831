"""File names that are safe on every system, and unused ones for copies."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import TypeVar

from sheetapp.model.values.names import numbered_names
from sheetapp.storage.disk.files import rename, write_new, writing

SUFFIX = ".sheet"
BACKUP_SUFFIX = ".zip"

# Leaves room for a number and a suffix within any file system's 255 bytes, and Windows' paths.
_MAX_BYTES = 80
_RESERVED = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?"
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Cn"}
_LONGEST_NAME_BYTES = 200

_Path = TypeVar("_Path", bound=PurePath)


def safe_stem(name: str) -> str:
    letters = (
        " " if letter in '<>:"/\\|?*' or unicodedata.category(letter) in _UNPRINTABLE else letter
        for letter in unicodedata.normalize("NFC", name)
    )
    stem = " ".join("".join(letters).split()).lstrip(".- ")
    stem = stem.encode()[:_MAX_BYTES].decode(errors="ignore").rstrip(". ")
    if re.fullmatch(_RESERVED, stem):
        return f"_{stem}"
    return stem or "Character"


def portable_name(name: str) -> str:
    """A file's whole name, changed only if some system would refuse it."""
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]', "_", name).rstrip(". ") or "_"
    if len(name.encode()) > _LONGEST_NAME_BYTES:
        return safe_stem(name) + PurePath(name).suffix[:20]
    return f"_{name}" if re.fullmatch(_RESERVED, name) else name


class UnusedNames:
    """Hands out paths that differ from each other even where case is ignored."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._last_numbers: dict[str, int] = {}

    def reserve(self, paths: Iterable[PurePath]) -> None:
        self._taken.update(_folded(str(path)) for path in paths)

    def take(self, wanted: _Path) -> _Path:
        path, key = wanted, _folded(str(wanted))
        while _folded(str(path)) in self._taken:
            number = self._last_numbers[key] = self._last_numbers.get(key, 1) + 1
            path = wanted.with_stem(f"{wanted.stem} {number}")
        self.reserve([path])
        return path


def is_named_after(path: Path, name: str) -> bool:
    return re.fullmatch(re.escape(safe_stem(name)) + r"( \d+)?", path.stem) is not None


def free_path(folder: Path, name: str, suffix: str = SUFFIX) -> Path:
    """An unused path. Case is ignored, as it may be on a system that the folder syncs to."""
    with writing(folder):
        taken = {_folded(entry.name) for entry in folder.iterdir()}
    candidates = (stem + suffix for stem in numbered_names(safe_stem(name)))
    return folder / next(each for each in candidates if _folded(each) not in taken)


def set_aside(path: Path, suffix: str = ".damaged") -> Path:
    """Renames a file, so that another can have its place and nothing is lost."""
    with writing(path):
        return rename(path, free_path(path.parent, path.name, suffix))


def keep_original(path: Path, content: bytes) -> None:
    """Backs up content that saving will convert: an older format, or a guessed encoding."""
    write_new(free_path(path.parent, path.name, ".original"), content)


def names_in(folder: Path) -> frozenset[str]:
    """Empty for a folder that cannot be listed."""
    try:
        return frozenset(os.listdir(folder))  # noqa: PTH208 (names alone)
    except OSError:
        return frozenset()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def is_conflict_copy(path: Path, original: Path) -> bool:
    """Sync tools add a bracket, a number, a host's name or the word "conflict" to the name."""
    added = path.stem.removeprefix(original.stem)
    return added != path.stem and re.match(r"(?i) ?([^\w ]|[\d_])|.*[ck]onfli", added) is not None
