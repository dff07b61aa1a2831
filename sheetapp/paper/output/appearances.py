"""Converting lines and shapes to PDF drawing commands, for the appearance of form fields.

A form may have hundreds of check boxes, and having Qt paint a page for each takes too long.
"""

from collections.abc import Iterable, Iterator

from PySide6.QtGui import QPainterPath

from sheetapp.paper.output.painting import ink
from sheetapp.paper.typesetting.marks import Box, Mark, Shape, Slot, Stroke, walk


def is_line_art(marks: Iterable[Mark]) -> bool:
    return all(isinstance(mark, Stroke | Box | Shape) for _, _, mark in walk(marks))


def drawing_of(slot: Slot, scale: float, colour: bool) -> bytes:
    """Draws relative to the field's lower left corner, so equal boxes give equal bytes."""
    left, bottom = slot.rect.x, slot.rect.y + slot.rect.height
    lines = [f"{scale:.4f} 0 0 {-scale:.4f} 0 0 cm 1 J 1 j"]
    for x, y, mark in walk(slot.marks, -left, -bottom):
        if isinstance(mark, Stroke):
            first, *rest = (f"{x + a:.2f} {y + b:.2f}" for a, b in mark.points)
            lines += [f"{_rgb(mark.colour, colour)} RG {mark.weight} w {first} m"]
            lines += [*(f"{point} l" for point in rest), "S"]
        elif isinstance(mark, Box | Shape):
            lines.append(
                f"{_rgb(mark.edge, colour)} RG {_rgb(mark.fill, colour)} rg {mark.weight} w"
            )
            lines += _segments(mark.outline.translated(x, y))
            lines.append("b" if mark.edge and mark.fill else "s" if mark.edge else "f")
    return "\n".join(lines).encode()


def _rgb(name: str, colour: bool) -> str:
    shade = ink(name or "#000", colour)
    return f"{shade.redF():.3f} {shade.greenF():.3f} {shade.blueF():.3f}"


def _segments(path: QPainterPath) -> Iterator[str]:
    waiting = 0
    for element in map(path.elementAt, range(path.elementCount())):
        # A curve has three points, and its command comes after the last.
        waiting = 2 if element.isCurveTo() else waiting - 1
        command = "m" if element.isMoveTo() else "l" if element.isLineTo() else "c" * (not waiting)
        yield f"{element.x:.2f} {element.y:.2f} {command}"
