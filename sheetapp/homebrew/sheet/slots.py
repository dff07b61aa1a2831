"""Reads a list's `takes`: how many slots each row fills."""

from msgspec import Struct

from sheetapp.homebrew.formulas import Context, Formula, Scope, read_count
from sheetapp.homebrew.formulas.names import row_values, this_row
from sheetapp.homebrew.source.limits import MAX_SLOTS
from sheetapp.homebrew.source.node import Node
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import Values


class Takes(Struct, frozen=True):
    formula: Formula

    def of(self, sheet: Sheet, row: Values) -> int:
        return max(0, min(MAX_SLOTS, self.formula.value(Context(sheet, row_values(row)))))


def read_takes(node: Node, scope: Scope) -> Takes:
    return Takes(read_count(node["takes"], scope.plus(this_row(scope.lists[node.key].columns))))
