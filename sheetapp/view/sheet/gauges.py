"""A stepping die, or a row's own track: what is left of it, out of its rating or maximum."""

from msgspec import Struct

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.fields import TrackField
from sheetapp.model.values.stepping_dice import SteppingDieField

NOW, RATING, MAXIMUM = tr("Now"), tr("Rating"), tr("Maximum")
_NONE_LEFT = "–"


class GaugeView(Struct, frozen=True):
    left: int
    """The amount left, or for a die the number of sizes below its present one."""
    capacity: int
    text: Text
    capacity_text: Text
    sizes: tuple[int, ...]
    """A die's sides at each amount left. Empty for a track."""

    @property
    def is_full(self) -> bool:
        return self.left >= self.capacity

    @property
    def _is_used_up(self) -> bool:
        return self.sizes[: self.left + 1] == (0,)

    @property
    def figures(self) -> tuple[Text, Text]:
        """What a stepper shows, large and then small. A die at its rating is one figure."""
        if self.sizes and self.left == self.capacity:
            return self.text, ""
        return _NONE_LEFT if self._is_used_up else self.text, joined("", ["/", self.capacity_text])

    @property
    def reading(self) -> Text:
        if self._is_used_up or not self.figures[1]:
            return self.text
        return tr("{left} of {size}", left=self.text, size=self.capacity_text)


def gauge_view(field: TrackField, left: int, capacity: int) -> GaugeView:
    sizes = field.sizes if isinstance(field, SteppingDieField) else ()
    return GaugeView(left, capacity, field.show_left(left), field.show_left(capacity), sizes)
