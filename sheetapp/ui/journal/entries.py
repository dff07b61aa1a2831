"""An entry of the journal: one that the player writes, or a note of a gain or a loss."""

from functools import partial

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Click, Input
from sheetapp.forms.journal import own_entry_controls
from sheetapp.i18n import tr
from sheetapp.play.commands.journal import ChangeEntry
from sheetapp.ui.client import Client
from sheetapp.ui.dates import as_qdate, date_text
from sheetapp.ui.forms.form import run_click
from sheetapp.ui.forms.links import LinkButtons
from sheetapp.ui.typing_runs import Typing
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.calendar import plain_calendar
from sheetapp.ui.widgets.labels import Label, set_colour, set_tip
from sheetapp.ui.widgets.layouts import CardFrame, row, stack, titled
from sheetapp.ui.widgets.popover import Popover
from sheetapp.ui.widgets.text_edits import LineEdit, NotesEdit
from sheetapp.view.sheet.journal import DATE, JournalEntryView


class EntryWidget(QWidget):
    def __init__(
        self, client: Client, character: int, view: JournalEntryView, is_narrow: bool
    ) -> None:
        super().__init__()
        self._client, self._view = client, view
        self._command = partial(ChangeEntry, character, view.id)
        self._date = Button("", self._ask_date, look="quiet", name=DATE, height=22, role="small")
        title, text, removal = own_entry_controls(character, view)
        run = partial(run_click, client, removal.click or Click(), self)
        remove = icon_button(removal.icon, removal.name, run)
        self.title: LineEdit | Label
        self._text: LineEdit | NotesEdit
        self._links: LinkButtons | None = None
        if title:
            self.title = LineEdit(title.view.name, "bare", "heading" if is_narrow else "title")
            self._text = NotesEdit(text.view.name, 2 if is_narrow else 3, 400)
            self.title.returnPressed.connect(self._text.setFocus)
            self._store_typing(self.title, title, "title")
            card = CardFrame()
            if is_narrow:
                foot = row(None, self._date, remove, gap=2)
                whole = stack(self.title, self._text, foot, on=card, gap=2, pad=(10, 8, 6, 4))
            else:
                written = titled(self.title, self._text, row(self._date, remove, gap=2))
                whole = stack(written, on=card, pad=(18, 12, 10, 12))
            self._links = LinkButtons(whole, client)
            stack(card, on=self)
        else:
            self.title = Label("", "strong")
            self._text = LineEdit(text.view.name, "bare", "written")
            set_colour(self._text, "edge", QPalette.ColorRole.PlaceholderText)
            if is_narrow:
                below = row(self._text, self._date, remove, gap=2)
                stack(self.title, below, on=self, gap=0, pad=(12, 0, 6, 0))
            else:
                parts = self.title, self._text, self._date, remove
                row(*parts, on=self, gap=2, pad=(20, 0, 10, 0)).insertSpacing(1, 8)
        self._store_typing(self._text, text, "text")

    def _store_typing(self, box: LineEdit | NotesEdit, edited: Input, key: str) -> None:
        assert edited.write is not None
        box.setPlaceholderText(str(edited.placeholder))
        write, stored = edited.write, lambda: str(getattr(self._view, key))
        Typing(self._client, box, lambda text, run: write(text, run, None), stored)

    def show_view(self, view: JournalEntryView) -> None:
        self._view = view
        if isinstance(self.title, Label):
            self.title.show_text(view.title, view.tone)
            set_tip(self.title, view.title)
        else:
            self.title.show_text(str(view.title))
        self._text.show_text(view.text)
        if self._links:
            self._links.show_text(view.text)
        when = date_text(view.day) if view.day else view.date_text or str(tr("No date"))
        self._date.present(label=when)
        self._date.setAccessibleDescription(when)

    def _ask_date(self) -> None:
        popover, calendar = Popover(self._date, DATE, width=330), plain_calendar()
        if self._view.day:
            calendar.setSelectedDate(as_qdate(self._view.day))

        def take(day: QDate) -> None:
            popover.close()
            self._client.do(self._command({"date": day.toString(Qt.DateFormat.ISODate)}))

        calendar.clicked.connect(take)
        calendar.activated.connect(take)
        popover.body.addWidget(calendar)
        popover.open(calendar)
