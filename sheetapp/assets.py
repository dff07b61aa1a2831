"""Finds the files that ship with the app."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(folder: str, *parts: str) -> Path:
    """A path such as ("resources", "fonts")."""
    return _folder_path(folder).joinpath(*parts)


@cache
def _folder_path(folder: str) -> Path:
    """The folder is inside the package when installed, and beside it in a checkout."""
    return _PACKAGE / folder if (_PACKAGE / folder).is_dir() else _PACKAGE.parent / folder
