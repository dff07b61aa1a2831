"""What an opened line of the log shows."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import joined
from sheetapp.play.commands.roll_notes import INTO_JOURNAL, PutRollInJournal, entry_key
from sheetapp.play.log_lines import byline, log_line, working_lines
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.ui.client import Client
from sheetapp.ui.tray.change_grid import ChangeGrid
from sheetapp.ui.widgets.button import icon_button
from sheetapp.ui.widgets.labels import Paragraph
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.view.rolls.changes import change_lines

LINE_HEIGHT = 25


class LogDetails(QWidget):
    """It covers the whole row, and leaves room at its top for the line itself."""

    def __init__(self, client: Client, entry: LogEntry, repeats_headline: bool) -> None:
        super().__init__()
        self.entry = entry
        lines = stack(on=self, gap=2, pad=(10, LINE_HEIGHT, 2, 3))
        if repeats_headline:
            lines.addWidget(Paragraph(entry.headline, "small_strong", log_line(entry).tone))
        if entry.changes:
            lines.addWidget(ChangeGrid(change_lines(entry.changes)))
        if entry.lines:
            lines.addWidget(Paragraph(joined("\n", working_lines(entry)), "small", "quiet"))
        about = Paragraph(byline(entry), "tiny", "quiet")
        note = partial(client.do, PutRollInJournal(entry_key(entry)))
        lines.addLayout(row(about, icon_button("notebook-pen", INTO_JOURNAL, note), grows=about))
