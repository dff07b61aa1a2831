"""A row that a table gave, or one of another list, as a row of a sheet's list."""

from contextlib import suppress
from typing import Any

from sheetapp.i18n import Message, storable_text
from sheetapp.model.values.fields import BadValue, ChoiceField, ListField, TextField, Values


def fitting_columns(row: Values, field: ListField) -> dict[str, Any]:
    """Those of its values that the list has a column for, and can hold."""
    values = {}
    for column in (column for column in field.columns if column.key in row):
        value = row[column.key]
        if isinstance(value, Message):
            value = storable_text(value) if isinstance(column, TextField) else value.source
        elif type(value) is int and isinstance(column, ChoiceField):
            value = f"d{value}" if value else "none"
        with suppress(BadValue):
            values[column.key] = column.read(value)
    return values
