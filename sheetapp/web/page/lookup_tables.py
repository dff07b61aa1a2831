"""A lookup table on a card."""

from collections.abc import Sequence

from sheetapp.i18n import Text
from sheetapp.view.sheet.lookup_tables import LookupTableView
from sheetapp.web.page.controls import caps
from sheetapp.web.page.nodes import Node, node


def lookup_table(view: LookupTableView) -> Node:
    def line(tag: str, cells: Sequence[Text]) -> Node:
        pairs = zip(cells, view.is_short, strict=True)
        return node("tr", *(node(tag + ".short" * is_short, cell) for cell, is_short in pairs))

    head = line("th", view.headings) if view.headings else None
    grid = node("table", node("tbody", head, *(line("td", row) for row in view.rows)))
    return node("div.lookup", caps(view.label) if view.label else None, grid)
