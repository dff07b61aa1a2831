"""Recipe: dice notation mixed with formulas, such as "2d6 + cool" or "{pool}d6kh1"."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from sheetapp.dice import Dice, pool
from sheetapp.dice.expression import Chain, Constant
from sheetapp.dice.notation import Filling, NotationError, RepeatRefused, parse_filled
from sheetapp.dice.notation.grammar import number_as_dice
from sheetapp.dice.notation.scanner import BLANK
from sheetapp.homebrew.formulas import tree
from sheetapp.homebrew.formulas.lookups import not_a_number
from sheetapp.homebrew.formulas.names import Context, Scope
from sheetapp.homebrew.formulas.parser import formula_source, read_formula
from sheetapp.homebrew.formulas.queries import Query
from sheetapp.homebrew.formulas.table_calls import CallText, TableCall, calls_in, read_call
from sheetapp.homebrew.formulas.tree import Formula
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import joined, tr
from sheetapp.model.values.derived import Term, nonzero
from sheetapp.model.values.fields import NO_VALUES

_DIE = re.compile(r"(?<![\w.'\"])\d*[dD](\d|%|F)")
_WORD = re.compile(r"(?<![\w.'\"])[a-z][a-z0-9_.]*")
# Sample values for the formulas in braces. Loading rejects a roll only if it fails with all.
_TRIAL_VALUES = (6, 2, 20)


class Recipe(Struct, frozen=True):
    bonus: Formula
    notation: str = ""
    """Empty if the recipe has no dice."""
    blanks: tuple[Formula, ...] = ()
    names: Mapping[str, Formula | TableCall] = NO_VALUES
    """The names that appear in the notation without braces. Each lookup in it is given one too."""
    groups: tuple[str, ...] = ()
    allows_no_die: bool = False

    @property
    def uses(self) -> frozenset[str]:
        return self.bonus.uses.union(*(each.uses for each in (*self.blanks, *self.names.values())))

    @property
    def fixed_dice(self) -> Dice | None:
        """Its dice if they are the same for every sheet, and otherwise None."""
        is_fixed = self.notation and not (self.blanks or self.names or self.groups)
        return _filled(self.notation, (), (), False) if is_fixed else None

    def dice(self, context: Context, groups: Mapping[str, Dice] = NO_VALUES) -> Dice | None:
        """Raises Problem if the character's values make dice that cannot be thrown."""
        if not self.notation:
            return None
        blanks = tuple(blank.value(context) for blank in self.blanks)
        named = [(key, _dice_of(each, context, groups)) for key, each in self.names.items()]
        named += [(key, groups[key]) for key in self.groups]
        return _filled(self.notation, blanks, tuple(named), self.allows_no_die)

    def sample_dice(self, value: int, groups: Mapping[str, "Recipe"]) -> Dice | None:
        """Its dice if every formula in it came to `value`."""
        if not self.notation:
            return None
        named = [(key, number_as_dice(value)) for key in self.names]
        named += [(key, groups[key].sample_dice(value, {}) or Constant(0)) for key in self.groups]
        return _filled(self.notation, (value,) * len(self.blanks), tuple(named), self.allows_no_die)

    @property
    def constant(self) -> int:
        """The sum of the plain numbers that it adds to its dice."""
        root = self.bonus.root
        chain = root if isinstance(root, tree.OperatorChain) else tree.OperatorChain(root, (), ())
        steps = ("+", chain.first), *chain.steps
        numbers = ((sign, each.value) for sign, each in steps if isinstance(each, tree.Number))
        return sum({"+": value, "-": -value}.get(sign, 0) for sign, value in numbers)

    def with_bonus(
        self, context: Context, more: int = 0, groups: Mapping[str, Dice] = NO_VALUES
    ) -> Dice | int:
        dice, bonus = self.dice(context, groups), self.bonus.value(context) + more
        if dice is None or not bonus:
            return bonus if dice is None else dice
        return Chain(dice, (("+" if bonus > 0 else "-", Constant(abs(bonus))),))

    def terms(self, context: Context) -> tuple[Term, ...]:
        return nonzero(*self.bonus.terms(context))


def _dice_of(named: Formula | TableCall, context: Context, groups: Mapping[str, Dice]) -> Dice:
    if isinstance(named, TableCall):
        return named.dice(context, groups)
    return number_as_dice(named.value(context))


