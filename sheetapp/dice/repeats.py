"""One roll, made several times over."""

from typing import NamedTuple

from sheetapp.dice.expression import Dice
from sheetapp.i18n import Text, joined


class Repeated(NamedTuple):
    """Dice that are thrown several times. This is not a `Dice`, since it has no single total."""

    dice: Dice
    times: int = 1

    @property
    def prefix(self) -> str:
        return f"{self.times}#" if self.times > 1 else ""

    @property
    def notation(self) -> Text:
        return joined("", [self.prefix, self.dice.notation])
