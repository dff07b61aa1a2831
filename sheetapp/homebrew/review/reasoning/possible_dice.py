"""PossibleDice: the dice that a roll can throw, over all the values that its formulas can take."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from math import inf, prod
from typing import cast

from msgspec import Struct
from msgspec.structs import asdict

from sheetapp.dice import Dice, TooCostly
from sheetapp.dice.bags import Draw
from sheetapp.dice.bands import Bands
from sheetapp.dice.notation.scanner import BLANK
from sheetapp.dice.odds.joint import joint
from sheetapp.homebrew.formulas import Context, Formula
from sheetapp.homebrew.formulas.dice_recipes import Recipe
from sheetapp.homebrew.formulas.parser import ALWAYS
from sheetapp.homebrew.formulas.tree import Number
from sheetapp.homebrew.moves.draws import DrawRecipe
from sheetapp.homebrew.moves.offer_rules import OfferRule
from sheetapp.homebrew.moves.throw_rules import AddedDice, Case, ThrowRule
from sheetapp.homebrew.review.reasoning.formula_terms import FormulaTerms, Shared
from sheetapp.homebrew.review.reasoning.number_sets import (
    ANY_NUMBER,
    NO,
    between,
    combined,
    ends,
    members,
    set_of,
    size,
    union,
)
from sheetapp.homebrew.review.reasoning.terms import as_condition
from sheetapp.homebrew.source.limits import MAX_CASES
from sheetapp.i18n import Problem
from sheetapp.model.actions.action import NO_DICE, Refused
from sheetapp.model.actions.options import MODIFIER
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.bag_fields import MOST_DRAWN
from sheetapp.model.values.fields import NO_VALUES, NumberField
from sheetapp.structs import replace

_MOST_VARIANTS = 64
_MOST_WITH_GAPS = 6
_LARGEST_TRIED, _LARGEST_DIE = 12, 20
# Past the largest value that is tried, the totals of such dice could still start to change.
_MAY_CHANGE_LATE = re.compile(r"[(/*]|min|max")

_Inputs = Mapping[Hashable, Bands]
_Choice = Mapping[Hashable, int]


class PossibleDice(Struct, frozen=True, cache_hash=True):
    totals: Bands
    dice: tuple[Dice, ...] = ()
    is_complete: bool = False
    """Whether `dice` are all that can be thrown. Otherwise they are the extreme ones."""


_UNKNOWN = PossibleDice(ANY_NUMBER)


def totals_of(recipe: Recipe, terms: FormulaTerms) -> Bands:
    """What the recipe's dice can come to, without what is added to them."""
    if not recipe.notation:
        return NO
    rule = ThrowRule({}, (Case(ALWAYS, recipe),), False, None, None, frozenset())
    return possible_dice(rule, (), terms)[0].totals


def possible_dice(
    rule: ThrowRule, offers: Sequence[OfferRule], terms: FormulaTerms
) -> list[PossibleDice]:
    """One for each of the roll's cases, or one for all if the best of them counts."""
    if rule.best_of:
        return [_Variants(rule, offers, terms).possible()]
    alone = (replace(rule, cases=(Case(ALWAYS, case.recipe),)) for case in rule.cases)
    return [_Variants(each, offers, terms).possible() for each in alone]


def times_taken(offer: OfferRule, shared: Shared) -> Bands:
    # An offer's formulas may name the throw that it changes, so the action's terms cannot be used.
    most = inf if offer.rows else ends(FormulaTerms(shared).of(offer.times).values).high
    return between(0, max(0, min(MAX_CASES, most)))


def added_by(offer: OfferRule, each_time: Formula, shared: Shared) -> Bands:
    return combined("*", times_taken(offer, shared), FormulaTerms(shared).of(each_time).values)


class _AnyDraw(DrawRecipe, frozen=True, kw_only=True):
    """A draw from a bag that has enough of every kind, since play can change what a bag holds."""

    def dice(self, context: Context, groups: Mapping[str, Dice] = NO_VALUES) -> Dice:
        if not 0 < (count := self.blanks[0].value(context)) <= MOST_DRAWN:
            raise Refused(NO_DICE)
        # A deck has its jokers as a kind of card even when it holds none.
        left = (count if each or not self.field.bag.is_deck else 0 for each in self.field.counts)
        return Draw(self.field.bag, tuple(left), count)


