"""Checking what a client gives."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sheetapp.i18n import Problem, joined, tr
from sheetapp.model.merging.texts import merged
from sheetapp.model.values.fields import BadValue, Field, TextField, Values, without_controls
from sheetapp.model.values.records import text_of


def checked_text(field: TextField, text: object) -> str:
    clean = without_controls(str(text), field.multiline)
    if len(clean) > field.max_length:
        name, limit = field.label, field.max_length
        raise Problem(tr("{field} holds at most {limit} characters.", field=name, limit=limit))
    return clean


def merged_text(field: TextField, text: object, base: str | None, now: str) -> str:
    """`base` is what the writer started from. What another has changed since then stays."""
    clean = checked_text(field, text)
    if base is None or base == now:
        return clean
    return checked_text(field, merged(base[: field.max_length], clean, now))


def checked_values(fields: Sequence[Field], given: Values) -> dict[str, Any]:
    """A None stays, and stands for taking the key out."""
    by_key, values = {field.key: field for field in fields}, {}
    for key, raw in given.items():
        if (field := by_key.get(key)) is None:
            raise Problem(tr("That is not on offer."))
        try:
            read = partial(checked_text, field) if isinstance(field, TextField) else field.read
            values[key] = None if raw is None else read(raw)
        except BadValue as error:
            raise Problem(joined(": ", [field.label, error.cause])) from None
    return values


def edited_values(
    fields: Sequence[Field], given: Values, base: str | None, record: Values
) -> dict[str, Any]:
    """Checks the given values. A text keeps what another has written in `record` since `base`."""
    values = checked_values(fields, given)
    for field in fields:
        if isinstance(field, TextField) and (text := values.get(field.key)) is not None:
            values[field.key] = merged_text(field, text, base, text_of(record, field.key))
    return values
