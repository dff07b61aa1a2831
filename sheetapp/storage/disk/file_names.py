"""File names that are safe on every system, and unused ones for copies."""

import os
import re
import unicodedata
from itertools import count
from pathlib import Path

from sheetapp.storage.disk.files import rename, write_new, writing

SUFFIX = ".sheet"

# Leaves room for a number and a suffix within any file system's 255 bytes, and Windows' paths.
_MAX_BYTES = 80
_RESERVED = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?"
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Cn"}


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


def is_named_after(path: Path, name: str) -> bool:
    return re.fullmatch(re.escape(safe_stem(name)) + r"( \d+)?", path.stem) is not None


def free_path(folder: Path, name: str, suffix: str = SUFFIX) -> Path:
    """An unused path. Case is ignored, as it may be on a system that the folder syncs to."""
    stem = safe_stem(name)
    with writing(folder):
        taken = {_folded(entry.name) for entry in folder.iterdir()}
    candidates = (f"{stem} {n}{suffix}" if n > 1 else stem + suffix for n in count(1))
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
