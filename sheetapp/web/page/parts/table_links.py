"""Buttons under a note for the tables that it names."""

from sheetapp.forms.form import ALL_FORMS
from sheetapp.forms.tables import named_tables
from sheetapp.view.sheet.controls import TextControl
from sheetapp.view.sheet.entries import EntryView
from sheetapp.web.page.parts.controls import button, chips, icon
from sheetapp.web.page.parts.nodes import Node, tap
from sheetapp.web.page.parts.screen import Screen


def with_table_links(screen: Screen, view: EntryView, drawn: Node) -> Node:
    if not (isinstance(view.control, TextControl) and view.control.multiline):
        return drawn
    links = [
        button("chip", tap(roll, closes=ALL_FORMS), icon("scroll-text"), label, aria_label=name)
        for label, name, roll in named_tables(screen.form_context, view.value)
    ]
    return [*drawn, chips(*links)] if links else drawn
