"""BoxesField: a number shown as boxes to mark, whose bounds depend on the rest of the sheet."""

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
    """A stored value of None means that every box is marked, whatever the bounds become."""

    limits: Callable[[Sheet, Values], tuple[int, int]]
    """Returns the game's (low, high). For a list column, the values are those of the row."""
    has_fixed_limits: bool = False
    """Whether the limits are plain numbers, so that other edits need not check the rows."""
    style: BoxStyle = "boxes"
    per_box: int = 1
    labels: tuple[Text, ...] = ()
    """A label for each box, starting with the first."""
    numbered: bool = False
    minimum: int = -MOST_BOXES
    maximum: int = MOST_BOXES * MOST_IN_A_BOX

    def bounds(self, sheet: Sheet, row: Values = NO_VALUES) -> tuple[int, int]:
        """The game's limits, cut to MOST_BOXES. If they go below 0, then 0 needs a box too."""
        low, high = self.limits(sheet, row)
        low = max(low, 0 if self.per_box > 1 else -MOST_BOXES // 2)
        most = MOST_BOXES + low - 1 if low < 0 else MOST_BOXES * self.per_box
        high = max(0, min(high, most))
        return min(low, high), high

    def within(self, value: int | None, sheet: Sheet, row: Values = NO_VALUES) -> int:
        low, high = self.bounds(sheet, row)
        return high if value is None else max(low, min(high, value))

    def to_store(self, value: int, sheet: Sheet, row: Values = NO_VALUES) -> int:
        """Clamps `value`, but not to a bound that an effect has only narrowed for a while."""
        each = (self.within(value, seen, row) for seen in (sheet, sheet.without_effects()))
        return min(each, key=lambda within: abs(within - value))
