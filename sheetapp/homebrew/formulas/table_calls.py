"""TableCall: a lookup in a roll or a text, where keys and results may be dice: `ability(3d6)`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec import Struct

from sheetapp.dice import Dice
from sheetapp.dice.lookups import LookedUp
from sheetapp.dice.notation.grammar import number_as_dice
from sheetapp.homebrew.formulas.names import Context, Scope
from sheetapp.homebrew.formulas.parser import FUNCTION_NAMES, read_key
from sheetapp.homebrew.formulas.queries import KeyValue, Query, example_of, read_query
from sheetapp.homebrew.formulas.tree import Part, Word, key_value
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_NESTING
from sheetapp.homebrew.source.node import Node
from sheetapp.model.tables.drawing import Drawing
from sheetapp.model.tables.table import Cell, Table, dice_of
from sheetapp.model.values.fields import NO_VALUES

if TYPE_CHECKING:
    from sheetapp.homebrew.formulas.dice_recipes import Recipe

_SYMBOL = re.compile(r"""'[^']*'|"[^"]*"|\{[^{}]*\}|(?<![\w.])([a-z]\w*) ?\(|[(,]|\)(\.\w+)?""")
_MOST_BRANCHES = 2_000


class RolledKey(Struct, frozen=True):
    recipe: Recipe


class TableCall(Struct, frozen=True):
    query: Query
    keys: tuple[RolledKey | Part | Word, ...]
    uses: frozenset[str]

    @property
    def rolls(self) -> list[Recipe]:
        return [key.recipe for key in self.keys if isinstance(key, RolledKey)]

    def cell(self, context: Context, drawing: Drawing) -> Cell:
        """The result as the table has it. `drawing` throws the keys that are dice."""
        label, values = self.query.table.label, list[KeyValue]()
        for key in self._keys(context, NO_VALUES):
            if (value := drawing.total(label, key) if isinstance(key, Dice) else key) is None:
                return label
            values.append(value)
        return self.query.cell(*values)

    def dice(self, context: Context, groups: Mapping[str, Dice]) -> Dice:
        return self._dice(self._keys(context, groups))

    def _keys(self, context: Context, groups: Mapping[str, Dice]) -> list[Dice | KeyValue]:
        return [
            key.recipe.with_bonus(context, groups=groups)
            if isinstance(key, RolledKey)
            else key_value(key, context)
            for key in self.keys
        ]

    def _dice(self, keys: list[Dice | KeyValue], known: tuple[KeyValue, ...] = ()) -> Dice:
        if not keys:
            cell = self.query.cell(*known)
            return dice_of(cell) or number_as_dice(int(cell) if isinstance(cell, int) else 0)
        first, *others = keys
        if not isinstance(first, Dice):
            return self._dice(others, (*known, first))
        starts = self.query.axes[len(known)].steps[0]
        # The first start may be minus infinity, for which a number below the second one stands.
        totals = [int(max(start, -(10**9))) for start in starts]
        results = tuple(self._dice(others, (*known, total)) for total in totals)
        return LookedUp(first, starts, results, self.query.table.label)


class CallText(Struct, frozen=True):
    start: int
    end: int
    table: str
    arguments: list[str]
    column: str


def calls_in(source: str, scope: Scope) -> Iterator[CallText]:
    """The outermost calls of tables that stand outside braces and quotes."""
    depth, call, commas = 0, None, list[int]()
    for found in _SYMBOL.finditer(source) if "(" in source else ():
        if call is None:
            if found[1] in scope.tables and found[1] not in (*FUNCTION_NAMES, "floor"):
                depth, call, commas = 1, found, [found.end() - 1]
            continue
        depth += found[0].endswith("(") - found[0].startswith(")")
        commas += [found.start()] if (found[0], depth) == (",", 1) or not depth else []
        if not depth:
            arguments = [source[a + 1 : b].strip() for a, b in pairwise(commas)]
            column = (found[2] or "")[1:]
            yield CallText(call.start(), found.end(), call[1], arguments, column)
            call = None


def whole_call(source: str, scope: Scope) -> CallText | None:
    """The call that is all of `source`, if there is one. "tools (any)" is a text."""
    call = next(calls_in(source := source.strip(), scope), None)
    is_all = call and call.end == len(source) and source.startswith(f"{call.table}(")
    return call if is_all else None


def read_call(
    text: CallText, node: Node, scope: Scope, read_roll: Callable[[Node], Recipe | None]
) -> TableCall:
    """`read_roll` returns None for a key that has no dice in it."""
    query = read_query(node, scope.tables[text.table], text.column)
    if not any(arguments := text.arguments):
        own = with_own_roll(query.table, node).written_roll
        arguments = [own, *(axis.roll for axis in query.axes[1:])]
    if len(arguments) != len(query.axes) or not all(arguments):
        raise node.expected(example_of(query))
    if any(each.count("(") > MAX_NESTING for each in arguments):
        raise node.mistake(mistakes.too_deep())
    keys: list[RolledKey | Part | Word] = []
    uses, branches = frozenset[str](), 1
    for argument, axis in zip(arguments, query.axes, strict=True):
        if axis.is_by_number and (recipe := read_roll(node.with_raw(axis.notation(argument)))):
            keys.append(RolledKey(recipe))
            uses, branches = uses | recipe.uses, branches * len(axis.keys)
        else:
            key, used = read_key(node.with_raw(argument), scope, query, axis)
            keys.append(key)
            uses |= used
    if branches > _MOST_BRANCHES:
        raise node.mistake(mistakes.too_many(_MOST_BRANCHES))
    return TableCall(query, tuple(keys), uses)


def with_own_roll(table: Table, node: Node) -> Table:
    """Raises a Mistake at `node` if the table has no dice."""
    if not table.written_roll:
        raise node.mistake(mistakes.no_roll_on(table.label))
    return table
