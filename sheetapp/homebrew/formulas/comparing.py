"""Comparing choices and texts by name, for when they have no meaningful numeric value."""

from collections.abc import Collection

from sheetapp.homebrew.formulas.choice_fields import StatChoiceField, ValuedChoiceField, choice_key
from sheetapp.homebrew.formulas.names import STAT, THIS, Context, Name
from sheetapp.i18n import Message, Text, storable_text
from sheetapp.model.tables.drawing import text_of
from sheetapp.model.tables.table import Plain
from sheetapp.model.values.fields import Field, TextField


def has_no_values(field: Field) -> bool:
    return bool(valueless_keys(field)) and not isinstance(field, StatChoiceField)


def valueless_keys(field: Field) -> Collection[str]:
    """The keys of a choice field whose choices have no values. Empty for any other field."""
    if isinstance(field, ValuedChoiceField) and not any(field.values.values()):
        return field.values
    return ()


def compare_by_name(one: Field, other: Field) -> bool:
    """Whether to compare by name. Numbers, and two choices with values, compare by value."""
    fields = one, other
    if not all(isinstance(f, ValuedChoiceField | TextField) or f.key == THIS for f in fields):
        return False
    if any(isinstance(field, TextField) or has_no_values(field) for field in fields):
        return True
    return all(isinstance(field, StatChoiceField) or field.key == THIS for field in fields)


def spellings(name: Name, context: Context) -> set[str]:
    """The normalised key and label of the name's current value."""
    if name.field.key == THIS:
        return _folded(context.values.get(STAT, context.this), context.this)
    return spellings_of(name.field, name.fetch(context) or "")


def spellings_of(field: Field, value: Text) -> set[str]:
    is_choice = isinstance(field, ValuedChoiceField) and value
    return _folded(value, field.show(value)) if is_choice else _folded(value)


def choice_for(field: ValuedChoiceField, result: Plain, names: set[str] | None = None) -> str:
    """The choice that a table's result names, or whose value is nearest to it. Else the default.

    `names` are looked for in place of the result's own words.
    """
    wanted = _folded(text_of(result)) if names is None else names
    named = next((key for key in field.values if wanted & spellings_of(field, key)), "")
    return named or (field.nearest(result) if isinstance(result, int) else str(field.default))


def _folded(*texts: Text) -> set[str]:
    """Normalises the texts, and adds the English source of any that are translated."""
    sources = (each.source for each in texts if isinstance(each, Message))
    return {choice_key(storable_text(each).casefold()) for each in (*texts, *sources)}
