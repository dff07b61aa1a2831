"""Reads fields and columns of boxes. Their bounds are formulas, parsed once all names exist."""

from typing import Any, cast

from sheetapp.homebrew.formulas import Context, Formula, Scope, read_formula
from sheetapp.homebrew.formulas.names import row_values, this_row
from sheetapp.homebrew.source.node import Node
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.box_fields import MOST_BOXES, BoxesField, BoxStyle
from sheetapp.model.values.fields import Field, ListField, TrackField, Values

_TICKS_IN_A_BOX = 4


class SheetBounds:
    """A field's bounds are derived values, so that they are explained and effects can move them."""

    def __init__(self, node: Node) -> None:
        self.nodes = {f"{node.key}_{end}": node[end] for end in ("min", "max") if node[end]}
        self._low, self._high = f"{node.key}_min", f"{node.key}_max"

    def __call__(self, sheet: Sheet, _row: Values) -> tuple[int, int]:
        return sheet[self._low] if self._low in self.nodes else 0, sheet[self._high]


class RowBounds:
    def __init__(self, node: Node) -> None:
        self._nodes = node["min"] or node["min"].with_raw(0), node["max"]
        self._formulas: list[Formula] = []

    def read(self, rows: ListField, scope: Scope) -> frozenset[str]:
        """Parses the bounds' formulas, and returns the names that they use."""
        plain = (c for c in rows.columns if not limits_of(c))
        scope = scope.plus(this_row(plain))
        low, high = self._formulas = [read_formula(node, scope) for node in self._nodes]
        return low.uses | high.uses

    def __call__(self, sheet: Sheet, row: Values) -> tuple[int, int]:
        context, (low, high) = Context(sheet, row_values(row)), self._formulas
        return low.value(context), high.value(context)


def limits_of(column: Field) -> RowBounds | None:
    """The formulas of a column of boxes, or of a track with a `max`."""
    limits = column.limits if isinstance(column, BoxesField | TrackField) else None
    return limits if isinstance(limits, RowBounds) else None


def read_boxes(node: Node, is_column: bool, **common: Any) -> BoxesField:
    if not node["max"]:
        with node.with_stand_in(1):
            raise node["max"].expected("max = 6")
    node.only_one("default", "empties")
    style = cast(BoxStyle, node["style"].string("boxes"))
    per_box = node["per_box"].number(_TICKS_IN_A_BOX if style == "ticks" else 1)
    default = node["default"].number(0, -MOST_BOXES, MOST_BOXES * per_box)
    return BoxesField(
        node.key,
        node.label(),
        default=None if node["empties"].flag() else default,
        limits=RowBounds(node) if is_column else SheetBounds(node),
        has_fixed_limits=all(isinstance(node[end].raw, int | None) for end in ("min", "max")),
        style=style,
        per_box=per_box,
        labels=tuple(each.text("") for each in node["labels"].items()),
        numbered=node["numbered"].flag(),
        **common,
    )
