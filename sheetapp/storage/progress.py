"""How long work tells its progress, and is cancelled."""

from collections.abc import Callable
from typing import TypeAlias

from sheetapp.i18n import Text, tr

NOTHING_HAS_CHANGED = tr("Cancelled. Nothing has changed.")
READING = tr("Reading the file…")

Progress: TypeAlias = Callable[[Text, int, int], object]
"""Takes the step's name, how much is done, and of how much. It cancels by raising Cancelled."""


class Cancelled(Exception):
    """The player stopped the work."""


def unwatched(step: Text, done: int, total: int) -> None:
    """The Progress of work that nobody watches."""
