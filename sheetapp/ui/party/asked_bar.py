"""The line that names the players who are still to throw a group test."""

from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import FormContext
from sheetapp.forms.party.everyone import ASKED
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.widgets.labels import Label
from sheetapp.ui.widgets.layouts import row


class AskedBar(QWidget):
    """Hides itself while nobody is asked."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client, self._title = client, Label("", "strong", "teal")
        buttons = FormView(client, ASKED, {})
        row(self._title, buttons, on=self, gap=8, grows=buttons)
        self._refresh()
        client.on(self._refresh, Topic.PARTY, Topic.LOG)

    def _refresh(self) -> None:
        form = ASKED.build(FormContext(self._client.session, self._client.player))
        self._title.show_text(form.title)
        # A widget that is shown before it has a parent would flash up as a window.
        if self.parentWidget() or not form.parts:
            self.setVisible(bool(form.parts))
