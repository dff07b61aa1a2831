"""The right of the editor: the form for whatever is selected."""

from PySide6.QtWidgets import QLineEdit, QWidget

from sheetapp.editor.inspectors import inspector
from sheetapp.editor.notes import selection_notes
from sheetapp.editor.rolls.try_it import try_it
from sheetapp.forms.form import FormSource
from sheetapp.i18n import tr
from sheetapp.play.core.events import Topic
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.pinned_form import PinnedForm
from sheetapp.ui.editor.steady import SteadyForm, steady_scrolling
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.layouts import discard, stack
from sheetapp.ui.widgets.reading_order import first_tab_stop

_WIDTH = 400


class Inspector(QWidget):
    def __init__(self, client: EditorClient) -> None:
        super().__init__()
        self._client, self._name = client, ""
        self._view: FormView | None = None
        self._body = stack(None, on=(content := QWidget()), gap=0, pad=(14, 12, 14, 12))
        self._area = steady_scrolling(content)
        self._area.setAccessibleName(str(tr("Settings of the selection")))
        self._draft: dict[str, str] = {}
        """The form and Try it share it, because the odds follow the stat that is being tried."""
        self._shown_draft = {**self._draft}
        client.on(self._follow_selection, Topic.EDITOR)
        source = FormSource("try it", lambda context: try_it(context, client.editor.selection))
        self._try_it = PinnedForm(client, source, self._draft)
        self._try_it.view.rebuilt.connect(self._follow_draft)
        notes = PinnedForm(client, FormSource("notes", selection_notes), {}, "gold")
        foot = stack(notes, self._try_it, pad=(14, 0, 14, 12))
        stack(self._area, foot, on=self, gap=0, grows=self._area)
        self.setFixedWidth(px(_WIDTH))
        self._follow_selection()

    def _follow_selection(self) -> None:
        source = inspector(self._client.editor)
        if source.name == self._name:
            return
        old, self._name = self._view, source.name
        focus = self.window().focusWidget()
        self._draft.clear()
        self._shown_draft = {}
        self._view = SteadyForm(self._client, source, self._draft)
        self._view.rebuilt.connect(self._follow_draft)
        self._body.insertWidget(0, self._view)
        self._view.show()
        if old:
            if focus and old.isAncestorOf(focus):
                self.enter()
            discard(old)
        self._area.verticalScrollBar().setValue(0)

    def _follow_draft(self) -> None:
        if self._view and self._draft != self._shown_draft:
            self._shown_draft = {**self._draft}
            self._view.refresh()
            self._try_it.view.refresh()

    def enter(self) -> None:
        """Gives the keyboard to the first control. If that is the name, typing replaces it."""
        if first := first_tab_stop(self):
            pass_focus(first)
            if isinstance(first, QLineEdit):
                first.selectAll()
