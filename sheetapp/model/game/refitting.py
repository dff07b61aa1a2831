"""Converting stored values for a game that has been edited, or to another language."""

from collections.abc import Callable, Mapping
from typing import Any

from sheetapp.i18n import Message
from sheetapp.model.game.game import Game
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import BadValue, Field, ListField, TextField, Values, read_values

FORMER = "former_"
"""The prefix for the key of a value that no longer fits its field."""


def refitted(fields: tuple[Field, ...], raw: Values) -> dict[str, Any]:
    """Moves values that no longer fit their fields to `former_` keys, and back once they fit."""
    values, declared = dict(raw), {field.key for field in fields}
    for known in fields:
        # A game may have its own field called `former_job`, so prefix until the key is free.
        aside = FORMER + known.key
        while aside in declared:
            aside = FORMER + aside
        if known.key not in values and aside in values:
            values[known.key] = values.pop(aside)
        value = values.get(known.key)
        if isinstance(known, ListField) and isinstance(value, list | tuple):
            rows = (refitted(known.columns, r) if isinstance(r, Mapping) else r for r in value)
            value = values[known.key] = list(rows)
        try:
            read_values((known,), {known.key: value})
        except BadValue:
            while aside in values or aside in declared:
                aside = FORMER + aside
            values[aside] = values.pop(known.key)
    return read_values(fields, values)


def map_texts(fields: tuple[Field, ...], values: Values, change: Callable[[str], str]) -> Values:
    """Applies `change` to every text, also in lists, except texts with a `check`, such as dice."""
    changed = dict(values)
    for known in (each for each in fields if each.key in values):
        if isinstance(known, ListField):
            rows = values[known.key]
            changed[known.key] = tuple(map_texts(known.columns, row, change) for row in rows)
        elif isinstance(known, TextField) and not known.check:
            changed[known.key] = change(values[known.key])
    return changed


def translated_example(game: Game, example: Character) -> Character:
    def translated(text: str) -> str:
        return "\n".join(str(Message(line, {})) for line in text.split("\n"))

    return example.with_values(map_texts(game.fields, example.values, translated))
