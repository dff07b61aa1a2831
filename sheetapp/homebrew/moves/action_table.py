"""ActionTable: the table that an action rolls on, and the names `entry` and `entry.column`."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from sheetapp.homebrew.formulas.names import Name, in_action
from sheetapp.homebrew.formulas.queries import Query, columns_of
from sheetapp.homebrew.formulas.table_calls import with_own_roll
from sheetapp.homebrew.sheet.table_rolls import RolledTable, with_table_dice
from sheetapp.homebrew.source.limits import MAX_RESULT
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import tr
from sheetapp.model.actions.judging import Rule, Unknown, applied
from sheetapp.model.tables.drawing import Drawing, in_full, name_of, text_of
from sheetapp.model.tables.table import Table, folded
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import NumberField, TextField, Values

ENTRY, ENTRY_IN_FULL, ENTRY_THINGS = "#entry", "#entry in full", "#entry's things"
"""These keys have a "#" because a game may have its own option called `entry`."""


def with_dice_for(table: Table, action: Node) -> Node:
    """The action, with the table's own dice if it names none and draws from no bag."""
    if action["draw"]:
        if not table.down.is_by_number:
            key = "drawn.suit" if table.down.named("hearts") is not None else "drawn.name"
            cause = tr(
                "“{table}” goes by words, not by a total. In place of “table”, write {example}",
                table=table.label,
                example=f'text = "{{{table.key}({key})}}"',
            )
            raise action["table"].mistake(cause)
        return action
    rolls = [action[key] for key in ("roll", "best_of", "dice") if action[key]]
    if not rolls:
        rolls = [action["roll"].with_raw(with_own_roll(table, action["table"]).written_roll)]
    dice = {each.key: with_table_dice(each, table).raw for each in rolls}
    return action.with_raw({**action.raw, **dice})


class ActionTable(Struct, frozen=True, eq=False, dict=True):
    rolled: RolledTable

    @cached_property
    def _kinds(self) -> Mapping[str, str]:
        """The kind of the whole result, under "", and of each of its columns."""
        table = self.rolled.table
        kinds = {column: Query(table, column).kind for column in ("", *columns_of(table))}
        if table.columns and not (
            table.down.is_by_number and table.across.roll and table.across.is_by_number
        ):
            kinds[""] = "text"
        # Only a whole result is thrown. In a row, "d8" is a weapon's die.
        is_thrown = not (table.is_list or kinds.keys() - {""})
        return {key: "text" if k == "dice" and not is_thrown else k for key, k in kinds.items()}

    @property
    def names(self) -> dict[str, Name]:
        label, found = self.rolled.table.label, dict[str, Name]()
        for column, kind in self._kinds.items():
            number = NumberField(
                key := _key(column), label, minimum=-MAX_RESULT, maximum=MAX_RESULT
            )
            found[key.removeprefix("#")] = in_action(
                TextField(key, label) if kind == "text" else number
            )
        return found

    def values(self, total: int, drawing: Drawing) -> Values:
        cell = drawing.noted(drawing.line(self.rolled.table, self.rolled.place(total)))
        row = (
            {folded(key): each for key, each in cell.items()}
            if isinstance(cell, Mapping)
            else {NAME: cell}
        )
        found: dict[str, object] = {ENTRY_IN_FULL: in_full(cell), ENTRY_THINGS: drawing.things}
        for column, kind in self._kinds.items():
            value = row.get(folded(column), "") if column else name_of(cell)
            number = int(value) if isinstance(value, int) else 0
            found[_key(column)] = text_of(value) if kind == "text" else number
        return found

    def rules(self, total: Rule) -> Values:
        """The same names before the throw. Only numbers that need no further throw have odds."""
        table = self.rolled.table
        needs_no_throw = not (table.columns and table.across.is_by_number)
        return {
            _key(column): applied(self._number, _key(column), total)
            if kind == "number" and needs_no_throw
            else Unknown.UNKNOWABLE
            for column, kind in self._kinds.items()
        }

    def _number(self, key: str, total: int) -> object:
        return self.values(total, Drawing())[key]


def _key(column: str) -> str:
    return f"{ENTRY}.{column}" if column else ENTRY
