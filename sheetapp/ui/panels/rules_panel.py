"""The dock with the rules of the game in view."""

from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import FormSource
from sheetapp.forms.rules import rules_form
from sheetapp.i18n import tr
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.widgets.labels import Paragraph
from sheetapp.ui.widgets.layouts import scrolling, stack


class RulesPanel(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        source = FormSource("rules", lambda context: rules_form(client.game, context))
        self._title, self._view = Paragraph("", "title"), FormView(client, source, {})
        self._view.rebuilt.connect(self._show_title)
        self._show_title()
        stack(self._title, self._view, None, on=(content := QWidget()), pad=(12, 0, 14, 14))
        stack(scrolling(content, sideways=False, name=tr("Rules")), on=self)

    def _show_title(self) -> None:
        self._title.show_text(self._view.form.title, self._view.form.accent)
