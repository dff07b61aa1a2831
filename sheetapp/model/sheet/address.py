"""Address: where one value is stored, as a field of the sheet or a cell of a list."""

from typing import Any, NamedTuple

from sheetapp.i18n import Text, joined
from sheetapp.model.sheet.changes import Change, Set, SetCell
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import DESCRIPTION, Field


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

    def is_locked(self, sheet: Sheet) -> bool:
        """A row's description is never locked, because players add notes there during play."""
        return self.column != DESCRIPTION.key and sheet.is_locked(self.key)

    def change(self, value: Any) -> Change:
        if self.row is None:
            return Set(self.key, value)
        return SetCell(self.key, self.row, self.column, value)

    def name(self, sheet: Sheet) -> Text:
        if self.row is None:
            return self.field(sheet).label
        return joined(" · ", [sheet.row_name(self.key, self.row), self.field(sheet).label])
