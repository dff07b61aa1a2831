"""A mistake in notation, where it is, and what may have been meant."""

from collections.abc import Iterable

from msgspec import Struct

from sheetapp.i18n import Problem, Text


class Fix(Struct, frozen=True):
    notation: str  # the whole corrected text
    meaning: Text
    target: int | None = None  # A target for the total, if a condition was meant as one.


class NotationError(Problem):
    """`start` and `end` mark the place in the text. They are equal where something is missing."""

    def __init__(self, text: Text, start: int, end: int, fixes: Iterable[Fix] = ()) -> None:
        super().__init__(text)
        self.start = start
        self.end = end
        self.fixes = tuple(fixes)


class RepeatRefused(NotationError):
    """A repeat, where one total is needed."""
