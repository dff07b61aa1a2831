"""Ladder: names for numbers, such as "Good" for +3."""

from msgspec import Struct

from sheetapp.i18n import Text


class Ladder(Struct, frozen=True):
    rungs: tuple[tuple[int, Text], ...] = ()
    """(minimum, name) pairs, highest first. A name applies from its minimum up to the next."""

    def name(self, value: object) -> Text:
        if not isinstance(value, int):
            return ""
        return next((name for least, name in self.rungs if value >= least), "")


NO_LADDER = Ladder()
