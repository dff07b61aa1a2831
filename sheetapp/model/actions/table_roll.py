"""Draws as the throws of an action, so that they are rolled, amended and logged like any other."""

from collections.abc import Callable
from typing import TypeVar

from sheetapp.dice import Dice
from sheetapp.i18n import Text, storable_text
from sheetapp.model.actions.action import Action, Options, Outcome, Procedure
from sheetapp.model.actions.free_roll import FREE
from sheetapp.model.actions.throws import Throw
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.drawing import Drawing, in_full
from sheetapp.model.tables.table import Table

_T = TypeVar("_T")

TEXT = "text"
"""The key of what came up, in the results of a roll on a table."""


class _NotThrownYet(Exception):
    def __init__(self, throw: Throw) -> None:
        self.throw = throw


def with_draws(compute: Callable[[Drawing], _T]) -> Procedure[_T]:
    """Yields a Throw for each draw that `compute` makes, and returns what it returns.

    `compute` is no generator, so it is run again after each throw, with the totals so far.
    """
    totals: list[int] = []
    unused: list[int] = []

    def next_total(label: Text, dice: Dice) -> int:
        if not unused:
            raise _NotThrownYet(Throw(label, dice, picks_entry=True, is_draw=True))
        return unused.pop()

    while True:
        unused[:] = reversed(totals)
        try:
            return compute(Drawing(next_total))
        except _NotThrownYet as lack:
            wanted = lack.throw
        totals.append((yield wanted).total)


def table_action(table: Table) -> Action:
    def outcome(drawing: Drawing) -> Outcome:
        text = in_full(drawing.noted(drawing.draw(table)))
        return Outcome("", text, {TEXT: storable_text(text)}, things=tuple(drawing.things))

    def procedure(_sheet: Sheet, _options: Options) -> Procedure[Outcome]:
        return with_draws(outcome)

    return Action(FREE, table.label, procedure, icon="scroll-text")
