"""The dialog for Print and Export PDF."""

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.ui.client import Client
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.dialogs.paper_panel import PaperPanel
from sheetapp.ui.dialogs.paper_subjects import Subjects
from sheetapp.ui.widgets.layouts import stack
from sheetapp.view.party.fight import FightView


class PaperDialog(Dialog):
    def __init__(
        self, parent: QWidget, client: Client, printing: bool, roster: FightView | None = None
    ) -> None:
        title = tr("Print") if printing else tr("Export PDF")
        super().__init__(parent, title)
        self._panel = PaperPanel(client, title, Subjects(client, roster), printing)
        self._panel.finished.connect(self.accept)
        stack(self._panel, on=self)
        self.resize(self.fitted(860, 700))
        self._panel.setFocus()

    def reject(self) -> None:
        """Closing deletes the dialog, so it is ignored while the pages are being made."""
        if not self._panel.is_working:
            super().reject()
