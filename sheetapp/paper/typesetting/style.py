"""The page's text styles, colours and spacing. Lengths are in points."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, TypeAlias

from msgspec import Struct

from sheetapp.model.game.look import LookName
from sheetapp.structs import replace

Face: TypeAlias = Literal["serif", "serif bold", "sans", "sans bold"] | LookName
"""A look's name selects that look's display font."""
Align: TypeAlias = Literal["left", "centre", "right"]

INK = "#26211b"
QUIET = "#6d6456"
PENCIL = "#b9b2a6"
"""The colour of lines to write on: easy to see, but lighter than pencil."""
FAINT = "#d9d4ca"
WHITE = "#ffffff"

GAP = 8.0
LINE = 17.0
"""The distance between ruled lines: 6 mm, as on narrow-ruled paper."""

_smallest = ContextVar("smallest", default=5.0)


def smallest_size() -> float:
    return _smallest.get()


@contextmanager
def min_font_size(size: float) -> Iterator[None]:
    """Sets the minimum font size for measuring and painting a page that will be scaled down."""
    token = _smallest.set(size)
    try:
        yield
    finally:
        _smallest.reset(token)


class Style(Struct, frozen=True):
    face: Face
    nominal: float
    colour: str = INK
    tracked: bool = False

    @property
    def size(self) -> float:
        return max(self.nominal, _smallest.get())

    def at(self, size: float) -> "Style":
        return replace(self, nominal=size)

    def inked(self, colour: str) -> "Style":
        return replace(self, colour=colour)

    @property
    def leading(self) -> float:
        return self.size * 1.22


NAME = Style("serif bold", 29)
TITLE = Style("serif bold", 12.5)
FIGURE = Style("serif bold", 23)
WRITING = Style("serif", 10.5)
LABEL = Style("sans bold", 6.6, QUIET, tracked=True)
HEADING = LABEL.at(6)
REMARK = Style("sans", 7.2, QUIET)
NOTE = REMARK.at(6.8)
SMALL_PRINT = Style("serif", 7.8)

_ACCENTS = {
    "red": "#a8322a",
    "purple": "#5f3f9e",
    "gold": "#855a08",
    "teal": "#1f6468",
    "green": "#2c6a35",
}


def accent_named(name: str, colour: bool) -> str:
    return _ACCENTS.get(name, INK) if colour else INK
