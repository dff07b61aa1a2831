"""The shown character's journal, the latest entry first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.play.commands.journal import AddEntry
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.journal.entries import EntryWidget
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.choices import Segments
from sheetapp.ui.widgets.labels import Label, Paragraph, show_or_hide
from sheetapp.ui.widgets.layouts import arrange, centred, clear, reveal, row, scrolling, stack
from sheetapp.ui.widgets.text_edits import TextBox
from sheetapp.view.sheet import journal
from sheetapp.view.sheet.journal import KINDS, JournalEntryView

_PAGE = 30
_WIDEST = 860


class JournalPage(QWidget):
    def __init__(self, client: Client, move_to_dock: Callable[[], object] | None = None) -> None:
        """Without `move_to_dock`, this is the dock's journal, which is narrow."""
        super().__init__()
        self._client, self._character, self._most = client, 0, _PAGE
        self._is_narrow = move_to_dock is None
        self._entries: dict[int, EntryWidget] = {}
        self._shown: dict[int, JournalEntryView] = {}
        self._name = Label("", "small", "quiet")
        self._new = Button(journal.NEW_ENTRY, self._add, icon="plus", look="solid", height=32)
        self._kind = Segments(tr("Show"), {str(key): label for key, label in KINDS.items()})
        self._kind.choose("all")
        self._kind.picked.connect(self._start_over)
        self._search = TextBox(journal.SEARCH_NAME, journal.SEARCH_PROMPT)
        self._search.textChanged.connect(self._start_over)
        self._empty = Paragraph("", "written", "quiet")
        self._more = Button("", self._show_more, icon="chevron-down", look="quiet")
        self._list = stack(gap=6)
        top, content = QWidget(), QWidget()
        side = 16 if move_to_dock else 8
        if move_to_dock:
            to_sheet = partial(client.show_journal, False)
            back = Button(journal.SHEET, to_sheet, icon="file-text", height=32)
            keep = icon_button("pin", tr("Keep beside the sheet"), move_to_dock, 32)
            keep.restyle("outline")
            title = stack(Label(journal.JOURNAL, "name"), self._name, gap=0)
            heading = row(title, None, keep, back, self._new, gap=6)
            stack(heading, row(self._kind, self._search), on=top, pad=(side, 10, side, 8))
        else:
            heading = row(self._name, None, self._new, pad=(4, 0, 0, 0))
            stack(heading, self._kind, self._search, on=top, gap=6, pad=(side, 0, side, 8))
        below = row(self._more, None)
        stack(self._empty, self._list, below, None, on=content, pad=(side, 2, side, 16))
        self._area = scrolling(content)
        self._area.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        content.setMaximumWidth(px(_WIDEST))
        stack(centred(top, _WIDEST), self._area, on=self, gap=0, grows=self._area)
        client.on(self._refresh, Topic.SHOWN)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        shown = self._client.mine.shown
        if not self.isVisible():
            return
        if (character := shown.key if shown else 0) != self._character:
            clear(self._list)
            self._entries, self._shown = {}, {}
            self._character, self._most = character, _PAGE
        self._new.setEnabled(shown is not None)
        if shown is None:
            self._name.show_text("")
            show_or_hide(self._empty, tr("Open a character to see their journal."))
            self._more.hide()
            return
        kind = next(key for key in KINDS if key == self._kind.chosen)
        views, more = self._client.views.journal(
            kind, self._search.text(), self._most, self._being_edited()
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
        show_or_hide(self._empty, "" if views else journal.why_empty(shown.sheet))
        self._more.relabel(journal.earlier_label(more))
        self._more.setHidden(not more)

    def _being_edited(self) -> int | None:
        focus = self.focusWidget()
        return next(
            (key for key, each in self._entries.items() if focus and each.isAncestorOf(focus)), None
        )

    def _start_over(self) -> None:
        self._most = _PAGE
        self._area.verticalScrollBar().setValue(0)
        self._refresh()

    def _show_more(self) -> None:
        self._most += _PAGE
        self._refresh()

    def _add(self) -> None:
        self._search.clear()
        if self._kind.chosen == "gains":
            self._kind.choose("all")
        self._start_over()
        known = set(self._entries)
        self._client.do(AddEntry(self._character))
        for new in self._entries.keys() - known:
            self._entries[new].title.setFocus()
            reveal(self._entries[new])
