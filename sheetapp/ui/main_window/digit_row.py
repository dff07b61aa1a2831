"""Ctrl with a key of the digit row, on layouts where its digit needs Shift, such as AZERTY."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

# The system's codes for the keys 1 to 9 and 0, whatever they type.
DIGIT_CODES = {
    "win32": tuple(range(2, 12)),
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
}.get(sys.platform, tuple(range(10, 20)))


class DigitRow(QObject):
    """An event filter that triggers the window's action for Ctrl and that digit."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or (digit := _digit(event)) is None:
            return False
        # Accepting the override keeps AZERTY's 6 from being Ctrl+-.
        event.accept()
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            for action in self._window.actions():
                if QKeySequence(f"Ctrl+{digit}") in action.shortcuts():
                    action.trigger()
        return True


def _digit(event: QKeyEvent) -> int | None:
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    only_control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
    if only_control and code in DIGIT_CODES and not Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
        return (DIGIT_CODES.index(code) + 1) % 10
    return None
