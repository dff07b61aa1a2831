"""The shown character's journal, the latest entry first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.forms import form, journal
from sheetapp.forms.form import Click, Form, FormContext, FormSource, Row
from sheetapp.i18n import tr
from sheetapp.model.values.records import records
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.journal.entries import EntryWidget
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Label, Paragraph, show_or_hide
from sheetapp.ui.widgets.layouts import arrange, centred, clear, reveal, row, scrolling, stack
from sheetapp.view.sheet.journal import JOURNAL, SHEET, JournalEntryView

_PAGE = 30
_WIDEST = 860


class JournalPage(QWidget):
    def __init__(self, client: Client, move_to_dock: Callable[[], object] | None = None) -> None:
        """Without `move_to_dock`, this is the dock's journal, which is narrow."""
        super().__init__()
        self._client, self._character = client, 0
        self._is_narrow = move_to_dock is None
        self._entries: dict[int, EntryWidget] = {}
        self._shown: dict[int, JournalEntryView] = {}
        self._name = Label("", "small", "quiet")
        self._new = Button(journal.NEW_ENTRY, self._add, icon="plus", look="solid", height=32)
        self._filter = FormView(client, FormSource("journal", self._filter_form), {})
        self._filtered_by: dict[str, str] = {}
        self._filter.rebuilt.connect(self._follow_filter)
        self._earlier: form.Button | None = None
        self._empty = Paragraph("", "written", "quiet")
        self._more = Button("", self._show_more, icon="chevron-down", look="quiet")
        self._list = stack(gap=6)
        top, content = QWidget(), QWidget()
        side = 16 if move_to_dock else 8
        if move_to_dock:
            to_sheet = partial(client.show_journal, False)
            back = Button(SHEET, to_sheet, icon="file-text", height=32)
            keep = icon_button("pin", tr("Keep beside the sheet"), move_to_dock, 32)
            keep.restyle("outline")
            title = stack(Label(JOURNAL, "name"), self._name, gap=0)
            heading = row(title, None, keep, back, self._new, gap=6)
            stack(heading, self._filter, on=top, pad=(side, 10, side, 8))
        else:
            heading = row(self._name, None, self._new, pad=(4, 0, 0, 0))
            stack(heading, self._filter, on=top, gap=6, pad=(side, 0, side, 8))
        below = row(self._more, None)
        stack(self._empty, self._list, below, None, on=content, pad=(side, 2, side, 16))
        self._area = scrolling(content)
        self._area.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        content.setMaximumWidth(px(_WIDEST))
        stack(centred(top, _WIDEST), self._area, on=self, gap=0, grows=self._area)
        client.on(self._refresh, Topic.SHOWN)

    def _filter_form(self, context: FormContext) -> Form:
        parts = journal.kind_input(context), journal.SEARCH
        return Form("", parts if self._is_narrow else [Row(parts)])

    @property
    def _context(self) -> FormContext:
        return FormContext(self._client.session, self._client.player, self._filter.draft)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        shown = self._client.mine.shown
        if not self.isVisible():
            return
        if (character := shown.key if shown else 0) != self._character:
            clear(self._list)
            self._entries, self._shown, self._character = {}, {}, character
        self._new.setEnabled(shown is not None)
        if shown is None:
            self._name.show_text("")
            show_or_hide(self._empty, tr("Open a character to see their journal."))
            self._more.hide()
            return
        views, self._earlier, why_empty = journal.own_listing(
            self._context, _PAGE, self._being_edited()
        )
        by_id = {each.id: each for each in views}
        make = partial(EntryWidget, self._client, shown.key, is_narrow=self._is_narrow)
        self._entries = arrange(self._list, self._entries, by_id, lambda key: make(by_id[key]))
        for key, each in by_id.items():
            if each != self._shown.get(key):
                self._entries[key].show_view(each)
                self._entries[key].show()
        self._shown = by_id
        self._name.show_text(shown.title)
        show_or_hide(self._empty, why_empty)
        self._more.relabel(self._earlier.label if self._earlier else "")
        self._more.setHidden(not self._earlier)

    def _being_edited(self) -> int | None:
        focus = self.focusWidget()
        keys = (key for key, each in self._entries.items() if focus and each.isAncestorOf(focus))
        return next(keys, None)

    def _follow_filter(self) -> None:
        if self._filtered_by != self._filter.draft:
            self._filtered_by = dict(self._filter.draft)
            self._area.verticalScrollBar().setValue(0)
            self._refresh()

    def _show_more(self) -> None:
        if self._earlier and self._earlier.click:
            for draft in (self._filter.draft, self._filtered_by):
                draft.update(self._earlier.click.sets)
            self._refresh()

    def _add(self) -> None:
        known = {each.id for each in records(self._context.sheet.character, "journal")}
        self._filter.click(journal.add_button(self._context).click or Click(), self)
        for new in self._entries.keys() - known:
            self._entries[new].title.setFocus()
            reveal(self._entries[new])
