"""TextDraws: what the texts of one outcome, kit or random character have drawn so far."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from sheetapp.i18n import storable_text
from sheetapp.model.tables.drawing import Drawing
from sheetapp.model.tables.rows import fitting_columns
from sheetapp.model.tables.table import Plain
from sheetapp.model.values.fields import ListField
from sheetapp.model.values.names import same_name


class TextDraws:
    """A result's text and its changes share their draws, so that the text tells what was given."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self._values: dict[str, list[Plain]] = defaultdict(list)
        self._used: Counter[tuple[str, bool]] = Counter()

    def next(self, placeholder: str, is_told: bool, draw: Callable[[Drawing], Plain]) -> Plain:
        values, place = self._values[placeholder], self._used[placeholder, is_told]
        self._used[placeholder, is_told] += 1
        if place == len(values):
            values.append(draw(self.drawing))
        return values[place]

    def columns(self, field: ListField, name: str) -> dict[str, Any]:
        """The values for `field` of the row of that name that was drawn last, if one was."""
        things = reversed(self.drawing.things)
        thing = next((each for each in things if same_name(storable_text(each.name), name)), None)
        return fitting_columns(thing.row, field) if thing else {}
