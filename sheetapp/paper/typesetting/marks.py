"""Marks: the drawing primitives of a page. Layout produces them, and painting needs no more.

A page has thousands, and they form no cycle, so the garbage collector does not track them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainterPath

from sheetapp.i18n import Text
from sheetapp.model.game.game import Game
from sheetapp.paper.typesetting.style import PENCIL, Align, Style
from sheetapp.view.sheet.entries import EntryView


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> Rect:
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class TextRun(Struct, frozen=True, gc=False):
    x: float
    baseline: float
    text: str
    style: Style


class Stroke(Struct, frozen=True, gc=False):
    points: tuple[tuple[float, float], ...]
    colour: str = PENCIL
    weight: float = 0.5


class Box(Struct, frozen=True, gc=False):
    rect: Rect
    radius: float
    edge: str = PENCIL
    fill: str = ""
    weight: float = 0.7

    @property
    def outline(self) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(QRectF(*self.rect), self.radius, self.radius)
        return path


class Shape(Struct, frozen=True, gc=False):
    outline: QPainterPath
    edge: str = PENCIL
    fill: str = ""
    weight: float = 0.7
    dotted: bool = False


class Emblem(Struct, frozen=True, gc=False):
    rect: Rect
    game: Game
    colour: str


class Picture(Struct, frozen=True, gc=False):
    rect: Rect
    outline: QPainterPath
    image: QImage


class Slot(Struct, frozen=True, gc=False):
    """Where a stored value is shown. In a fillable PDF it becomes a field, drawn by `marks`."""

    name: str
    entry: EntryView
    value: str
    rect: Rect
    marks: tuple[Mark, ...]
    size: float = 0
    align: Align = "left"
    box: Text = ""
    """Its label if it is a check box, or else empty. A box's marks show only while it is ticked."""


class Overflow(NamedTuple):
    """Text too long for its place, to be printed whole on a further page."""

    title: Text
    text: str


class At(Struct, frozen=True, gc=False):
    x: float
    y: float
    piece: Piece


Mark: TypeAlias = TextRun | Stroke | Box | Shape | Emblem | Picture | Slot | Overflow | At


class Piece(Struct, frozen=True, gc=False):
    """A group of marks, positioned relative to its top left corner."""

    height: float = 0
    marks: tuple[Mark, ...] = ()


class ComposedPage(Struct, frozen=True, gc=False):
    piece: Piece
    scale: float
    smallest: float = 0
    """The minimum font size that it was laid out with, which painting must use too."""


def rule(x: float, y: float, width: float, colour: str = PENCIL, weight: float = 0.5) -> Stroke:
    return Stroke(((x, y), (x + width, y)), colour, weight)


def stacked(*pieces: Piece, gap: float = 0) -> Piece:
    marks, y = [], 0.0
    for piece in pieces:
        marks.append(At(0, y, piece))
        y += piece.height + gap
    return Piece(y - gap if marks else 0, tuple(marks))


def beside(pieces: Iterable[tuple[float, Piece]]) -> Piece:
    """Places each piece at its x, with their bottom edges aligned."""
    placed = list(pieces)
    height = max((piece.height for _, piece in placed), default=0)
    return Piece(height, tuple(At(x, height - piece.height, piece) for x, piece in placed))


def walk(marks: Iterable[Mark], x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Mark]]:
    """Yields (x, y, mark) with each mark's origin. It does not descend into a Slot's marks."""
    for mark in marks:
        if isinstance(mark, At):
            yield from walk(mark.piece.marks, x + mark.x, y + mark.y)
        else:
            yield x, y, mark


def text_runs(marks: Iterable[Mark]) -> Iterator[TextRun]:
    """Every text, with those inside a Slot."""
    for mark in marks:
        if isinstance(mark, TextRun):
            yield mark
        elif isinstance(mark, At | Slot):
            yield from text_runs(mark.piece.marks if isinstance(mark, At) else mark.marks)
