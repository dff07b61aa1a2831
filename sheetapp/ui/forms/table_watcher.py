"""TableWatcher: follows the tables that a note may name."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer

from sheetapp.forms.form import FormContext
from sheetapp.forms.tables import TableLink, named_tables
from sheetapp.model.compendium.tables import Listed
from sheetapp.play.core.events import Topic
from sheetapp.play.tables import has_unread_packs, tables_for
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import AFTER_LAUNCH


class TableWatcher(QObject):
    """Gives a note the tables that it may name, without making a launch wait for the packs."""

    def __init__(self, parent: QObject, client: Client, changed: Callable[[], object]) -> None:
        super().__init__(parent)
        self.context, self._changed = FormContext(client.session, client.player), changed
        client.on(self._follow, Topic.PACKS, Topic.GAMES, Topic.SHOWN)

    def tables(self) -> Sequence[Listed]:
        if has_unread_packs(*self.context[:2]):
            QTimer.singleShot(AFTER_LAUNCH, self, self._read_packs)
            return ()
        return tables_for(*self.context[:2])

    def links_in(self, text: str) -> list[TableLink]:
        return named_tables(self.context, text) if self.tables() else []

    def _read_packs(self) -> None:
        tables_for(*self.context[:2])
        self._changed()

    def _follow(self) -> None:
        self._changed()
