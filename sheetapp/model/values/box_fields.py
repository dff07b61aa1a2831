"""A number that is kept by marking boxes, between bounds that follow from the sheet."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypeAlias

from sheetapp.i18n import Text
from sheetapp.model.values.fields import NO_VALUES, NumberField, Values

if TYPE_CHECKING:
    from sheetapp.model.sheet.sheet import Sheet

MOST_BOXES = 60
MOST_IN_A_BOX = 8
BoxStyle: TypeAlias = Literal["boxes", "clock", "ticks"]


class BoxesField(NumberField, frozen=True, kw_only=True):
    """With None for a value, it is full, however its bounds move."""

    limits: Callable[[Sheet, Values], tuple[int, int]]
    """As the game gives them. The values are those of the row, where it is a column."""
    style: BoxStyle = "boxes"
    per_box: int = 1
    labels: tuple[Text, ...] = ()
    """From the first box on."""
    numbered: bool = False
    minimum: int = -MOST_BOXES
    maximum: int = MOST_BOXES * MOST_IN_A_BOX

    def bounds(self, sheet: Sheet, row: Values = NO_VALUES) -> tuple[int, int]:
        """No more than can be drawn. Below zero, each number has a box, and so has 0."""
        low, high = self.limits(sheet, row)
        low = max(low, 0 if self.per_box > 1 else -MOST_BOXES // 2)
        most = MOST_BOXES + low - 1 if low < 0 else MOST_BOXES * self.per_box
        high = max(0, min(high, most))
        return min(low, high), high

    def within(self, value: int | None, sheet: Sheet, row: Values = NO_VALUES) -> int:
        low, high = self.bounds(sheet, row)
        return high if value is None else max(low, min(high, value))

    def to_store(self, value: int, sheet: Sheet, row: Values = NO_VALUES) -> int:
        """Within its bounds. One that only an effect has narrowed takes nothing for good."""
        each = (self.within(value, seen, row) for seen in (sheet, sheet.without_effects()))
        return min(each, key=lambda within: abs(within - value))
