"""A number of like dice, of which some may be kept."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from sheetapp.dice.expression import Dice, Subtotal, best_or_worst
from sheetapp.dice.faces import Die, FaceCollector
from sheetapp.dice.landings import score_span
from sheetapp.dice.rules import DieRules, top_face
from sheetapp.dice.spans import Span
from sheetapp.dice.throwing import tally, throw_die
from sheetapp.i18n import Text, joined
from sheetapp.structs import replace


class Keep(NamedTuple):
    number: int
    highest: bool


class Pool(Dice, frozen=True):
    count: int
    rules: DieRules
    keep: Keep | None = None

    @classmethod
    def keeping(cls, count: int, rules: DieRules, keep: Keep | None) -> Pool:
        """A pool whose `keep` is dropped if it would keep every die."""
        return cls(count, rules, keep if keep and keep.number < count else None)

    def evaluate(self, table: FaceCollector) -> Subtotal:
        dice = [die for _ in range(self.count) for die in throw_die(self.rules, table)]
        if self.keep:
            number, highest = self.keep
            best_first = sorted(dice, key=lambda die: self.rules.clamp(die.value), reverse=highest)
            for die in best_first[number:]:
                table.drop(die.places)
            dice = sorted(best_first[:number], key=lambda die: die.places.start)
        return tally(self.rules, dice)

    @property
    def span(self) -> Span:
        kept = self.keep.number if self.keep else self.count
        return score_span(self.rules).combined("*", Span(kept, kept))

    @property
    def name(self) -> Text:
        """The dice without their modifiers, such as "4d6"."""
        return joined("", [self.count, self.rules.die.name])

    @property
    def notation(self) -> Text:
        return joined("", [self.count, self.rules.die.name, self._modifiers()])

    @property
    def spoken(self) -> Text:
        if success := self.rules.success:
            if self.keep or self.rules.failure or self.rules.die.fate:
                return self.notation
            dice = Pool(self.count, replace(self.rules, success=None)).notation
            return success.counted_in(dice, self.rules.die.sides)
        if self.keep is None:
            return self.notation
        dice = Pool(self.count, self.rules).notation
        return best_or_worst(self.keep.highest, dice, self.keep.number)

    @property
    def is_nothing(self) -> bool:
        return self.count == 0

    def counted_with(self, other: Dice) -> Dice | None:
        is_alike = isinstance(other, Pool) and (other.rules, other.keep) == (self.rules, None)
        if isinstance(other, Pool) and is_alike and self.rules.success and not self.keep:
            return Pool(self.count + other.count, self.rules)
        return None

    def _modifiers(self) -> str:
        rules = self.rules
        reroll = explode = clamp = keep = count = ""
        if rules.reroll:
            reroll = ("rr" if rules.reroll_repeats else "ro") + rules.reroll.short_notation
        if rules.explode:
            explode = "!!" if rules.compounds else "!"
            if rules.explode != top_face(rules.die):
                explode += rules.explode.short_notation
        if rules.minimum is not None:
            clamp += f"min{rules.minimum}"
        if rules.maximum is not None:
            clamp += f"max{rules.maximum}"
        if self.keep:
            keep = f"{'kh' if self.keep.highest else 'kl'}{self.keep.number}"
        if rules.success:
            count = rules.success.notation
        if rules.failure:
            count += f"f{rules.failure.short_notation}"
        if explode.endswith("!") and not (clamp or keep):
            return reroll + count + explode  # Written first, "!" would take the condition.
        return reroll + explode + clamp + keep + count


@lru_cache(maxsize=256)
def pool(
    count: int,
    sides: int,
    *,
    highest: int | None = None,
    lowest: int | None = None,
    explode: bool = False,
) -> Dice:
    """The sum of `count` dice, or of the highest or lowest few, where a chain counts as one die."""
    kept = lowest if highest is None else highest
    if highest is not None and lowest is not None:
        raise ValueError("keep either the highest or the lowest dice")
    if count < 0 or (kept or 0) < 0 or sides < (2 if explode else 1):
        raise ValueError(f"cannot throw {count}d{sides} like this")
    die = Die(sides)
    keep = None if kept is None else Keep(kept, highest is not None)
    rules = DieRules(die, explode=top_face(die), compounds=bool(keep)) if explode else DieRules(die)
    return Pool.keeping(count, rules, keep)
