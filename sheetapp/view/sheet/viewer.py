"""Who is looking, as far as that changes what a sheet shows."""

from msgspec import Struct

from sheetapp.i18n import Text
from sheetapp.model.actions.action import Options
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import NO_VALUES


class Viewer(Struct, frozen=True):
    options: Options = NO_VALUES
    """Those in force for the next roll, which move the odds."""
    hides_secrets: bool | None = None
    """With None, as the character has it."""
    trial: Sheet | None = None
    """The sheet that the control under the pointer would give."""
    is_in_play: bool = False
    """Whether the character is in a fight, or the log has a roll of theirs."""
    turn: tuple[Text, bool] = ("", False)
    """How the character's fight stands, if it is in one, and whether it is the one to act."""


ANYONE = Viewer()
