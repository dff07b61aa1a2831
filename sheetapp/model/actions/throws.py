"""Throw, Goal and Thrown: dice to throw, what they must reach, and how they fell."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any

from msgspec import Struct

from sheetapp.dice import Dice, Group, Rolled
from sheetapp.dice.bags import Draw, tokens_among
from sheetapp.dice.expression import Chain
from sheetapp.dice.handfuls import Handful
from sheetapp.dice.named import Beside
from sheetapp.dice.pools import Pool
from sheetapp.dice.tallies import tally_of
from sheetapp.i18n import Text, joined, number, signed, tr
from sheetapp.model.actions.judging import (
    FAILURE,
    Judge,
    Leaf,
    Unknown,
    Verdict,
    evaluate,
    leaves_of,
)
from sheetapp.model.values.bag_fields import token_names
from sheetapp.model.values.derived import Term, additions, itemised, nonzero, with_effect_names
from sheetapp.structs import replace

CRITICAL = Verdict(tr("Critical"), "good")
TIE = Verdict(tr("Tie"), "warning")
_SNAKE_EYES = Verdict(tr("Snake eyes"), "bad")


class Goal(Struct, frozen=True):
    target: int | Dice
    """The number to reach, or dice that are thrown for that number after the player's throw."""
    beat: bool = False
    """Whether a total that only equals the target fails."""
    fumble: int | None = None
    """A natural result that fails whatever the total."""
    under: bool = False
    """Whether low totals are good, so that the target is the highest total that succeeds."""
    always: tuple[int, ...] = ()
    """Natural results that succeed whatever the total."""
    never: tuple[int, ...] = ()
    """Natural results that fail whatever the total, without being called a fumble."""
    opposed: int | None = None
    """The opponent's bonus, if the target is an opponent's throw. Their fumble loses too."""
    grade: Callable[[bool, int], Verdict] | None = None
    """Returns the game's own verdict, given the success and the margin."""
    confirms: Fraction = Fraction(0)
    """The chance that a success earns a second throw, which makes it critical if it succeeds."""

    def margin(self, total: int, target: int) -> int:
        return target - total if self.under else total - target

    def verdict(self, natural: int, total: int, target: int) -> Verdict:
        if natural == self.fumble:
            return _SNAKE_EYES if natural == 2 else FAILURE
        success = self.is_met(natural, total, target)
        own = self.grade(success, self.margin(total, target)) if self.grade else Verdict()
        return own.given(success)

    def is_met(self, natural: int, total: int, target: int) -> bool:
        if natural == self.fumble or natural in self.never:
            return False
        if self.opposed is not None and target - self.opposed == self.fumble:
            return True
        margin = self.margin(total, target)
        return natural in self.always or (margin > 0 if self.beat else margin >= 0)

    @property
    def target_throw(self) -> Throw | None:
        if not isinstance(self.target, Dice):
            return None
        if self.opposed is None:
            return Throw(tr("Difficulty"), self.target)
        return Throw(tr("Opponent"), self.target, nonzero(Term(tr("Bonus"), self.opposed)))

    def describe(self, target: int) -> Text:
        if self.under:
            return tr("needs {target} or less", target=target - 1 if self.beat else target)
        if self.beat:
            return tr("must beat {target}", target=target)
        return tr("needs {target}", target=target)


