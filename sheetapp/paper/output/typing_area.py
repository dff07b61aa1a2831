"""Choosing a form field's rectangle and font size, so that a viewer cuts off none of its text.

A viewer redraws a field when it is typed in, and some then redraw every field.
"""

from msgspec import Struct

from sheetapp.paper.typesetting.marks import Rect, Slot, Stroke, TextRun, walk
from sheetapp.paper.typesetting.style import WRITING
from sheetapp.paper.typesetting.text_metrics import width_of
from sheetapp.view.sheet.controls import BoxesControl, PipsControl, StepperControl, TextControl

_SHRINK_TO_FIT = 0
"""A font size of 0 lets the PDF viewer choose the size."""
_VIEWERS_PADDING = 4
_LINE_HEIGHT = 1.45


class TypingArea(Struct, frozen=True):
    rect: Rect
    size: float
    wraps: bool = False


def typing_area(slot: Slot) -> TypingArea:
    rect, control = slot.rect, slot.entry.control
    marks = [mark for _, _, mark in walk(slot.marks)]
    multiline = isinstance(control, TextControl) and control.multiline
    if multiline and any(isinstance(mark, Stroke) for mark in marks):
        # Ruled notes keep their size: the field also holds what continues on further pages.
        return TypingArea(rect, slot.size, wraps=True)
    if isinstance(control, StepperControl | PipsControl | BoxesControl):
        fits = width_of(slot.value, WRITING.at(slot.size)) <= rect.width - _VIEWERS_PADDING
        return TypingArea(rect, slot.size if fits else _SHRINK_TO_FIT)
    if sum(isinstance(mark, TextRun) for mark in marks) > 1:
        return TypingArea(rect, _SHRINK_TO_FIT, wraps=True)
    # Viewers scale text to the field's height, so a tall cell's field covers only its last line.
    height = min(rect.height, slot.size * _LINE_HEIGHT)
    line = rect._replace(y=rect.y + rect.height - height, height=height)
    return TypingArea(line, _SHRINK_TO_FIT, wraps=multiline or "\n" in slot.value)
