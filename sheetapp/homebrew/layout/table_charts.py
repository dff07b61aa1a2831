"""Charts in a page's footer for small tables of numbers, which a player with a pencil needs."""

from collections.abc import Iterator, Mapping

from sheetapp.homebrew.formulas.queries import Query, columns_of
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import joined
from sheetapp.model.game.layout import Layout, LookupTable
from sheetapp.model.game.teaching import Chart
from sheetapp.model.tables.drawing import column_label, name_of, text_of
from sheetapp.model.tables.table import Table

_MOST_CELLS = 12


def tables_in_cards(layout: Layout) -> list[Table]:
    cards = (card for row in layout.rows for column in row for card in column.cards)
    return [b.table for card in cards for b in card.blocks if isinstance(b, LookupTable)]


def table_charts(section: Node, tables: Mapping[str, Table], layout: Layout) -> Iterator[Chart]:
    """Leaves out the tables that a card shows. One of rows has a chart for each of its numbers."""
    shown = tables_in_cards(layout)
    for table in (tables[node.key] for node in section.entries() if isinstance(node.raw, dict)):
        if table in shown or len(table.lines) > _MOST_CELLS:
            continue
        for query in (Query(table, column) for column in columns_of(table) or [""]):
            if query.kind != "text" and len(query.axes) == 1:
                pairs = zip(table.lines, query.grid, strict=True)
                cells = ((line.key.text, text_of(name_of(cell))) for line, (cell,) in pairs)
                yield Chart(joined(": ", [table.label, column_label(query.column)]), tuple(cells))
