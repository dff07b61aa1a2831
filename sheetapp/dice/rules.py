"""What happens to each die of a pool: reroll, explode, clamp, count."""

from typing import NamedTuple

from msgspec import Struct

from sheetapp.dice.faces import Die
from sheetapp.i18n import Text, number, tr

# Not a die of 66 sides: two d6, read as tens and units.
D66 = Die(66)


class Condition(NamedTuple):
    comparison: str  # "=", ">=" or "<="
    number: int

    def matches(self, value: int) -> bool:
        if self.comparison == "=":
            return value == self.number
        return value >= self.number if self.comparison == ">=" else value <= self.number

    @property
    def in_words(self) -> Text:
        if self.comparison == ">=":
            return tr("{number} or more", number=self.number)
        if self.comparison == "<=":
            return tr("{number} or less", number=self.number)
        return number(self.number)

    def counted_in(self, dice: Text, sides: int) -> Text:
        """Such as "5+ in 3d6"."""
        if self.comparison == "=" or self == (">=", sides):
            return tr("{face}s in {dice}", face=self.number, dice=dice)
        if self.comparison == ">=":
            return tr("{face}+ in {dice}", face=self.number, dice=dice)
        return tr("up to {face} in {dice}", face=self.number, dice=dice)

    @property
    def notation(self) -> str:
        return f"{self.comparison}{self.number}"

    @property
    def short_notation(self) -> str:
        """As written after a modifier, where "=" goes without saying."""
        return self.notation if self.number < 0 else self.notation.removeprefix("=")


def top_face(die: Die) -> Condition:
    return Condition("=", die.faces[-1])


class DieRules(Struct, frozen=True):
    die: Die
    reroll: Condition | None = None
    reroll_repeats: bool = False
    explode: Condition | None = None
    compounds: bool = False  # a chain of explosions counts as one die
    minimum: int | None = None
    maximum: int | None = None
    success: Condition | None = None
    failure: Condition | None = None

    def rerolls(self, value: int) -> bool:
        return self.reroll is not None and self.reroll.matches(value)

    def explodes(self, value: int) -> bool:
        return self.explode is not None and self.explode.matches(value)

    def clamp(self, value: int) -> int:
        if self.minimum is not None:
            value = max(value, self.minimum)
        return value if self.maximum is None else min(value, self.maximum)

    def score(self, value: int) -> int:
        """What a kept die that shows `value` adds to the total."""
        value = self.clamp(value)
        if self.success is None:
            return value
        failed = self.failure is not None and self.failure.matches(value)
        return self.success.matches(value) - failed

    @property
    def thresholds(self) -> list[int]:
        """The only numbers at which a die's treatment changes."""
        conditions = self.reroll, self.explode, self.success, self.failure
        clamps = [clamp for clamp in (self.minimum, self.maximum) if clamp is not None]
        return clamps + [condition.number for condition in conditions if condition]
