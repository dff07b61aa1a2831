"""Whether the player is on the keyboard, which decides where the focus goes and if it shows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def uses_keyboard(widget: QWidget) -> bool:
    """Whether the player has moved the focus by key. One who has not needs no focus ring."""
    windows = [widget.window(), widget.window().parentWidget()]
    return any(w and w.testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange) for w in windows)


def note_keyboard(widget: QWidget) -> None:
    widget.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


def pass_focus(widget: QWidget) -> None:
    """A plain setFocus() would make Qt forget that the player is using the keyboard."""
    by_keys = uses_keyboard(widget)
    widget.setFocus()
    if by_keys:
        note_keyboard(widget)


def bring_to_front(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()
