"""Handful: what games call a pool. Dice of several groups and sizes, which are read together."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import Struct

from sheetapp.dice.expression import Dice, Subtotal, best_or_worst
from sheetapp.dice.faces import FaceCollector, Group
from sheetapp.dice.landings import score_span
from sheetapp.dice.pools import Keep, Pool
from sheetapp.dice.rules import Condition, DieRules
from sheetapp.dice.spans import Span
from sheetapp.dice.throwing import Landed, throw_die, written
from sheetapp.i18n import Text, joined, tr
from sheetapp.structs import replace


class LikeDice(Struct, frozen=True):
    """Those dice of a handful that have the same size, rules and group."""

    count: int
    rules: DieRules
    group: Group | None = None
    worth: tuple[int, ...] = ()
    """The successes that each face gives, lowest face first. Empty if a face counts as itself."""

    def score(self, value: int) -> int:
        if self.worth:
            return self.worth[self.rules.die.faces.index(self.rules.clamp(value))]
        return self.rules.score(value)

    @property
    def span(self) -> Span:
        """What one die can add to the total."""
        if not self.worth:
            return score_span(self.rules)
        one = Span(min(self.worth), max(self.worth))
        return one.combined("*", Span(1, float("inf"))) if self.rules.explode else one


class _Fallen(Struct, frozen=True):
    kind: LikeDice
    die: Landed

    @property
    def score(self) -> int:
        return self.kind.score(self.die.value)

    def __str__(self) -> str:
        marks = "✓" * self.score + "✗" * -self.score if self.kind.worth else ""
        return written(self.kind.rules, self.die) + (marks if len(marks) < 5 else f"→{self.score}")


class Handful(Dice, frozen=True):
    """The total is the sum of its dice's scores, or with `keep` that of the best few.

    It is always a whole throw, or the main part of a Beside, and never an operand.
    """

    kinds: tuple[LikeDice, ...]
    keep: Keep | None = None
    order: tuple[int, ...] = ()
    """The faces from best to worst, if that is not by their size."""
    drops: bool = False
    """Whether the dice that are not kept are dropped, so that no rule sees them."""
    sums_groups: bool = False
    """Whether a group's own total is its sum, and not that of its best few."""

    def rank(self, kind: LikeDice, value: int) -> int:
        """What `keep` compares."""
        if self.order:
            return -(*self.order, value).index(value)
        return kind.score(value) if kind.worth else kind.rules.clamp(value)

    def evaluate(self, table: FaceCollector) -> Subtotal:
        dice: list[_Fallen] = []
        for kind in self.kinds:
            table.group = kind.group
            thrown = chain.from_iterable(throw_die(kind.rules, table) for _ in range(kind.count))
            dice += (_Fallen(kind, die) for die in thrown)
        table.group = None
        for group in dict.fromkeys(kind.group for kind in self.kinds if kind.group):
            own = [each for each in dice if each.kind.group == group]
            counted = own if self.sums_groups else self._kept(own)
            table.group_totals.append((group, sum(each.score for each in counted)))
        kept = self._kept(dice)
        for each in (each for each in dice if each not in kept):
            if self.drops:
                table.drop(each.die.places)
            elif kept[1:] or each.score != kept[0].score:
                # A die that ties with the one that counts is as good as it, so both stand out.
                table.passed_over.update(each.die.places)
        return Subtotal(sum(each.score for each in kept), ", ".join(map(str, dice)))

    def _kept(self, dice: Sequence[_Fallen]) -> Sequence[_Fallen]:
        if self.keep is None:
            return dice
        ranked = sorted(dice, key=lambda each: self.rank(each.kind, each.die.value))
        return (ranked[::-1] if self.keep.highest else ranked)[: self.keep.number]

    @property
    def count(self) -> int:
        return sum(kind.count for kind in self.kinds)

    @property
    def counts_successes(self) -> bool:
        return any(kind.worth for kind in self.kinds)

    @property
    def span(self) -> Span:
        spans = [kind.span for kind in self.kinds if kind.count] or [Span(0, 0)]
        one = Span(min(each.low for each in spans), max(each.high for each in spans))
        counted = min(self.count, self.keep.number if self.keep else self.count)
        return one.combined("*", Span(counted, counted))

    @property
    def notation(self) -> Text:
        """Its dice, without how they are read."""
        counts = Counter[DieRules]()
        for kind in self.kinds:
            counts[replace(kind.rules, compounds=False)] += kind.count
        thrown = {rules: count for rules, count in counts.items() if count} or counts
        is_choice = self.keep and self.count > self.keep.number
        pools = (Pool(count, rules).notation for rules, count in thrown.items())
        return joined(", " if is_choice or self.counts_successes else "+", pools)

    @property
    def spoken(self) -> Text:
        dice = self.notation
        if self.keep and self.count > self.keep.number:
            return kept_of(self.keep, dice, self.drops)
        if not self.counts_successes:
            return dice
        thrown = [kind for kind in self.kinds if kind.count] or self.kinds
        first, *others = {(kind.rules.die, _condition(kind)) for kind in thrown}
        die, condition = first
        if condition is None or any(own != condition for _, own in others):
            return tr("successes in {dice}", dice=dice)
        return condition.counted_in(dice, 0 if others else die.sides)

    def working(self, faces: str) -> Text:
        """Says how the total comes from `faces`, which is the arithmetic of its roll."""
        if self.spoken == self.notation:
            return faces.replace(", ", " + ") or "0"
        return joined("", [self.spoken, f" ({faces})"])


def kept_of(keep: Keep, dice: Text, is_worst: bool = False) -> Text:
    """Such as "best of 3d6". Where the lowest die is the best, it is called the lowest."""
    if is_worst or keep.highest:
        return best_or_worst(not is_worst, dice, keep.number)
    if keep.number == 1:
        return tr("lowest of {dice}", dice=dice)
    return tr("lowest {count} of {dice}", count=keep.number, dice=dice)


def _condition(kind: LikeDice) -> Condition | None:
    """The comparison that tells a success, if the faces' worths are as plain as that."""
    faces = kind.rules.die.faces
    good = [face for face, worth in zip(faces, kind.worth, strict=True) if worth]
    if not good or kind.rules.die.fate or sum(map(abs, kind.worth)) != kind.worth.count(1):
        return None
    if good == [*range(good[0], faces[-1] + 1)]:
        return Condition(">=", good[0])
    if len(good) == 1:
        return Condition("=", good[0])
    return Condition("<=", good[-1]) if good == [*range(1, good[-1] + 1)] else None


def without(kinds: Iterable[LikeDice], count: int) -> list[LikeDice]:
    """Takes `count` dice away: the last first, and coloured dice only after all others."""
    left = list(kinds)
    for place in sorted(range(len(left)), key=lambda at: (_has_colour(left[at]), -at)):
        taken = min(count, left[place].count)
        left[place] = replace(left[place], count=left[place].count - taken)
        count -= taken
    return left


def _has_colour(kind: LikeDice) -> bool:
    return bool(kind.group and kind.group.accent)
