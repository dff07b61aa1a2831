"""Has the workspace look at its files when another program may have changed them."""

import os

from PySide6.QtCore import QFileSystemWatcher, QObject

from sheetapp.play.core.events import Topic
from sheetapp.play.files.workspace import Workspace
from sheetapp.ui.deferring import single_shot

# Long enough for another program to finish writing.
_SETTLE_MS = 200


class FileWatcher(QFileSystemWatcher):
    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._settle = single_shot(self, workspace.look_at_files)
        self.fileChanged.connect(self.look_soon)
        self.directoryChanged.connect(self.look_soon)
        workspace.session.events.subscribe(Topic.FILES, self._watch)

    def look_soon(self) -> None:
        if not self._settle.isActive():
            self._settle.start(_SETTLE_MS)

    def _watch(self, _: None) -> None:
        wanted = {str(path) for path in self._workspace.watched if os.access(path, os.R_OK)}
        watched = {*self.files(), *self.directories()}
        if watched - wanted:
            self.removePaths(list(watched - wanted))
        if wanted - watched:
            self.addPaths(list(wanted - watched))
            self.look_soon()