class _Variants:
    """Has the rule itself make its dice, with a number in the place of each formula."""

    def __init__(self, rule: ThrowRule, offers: Sequence[OfferRule], terms: FormulaTerms) -> None:
        self._rule, self._terms = rule, terms
        self._offers = [each for each in offers if each.add_to or (each.add and each.add.notation)]
        self._recipes = [*rule.groups.values(), *(case.recipe for case in rule.cases)]

    def possible(self) -> PossibleDice:
        pool, inputs = self._rule.pool, dict(self._inputs())
        if (pool and pool.uses) or any(e.add and not e.add.fixed_dice for e in self._offers):
            return _UNKNOWN
        named = (each for recipe in self._recipes for each in recipe.names.values())
        if any(each.uses for each in named if not isinstance(each, Formula)):
            return _UNKNOWN  # A table gives some of its dice, by a key from the sheet.
        if prod(map(size, inputs.values())) <= _MOST_VARIANTS:
            dice = self._all_dice({key: members(each) for key, each in inputs.items()})
            spread = exact_totals if len(dice) <= _MOST_WITH_GAPS else _span
            return PossibleDice(union(*map(spread, dice)), dice, True) if dice else _UNKNOWN
        return self._by_extremes(inputs)

    def _by_extremes(self, inputs: _Inputs) -> PossibleDice:
        """Totals rise or fall steadily with each input. An end that still moves has no limit."""
        tried = [{k: _extremes(v, _LARGEST_TRIED - n) for k, v in inputs.items()} for n in (0, 1)]
        if prod(map(len, tried[0].values())) > 2 * _MOST_VARIANTS:
            return _UNKNOWN
        dice, smaller = map(self._all_dice, tried)
        may_change = any(_MAY_CHANGE_LATE.search(BLANK.sub("", e.notation)) for e in self._recipes)
        if not (dice and smaller) or may_change or any(r.names for r in self._recipes):
            return _UNKNOWN
        now, before = (ends(union(*map(_span, each))) for each in (dice, smaller))
        low, high = (
            now.low if now.low == before.low else -inf,
            now.high if now.high == before.high else inf,
        )
        if pool := self._rule.pool:
            # Penalties can leave a single die between two extremes, or outweigh all that are tried.
            low, high = min(low, 1), high if pool.keep and pool.keep.number == 1 else inf
        return PossibleDice(between(low, high), dice)

    def _inputs(self) -> Iterator[tuple[Hashable, Bands]]:
        rule, terms = self._rule, self._terms
        for recipe in self._recipes:
            bonus = [recipe.bonus] if self._is_in_dice(recipe) else []
            for formula in (*recipe.blanks, *recipe.names.values(), *bonus):
                if isinstance(formula, Formula):
                    yield id(formula), terms.of(formula).values
        for case in rule.cases:
            yield id(case), as_condition(terms.of(case.when)).values
        for key, option in rule.pool.picks.items() if rule.pool else ():
            most = option.field.maximum if isinstance(option.field, NumberField) else 1
            yield key, between(0, most)
        for offer in self._offers:
            yield from [(id(offer), times_taken(offer, terms.shared))] if offer.add else ()
            for formula in offer.add_to.values():
                yield (
                    id(formula),
                    between(0, max(0, ends(added_by(offer, formula, terms.shared)).high)),
                )

    def _is_in_dice(self, recipe: Recipe) -> bool:
        """Whether the recipe's bonus counts towards `natural`."""
        is_group = any(recipe is each for each in self._rule.groups.values())
        return is_group or not (recipe.notation or self._rule.pool)

    def _all_dice(self, values: Mapping[Hashable, Sequence[int]]) -> tuple[Dice, ...]:
        found: dict[Dice, None] = {}
        for each in product(*values.values()):
            self._terms.shared.budget.spend(20)
            # With some values there are no dice, and the action is refused.
            with suppress(Problem):
                found[self._dice(dict(zip(values, each, strict=True)))] = None
        return tuple(found)

    def _dice(self, choice: _Choice) -> Dice:
        def number(of: object) -> Formula:
            return Formula(Number(choice.get(id(of), 0)))

        def fixed(recipe: Recipe) -> Recipe:
            if isinstance(recipe, DrawRecipe):
                recipe = _AnyDraw(**asdict(recipe))
            names = {k: number(e) if isinstance(e, Formula) else e for k, e in recipe.names.items()}
            blanks = tuple(map(number, recipe.blanks))
            return replace(recipe, bonus=number(recipe.bonus), blanks=blanks, names=names)

        added, to_groups = list[Dice](), dict[str, int]()
        for offer in self._offers:
            if offer.add and offer.add.fixed_dice:
                added += [offer.add.fixed_dice] * choice[id(offer)]
            for key, formula in offer.add_to.items():
                to_groups[key] = to_groups.get(key, 0) + choice[id(formula)]
        rule = replace(
            self._rule,
            groups={group: fixed(each) for group, each in self._rule.groups.items()},
            cases=tuple(Case(number(case), fixed(case.recipe)) for case in self._rule.cases),
            goal=None,
            uses=frozenset({MODIFIER.key}),
        )
        context = Context(cast(Sheet, None), {str(key): each for key, each in choice.items()})
        return rule.throw("", context, AddedDice(tuple(added), to_groups)).dice


def _extremes(values: Bands, largest: int) -> list[int]:
    """The ends, and where dice begin. A wide range is cut short, well above its low end."""
    low, high = ends(values)
    low = max(low, -largest)
    high = high if high <= _LARGEST_DIE else min(high, max(low, 0) + largest)
    return sorted({int(min(low, high)), int(high), *([1] if low < 1 < high else [])})


def _span(dice: Dice) -> Bands:
    return between(*dice.span)


def exact_totals(dice: Dice) -> Bands:
    """Leaves out the totals within its span that cannot come up, such as 17 on d66."""
    if size(_span(dice)) > 1_000:
        return _span(dice)
    try:
        return set_of(joint(dice, ()).columns[0])
    except TooCostly:
        return _span(dice)
