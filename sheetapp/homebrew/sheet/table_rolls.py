"""Finding the entry of a table that a roll picks."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import prod

from msgspec import Struct

from sheetapp.dice import TooCostly, distribution
from sheetapp.dice.lookups import step_of
from sheetapp.homebrew.formulas.dice_recipes import Recipe
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Problem
from sheetapp.model.tables.table import Table
from sheetapp.model.tables.table_dice import with_digit_dice
from sheetapp.model.values.fields import NO_VALUES

_LEAST_OF_TWO_DIGITS = 11


def size_of(table: Table) -> int:
    """The number of entries of a list, where one with `chances` counts as so many."""
    last = table.lines[-1].key.bands
    return int(last.each[-1].high) if last else len(table.lines)


def with_table_dice(node: Node, table: Table) -> Node:
    """Rewrites dice such as "d88" or "d666" as one die per digit, if that fits the table."""

    def fits(sides: list[int]) -> bool:
        return size_of(table) == prod(sides) or (
            len(set(sides)) == 1 and size_of(table) < prod(sides)
        )

    def rewritten(raw: object) -> object:
        if isinstance(raw, dict):
            return {key: each if key == "label" else rewritten(each) for key, each in raw.items()}
        if isinstance(raw, list):
            return [*map(rewritten, raw)]
        if not isinstance(raw, str):
            return raw
        return with_digit_dice(raw, fits) if table.is_list else table.down.notation(raw)

    return node.with_raw(rewritten(node.raw))


class RolledTable(Struct, frozen=True, eq=False, dict=True):
    """A table and its rolls. In a list, a total is an entry's number, unless each total has one.

    In that case the lowest total picks the first: 2 on 2d6 with 11 entries, or 11 on d66 with 36.
    """

    table: Table
    rolls: Sequence[Recipe]
    groups: Mapping[str, Recipe] = NO_VALUES

    def place(self, total: int) -> int:
        """The index of the line that the total picks."""
        if self.table.is_list and (totals := self._totals):
            total = 1 + step_of(totals, total) * size_of(self.table) // len(totals)
        return self.table.down.at(total)

    @cached_property
    def _totals(self) -> tuple[int, ...]:
        """The possible totals if they map to the entries in order, and otherwise empty."""
        try:
            found = {
                tuple(distribution(dice).weights) if dice else ()
                for roll in self.rolls
                for dice in (roll.sample_dice(6, self.groups), roll.sample_dice(2, self.groups))
            }
        except (Problem, TooCostly):
            return ()
        if len(found) != 1 or not (totals := found.pop()):
            return ()
        # With "2d6 - 1", the file has already shifted the lowest total to the first entry.
        if any(roll.constant and totals[0] + roll.constant <= 1 for roll in self.rolls):
            return ()
        is_digits = totals[0] >= _LEAST_OF_TWO_DIGITS and totals[-1] - totals[0] >= len(totals)
        fits = size_of(self.table) == len(totals) or (
            is_digits and size_of(self.table) < len(totals)
        )
        return totals if fits else ()
