"""A number as boxes, a clock or ticks."""

from msgspec import Struct

from sheetapp.i18n import Text, joined, number, signed
from sheetapp.model.values.box_fields import BoxesField, BoxStyle

_SHORT_LABEL = 3
_MOST_IN_A_CELL = 6


class BoxView(Struct, frozen=True):
    value: int
    """The number when this box is the last full one."""
    marks: int
    """How many marks are in the box."""
    room: int
    """How many marks the box can hold. Only the last box may hold fewer than `per_box`."""
    label: Text
    clicked: int
    """The number that a click on it gives."""

    def marks_at(self, number: int) -> int:
        """How many marks it would hold at that number."""
        return max(0, min(self.room, number - self.value + self.room))


class BoxesView(Struct, frozen=True):
    style: BoxStyle
    per_box: int
    low: int
    high: int
    boxes: tuple[BoxView, ...]
    gauge: str
    """Such as "3/6"."""
    rung: Text = ""
    """The label of the last marked box."""

    @property
    def reading(self) -> Text:
        return joined(" · ", [self.rung, self.gauge])

    @property
    def is_clock(self) -> bool:
        return self.style == "clock" and self.low >= 0 and bool(self.boxes)

    @property
    def has_labels_inside(self) -> bool:
        """Labels go inside if they are as short as a number, and no ticks need the room."""
        longest = max((len(str(box.label)) for box in self.boxes), default=0)
        has_room = self.low < 0 or (self.per_box == 1 and self.style == "boxes")
        return has_room and 0 < longest <= _SHORT_LABEL

    @property
    def has_labels_beside(self) -> bool:
        return not self.has_labels_inside and any(str(box.label) for box in self.boxes)

    @property
    def is_long(self) -> bool:
        """Whether, in a row of a list, it needs a line of its own."""
        return not self.is_clock and (len(self.boxes) > _MOST_IN_A_CELL or self.has_labels_beside)


def boxes_view(field: BoxesField, value: int, low: int, high: int) -> BoxesView:
    def label(place: int, top: int) -> Text:
        if place < len(field.labels):
            return field.labels[place]
        if low < 0:
            return signed(top) if top else number(top)
        return number(top) if field.numbered else ""

    boxes = []
    if low < 0:
        for place, own in enumerate(range(low, high + 1)):
            is_marked = own == value or 0 < own < value or value < own < 0
            boxes.append(BoxView(own, int(is_marked), 1, label(place, own), own))
    for place, start in enumerate(range(0, 0 if low < 0 else high, field.per_box)):
        top = min(high, start + field.per_box)
        # A box takes its marks one by one, and a click on the last full one empties it.
        clicked = start if value == top else value + 1 if start <= value < top else top
        marks = max(0, min(top, value) - start)
        boxes.append(BoxView(top, marks, top - start, label(place, top), max(low, clicked)))
    gauge = signed(value) if low < 0 else f"{value}/{high}"
    reached = value - low if low < 0 else -(-value // field.per_box) - 1
    rung = field.labels[reached] if 0 <= reached < len(field.labels) else ""
    return BoxesView(field.style, field.per_box, low, high, tuple(boxes), gauge, rung)
