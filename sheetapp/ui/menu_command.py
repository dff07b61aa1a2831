"""What a menu item or a shortcut is."""

from collections.abc import Callable

from PySide6.QtGui import QAction

from sheetapp.i18n import Text

Query = Callable[[], object]

ROLL_KEYS = tuple(f"Ctrl+{digit}" for digit in range(1, 10))


class MenuCommand(QAction):
    """An action that keeps its untranslated label, and can tell if it is enabled and ticked."""

    label: Text
    is_enabled: Query | None
    is_checked: Query | None


def plain(label: Text) -> str:
    """A menu's label, without its access key and its dots."""
    return str(label).replace("&", "").rstrip("… ")
