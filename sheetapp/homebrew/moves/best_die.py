"""Recognises a `counts_as` that takes the highest or lowest die, so that it reads as a pool."""

from sheetapp.dice.pools import Keep
from sheetapp.dice.rules import DieRules
from sheetapp.homebrew.formulas.tree import FunctionCall, Number, OfDice, Part
from sheetapp.homebrew.moves.move import Move
from sheetapp.homebrew.moves.pool_rules import PoolRule, like_dice
from sheetapp.homebrew.moves.throw_rules import ThrowRule
from sheetapp.i18n import Problem
from sheetapp.structs import replace


def with_best_die_as_pool(move: Move) -> Move:
    """The move is left as it is unless every rule of it gives the same result with a pool."""
    throw = move.throw
    if not (throw and move.counts_as) or throw.pool or throw.goal or len(throw.cases) > 1:
        return move
    counted = set(throw.cases[0].recipe.groups)
    beside = {group.key for group in throw.groups} - counted
    function, read = _die_that_counts(move.counts_as.root)
    is_of_all = not beside if read == {""} else read == counted and _only_groups(throw)
    reads_sum = "natural" in move.uses
    is_changed = any(each.add or each.replace for each in move.offers)
    if not (function and is_of_all and _is_plain(throw, beside)) or reads_sum or is_changed:
        return move
    pool = PoolRule(Keep(1, function == "highest"), beside=beside, is_declared=False)
    return replace(move, throw=replace(throw, pool=pool))


def _die_that_counts(part: Part) -> tuple[str, set[str]]:
    """The function that picks the die, or "", and the keys of the groups that it picks from."""
    match part:
        case OfDice("highest" | "lowest" as function, group, Number(1)):
            return function, {group}
        case FunctionCall("max", arguments):
            found = [_die_that_counts(each) for each in arguments]
            if all(function == "highest" for function, _ in found):
                return "highest", set[str]().union(*(groups for _, groups in found))
    return "", set()


def _only_groups(throw: ThrowRule) -> bool:
    recipe = throw.cases[0].recipe
    return all(each.strip() in recipe.groups for each in recipe.notation.split("+"))


def _is_plain(throw: ThrowRule, beside: set[str]) -> bool:
    """Whether it only adds up dice that have no rerolls, explosions or bonus."""
    groups = {g.key: each for g, each in throw.groups.items() if g.key not in beside}
    recipes = throw.cases[0].recipe, *groups.values()
    try:
        thrown = filter(None, (recipe.sample_dice(6, groups) for recipe in recipes))
        kinds = [kind for dice in thrown for kind in like_dice(dice)]
    except Problem:
        return False
    has_bonus = any(recipe.constant or recipe.bonus.uses for recipe in recipes)
    return not has_bonus and all(kind.rules == DieRules(kind.rules.die) for kind in kinds)
