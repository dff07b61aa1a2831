"""How many of its list's slots a row fills."""

from msgspec import Struct

from sheetapp.games.homebrew.formulas import Context, Formula, Scope, read_count
from sheetapp.games.homebrew.formulas.names import row_values, this_row
from sheetapp.games.homebrew.limits import MAX_SLOTS
from sheetapp.games.homebrew.node import Node
from sheetapp.model.fields import Values
from sheetapp.model.sheet import Sheet


class Takes(Struct, frozen=True):
    formula: Formula

    def of(self, sheet: Sheet, row: Values) -> int:
        return max(0, min(MAX_SLOTS, self.formula.value(Context(sheet, row_values(row)))))


def read_takes(node: Node, scope: Scope) -> Takes:
    return Takes(read_count(node["takes"], scope.plus(this_row(scope.lists[node.key].columns))))
