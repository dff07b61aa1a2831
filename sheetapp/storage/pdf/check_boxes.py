"""The number that a form's check boxes stand for.

`Boxes` maps the value that each box stands for to whether it is ticked. Boxes that count up
start above 0. A scale has a box for 0 and below too, and only its present number is ticked.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import TypeAlias

from sheetapp.i18n import tr
from sheetapp.model.values.fields import BadValue

Boxes: TypeAlias = Mapping[int, bool]


def changed_boxes(boxes: Boxes, exported: int | None) -> list[int]:
    return [box for box, ticked in boxes.items() if ticked != _shows(boxes, box, exported)]


def marked_value(boxes: Boxes, exported: int | None) -> int:
    """The number that the ticks make, in whatever order they were made. Raises BadValue."""
    if _is_scale(boxes):
        # The old mark may have been left standing.
        new = [box for box, ticked in boxes.items() if ticked and box != exported]
        if len(new) != 1:
            raise BadValue(tr("a scale needs exactly one new mark"))
        return new[0]
    total, old = 0, exported or 0
    for start, end in pairwise([0, *sorted(boxes)]):
        # A partly filled box has its strokes printed on the page, so they still count.
        total += end - start if boxes[end] else old - start if start < old < end else 0
    return total


def agrees(boxes: Boxes, typed: int) -> bool:
    """Whether the boxes match a typed number, which may fill part of a box or exceed them all."""
    if _is_scale(boxes):
        return boxes.get(typed, False)
    return sum(boxes.values()) == sum(box <= typed for box in boxes)


def _is_scale(boxes: Boxes) -> bool:
    return min(boxes) <= 0


def _shows(boxes: Boxes, box: int, value: int | None) -> bool:
    return value is not None and (box == value if _is_scale(boxes) else box <= value)
