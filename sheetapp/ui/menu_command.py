"""What a menu item or a shortcut is."""

from collections.abc import Callable

from msgspec import Struct

from sheetapp.i18n import Text

Query = Callable[[], object]

ROLL_KEYS = tuple(f"Ctrl+{digit}" for digit in range(1, 10))


class MenuCommand(Struct, frozen=True):
    label: Text
    run: Callable[[], object]
    keys: list[str]
    enabled: Query | None
    checked: Query | None


def plain(label: Text) -> str:
    """A menu's label, without its access key and its dots."""
    return str(label).replace("&", "").rstrip("… ")
