"""What a page is made of. Composing gives these, and painting needs nothing else."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from PySide6.QtGui import QImage, QPainterPath

from sheetapp.i18n import Text
from sheetapp.model.game.game import Game
from sheetapp.model.values.fields import Field
from sheetapp.paper.typesetting.style import PENCIL, Align, Type


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> Rect:
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class TextRun(Struct, frozen=True):
    x: float
    baseline: float
    text: str
    style: Type


class Stroke(Struct, frozen=True):
    points: tuple[tuple[float, float], ...]
    colour: str = PENCIL
    weight: float = 0.5


class Box(Struct, frozen=True):
    rect: Rect
    radius: float
    edge: str = PENCIL
    fill: str = ""
    weight: float = 0.7


class Shape(Struct, frozen=True):
    outline: QPainterPath
    edge: str = PENCIL
    fill: str = ""
    weight: float = 0.7
    dotted: bool = False


class Emblem(Struct, frozen=True):
    rect: Rect
    game: Game
    colour: str


class Picture(Struct, frozen=True):
    rect: Rect
    outline: QPainterPath
    image: QImage


class Slot(Struct, frozen=True):
    """The place of a stored value. In a form it is a field, and `marks` are how that looks."""

    name: str
    field: Field
    value: str
    rect: Rect
    marks: tuple[Mark, ...]
    size: float = 0
    align: Align = "left"
    box: Text = ""
    """What to call it, if it is a check box. Its marks then show only while it has a value."""


class Overflow(NamedTuple):
    """Text too long for its place, to be printed whole on a further page."""

    title: Text
    text: str


class At(Struct, frozen=True):
    x: float
    y: float
    piece: Piece


Mark: TypeAlias = TextRun | Stroke | Box | Shape | Emblem | Picture | Slot | Overflow | At


class Piece(Struct, frozen=True):
    """Marks, measured from their own top left corner."""

    height: float = 0
    marks: tuple[Mark, ...] = ()


class ComposedPage(Struct, frozen=True):
    piece: Piece
    scale: float
    smallest: float = 0
    """The size of type that it was set with at least, and must be painted with."""


def rule(x: float, y: float, width: float, colour: str = PENCIL, weight: float = 0.5) -> Stroke:
    return Stroke(((x, y), (x + width, y)), colour, weight)


def stacked(*pieces: Piece, gap: float = 0) -> Piece:
    marks, y = [], 0.0
    for piece in pieces:
        marks.append(At(0, y, piece))
        y += piece.height + gap
    return Piece(y - gap if marks else 0, tuple(marks))


def beside(pieces: Iterable[tuple[float, Piece]]) -> Piece:
    """Each at its own x, all standing on one line."""
    placed = list(pieces)
    height = max((piece.height for _, piece in placed), default=0)
    return Piece(height, tuple(At(x, height - piece.height, piece) for x, piece in placed))


def walk(marks: Iterable[Mark], x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Mark]]:
    """Every mark with the origin that it is measured from. A slot is not looked into."""
    for mark in marks:
        if isinstance(mark, At):
            yield from walk(mark.piece.marks, x + mark.x, y + mark.y)
        else:
            yield x, y, mark
