"""A lookup table on a card. It is one label, because a widget for each cell would be slow."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text
from sheetapp.ui import theme
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.labels import Caps, Paragraph, escaped
from sheetapp.ui.widgets.layouts import stack
from sheetapp.view.sheet.lookup_tables import LookupTableView


class LookupTable(QWidget):
    def __init__(self, view: LookupTableView) -> None:
        super().__init__()
        grid = Paragraph("", "small")
        grid.setTextFormat(Qt.TextFormat.RichText)
        lines = [_line(view, view.headings, "quiet")] if view.headings else []
        lines += (_line(view, row, "ink") for row in view.rows)
        style = "border-collapse: collapse"
        grid.setText(f'<table width="100%" style="{style}">{"".join(lines)}</table>')
        stack(*([Caps(view.label)] if view.label else []), grid, on=self, gap=2)


def _line(view: LookupTableView, cells: Sequence[Text], colour: str) -> str:
    style = (
        f"color: {theme.colour(colour).name()}; padding: {px(2)}px {px(4)}px;"
        f"border-bottom: 1px solid {theme.colour('edge').name()};"
    )
    # Beside a column of text, the short columns take no more room than they need.
    short = 'align="center"' + ("" if all(view.is_short[1:]) else ' width="1%"')
    drawn = (
        f'<td {short} style="{style} white-space: nowrap">{escaped(cell)}</td>'
        if is_short
        else f'<td style="{style}">{escaped(cell)}</td>'
        for cell, is_short in zip(cells, view.is_short, strict=True)
    )
    return f"<tr>{''.join(drawn)}</tr>"
