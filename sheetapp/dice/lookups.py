"""LookedUp: dice whose total is looked up in a table, which gives a number or more dice."""

from bisect import bisect_right
from collections.abc import Sequence

from sheetapp.dice.expression import Dice, Subtotal
from sheetapp.dice.faces import FaceCollector
from sheetapp.dice.spans import Span
from sheetapp.i18n import Text, joined


def step_of(starts: Sequence[float], total: int) -> int:
    """The index of the last of the ascending `starts` that `total` reaches, or else 0."""
    return max(0, bisect_right(starts, total) - 1)


class LookedUp(Dice, frozen=True):
    dice: Dice
    starts: tuple[float, ...]
    """The lowest total that gives each of the results."""
    results: tuple[Dice, ...]
    label: Text

    def place(self, total: int) -> int:
        return step_of(self.starts, total)

    def evaluate(self, table: FaceCollector) -> Subtotal:
        key = self.dice.evaluate(table)
        result = self.results[self.place(key.total)].evaluate(table)
        return Subtotal(result.total, f"[{key.arithmetic}]→{result.within(self.binding)}")

    @property
    def notation(self) -> Text:
        return joined("", [self.label, "(", self.dice.notation, ")"])

    @property
    def span(self) -> Span:
        lows, highs = zip(*(each.span for each in self.results), strict=True)
        return Span(min(lows), max(highs))
