"""The roll log, for a list view."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client

_ROOT = QModelIndex()


class LogModel(QAbstractListModel):
    def __init__(self, client: Client, parent: QObject) -> None:
        super().__init__(parent)
        self._client = client
        self.entries = client.shown_log
        client.on(self._follow, Topic.LOG)

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        return self.entries[index.row()].plain_text if role == Qt.ItemDataRole.DisplayRole else None

    def _follow(self) -> None:
        """One new roll is told as that, so that the selection stays where it is."""
        old, new = self.entries, self._client.shown_log
        kept = len(new) - 1
        if new and new[0] is not next(iter(old), None) and new[1:] == old[:kept]:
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
