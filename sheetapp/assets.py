"""Finds the files that ship with the app."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(folder: str, *parts: str) -> Path:
    """A path such as ("resources", "fonts")."""
    return _found(folder).joinpath(*parts)


@cache
def _found(folder: str) -> Path:
    """Inside the package when installed, else beside it."""
    return _PACKAGE / folder if (_PACKAGE / folder).is_dir() else _PACKAGE.parent / folder
