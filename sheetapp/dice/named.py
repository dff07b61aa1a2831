"""Named groups of dice: those that count towards a total, and those thrown beside it."""

from sheetapp.dice.expression import Dice, Subtotal
from sheetapp.dice.faces import FaceCollector, Group
from sheetapp.dice.spans import Span
from sheetapp.i18n import Text


class _Wrapped(Dice, frozen=True):
    """Takes its notation and range from the dice inside it."""

    dice: Dice

    @property
    def notation(self) -> Text:
        return self.dice.notation

    @property
    def spoken(self) -> Text:
        return self.dice.spoken

    @property
    def span(self) -> Span:
        return self.dice.span

    @property
    def is_nothing(self) -> bool:
        return self.dice.is_nothing

    @property
    def unnamed(self) -> Dice:
        return self.dice.unnamed

    @property
    def binding(self) -> int:
        return self.dice.binding


class Named(_Wrapped, frozen=True):
    group: Group

    def evaluate(self, table: FaceCollector) -> Subtotal:
        table.group = self.group
        result = self.dice.evaluate(table)
        table.group = None
        table.group_totals.append((self.group, result.total))
        return result


class Beside(_Wrapped, frozen=True):
    others: tuple[Named, ...]
    """Groups that are thrown after the main dice, and add nothing to the total."""

    def evaluate(self, table: FaceCollector) -> Subtotal:
        result = self.dice.evaluate(table)
        for other in self.others:
            other.evaluate(table)
        return result
