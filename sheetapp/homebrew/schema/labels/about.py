"""About: what the editor and the reference say of one key."""

from msgspec import Struct

from sheetapp.i18n import Text


class About(Struct, frozen=True):
    label: Text
    help: Text = ""
    default: object = None
    """The TOML value that leaving the key out stands for, or None if no value does."""
