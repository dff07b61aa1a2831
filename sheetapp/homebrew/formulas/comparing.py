"""When two values are compared by their names, since their numbers would say nothing."""

from collections.abc import Collection

from sheetapp.homebrew.formulas.choice_fields import StatChoiceField, ValuedChoiceField, choice_key
from sheetapp.homebrew.formulas.names import STAT, THIS, Context, Name
from sheetapp.i18n import Message, Text, unmarked
from sheetapp.model.values.fields import Field, TextField


def has_no_values(field: Field) -> bool:
    return bool(answers_by_name(field)) and not isinstance(field, StatChoiceField)


def answers_by_name(field: Field) -> Collection[str]:
    """The keys of a choice that gives its answers no values of their own."""
    if isinstance(field, ValuedChoiceField) and not any(field.values.values()):
        return field.values
    return ()


def go_by_name(one: Field, other: Field) -> bool:
    """Two choices with values, such as dice, go by those. So does anything beside a number."""
    fields = one, other
    if not all(isinstance(f, ValuedChoiceField | TextField) or f.key == THIS for f in fields):
        return False
    if any(isinstance(field, TextField) or has_no_values(field) for field in fields):
        return True
    return all(isinstance(field, StatChoiceField) or field.key == THIS for field in fields)


def spellings(name: Name, context: Context) -> set[str]:
    """All that its present value is called: by its key and by its label."""
    if name.field.key == THIS:
        return _folded(context.values.get(STAT, context.this), context.this)
    return spellings_of(name.field, name.fetch(context) or "")


def spellings_of(field: Field, value: Text) -> set[str]:
    is_choice = isinstance(field, ValuedChoiceField) and value
    return _folded(value, field.show(value)) if is_choice else _folded(value)


def _folded(*texts: Text) -> set[str]:
    """A bundled game's text is also known by its English."""
    sources = (each.source for each in texts if isinstance(each, Message))
    return {choice_key(unmarked(each).casefold()) for each in (*texts, *sources)}
