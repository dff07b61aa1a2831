"""Finding the entry of a table that a roll picks."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import prod

from msgspec import Struct

from sheetapp.dice import TooCostly, distribution
from sheetapp.homebrew.formulas.dice_recipes import Recipe
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Problem, Text
from sheetapp.model.values.fields import NO_VALUES

_DIGIT_DIE = re.compile(r"(?<![\w.])1?[dD]([2-9]{2,4})(?![\w!<>=])")
_LEAST_OF_TWO_DIGITS = 11


def die_to_fit(entries: int) -> str:
    # In dice notation, d66 is two d6 read as digits, which gives only 36 different totals.
    return "d100rr>=67" if entries == 66 else f"d{entries}"


def with_digit_dice(node: Node, entries: int) -> Node:
    """Rewrites dice such as "d88" or "d666" as one die per digit, if the table's size fits."""

    def one_die_a_digit(found: re.Match[str]) -> str:
        sides = [*map(int, found[1])]
        fits = entries == prod(sides) or (len(set(sides)) == 1 and entries < prod(sides))
        if found[1] == "66" or not fits:
            return found[0]
        scales = (f"*{10**power}" if power else "" for power in reversed(range(len(sides))))
        return f"({'+'.join(f'd{n}{scale}' for n, scale in zip(sides, scales, strict=True))})"

    def rewritten(raw: object) -> object:
        if isinstance(raw, dict):
            return {key: each if key == "label" else rewritten(each) for key, each in raw.items()}
        if isinstance(raw, list):
            return [*map(rewritten, raw)]
        return _DIGIT_DIE.sub(one_die_a_digit, raw) if isinstance(raw, str) else raw

    return node.with_raw(rewritten(node.raw))


class RolledTable(Struct, frozen=True, eq=False, dict=True):
    """A table and its rolls. A total is an entry's number, unless there is one entry per total.

    In that case the lowest total picks the first: 2 on 2d6 with 11 entries, or 11 on d66 with 36.
    """

    entries: Sequence[Text]
    rolls: Sequence[Recipe]
    groups: Mapping[str, Recipe] = NO_VALUES

    def entry(self, total: int) -> Text:
        if totals := self._totals:
            place = max(0, bisect_right(totals, total) - 1)
            return self.entries[place * len(self.entries) // len(totals)]
        return self.entries[max(1, min(len(self.entries), total)) - 1]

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
        fits = len(self.entries) == len(totals) or (is_digits and len(self.entries) < len(totals))
        return totals if fits else ()
