"""The dialog that shows the progress of long work, and can cancel it."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from sheetapp.i18n import Text, tr
from sheetapp.storage.progress import Cancelled, Progress

SECONDS_BEFORE_SHOWING = 0.3


@contextmanager
def showing_progress(parent: QWidget | None = None, *, at_once: bool = False) -> Iterator[Progress]:
    """Short work shows nothing and handles no events. The parent defaults to the active window."""
    due = monotonic() + (0 if at_once else SECONDS_BEFORE_SHOWING)
    dialog: QProgressDialog | None = None

    def progress(step: Text, done: int, total: int) -> None:
        nonlocal dialog
        if monotonic() < due:
            return
        if dialog is None:
            dialog = QProgressDialog(parent or QApplication.activeWindow())
            dialog.setCancelButtonText(str(tr("Cancel")))
            dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            dialog.setAutoReset(False)
        dialog.setLabelText(str(step))
        dialog.setMaximum(total)
        dialog.show()
        dialog.setValue(done)
        QApplication.processEvents()
        if dialog.wasCanceled():
            raise Cancelled

    try:
        yield progress
    finally:
        if dialog:
            dialog.reset()
            dialog.deleteLater()
