"""Teaching: what a blank printed sheet explains, so that a character can be made in pencil."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from sheetapp.i18n import Text, joined
from sheetapp.model.values.fields import NO_VALUES, ChoiceField, Field, ToggleField, Values


class Instruction(Struct, frozen=True):
    keys: tuple[str, ...]
    """The keys of the fields that it explains. It is printed beside them."""
    text: Text
    headings: tuple[Text, ...] = ()
    rows: tuple[tuple[Text, ...], ...] = ()
    """A small table to choose from, such as weapons. Each row starts with a name."""


class Chart(Struct, frozen=True):
    title: Text
    cells: tuple[tuple[Text, Text], ...]
    """Each number or range, with what it means."""


class Teaching(Struct, frozen=True):
    instructions: tuple[Instruction, ...] = ()
    formulas: Mapping[str, Text] = NO_VALUES
    """By key, formulas for derived values and the sizes of boxes and lists, without gear."""
    rolls: Mapping[str, Text] = NO_VALUES
    """Such as "2d6 + Might", by action key, or by list key for the roll that its rows make."""
    first_values: Mapping[str, Text] = NO_VALUES
    """By key, how to get a starting value that is not the default, such as "3d6"."""
    tables: tuple[tuple[Text, Text], ...] = ()
    """The title and results of each table that a button rolls on. Filled sheets have these too."""


def value_in_words(field: Field, value: object) -> Text:
    """Such as "Gold 5", or "Bulky"."""
    if isinstance(field, ToggleField):
        return field.label if value else ""
    if isinstance(field, ChoiceField):
        choice = field.choice(str(value))
        return joined(" ", [field.label, choice.short or choice.label])
    return joined(" ", [field.label, field.show(value)])


def row_in_words(columns: Iterable[Field], name: Text, row: Values) -> Text:
    """Such as "Axe (Damage d8, Bulky)"."""
    own = (c for c in columns if c.key != "name" and row.get(c.key, c.default) != c.default)
    details = joined(", ", (value_in_words(column, row[column.key]) for column in own))
    return joined("", [name, " (", details, ")"]) if str(details) else name
