"""An unexpected exception is logged and shown, and the edits are saved."""

import sys
import traceback
from contextlib import suppress
from types import TracebackType

from sheetapp import __version__
from sheetapp.i18n import tr
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.disk.files import Unwritable, write_atomic

_MOST_LOG_BYTES = 500_000


class CrashHandler:
    """For `sys.excepthook`, which PySide calls for an exception in a slot or an event."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        stores = self._workspace.stores
        report = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            sys.stderr.write(report)
        now = self._workspace.session.now()
        log = stores.data.error_log
        with suppress(OSError, Unwritable):
            earlier = log.read_bytes()[-_MOST_LOG_BYTES:] if log.exists() else b""
            entry = f"{now:%Y-%m-%d %H:%M:%S} Sheetapp {__version__}\n{report}\n"
            log.parent.mkdir(parents=True, exist_ok=True)
            write_atomic(log, earlier + entry.encode(errors="replace"))
        text = tr(
            "Something went wrong inside Sheetapp ({error}). The details are in {path}.",
            error=f"{kind.__name__}: {error}"[:200],
            path=str(log),
        )
        stores.notices.complain(text, key=self)
        self._workspace.save_all()
