"""Putting a game file's rolls into words, such as "best of [Hunt]d6" or "1d20 ≤ Strength"."""

import re
from collections.abc import Mapping

from sheetapp.dice import Dice
from sheetapp.dice.handfuls import kept_of
from sheetapp.dice.notation import Filling, parse_filled
from sheetapp.dice.notation.grammar import number_as_dice
from sheetapp.homebrew.formulas.dice_recipes import Recipe
from sheetapp.homebrew.formulas.table_calls import RolledKey, TableCall
from sheetapp.homebrew.formulas.tree import Formula, InBands, Number, Part
from sheetapp.homebrew.formulas.wording import (
    FormulaWording,
    is_condition,
    looked_up,
    without_extras,
)
from sheetapp.homebrew.moves.draws import DrawRecipe
from sheetapp.homebrew.moves.move import Move
from sheetapp.homebrew.moves.pool_rules import PoolRule, Worth
from sheetapp.homebrew.moves.throw_rules import ThrowRule
from sheetapp.i18n import Problem, Text, number, tr
from sheetapp.model.values.fields import NO_VALUES
from sheetapp.structs import replace

_PLACEHOLDERS = range(41, 100)
_NO_DICE = re.compile(r"0[^\W\d]\w*")


def throw_in_words(move: Move, words: FormulaWording) -> str:
    """Describes the usual throw, leaving out options and special cases."""
    rule = move.throw
    assert rule is not None
    groups = {group.key: recipe_in_words(each, words) for group, each in rule.groups.items()}
    cases = [(without_extras(case.when.root, words.stat), case.recipe) for case in rule.cases]
    sure = [recipe for when, recipe in cases if isinstance(when, Number) and when.value]
    recipe = (sure or [recipe for when, recipe in cases if when != Number(0)] or [cases[0][1]])[0]
    if rule.pool:
        said = _pool_in_words(rule, rule.pool, recipe, words)
        beside = [str(group.label) for group in rule.groups if group.key in rule.pool.beside]
    elif len(groups) > 1 and not (move.is_summed or move.counts_as or move.node["roll"]):
        return ", ".join(f"{groups[group.key]} ({group.label})" for group in rule.groups)
    else:
        said = recipe_in_words(recipe, words, groups)
        beside = [each for key, each in groups.items() if key not in recipe.groups]
    if beside := [each for each in beside if not _NO_DICE.fullmatch(each)]:
        said = str(tr("{dice} with {others}", dice=said, others=", ".join(beside)))
    if not (said and rule.goal and rule.target):
        return said
    sign = ("≥>", "≤<")[rule.goal.under][rule.goal.beat]
    # A target that is an option is shown by its name, not by its default value.
    target = rule.target
    aim = recipe_in_words(target, words) if target.notation else words.of(target.bonus.root)
    return f"{said} {sign} {aim}"


def _pool_in_words(rule: ThrowRule, pool: PoolRule, recipe: Recipe, words: FormulaWording) -> str:
    """Such as "best of [Hunt]d6, Help, less Harm". A group is named, since its dice vary."""
    dice = replace(recipe, bonus=Formula(Number(0)))
    own = recipe_in_words(dice, words, dict.fromkeys(recipe.groups, "0")) if dice.notation else ""
    parts = [each for each in own.split("+") if each.strip() not in ("", "0")]
    less = []
    for group, own_dice in rule.groups.items():
        each, condition = _without_condition(own_dice, words)
        one = recipe_in_words(each, words)
        one = one.removeprefix("1") if re.fullmatch(r"1\D.*", one) else one
        only_if = tr("{value} if {condition}", value=group.label, condition=condition)
        label = only_if if condition else group.label
        named = f"{one[1:] if _NO_DICE.fullmatch(one) else one} ({label})"
        if group.key in pool.penalties:
            less.append(str(tr("less {dice}", dice=named)))
        elif group.key not in pool.beside:
            parts.append(named)
    said = (", " if pool.keep or pool.worths else " + ").join(parts)
    said = ", ".join([said, *less])
    if pool.keep:
        said = str(kept_of(pool.keep, said))
    elif pool.worths:
        said = str(_counted_in(pool.worths[""], said, words))
    return said + words.added(without_extras(recipe.bonus.root, words.stat))


def _without_condition(recipe: Recipe, words: FormulaWording) -> tuple[Recipe, str]:
    """Splits dice such as "{harm >= 2}d6" into one die, and in words when it is thrown."""
    if not re.fullmatch(r"\{[^{}]*\}d\w+!?", recipe.notation):
        return recipe, ""
    if not is_condition(count := without_extras(recipe.blanks[0].root, words.stat)):
        return recipe, ""
    return replace(recipe, blanks=(Formula(Number(1)),)), words.of(count)


def _counted_in(worth: Worth, dice: str, words: FormulaWording) -> Text:
    def faces(part: Part) -> str:
        return str(part.bands) if isinstance(part, InBands) else words.of(part)

    told = [faces(when.root) + ("" if n == 1 else f": {number(n)}") for when, n in worth.cases]
    return tr("successes ({faces}) in {dice}", faces="; ".join(told), dice=dice)


def _named_in_words(
    named: Formula | TableCall, words: FormulaWording, groups: Mapping[str, str]
) -> str:
    if isinstance(named, Formula):
        return words.of(named.root)
    keys = (
        recipe_in_words(key.recipe, words, groups) if isinstance(key, RolledKey) else words.key(key)
        for key in named.keys
    )
    return looked_up(named.query, keys)


def recipe_in_words(
    recipe: Recipe, words: FormulaWording, groups: Mapping[str, str] = NO_VALUES
) -> str:
    """Describes the dice with a placeholder number for each formula, then puts in its words."""
    if isinstance(recipe, DrawRecipe):
        count = without_extras(recipe.blanks[0].root, words.stat)
        number = words.of(count) if isinstance(count, Number) else f"[{words.of(count)}]"
        return str(tr("{count} from: {bag}", count=number, bag=recipe.field.label))
    bonus = without_extras(recipe.bonus.root, words.stat)
    if not recipe.notation:
        return words.of(bonus)
    blanks = [without_extras(each.root, words.stat) for each in recipe.blanks]
    spare = (each for each in _PLACEHOLDERS if str(each) not in recipe.notation)
    spare = (each for each in spare if Number(each) not in blanks)
    meant: dict[str, str] = {}

    def stand_in(said: str) -> int:
        meant[str(value := next(spare, 0))] = said
        return value

    def filled(part: Part) -> int:
        return part.value if isinstance(part, Number) else stand_in(f"[{words.of(part)}]")

    said = {key: _named_in_words(each, words, groups) for key, each in recipe.names.items()}
    said |= {key: groups[key] for key in recipe.groups}
    named: dict[str, Dice] = {key: number_as_dice(stand_in(each)) for key, each in said.items()}
    try:
        # `spoken` merges pools with the same success rule, which would add up their placeholders.
        has_several_pools = recipe.notation.count(">") + recipe.notation.count("<") > 1
        filling = Filling([*map(filled, blanks)], named.get, recipe.allows_no_die)
        dice = parse_filled(recipe.notation, filling)
    except Problem:
        return ""
    text = str(dice.notation if has_several_pools else dice.spoken)
    return re.sub(r"\d+", lambda found: meant.get(found[0], found[0]), text) + words.added(bonus)
