"""Tells when the author has stopped typing in a box."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from sheetapp.ui.deferring import single_shot

_PAUSE = 500
"""In milliseconds."""
_ENDINGS = QEvent.Type.FocusOut, QEvent.Type.MouseButtonPress
_LAST_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter


class TypingPause(QObject):
    """A click or Enter ends the typing before it is handled, so it meets up-to-date controls."""

    def __init__(self, parent: QObject, stopped: Callable[[], object]) -> None:
        super().__init__(parent)
        self._stopped, self._timer = stopped, single_shot(self, self._stop)
        self._watched: set[QObject] = set()

    def wait(self, box: QWidget | None) -> None:
        """Call it for each key. A screen reader can set the text of a box without the focus."""
        self._timer.start(_PAUSE if box else 0)
        # Some buttons take no focus, so the box would not hear of a click on them.
        for each in (box, box.window().windowHandle()) if box else ():
            self._watched.add(each)
            each.installEventFilter(self)

    def _stop(self) -> None:
        self._timer.stop()
        watched, self._watched = self._watched, set()
        for each in filter(isValid, watched):
            each.removeEventFilter(self)
        self._stopped()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ENDINGS or (isinstance(event, QKeyEvent) and event.key() in _LAST_KEYS):
            self._stop()
        return False
