"""The roll log, for a list view."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from sheetapp.play.core.events import Topic
from sheetapp.play.log_lines import LogLine, log_line
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.ui.client import Client

_ROOT = QModelIndex()


def _has_several_rollers(entries: list[LogEntry]) -> bool:
    return any(each.party or each.who != entries[0].who for each in entries)


class LogModel(QAbstractListModel):
    def __init__(self, client: Client, parent: QObject) -> None:
        super().__init__(parent)
        self._client = client
        self.entries = client.shown_log
        self._names_rollers = _has_several_rollers(self.entries)
        client.on(self._follow, Topic.LOG)

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def line(self, row: int) -> LogLine:
        return log_line(self.entries[row], self._names_rollers)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        return self.entries[index.row()].plain_text if role == Qt.ItemDataRole.DisplayRole else None

    def _follow(self) -> None:
        """One new roll is told as that, so that the selection stays where it is."""
        old, new = self.entries, self._client.shown_log
        kept, self._names_rollers = len(new) - 1, _has_several_rollers(new)
        is_amended = len(old) == len(new) == 1
        if new and not is_amended and new[0] is not next(iter(old), None) and new[1:] == old[:kept]:
            if len(old) > kept:
                self.beginRemoveRows(_ROOT, kept, len(old) - 1)
                del old[kept:]
                self.endRemoveRows()
            self.beginInsertRows(_ROOT, 0, 0)
            self.entries = new
            self.endInsertRows()
        elif new and len(new) == len(old):
            self.entries = new
            self.dataChanged.emit(self.index(0), self.index(kept))
        else:
            self.beginResetModel()
            self.entries = new
            self.endResetModel()
