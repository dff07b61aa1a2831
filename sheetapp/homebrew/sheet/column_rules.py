"""Reads a column's `only` and `optional`, which say which rows have it."""

from collections.abc import Sequence
from itertools import islice, product
from typing import Any, cast

from msgspec import Struct

from sheetapp.homebrew.formulas import Context, Formula, Scope, read_condition
from sheetapp.homebrew.formulas.choice_fields import without_stats
from sheetapp.homebrew.formulas.names import THIS, row_values, this_row
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.fields import (
    ChoiceField,
    ColumnRule,
    Field,
    NumberField,
    ToggleField,
    TrackField,
    Values,
    in_words,
)
from sheetapp.structs import replace

_MOST_TRIED = 200


class _Condition(Struct, frozen=True):
    formula: Formula
    deciding: tuple[Field, ...]
    """The columns that the formula reads."""

    def holds(self, row: Values) -> bool:
        # The formula can name only the row's columns, so it needs no sheet.
        return self.formula.holds(Context(cast(Sheet, None), row_values(row)))

    def turn_on(self, row: Values) -> Values:
        """The fewest changes to the deciding columns that make it hold."""
        others = ([row[column.key], *_other_values(column)] for column in self.deciding)
        edits = (
            {c.key: new for c, new in zip(self.deciding, values, strict=True) if new != row[c.key]}
            for values in islice(product(*others), _MOST_TRIED)
        )
        return min((edit for edit in edits if self.holds({**row, **edit})), key=len, default={})


def _other_values(column: Field) -> list[Any]:
    if isinstance(column, ChoiceField):
        return [choice.key for choice in column.choices]
    if isinstance(column, NumberField):
        return [column.clamp(1), column.clamp(0)]
    return [True, False] if isinstance(column, ToggleField) else []


def with_rules(
    name: Field, declared: Sequence[tuple[Node, Sequence[Field]]]
) -> tuple[tuple[Field, ...], dict[str, ColumnRule]]:
    """Takes each column's node and its stored fields, and returns a list's columns and rules."""
    common = [name] + [
        without_stats(fields[0])
        for node, fields in declared
        if not (node["only"] or node["optional"].flag())
        and not isinstance(fields[-1], BoxesField | TrackField)
    ]
    columns = [name]
    rules: dict[str, ColumnRule] = {}
    for node, (first, *rest) in declared:
        keys = tuple(dict.fromkeys([node.key, first.key, *(each.key for each in rest)]))
        if node["only"] and node["optional"].flag():
            node.only_one("only", "optional")
        if node["only"]:
            rules |= dict.fromkeys(keys, _by_condition(node["only"], keys, common))
        elif node["optional"].flag():
            rules |= dict.fromkeys(keys, _optional(first, keys))
            first = replace(first, default=None)
        columns += first, *rest
    return tuple(columns), rules


def _by_condition(node: Node, keys: tuple[str, ...], common: list[Field]) -> ColumnRule:
    formula = read_condition(node, Scope(this_row(common), {}))
    deciding = tuple(column for column in common if f"{THIS}.{column.key}" in formula.uses)
    if not deciding:
        cause = tr(
            "This must test another column, as in {example}. To let the player decide for each "
            "row, write {other} in its place.",
            example='only = "this.weapon"',
            other="optional = true",
        )
        raise node.mistake(cause)
    condition = _Condition(formula, deciding)
    return ColumnRule(keys, condition.holds, condition.turn_on, is_optional=False)


def _optional(column: Field, keys: tuple[str, ...]) -> ColumnRule:
    first = column.default
    if first is None and isinstance(column, BoxesField):
        # Boxes that start full store no number, but an optional column needs one.
        first = column.maximum
    return ColumnRule(
        keys,
        lambda row: row.get(column.key) is not None,
        lambda _row: in_words({column.key: first}),
        is_optional=True,
    )
