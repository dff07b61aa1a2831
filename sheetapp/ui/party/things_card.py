"""The card for the party's own money, items, counters and clocks."""

from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import FormSource
from sheetapp.forms.party.things import things_form, things_tools
from sheetapp.model.party.things import THE_PARTYS_OWN
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import CardFrame, row, scrolling, stack


class ThingsCard(CardFrame):
    """It follows the party at the table by itself, and scrolls where its room is short."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.setAccessibleName(str(THE_PARTYS_OWN))
        tools = FormView(client, FormSource("things tools", things_tools), {})
        heading = row(Caps(THE_PARTYS_OWN), None, tools)
        area = scrolling(content := QWidget(), sideways=False)
        stack(heading, area, on=self, gap=2, pad=(12, 8, 10, 8), grows=area)
        stack(FormView(client, FormSource("things", things_form), {}), None, on=content, gap=0)
