"""MoveTerms: the Terms of one action's formulas, with what its dice can show."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf
from typing import Any, cast

from sheetapp.dice import Dice, TooCostly
from sheetapp.dice.bands import Bands
from sheetapp.dice.handfuls import Handful
from sheetapp.dice.odds.joint import joint
from sheetapp.dice.pools import Keep, Pool
from sheetapp.dice.rules import DieRules
from sheetapp.dice.tallies import Count, GroupTotal, Ranked
from sheetapp.homebrew.formulas import Context, Name, tree
from sheetapp.homebrew.formulas.faces import count_within, faces_rule
from sheetapp.homebrew.formulas.names import THIS
from sheetapp.homebrew.formulas.parser import ReadFormula
from sheetapp.homebrew.moves.draws import DRAWN
from sheetapp.homebrew.moves.edits import STAT_MAX
from sheetapp.homebrew.moves.move import MARGIN, TOTAL, Move
from sheetapp.homebrew.review.reasoning import terms
from sheetapp.homebrew.review.reasoning.formula_terms import FormulaTerms, Shared
from sheetapp.homebrew.review.reasoning.number_sets import (
    ANY_NUMBER,
    NOT_NEGATIVE,
    YES_OR_NO,
    between,
    combined,
    ends,
    set_of,
    shared,
    size,
    union,
)
from sheetapp.homebrew.review.reasoning.possible_dice import (
    PossibleDice,
    added_by,
    possible_dice,
    times_taken,
    totals_of,
)
from sheetapp.homebrew.review.reasoning.search import Limits, Search
from sheetapp.homebrew.review.reasoning.terms import Term, unknown, within
from sheetapp.model.actions.judging import Columns, Rule, leaves_of
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import NumberField


class MoveTerms(FormulaTerms):
    def __init__(self, shared: Shared, move: Move, stats: Sequence[str]) -> None:
        super().__init__(shared)
        self.move, self._stats = move, stats
        self._workings = {each.key: each.formula for each in move.workings}
        self._worked_out: dict[str, Term] = {}
        self._tallied: dict[Term, tuple[Rule, bool]] = {}
        """For what is read off the dice: its rule, and whether that gives only its upper limit."""

    def named(self, key: str, name: Name, read: ReadFormula | None) -> Term:
        move = self.move
        if name.is_on_sheet:
            return self.on_sheet(key)
        if key in self._workings and name.field.key == key:
            return self._working(key)
        if read and key == TOTAL and read.formula is move.counts_as:
            return self._sum
        if read and read.scope.after_roll and (found := self._of_throw(name.field.key, key)):
            return found
        if name.field.key.startswith(f"{DRAWN}.") and isinstance(name.field, NumberField):
            # Before a throw, such a name gives the rule that counts the tokens of its kind.
            term = unknown(key, ANY_NUMBER)
            self._tallied[term] = name.fetch(Context(cast(Sheet, None))), False
            return term
        if key == THIS or name.field.key == STAT_MAX:
            each = [self.on_sheet(key.replace(THIS, stat)) for stat in self._stats]
            several = each[1:] and unknown(key, union(*(term.values for term in each)))
            return several or next(iter(each), terms.TRUE)
        if pick := move.picks.get(key):
            return unknown(f"{key} picked", between(0, getattr(pick.field, "maximum", 1)))
        if offer := next((each for each in move.offers if each.key == key), None):
            return unknown(key, times_taken(offer, self.shared))
        return super().named(key, name, read)

    def _working(self, key: str) -> Term:
        if key not in self._worked_out:
            # Earlier ones come first, so that a long chain holds one formula's stack at a time.
            for each in self._workings:
                if each in self._workings[key].uses and each != key:
                    self._working(each)
            self._worked_out[key] = self.of(self._workings[key])
        return self._worked_out[key]

    def _of_throw(self, own_key: str, key: str) -> Term | None:
        assert self.move.throw is not None
        if any(group.key == key for group in self.move.throw.groups):
            term = unknown(f"{key} total", self._group_totals(key))
            self._tallied[term] = GroupTotal(key), False
            return term
        if own_key == MARGIN:
            return terms.chosen(self._has_target, self._margin, terms.FALSE)
        if key == TOTAL:
            return self.total
        if key == "failure":
            return terms.all_of(self._has_target, terms.negated(self.success))
        return self.success if key == "success" else self.natural if key == "natural" else None

    def _group_totals(self, key: str) -> Bands:
        throw = self.move.throw
        assert throw is not None
        if throw.pool:
            return ANY_NUMBER
        recipe = next(each for group, each in throw.groups.items() if group.key == key)
        return combined("+", totals_of(recipe, self), self.of(recipe.bonus).values)

    def of_dice(self, part: tree.OfDice | tree.DiceInBands, argument: Term) -> Term:
        if isinstance(part, tree.DiceInBands):
            term = unknown(f"{part.group} {part.with_dropped} {part.bands}", NOT_NEGATIVE)
            self._tallied[term] = count_within(part.bands, part.group, part.with_dropped), False
            return term
        is_count = part.function not in ("highest", "lowest")
        values = NOT_NEGATIVE if is_count else ANY_NUMBER
        term = unknown(f"{part.function} {part.group}", values, argument)
        if size(argument.values) == 1:
            value = int(ends(argument.values).low)
            self._tallied[term] = faces_rule(part.function, part.group, value), False
        elif is_count:
            self._tallied[term] = Count(part.group, True, -inf, inf), True
        return term

    @cached_property
    def dice(self) -> tuple[PossibleDice, ...]:
        throw = self.move.throw
        return tuple(possible_dice(throw, self.move.offers, self)) if throw else ()

    @cached_property
    def natural(self) -> Term:
        return unknown("natural", union(*(each.totals for each in self.dice)))

    @cached_property
    def _sum(self) -> Term:
        """The dice and all that the roll and its offers add to them."""
        throw, bonus = self.move.throw, terms.FALSE
        assert throw is not None
        for when, recipe in reversed(throw.cases):
            own = self.of(recipe.bonus) if recipe.notation or throw.pool else terms.FALSE
            if throw.best_of:
                bonus = terms.added(bonus, terms.chosen(self.of(when), own, terms.FALSE))
            elif recipe is throw.cases[-1].recipe:
                bonus = own
            else:
                bonus = terms.chosen(self.of(when), own, bonus)
        for offer in self.move.offers:
            if offer.replace:
                return unknown("total", ANY_NUMBER)
            if offer.add:
                more = between(*ends(added_by(offer, offer.add.bonus, self.shared)))
                bonus = terms.added(bonus, unknown(f"{offer.key} adds", more))
        return terms.added(self.natural, bonus)

    @cached_property
    def total(self) -> Term:
        counts_as = self.move.counts_as
        # A total that an offer has replaced does not go through `counts_as`.
        if counts_as and not any(offer.replace for offer in self.move.offers):
            return self.of(counts_as)
        return self._sum

    @cached_property
    def _has_target(self) -> Term:
        is_optional = self.move.throw and self.move.throw.needed
        return unknown("has a target", YES_OR_NO) if is_optional else terms.TRUE

    @cached_property
    def _margin(self) -> Term:
        throw = self.move.throw
        if not (throw and throw.goal and throw.target):
            return terms.FALSE
        thrown = unknown("target dice", totals_of(throw.target, self))
        target = terms.added(thrown, self.of(throw.target.bonus))
        return terms.difference(
            *((target, self.total) if throw.goal.under else (self.total, target))
        )

    @cached_property
    def success(self) -> Term:
        if self.move.succeeds:
            return terms.as_condition(self.of(self.move.succeeds))
        goal = self.move.throw and self.move.throw.goal
        assert goal
        always, never = (within(self.natural, set_of(each)) for each in (goal.always, goal.never))
        is_met = terms.any_of(always, within(self._margin, between(goal.beat, inf)))
        return terms.all_of(self._has_target, terms.negated(never), is_met)

    def dice_allow(self, search: Search, limits: Limits) -> bool:
        """Whether the total and what is read off the faces can be within the limits together."""
        read = [term for term in _unknowns(limits) if term in self._tallied]
        if not read:
            return True
        for each in self.dice:
            if not each.is_complete:
                if self._best_die_allows(each, read, search, limits):
                    return True
            elif any(self._fall_allows(dice, read, search, limits) for dice in each.dice):
                return True
        return False

    def _fall_allows(self, dice: Dice, read: list[Term], search: Search, limits: Limits) -> bool:
        rules = [self._tallied[term][0] for term in read]
        tallies: tuple[Any, ...] = tuple(leaves_of(*rules))
        try:
            totals, *columns = joint(dice, tallies).columns
        except TooCostly:
            return True
        if size(between(*dice.span)) == inf:
            # The odds leave out the longest chains of explosions.
            return True
        known = Columns(dict(zip(tallies, columns, strict=True)), len(totals))
        for total, *values in dict.fromkeys(zip(totals, *map(known.of, rules), strict=True)):
            fall = {self.natural: between(total, total)}
            for term, value in zip(read, values, strict=True):
                fall[term] = between(0 if self._tallied[term][1] else value, value)
            if _fits(fall, search, limits):
                return True
        return False

    def _best_die_allows(
        self, possible: PossibleDice, read: list[Term], search: Search, limits: Limits
    ) -> bool:
        """For pools of any size: no die shows more than the best of them."""
        is_best = possible.dice and all(map(_is_best_of_plain_dice, possible.dice))
        if not is_best or size(possible.totals) > 100:
            return _fits({self.natural: possible.totals}, search, limits)
        for best in range(int(ends(possible.totals).low), int(ends(possible.totals).high) + 1):
            fall = {self.natural: between(best, best)}
            for term in read:
                match self._tallied[term][0]:
                    case Count(_, _, low) if low > best:
                        fall[term] = between(0, 0)
                    case rule if leaves_of(rule) == [Ranked("", False, 1)]:
                        fall[term] = fall[self.natural]
            if _fits(fall, search, limits):
                return True
        return False


def _fits(fall: Limits, search: Search, limits: Limits) -> bool:
    narrowed = {term: shared(each, limits.get(term, ANY_NUMBER)) for term, each in fall.items()}
    return all(each.each for each in narrowed.values()) and search.is_consistent(
        {**limits, **narrowed}
    )


def _unknowns(limits: Limits) -> Iterator[Term]:
    waiting, seen = list(limits), set()
    while waiting:
        if (term := waiting.pop()) not in seen:
            seen.add(term)
            waiting += term.operands
            yield from [term] if term.operation == "unknown" else ()


def _is_best_of_plain_dice(dice: Dice) -> bool:
    if isinstance(dice, Pool):
        is_plain = dice.rules == DieRules(dice.rules.die) and not dice.rules.die.fate
        return is_plain and (dice.count <= 1 or dice.keep == Keep(1, True))
    if isinstance(dice, Handful) and not dice.order:
        is_plain = all(k.rules == DieRules(k.rules.die) and not k.worth for k in dice.kinds)
        return is_plain and dice.keep == Keep(1, True)
    return False
