"""What reading a file of any kind gives."""

from typing import NamedTuple

from sheetapp.i18n import Text
from sheetapp.model.values.character import Character


class Imported(NamedTuple):
    characters: tuple[Character, ...]
    warnings: tuple[Text, ...]
    can_hold_several: bool = False
    has_new_games: bool = False
    """Whether reading has made up a game for each character, which then needs installing."""
