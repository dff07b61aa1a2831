"""What reading a file of any kind gives."""

from typing import NamedTuple

from sheetapp.i18n import Text
from sheetapp.model.values.character import Character


class Imported(NamedTuple):
    characters: tuple[Character, ...]
    warnings: tuple[Text, ...]


class ImportedSeveral(Imported):
    """From a file that can hold several characters, even if this one has one."""