class Throw(Struct, frozen=True):
    label: Text
    dice: Dice
    terms: tuple[Term, ...] = ()
    goal: Goal | None = None
    summed: bool = True
    """False for dice that are read one by one."""
    judge: Judge | None = None
    instead: Term | None = None
    """A fixed value that replaces the dice's total."""
    picks_entry: bool = False
    """Whether the total only picks an entry of a table, so that its average means nothing."""
    is_draw: bool = False
    """Whether it only fills in a text, so that a later throw may still give the verdict."""

    @property
    def can_succeed(self) -> bool:
        return self.goal is not None or (self.judge is not None and self.judge.success is not None)

    @property
    def has_own_total(self) -> bool:
        """Whether a rule gives its total, in place of the sum."""
        return self.judge is not None and self.judge.total is not None

    @property
    def has_total(self) -> bool:
        """Whether its total means anything."""
        return self.summed or self.has_own_total

    @property
    def has_named_verdicts(self) -> bool:
        return self.judge is not None and any(each.words for each in self.judge.verdicts)

    @property
    def beside(self) -> list[Group]:
        """The groups of dice that are thrown with it but not added to its total."""
        return [each.group for each in self.dice.others] if isinstance(self.dice, Beside) else []

    @property
    def pool(self) -> Handful | None:
        main = self.dice.dice if isinstance(self.dice, Beside) else self.dice
        return main if isinstance(main, Handful) else None

    @property
    def draw(self) -> Draw | None:
        """Its draw from a bag, if it has no other dice."""
        return main if isinstance(main := self.dice.unnamed, Draw) else None

    def total_only(self, label: Text) -> Throw:
        """A copy with no goal or verdicts, for comparing its total with someone else's."""
        return replace(self, label=label, goal=None, judge=self.judge and Judge(self.judge.total))

    @property
    def bonus(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def formula(self) -> Text:
        is_read_apart = self.has_named_verdicts or isinstance(self.dice, Chain)
        if is_read_apart and not (self.has_total or self.bonus or self.beside or self.draw):
            return _apart(self.dice)
        return formula(self.dice, self.bonus)


@lru_cache(maxsize=512)
def _apart(dice: Dice) -> Text:
    """Dice whose sum no rule reads, such as "each of 3d6" or "1d6, 1d8". A group is one sum."""
    match dice:
        case Chain(first, steps) if all(sign == "+" for sign, _ in steps):
            parts = (first, *(each for _, each in steps))
            return joined(", ", [each.spoken for each in parts if not each.is_nothing])
        case Pool(count, _, None) if count > 1 and dice.spoken == dice.notation:
            return tr("each of {dice}", dice=dice.notation)
    return dice.spoken


@lru_cache(maxsize=512)
def formula(dice: Dice, bonus: int) -> Text:
    """Such as "2d6+1", or in words "best of 2d6 + 1"."""
    if isinstance(dice, Beside):
        main = formula(dice.dice, bonus)
        others = [each.spoken for each in dice.others if not each.is_nothing]
        return (
            tr("{dice} with {others}", dice=main, others=joined(", ", others)) if others else main
        )
    if dice.spoken != dice.notation:
        return joined("", [dice.spoken, additions([bonus]) if bonus else ""])
    return joined("", [dice.notation, signed(bonus) if bonus else ""])


class Thrown(Struct, frozen=True):
    throw: Throw
    rolled: Rolled
    target: int | None = None

    @property
    def natural(self) -> int:
        return self.rolled.total

    @property
    def sum(self) -> int:
        instead = self.throw.instead
        return (instead.value if instead else self.natural) + self.throw.bonus

    @property
    def total(self) -> int:
        judge = self.throw.judge
        if judge is None or judge.total is None:
            return self.sum
        return int(evaluate(judge.total, self.value_of))

    @property
    def success(self) -> bool | None:
        goal, judge = self.throw.goal, self.throw.judge
        if judge and judge.success is not None:
            return bool(evaluate(judge.success, self.value_of))
        if goal is None or self.target is None:
            return None
        return goal.is_met(self.natural, self.total, self.target)

    @property
    def verdict(self) -> Verdict:
        judge = self.throw.judge
        if judge and Unknown.UNKNOWABLE not in leaves_of(judge.verdict):
            place: int = evaluate(judge.verdict, self.value_of)
            return judge.verdicts[place].given(self.success)
        if self.throw.goal is None or self.target is None:
            return Verdict().given(self.success)
        return self.throw.goal.verdict(self.natural, self.total, self.target)

    def rethrown(self, throw: Throw, rolled: Rolled) -> Thrown:
        """The result of throwing again. A target that was itself thrown is kept."""
        target = throw.goal.target if throw.goal else None
        return Thrown(throw, rolled, target if isinstance(target, int) else self.target)

    def value_of(self, leaf: Leaf) -> Any:
        if not isinstance(leaf, Unknown):
            return tally_of(leaf, self.rolled)
        bonus = self.sum - self.natural
        return {leaf.NATURAL: self.natural, leaf.BONUS: bonus, leaf.TARGET: self.target}[leaf]

    @property
    def beside(self) -> list[Text]:
        """Describes the dice beside the total and a pool's coloured ones, as "Challenge 3, 8"."""
        faces, pool = self.rolled.faces, self.throw.pool
        pooled = dict.fromkeys(kind.group for kind in pool.kinds) if pool else ()
        groups = *(each for each in pooled if each and each.accent), *self.throw.beside
        shown = ((g, [f.label for f in faces if f.die.group == g]) for g in groups)
        return [joined(" ", [g.label, joined(", ", each)]) for g, each in shown if each]

    @property
    def fumbled(self) -> bool:
        return self.throw.goal is not None and self.natural == self.throw.goal.fumble

    @property
    def requirement(self) -> Text:
        goal = self.throw.goal
        return "" if goal is None or self.target is None else goal.describe(self.target)

    def working(self, remark: Text) -> Text:
        """The arithmetic, followed by `remark` and the names of the effects that counted."""
        return with_effect_names(joined(", ", [self.arithmetic, remark]), self.throw.terms)

    @property
    def arithmetic(self) -> Text:
        faces = self.rolled.faces
        if not (self.throw.summed or self.throw.instead):
            own = (face for face in faces if face.die.group not in self.throw.beside)
            listed: Text = joined(", ", [face.label for face in own])
            if self.throw.has_own_total:
                listed = tr("{sum}, so {total}", sum=listed, total=self.total)
            return joined("; ", [listed, *self.beside]) if self.beside else listed
        terms = (term.value for term in itemised(self.throw.terms) if term.value)
        instead, pool, total = self.throw.instead, self.throw.pool, number(self.sum)
        dice = pool.working(self.rolled.arithmetic) if pool else self.rolled.arithmetic
        if drawn := tokens_among(faces):
            dice = joined(": ", [token_names(drawn), dice])
        dice, added = number(instead.value) if instead else dice, additions(terms)
        working: Text = total
        if dice != total or added:
            rest = f"{added} = {total}"
            working = dice + rest if isinstance(dice, str) else joined("", [dice, rest])
        if self.total != self.sum:
            working = tr("{sum}, so {total}", sum=working, total=self.total)
        dropped = ", ".join(number(face.value) for face in faces if face.dropped)
        if dropped and not (pool and pool.drops):
            working = tr("{sum} ({faces} dropped)", sum=working, faces=dropped)
        return joined("; ", [working, *self.beside]) if self.beside else working
