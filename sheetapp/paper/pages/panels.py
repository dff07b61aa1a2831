"""Panel: a card that is laid out to its width, and is given its height later."""

from collections.abc import Callable

from msgspec import Struct

from sheetapp.paper.blocks.ruled_lines import RuledLines
from sheetapp.paper.typesetting.height_sharing import (
    Heights,
    fixed_height,
    one_above_another,
    shared,
)
from sheetapp.paper.typesetting.marks import At, Mark, Piece, rule
from sheetapp.paper.typesetting.style import LINE

_LARGE_GAP = 8
"""How many lines high an empty space must be to look like a mistake."""
_LINE_GAP = 5.0
"""The gap between a card's lines, if the page has room for it."""


class Panel(Struct, frozen=True):
    parts: list[Piece | RuledLines]
    frame: Callable[[float], tuple[Mark, ...]]
    left: float = 0
    top: float = 0
    bottom: float = 0
    least: float = 0
    ruled_width: float = 0
    """The width of lines that fill a card which its neighbour has stretched. 0 for none."""

    def _claims(self) -> list[Heights]:
        return [
            part.claim if isinstance(part, RuledLines) else fixed_height(part.height, _LINE_GAP)
            for part in self.parts
        ]

    @property
    def claim(self) -> Heights:
        *heights, growth = one_above_another(self._claims(), self.top + self.bottom)
        least, whole, roomy, airy = (max(self.least, height) for height in heights)
        return Heights(least, whole, roomy, airy, growth)

    def fill(self, height: float, full_width: float) -> tuple[Piece, list[RuledLines]]:
        room = height - self.top - self.bottom
        heights = shared(room, self._claims())
        air = min(2 * _LINE_GAP, (room - sum(heights)) / (len(heights) + 1))
        marks, rests, y = list(self.frame(height)), [], self.top
        for part, own in zip(self.parts, heights, strict=True):
            y += air
            if isinstance(part, RuledLines):
                piece, rest = part.fill(own, full_width)
                marks.append(At(self.left, y, piece))
                rests += [rest] if rest else []
            else:
                marks.append(At(self.left, y + (own - part.height) / 2, part))
            y += own
        spare = int((height - self.bottom - y) / LINE)
        if self.ruled_width and spare >= _LARGE_GAP:
            marks += (rule(self.left, y + n * LINE, self.ruled_width) for n in range(1, spare + 1))
        return Piece(height, tuple(marks)), rests


def bare(piece: Piece) -> Panel:
    return Panel([], lambda _: piece.marks, least=piece.height)
