"""A pack's table, from a CSV file's text or from what was pasted."""

import re
from collections.abc import Iterator

from sheetapp.i18n import Problem, joined, tr
from sheetapp.model.compendium.pack import Pack, PackTable, TableRow
from sheetapp.model.compendium.tables import Shelf, table_of
from sheetapp.model.counting import Count, stages, uncounted
from sheetapp.model.tables.checks import Fault, in_row, unreached_faults
from sheetapp.model.tables.importing import imported_table
from sheetapp.model.tables.placeholders import placeholders
from sheetapp.model.tables.table import Table, dice_of, folded
from sheetapp.model.values.fields import NO_VALUES
from sheetapp.structs import replace

_MOST_FAULTS = 10
# In "2d6 rats" the dice say how many there are. In "d8 damage" and "(d8)" they are thrown later.
_AMOUNT = re.compile(
    r"\{[^{}]*\}|\([^()]*\)|(?<![\w+-])([0-9]*[dDW][0-9]+(?: ?[-+×x*] ?[0-9]+){0,2})"
    r"(?= (?!(?i:damage|dmg|schaden|de d[aé]|d[aé][ñgn]))[^\W\d])"
)


def table_from_text(text: str, name: str, count: Count = uncounted) -> PackTable:
    """Raises a Problem with a line for each row that is at fault."""
    reading, checking = stages(count, 2)
    table, numbers = imported_table(text, name, reading)
    checking(0, 2)
    stored = PackTable(id="table", name=name, roll=table.written_roll, rows=tuple(_rows(table)))
    shelf = Shelf((), [Pack(id="pack", game="", name=name, tables=(stored,))])
    faults = [*_draws_from_itself(stored)] or [*shelf.faults("pack", stored)]
    checking(1, 2)
    faults = faults or unreached_faults(table_of(stored, NO_VALUES.get))
    if told := [in_row(numbers[line], cause).text for line, cause in faults][:_MOST_FAULTS]:
        raise Problem(joined("\n", told))
    return _as_grid(table) or replace(stored, id="")


def _draws_from_itself(table: PackTable) -> Iterator[Fault]:
    """A file's name may by chance be in its braces, where another table or an item was meant."""
    cause = tr("The table draws from itself. To roll on it again, write “Roll twice”.")
    for place, row in enumerate(table.rows):
        named = (folded(key) for key in placeholders(row.text) if not dice_of(key))
        if folded(table.name) in named:
            yield Fault(place, cause)


def _rows(table: Table) -> Iterator[TableRow]:
    """A pack's result is one text, so further columns follow the first, each after its heading."""
    is_ranged = table.down.is_by_number
    for number, line in enumerate(table.lines, 1):
        headings = [key.label for key in table.columns] or [""]
        cells = [*zip(headings, (_with_braces(str(cell)) for cell in line.cells), strict=True)]
        first = cells.pop(0)[1] if is_ranged else line.key.label
        others = (f"{heading}: {cell}" if heading else cell for heading, cell in cells if cell)
        text = " · ".join(filter(None, [str(first), *others]))
        yield TableRow(str(line.key.label if is_ranged else number), text)


def _with_braces(text: str) -> str:
    return _AMOUNT.sub(
        lambda found: f"{{{found[1].replace('W', 'd')}}}" if found[1] else found[0], text
    )


def _as_grid(table: Table) -> PackTable | None:
    """A table with one small die down and another across, as a table for dice such as d66."""
    rolls = table.written_roll, table.across.roll
    is_grid = table.columns and table.down.is_by_number and table.across.is_by_number
    if not (is_grid and all(re.fullmatch("d[2-9]", roll) for roll in rolls)):
        return None
    downs, acrosses = (range(1, int(roll[1]) + 1) for roll in rolls)
    rows = (
        TableRow(f"{down}{across}", _with_braces(str(line.cells[table.across.at(across)])))
        for down in downs
        for line in [table.lines[table.down.at(down)]]
        for across in acrosses
    )
    return PackTable(name=str(table.label), roll=rolls[0] + rolls[1][1], rows=tuple(rows))
