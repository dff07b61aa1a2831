"""A window beside the main one, such as the editor's or the compendium's."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from sheetapp.ui.widgets.reading_order import move_focus

Shortcuts: TypeAlias = Mapping[str, Callable[[], object]]
"""What keys do. Several keys that do the same are separated by spaces."""


class SideWindow(QWidget):
    def __init__(self, main: QWidget) -> None:
        super().__init__(main, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shortcuts: Shortcuts = {}

    def set_shortcuts(self, shortcuts: Shortcuts) -> None:
        self._shortcuts = {each: run for keys, run in shortcuts.items() for each in keys.split()}

    def event(self, event: QEvent) -> bool:
        """QShortcut would not do: on macOS the main window's menus get these keys before it."""
        if isinstance(event, QKeyEvent) and (run := self._shortcut(event)):
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                run()
            return True
        return super().event(event)

    def _shortcut(self, event: QKeyEvent) -> Callable[[], object] | None:
        # Some layouts need Shift for a digit or a plus.
        keys = QKeySequence(event.keyCombination()).toString()
        return self._shortcuts.get(keys) or self._shortcuts.get(keys.replace("Shift+", ""))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus([self], self.focusWidget(), forward)
