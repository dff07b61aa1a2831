"""Runs work later, from Qt's event loop."""

from collections.abc import Callable
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QDialog

# Weak, since a timer whose owner is deleted never fires.
_unfinished: WeakValueDictionary[object, Callable[[], None]] = WeakValueDictionary()

AFTER_LAUNCH = 400
"""How many milliseconds to put off work that a launch must not wait for."""


def defer(owner: QObject, work: Callable[[], object]) -> None:
    """For work that handles events of its own, as a progress bar or a modal dialog does.

    Those events may delete the sender, and Qt would return into freed memory. Keys that were
    typed ahead come before the work: they may ask for it again, or close its owner.
    """

    def run() -> None:
        try:
            if not (isinstance(owner, QDialog) and owner.isHidden()):
                work()
        finally:
            del _unfinished[work]

    if work not in _unfinished:
        _unfinished[work] = run
        QTimer.singleShot(0, owner, run)


def single_shot(parent: QObject, work: Callable[[], object]) -> QTimer:
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.timeout.connect(work)
    return timer
