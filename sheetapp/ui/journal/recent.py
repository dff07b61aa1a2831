"""The journal's latest entries, under the sheet in a window that has room for them."""

from functools import partial

from sheetapp.i18n import tr
from sheetapp.ui.client import Client
from sheetapp.ui.dates import date_text
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph
from sheetapp.ui.widgets.layouts import CardFrame, clear, row, stack
from sheetapp.view.sheet.journal import JOURNAL, JournalEntryView

_MOST_WRITTEN = 2
_MOST_GAINS = 6
_LONGEST_TEXT = 500


class RecentEntries(CardFrame):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._journal: object = None
        self._written, self._gains = stack(gap=2), stack(gap=4)
        opening = partial(client.show_journal, True)
        open_button = Button(
            tr("Open the journal"), opening, icon="notebook-pen", look="quiet", height=24
        )
        self._columns = row(stack(self._written, None), stack(self._gains, None), gap=28)
        heading = row(Caps(JOURNAL), None, open_button)
        stack(heading, self._columns, on=self, gap=4, pad=(13, 8, 13, 12))

    def refresh(self) -> None:
        shown = self._client.mine.shown
        if self.isHidden() or shown is None or shown.character.journal is self._journal:
            return
        self._journal = shown.character.journal
        clear(self._written)
        clear(self._gains)
        written, _ = self._client.views.journal("written", most=_MOST_WRITTEN)
        gains, _ = self._client.views.journal("gains", most=_MOST_GAINS)
        for entry in written:
            text = entry.text[:_LONGEST_TEXT] + ("…" if entry.text[_LONGEST_TEXT:] else "")
            self._written.addLayout(row(Label(entry.title, "heading"), _date(entry), None))
            self._written.addWidget(Paragraph(" ".join(text.split()), "written"))
            self._written.addSpacing(6)
        for entry in gains:
            amount = Label(entry.title, "strong", entry.tone)
            self._gains.addLayout(row(amount, Label(entry.text), None, _date(entry)))
        self._columns.setStretch(0, 2 * bool(written))
        self._columns.setStretch(1, int(bool(gains)))


def _date(entry: JournalEntryView) -> Label:
    return Label(date_text(entry.day) if entry.day else entry.date_text, "small", "quiet")
