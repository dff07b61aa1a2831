"""One window for each data folder. A later launch leaves its files in an inbox, and ends."""

import json
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from sheetapp.i18n import Problem, tr
from sheetapp.storage.disk.files import write_new
from sheetapp.storage.disk.folders import DataFolder

if sys.platform == "win32":
    import ctypes

_PATIENCE_SECONDS = 10
_ANY_PROCESS = -1


class SingleInstance(QObject):
    handed = Signal(list)

    def __init__(self, data: DataFolder) -> None:
        super().__init__()
        self._data = data
        self._lock = QLockFile(str(data.window_lock))
        # However old it is, a lock is stale only when its process has gone.
        self._lock.setStaleLockTime(0)

    def claim(self, files: Sequence[Path]) -> bool:
        """False when the window that is already open has taken the files."""
        if self.try_lock():
            return True
        if sys.platform == "win32":
            # Windows lets only the program that the player has just started bring a window up.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        request = self._data.inbox / f"{time.time_ns()}-{os.getpid()}.json"
        write_new(request, json.dumps([str(path.absolute()) for path in files]).encode())
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while request.exists():
            # The other window may have been closing.
            if self.try_lock():
                request.unlink(missing_ok=True)
                return True
            if time.monotonic() > deadline:
                request.unlink(missing_ok=True)
                raise Problem(
                    tr(
                        "Sheetapp is already open on {path}, but does not answer. If it is not, "
                        "remove window.lock there.",
                        path=str(self._data.root),
                    )
                )
            time.sleep(0.03)
        return False

    def listen(self) -> None:
        if self._data.inbox.is_dir():
            watcher = QFileSystemWatcher([str(self._data.inbox)], self)
            watcher.directoryChanged.connect(self._collect)
            self._collect()

    def release(self) -> None:
        self._lock.unlock()

    def try_lock(self) -> bool:
        """A folder that cannot hold a lock does not stop the launch: saving will report it."""
        with suppress(OSError):
            self._data.inbox.mkdir(parents=True, exist_ok=True)
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        # A data folder that was copied while in use has a lock that names a running process.
        # Qt removes the file only if no process holds it. An empty one is still being made.
        with suppress(OSError):
            if Path(self._lock.fileName()).stat().st_size and self._lock.removeStaleLockFile():
                return self._lock.tryLock(0)
        return False

    def _collect(self) -> None:
        for request in sorted(self._data.inbox.glob("*.json")):
            with suppress(OSError, ValueError, TypeError):
                content = request.read_bytes()
                request.unlink()
                self.handed.emit([Path(name) for name in json.loads(content)])
