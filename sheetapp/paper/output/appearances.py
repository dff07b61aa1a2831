"""Converting a field's marks to PDF drawing commands, for its appearance.

Having Qt paint a page for each field takes too long, so that is left for text in other fonts.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import cast

from PySide6.QtGui import QPainterPath, QTextLayout

from sheetapp.paper.output.form_font import form_font
from sheetapp.paper.output.painting import ink
from sheetapp.paper.typesetting.marks import Box, Rect, Shape, Slot, Stroke, TextRun, walk
from sheetapp.paper.typesetting.text_metrics import EM, font

FORM_FONT = "Serif"


def drawing_of(slot: Slot, rect: Rect, scale: float, colour: bool) -> bytes | None:
    """None if Qt must paint it. It starts at the corner of `rect`, so equal boxes are equal."""
    if not slot.marks:
        return b""
    lines = [f"{scale:.4f} 0 0 {-scale:.4f} 0 0 cm 1 J 1 j"]
    for x, y, mark in walk(slot.marks, -rect.x, -rect.y - rect.height):
        match mark:
            case Stroke():
                first, *rest = (f"{x + a:.2f} {y + b:.2f}" for a, b in mark.points)
                lines += [f"{_rgb(mark.colour, colour)} RG {mark.weight} w {first} m"]
                lines += [*(f"{point} l" for point in rest), "S"]
            case Box() | Shape():
                lines.append(
                    f"{_rgb(mark.edge, colour)} RG {_rgb(mark.fill, colour)} rg {mark.weight} w"
                )
                lines += _segments(mark.outline.translated(x, y))
                lines.append("b" if mark.edge and mark.fill else "s" if mark.edge else "f")
            case TextRun(text=text, style=style) if text:
                if style.face != "serif" or style.tracked or not (letters := _kerned(text)):
                    return None
                lines += [
                    f"{_rgb(style.colour, colour)} rg BT /{FORM_FONT} {style.size:.3f} Tf",
                    f"1 0 0 -1 {x + mark.x:.2f} {y + mark.baseline:.2f} Tm [{letters}] TJ ET",
                ]
            case Slot():
                return None
    return "\n".join(lines).encode()


@lru_cache(maxsize=1024)
def _kerned(text: str) -> str:
    """The text's codes in the form's font, spaced as Qt spaces them. Empty if it needs shaping."""
    codes, widths = form_font().codes, form_font().widths
    if any(letter not in codes or unicodedata.category(letter)[0] in "CM" for letter in text):
        return ""
    layout = QTextLayout(text, font("serif", False))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    parts, reached = [], 0
    for index, letter in enumerate(text):
        x, _ = cast(tuple[float, int], line.cursorToX(index))
        start = round(x * 1000 / EM)
        parts.append(f"{reached - start or ''}<{codes[letter]:04X}>")
        reached = start + widths[codes[letter]]
    return "".join(parts).replace("><", "")


@cache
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
