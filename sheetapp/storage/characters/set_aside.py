"""Keeps a file's old content under another name, before the file is replaced."""

from pathlib import Path

from sheetapp.storage.disk.file_names import free_path
from sheetapp.storage.disk.files import rename, write_new, writing


def set_aside(path: Path) -> Path:
    """Renames a damaged file, so that a good one can have its place and nothing is lost."""
    with writing(path):
        return rename(path, free_path(path.parent, path.name, ".damaged"))


def keep_original(path: Path, content: bytes) -> None:
    """Backs up content that saving will convert: an older format, or a guessed encoding."""
    with writing(path):
        write_new(free_path(path.parent, path.name, ".original"), content)
