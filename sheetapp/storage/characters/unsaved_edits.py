"""Edits that could not be written to their file, kept in the data folder for the next launch."""

from contextlib import suppress
from pathlib import Path

from sheetapp.storage.disk.files import Unwritable, write_atomic


def base_path(kept: Path) -> Path:
    """What the file held before those edits, so that they can be merged with later ones."""
    return kept.with_name(f".{kept.stem}.base")


def keep_base(kept: Path, content: bytes) -> None:
    with suppress(Unwritable):
        write_atomic(base_path(kept), content)


def discard(kept: Path) -> None:
    """Raises OSError."""
    base_path(kept).unlink(missing_ok=True)
    kept.unlink()
