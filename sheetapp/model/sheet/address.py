"""Address: where one value is stored, as a field of the sheet or a cell of a list."""

from typing import Any, NamedTuple

from sheetapp.i18n import Text, joined
from sheetapp.model.sheet.changes import Change, Set, SetCell
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import DESCRIPTION, Field, TrackField, ValueOf


class Address(NamedTuple):
    key: str
    row: int | None = None
    column: str = ""

    def field(self, sheet: Sheet) -> Field:
        return sheet.field(self.key, self.column)

    def value(self, sheet: Sheet) -> Any:
        if self.row is None:
            return sheet.stored(self.key)
        return sheet.row(self.key, self.row).get(self.column, self.field(sheet).default)

    def value_of(self, sheet: Sheet) -> ValueOf:
        """Looks up the values that stand beside this one: those of its row, or of the sheet."""
        return sheet.__getitem__ if self.row is None else sheet.row(self.key, self.row).get

    def is_locked(self, sheet: Sheet) -> bool:
        """A row's description and what it has spent are never locked: they change in play."""
        if not sheet.is_locked(self.key):
            return False
        if not self.column:
            return True
        return self.column != DESCRIPTION.key and not isinstance(self.field(sheet), TrackField)

    def change(self, value: Any) -> Change:
        if self.row is None:
            return Set(self.key, value)
        return SetCell(self.key, self.row, self.column, value)

    def name(self, sheet: Sheet) -> Text:
        if self.row is None:
            return self.field(sheet).label
        return joined(" · ", [sheet.row_name(self.key, self.row), self.field(sheet).label])
