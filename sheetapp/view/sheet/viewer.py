"""Who is looking, as far as that changes what a sheet shows."""

from collections.abc import Mapping

from msgspec import Struct

from sheetapp.i18n import Text
from sheetapp.model.actions.action import Options
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import NO_VALUES

TRIAL_ROLLS = 10
"""How many rolls a player may try before a character counts as being in play."""


class Viewer(Struct, frozen=True):
    options: Options = NO_VALUES
    """The options set for the next roll, which change the odds on buttons."""
    hides_secrets: bool | None = None
    """None follows the character's own setting."""
    trial: Sheet | None = None
    """The sheet as it would be after a click on the control under the pointer."""
    is_in_play: bool = False
    """Whether the character is in a fight, or the log has more than their trial rolls."""
    turn: tuple[Text, bool] = ("", False)
    """How the character's fight stands, if it is in one, and whether it is the one to act."""
    aimed_actions: frozenset[str] = frozenset()
    """The keys of the actions that ask for a target first."""
    text_keys: Mapping[str, str] = NO_VALUES
    """For each action whose words a pack has, the key of that text."""


ANYONE = Viewer()
