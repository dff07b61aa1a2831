"""What a blank sheet must say, so that a pencil is enough to make a character."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from sheetapp.i18n import Text, joined
from sheetapp.model.values.fields import NO_VALUES, ChoiceField, Field, ToggleField, Values


class Instruction(Struct, frozen=True):
    keys: tuple[str, ...]
    """The fields that it is about, beside which it is printed."""
    text: Text


class Chart(Struct, frozen=True):
    title: Text
    cells: tuple[tuple[Text, Text], ...]
    """Each number or range, with what it means."""


class Teaching(Struct, frozen=True):
    instructions: tuple[Instruction, ...] = ()
    formulas: Mapping[str, Text] = NO_VALUES
    """Of derived values, and of the sizes of boxes and lists. Without what gear adds."""
    rolls: Mapping[str, Text] = NO_VALUES
    """Such as "2d6 + Might": by action, and by list for the roll that its rows have."""
    first_values: Mapping[str, Text] = NO_VALUES
    """Such as "3d6", for the numbers that do not start at their default."""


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