@lru_cache(maxsize=1024)
def _filled(
    notation: str, blanks: Sequence[int], named: tuple[tuple[str, Dice], ...], allows_no_die: bool
) -> Dice:
    return parse_filled(notation, Filling(blanks, dict(named).get, allows_no_die))


def read_recipe(
    node: Node, scope: Scope, needs_dice: bool = False, groups: Collection[str] = ()
) -> Recipe:
    with node.with_stand_in("d6"):
        dice, bonus = "", ""
        for part in _added_parts(formula_source(node)) if isinstance(node.raw, str) else ():
            if has_dice(part, scope, groups):
                dice += part
            else:
                bonus += BLANK.sub(r"(\1)", part)
        if not dice:
            if needs_dice:
                raise node.expected('"2d6 + 1" / "d{size}" / "{pool}d6kh1"')
            return Recipe(read_formula(node, scope))
        notation, calls = _with_calls_named(dice.strip().removeprefix("+"), node, scope, groups)
        blanks = tuple(read_formula(node.with_raw(each), scope) for each in BLANK.findall(notation))
        added = read_formula(node.with_raw(bonus or 0), scope)
        words = _check_notation(notation, len(blanks), node, (scope.names, calls), groups)
        names = {
            word: calls.get(word) or read_formula(node.with_raw(word), scope)
            for word in words
            if word not in groups
        }
        words += (key for call in calls.values() for roll in call.rolls for key in roll.groups)
        named = tuple(dict.fromkeys(word for word in words if word in groups))
        return Recipe(added, notation, blanks, names, named, node.is_format_2)


def has_dice(source: str, scope: Scope, groups: Collection[str] = ()) -> bool:
    bare = BLANK.sub("1", source)
    if _DIE.search(bare) or any(word in groups for word in _WORD.findall(bare)):
        return True
    return any(
        not any(call.arguments)
        or Query(scope.tables[call.table], call.column).kind == "dice"
        or any(has_dice(each, scope) for each in call.arguments if "()" in each)
        for call in calls_in(bare, scope)
    )


def read_table_call(
    text: CallText, node: Node, scope: Scope, groups: Collection[str] = ()
) -> TableCall:
    def read_roll(key: Node) -> Recipe | None:
        return read_recipe(key, scope, groups=groups) if has_dice(key.raw, scope, groups) else None

    return read_call(text, node, scope, read_roll)


def _with_calls_named(
    notation: str, node: Node, scope: Scope, groups: Collection[str]
) -> tuple[str, dict[str, TableCall]]:
    """Puts a name in the place of each lookup, since the grammar of dice knows no tables."""
    calls: dict[str, TableCall] = {}
    for text in reversed([*calls_in(notation, scope)]):
        call = calls[name := f"lookup.{len(calls)}"] = read_table_call(text, node, scope, groups)
        if call.query.kind == "text":
            raise node.mistake(not_a_number(call.query))
        notation = notation[: text.start] + name + notation[text.end :]
    return notation, calls


def _added_parts(source: str) -> Iterator[str]:
    """Splits before each + and − that is outside all brackets and follows a value."""
    start = depth = 0
    for at, character in enumerate(source):
        depth += (character in "({") - (character in ")}")
        if character in "+-−" and not depth and source[:at].rstrip()[-1:] not in "+-−*/×÷<>=":
            yield source[start:at]
            start = at
    yield source[start:]


def _check_notation(
    notation: str,
    blanks: int,
    node: Node,
    known: Sequence[Collection[str]],
    groups: Collection[str],
) -> list[str]:
    """Parses the notation with sample values, and returns the names in it. Raises Mistake."""
    met: dict[str, Dice] = {}

    def named(word: str) -> Dice | None:
        if word in groups or any(word in names for names in known):
            met[word] = pool(1, 6) if word in groups else Constant(2)
        return met.get(word)

    errors = []
    for value in _TRIAL_VALUES if blanks else (0,):
        try:
            parse_filled(notation, Filling([value] * blanks, named, node.is_format_2))
        except RepeatRefused as error:
            raise node.mistake(error.text) from None
        except NotationError as error:
            errors.append(error)
        else:
            return list(met)
    advice = tr("Inside dice, a formula goes in braces: {example}", example="{pool}d6")
    if fixes := " / ".join(fix.notation for fix in errors[0].fixes):
        advice = tr("Try: {notation}", notation=fixes)
    raise node.mistake(joined(" ", [errors[0].text, advice]))
