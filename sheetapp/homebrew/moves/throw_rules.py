"""ThrowRule: which dice an action throws, and what counts as success."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, cast

from msgspec import Struct

from sheetapp.dice import Dice, Group
from sheetapp.dice.bands import Band, Bands, read_bands
from sheetapp.dice.expression import Constant, Extreme, sum_of
from sheetapp.dice.named import Beside, Named
from sheetapp.dice.notation.grammar import number_as_dice
from sheetapp.homebrew.formulas import Context, Formula, Scope, read_condition
from sheetapp.homebrew.formulas.dice_recipes import Recipe, read_recipe
from sheetapp.homebrew.moves.draws import read_draw
from sheetapp.homebrew.moves.pool_rules import PoolRule, check_dice, read_pool
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, tr
from sheetapp.model.actions.action import NO_DICE, Refused
from sheetapp.model.actions.options import MODIFIER, modifier_terms
from sheetapp.model.actions.throws import Goal, Throw
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term, effects_in
from sheetapp.model.values.fields import NO_VALUES
from sheetapp.structs import replace

_GOALS = {
    "at_least": Goal(0),
    "above": Goal(0, beat=True),
    "at_most": Goal(0, under=True),
    "below": Goal(0, beat=True, under=True),
}
_NATURALS = ("always_succeeds", "always_fails")
_MOST_NATURALS = 1_000
_ABOUT_A_THROW = ("counts_as", "succeeds", "offers", "ladder", "pool")
_LIKE_DICE = re.compile(r"[dw][f_]|[a-z]\d")
_OF_FACES = re.compile(r"\b(highest|lowest|showing|matches)\s*\(")


class Case(NamedTuple):
    when: Formula
    recipe: Recipe


class AddedDice(Struct, frozen=True):
    """The dice that offers have added to a throw."""

    dice: tuple[Dice, ...] = ()
    to_groups: Mapping[str, int] = NO_VALUES
    """How many more dice each group of a pool has, by its key."""


class ThrowRule(Struct, frozen=True, eq=False, dict=True):
    groups: Mapping[Group, Recipe]
    cases: tuple[Case, ...]
    best_of: bool
    """Whether all cases that hold are thrown and the best counts, rather than only the first."""
    goal: Goal | None
    target: Recipe | None
    uses: frozenset[str]
    needed: tuple[str, ...] = ()
    """The keys of optional options in its target. If any is unset, the throw has no target."""
    pool: PoolRule | None = None

    def throw(self, label: Text, context: Context, added: AddedDice) -> Throw:
        recipes = [case.recipe for case in self.cases if case.when.holds(context)]
        if not (recipes := recipes if self.best_of else recipes[:1]):
            raise Refused(NO_DICE)
        adding = (each for each in recipes if each.notation or self.pool)
        terms = tuple(term for each in adding for term in each.terms(context))
        modifier = () if MODIFIER.key in self.uses else modifier_terms(context.values)
        if pool := self.pool:
            more = sum(term.value for term in modifier) if pool.is_declared else 0
            dice = self._pooled(pool, recipes[0], context, added, more)
            return Throw(label, dice, terms, self._goal(context, 0))
        dice = (not added.dice and self._fixed_dice) or self._dice(recipes, context, added.dice)
        # A positive modifier always helps, so where low is good it raises the target instead.
        if self.goal and self.goal.under:
            return Throw(label, dice, terms, self._goal(context, sum(t.value for t in modifier)))
        return Throw(label, dice, terms + modifier, self._goal(context, 0))

    def _pooled(
        self, pool: PoolRule, recipe: Recipe, context: Context, added: AddedDice, more: int
    ) -> Dice:
        # A group is in the pool whether or not the roll names it.
        own = recipe.dice(context, dict.fromkeys(recipe.groups, Constant(0))) or Constant(0)
        groups = {group: _whole(each, context) for group, each in self.groups.items()}
        return pool.dice((own, *added.dice), groups, {**added.to_groups, "": more}, context)

    def _dice(self, recipes: Sequence[Recipe], context: Context, added: Sequence[Dice]) -> Dice:
        groups = {g.key: Named(_whole(each, context), g) for g, each in self.groups.items()}
        # With groups of dice, the roll itself may be a plain number.
        pools = [each.dice(context, groups) or _whole(each, context) for each in recipes]
        dice = pools[0] if len(pools) == 1 else Extreme("max", tuple(pools))
        dice = sum_of([dice, *added])
        counted = {key for each in recipes for key in each.groups}
        beside = tuple(each for key, each in groups.items() if key not in counted)
        return Beside(dice, beside) if beside else dice

    @cached_property
    def _fixed_dice(self) -> Dice | None:
        """The dice, cached, if they depend on no value, as with most rolls. Otherwise None."""
        (_, only), *others = self.cases
        varies = others or only.blanks or only.names or not only.notation
        if varies or any(each.uses for each in self.groups.values()):
            return None
        return self._dice([only], Context(cast(Sheet, None), {}), ())

    def indirect_effects(self, context: Context) -> tuple[Term, ...]:
        """The effects that change the target or a formula, and so are not terms of the throw."""
        is_aside = MODIFIER.key in self.uses or self.pool or (self.goal and self.goal.under)
        modifier = modifier_terms(context.values) if is_aside else ()
        return effects_in((*(self.target.terms(context) if self.target else ()), *modifier))

    def _goal(self, context: Context, easier_by: int) -> Goal | None:
        if self.goal is None or self.target is None or None in map(context.values.get, self.needed):
            return None
        return replace(self.goal, target=self.target.with_bonus(context, easier_by))


def _whole(recipe: Recipe, context: Context) -> Dice:
    found = recipe.with_bonus(context)
    return number_as_dice(found) if isinstance(found, int) else found


def read_throw(node: Node, scope: Scope) -> ThrowRule | None:
    """In `scope`, the name of a group that the player picks is how many were picked."""
    pool = read_pool(node, scope)
    die = _first_die(node) if pool else None
    node.only_one("pool", "draw")
    groups = read_draw(node["draw"], scope)
    groups |= dict(_group(each, scope, die) for each in node["dice"].entries())
    keys = [group.key for group in groups]
    if groups and not (node["roll"] or node["best_of"]):
        node = node.with_raw({**node.raw, "roll": 0 if pool else " + ".join(keys)})
    dice, aim = node.only_one("roll", "best_of"), node.only_one(*_GOALS)
    node.only_one(*_GOALS, "succeeds")
    for key in (key for key in _NATURALS if node[key] and not aim):
        raise node[key].mistake(mistakes.needs("at_least"))
    if not dice:
        for key in (key for key in (*_GOALS, *_ABOUT_A_THROW) if node[key]):
            raise node[key].mistake(mistakes.needs("roll"))
        return None
    cases = tuple(_case(each, scope, keys) for each in node[dice].items())
    if not cases:
        raise node[dice].expected('"2d6"')
    recipes = *groups.values(), *(case.recipe for case in cases)
    uses = frozenset[str]().union(*(case.when.uses for case in cases), *(r.uses for r in recipes))
    rule = ThrowRule(groups, cases, dice == "best_of", None, None, uses)
    if pool:
        _check_pool(node, rule, pool)
        rule = replace(rule, pool=pool, uses=uses | pool.uses)
    if not aim:
        return rule
    always, never = (
        tuple(n for each in node[key].items() for n in read_naturals(each)) for key in _NATURALS
    )
    goal, target = replace(_GOALS[aim], always=always, never=never), read_recipe(node[aim], scope)
    needed = tuple(key for key in target.uses if (n := scope.names.get(key)) and n.is_optional)
    return replace(rule, goal=goal, target=target, uses=rule.uses | target.uses, needed=needed)


def read_naturals(node: Node) -> range:
    """A natural result such as 20, or a range of them such as "96-100"."""
    if not isinstance(node.raw, str):
        return range(node.number(), node.number() + 1)
    match read_bands(node.raw):
        case Bands((Band(low, high),)) if high - low < _MOST_NATURALS:
            return range(int(low), int(high) + 1)
    raise node.expected('20 / "96-100"')


def _check_pool(node: Node, rule: ThrowRule, pool: PoolRule) -> None:
    by_key = {group.key: recipe for group, recipe in rule.groups.items()}
    for key, recipe in by_key.items():
        if key not in pool.beside or key in pool.picks:
            check_dice(node["dice"][key], recipe, {})
            if recipe.constant or recipe.bonus.uses:
                raise node["dice"][key].expected('"d6" / "{level}d6"')
    pooled = {key: each for key, each in by_key.items() if key not in pool.beside}
    for place, case in zip(node["roll"].items(), rule.cases, strict=False):
        for key in (key for key in case.recipe.groups if key not in pooled):
            raise place.mistake(mistakes.unfit(key))
        check_dice(place, case.recipe, pooled)


def _first_die(action: Node) -> str:
    """The die of a pool's group that names none: the first that the action names, or a d6."""
    own = (each.spelled_out("roll")["roll"] for each in action["dice"].entries())
    rolls = (*(each.spelled_out("roll")["roll"] for each in action["roll"].items()), *own)
    found = (re.search(r"(?<![a-z_])d(\d+|F|\{[^{}]*\})!?", str(each.raw)) for each in rolls)
    return next((each[0] for each in found if each), "d6")


def _group(entry: Node, scope: Scope, usual_die: str | None) -> tuple[Group, Recipe]:
    node = entry.spelled_out("roll")
    if _LIKE_DICE.match(entry.key) and not usual_die:
        cause = tr("“{word}” would be read as dice. Choose another name.", word=entry.key)
        raise entry.mistake(cause)
    roll = node["roll"] or node["roll"].with_raw(usual_die)
    if not roll:
        raise roll.expected('roll = "d6"')
    group = Group(entry.key, node.label(), node["color"].string(""), node["beside"].flag())
    return group, read_recipe(roll, scope, needs_dice=True)


def _case(node: Node, scope: Scope, groups: Collection[str]) -> Case:
    roll = node["roll"] if isinstance(node.raw, dict) else node
    if found := _OF_FACES.search(str(roll.raw)):
        cause = tr(
            "{function}() reads dice after the throw. To have one die count, write {example}",
            function=found[1],
            example=f'pool = "{"lowest" if found[1] == "lowest" else "highest"}"',
        )
        with roll.with_stand_in("d6"):
            raise roll.mistake(cause)
    when = read_condition(node.spelled_out("roll")["when"], scope)
    return Case(when, read_recipe(roll, scope, not groups, groups))
