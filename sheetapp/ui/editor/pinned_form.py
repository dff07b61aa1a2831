"""A form that stays in view beside the sheet, such as Try it or the warnings."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Form, FormContext, FormSource
from sheetapp.i18n import Problem
from sheetapp.play.core.events import Topic
from sheetapp.ui import theme
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Icon
from sheetapp.ui.widgets.layouts import row


class PinnedForm(QWidget):
    """A form in a box of its own, which is hidden while the form has no parts or no subject."""

    def __init__(
        self, client: EditorClient, source: FormSource, draft: dict[str, str], accent: str = ""
    ) -> None:
        super().__init__()
        self._source, self._accent = source, accent
        self.view = FormView(client, FormSource(source.name, self._build), draft)
        icon = [Icon("triangle-alert", accent)] if accent else []
        row(*icon, self.view, on=self, gap=10, pad=(13, 9, 13, 10), grows=self.view)
        self.view.rebuilt.connect(self._follow_form)
        client.on(self._refresh_if_hidden, Topic.EDITOR)
        if not any(self.view.form.parts):
            self.hide()

    def _build(self, context: FormContext) -> Form:
        try:
            return self._source.build(context)
        except Problem:
            return Form("", ())

    def _refresh_if_hidden(self) -> None:
        if self.isHidden():
            self.view.refresh()

    def _follow_form(self) -> None:
        self.setAccessibleName(str(self.view.form.title))
        if self.isHidden() == any(self.view.form.parts):
            self.setVisible(self.isHidden())

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge = (theme.tint(self._accent), "amber") if self._accent else ("card", "rule")
        with paint.painter_on(self) as painter:
            paint.box(painter, self.rect(), px(11), fill, edge)
