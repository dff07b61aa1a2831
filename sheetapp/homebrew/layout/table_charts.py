"""Charts in a page's footer for small tables of numbers, which a player with a pencil needs."""

import re
from collections.abc import Iterator, Mapping

from sheetapp.homebrew.formulas.queries import Query, columns_of
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import joined
from sheetapp.model.game.layout import Layout, LookupTable
from sheetapp.model.game.teaching import Chart
from sheetapp.model.tables.drawing import column_label, name_of, text_of
from sheetapp.model.tables.table import Table

_MOST_CELLS = 12
_PROSE = ("rules", "rulings", "tagline", "credit", "label", "hint", "title")
_NAMING_A_TABLE = ("table", "suggest", "from", "choices")
_CALL_OR_DRAW = re.compile(r"(\w+)\s*\(|\{\s*(\w+)")


def tables_in_cards(layout: Layout) -> list[Table]:
    cards = (card for row in layout.rows for column in row for card in column.cards)
    return [b.table for card in cards for b in card.blocks if isinstance(b, LookupTable)]


def _tables_named(node: Node) -> Iterator[str]:
    """Each word at or below the node that stands where a table's key can."""
    is_random = "random" in node.path
    if isinstance(node.raw, str):
        yield from (called or drawn for called, drawn in _CALL_OR_DRAW.findall(node.raw))
        if is_random or any(step in _NAMING_A_TABLE for step in node.path[-2:]):
            yield node.raw
    elif isinstance(node.raw, list):
        for item in node.items():
            yield from _tables_named(item)
    elif isinstance(node.raw, dict):
        yield from node.raw if is_random and node.key != "random" else ()
        for entry in node.entries():
            # A part may itself be called `title`.
            if entry.key not in _PROSE or len(entry.path) == 2:
                yield from _tables_named(entry)


def table_charts(top: Node, tables: Mapping[str, Table], layout: Layout) -> Iterator[Chart]:
    """Leaves out the tables that a card shows, and those that nothing uses.

    A table of rows has a chart for each of its numbers.
    """
    shown, used = tables_in_cards(layout), set(_tables_named(top))
    for table in (tables[e.key] for e in top["tables"].entries() if isinstance(e.raw, dict)):
        if table.key not in used or table in shown or len(table.lines) > _MOST_CELLS:
            continue
        for query in (Query(table, column) for column in columns_of(table) or [""]):
            if query.kind != "text" and len(query.axes) == 1:
                pairs = zip(table.lines, query.grid, strict=True)
                cells = ((line.key.text, text_of(name_of(cell))) for line, (cell,) in pairs)
                yield Chart(joined(": ", [table.label, column_label(query.column)]), tuple(cells))
