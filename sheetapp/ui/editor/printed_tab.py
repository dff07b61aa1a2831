"""The printed page of the game as it is now, blank or for the sample character."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.core.events import Topic
from sheetapp.ui.dialogs.paper_panel import PaperPanel
from sheetapp.ui.dialogs.paper_subjects import SubjectChooser
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.widgets.choices import Segments
from sheetapp.ui.widgets.layouts import stack


class _BlankOrSample(SubjectChooser):
    def __init__(self, client: EditorClient) -> None:
        super().__init__()
        self._editor = client.editor
        self._kind = Segments(tr("Sheets"), {"blank": tr("Blank"), "sample": tr("The sample")})
        self._kind.choose("blank")
        self._kind.picked.connect(self._follow)
        stack(self._kind, on=self)
        client.on(self._follow, Topic.EDITOR)

    def load(self, limit: int | None = None) -> list[Sheet | Game]:
        sheet = self._editor.printed_sample
        return [sheet.game if self._kind.chosen == "blank" else sheet]

    def showEvent(self, event: QShowEvent) -> None:
        self.changed.emit()

    def _follow(self) -> None:
        if self.isVisible():
            self.changed.emit()


def printed_tab(client: EditorClient) -> QWidget:
    return PaperPanel(client, tr("Printed page"), _BlankOrSample(client), printing=True)
