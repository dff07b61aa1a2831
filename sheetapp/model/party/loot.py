"""Loot: sharing out money, and moving items between characters."""

from collections.abc import Iterator
from typing import NamedTuple

from sheetapp.i18n import storable_text
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.changes import AddRow, Change, RemoveRow, Set
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import Field, ListField, TextField, Values, in_words


class Item(NamedTuple):
    key: str
    """The key of the list or text that holds it, from the game's `goods`."""
    name: str
    owner: str = ""
    """The id of the seat that has it, or "" for a new item."""
    place: int | None = None
    """The id of the owner's row or, for a new item, its index in the list's suggestions."""


def shares(amount: int, count: int) -> list[int]:
    """Splits `amount` into `count` shares. The first shares each get one of the remainder."""
    each, over = divmod(amount, count)
    return [each + (place < over) for place in range(count)]


def items_of(sheet: Sheet, owner: str) -> Iterator[Item]:
    for key in sheet.game.party.goods:
        if isinstance(field := sheet.game.declared[key], ListField):
            yield from (
                Item(key, storable_text(field.row_name(r)), owner, r.id) for r in sheet[key]
            )
        else:
            lines = filter(None, map(str.strip, sheet[key].splitlines()))
            yield from (Item(key, line, owner) for line in dict.fromkeys(lines))


def new_items(game: Game) -> Iterator[Item]:
    for key in game.party.goods:
        field = game.declared[key]
        if isinstance(field, ListField):
            offers = enumerate(field.suggestions)
            yield from (Item(key, storable_text(each.label), "", place) for place, each in offers)
        elif isinstance(field, TextField):
            yield from (Item(key, storable_text(each)) for each in field.suggestions)


def remove_item(item: Item, owner: Sheet) -> Change:
    if item.place is not None:
        return RemoveRow(item.key, item.place)
    lines = owner[item.key].splitlines()
    del lines[[line.strip() for line in lines].index(item.name)]
    return Set(item.key, "\n".join(lines))


def add_item(item: Item, owner: Sheet | None, recipient: Sheet) -> Change:
    field = recipient.game.find(item.key, Field)
    if not isinstance(field, ListField):
        lines = filter(None, [recipient[item.key].rstrip(), item.name])
        return Set(item.key, field.read("\n".join(lines)))
    values: Values = {NAME: item.name}
    if item.place is not None:
        values = owner.row(item.key, item.place) if owner else field.suggestions[item.place].values
    values = in_words(values)
    return AddRow(item.key, {**values, **_likely_references(field, values, recipient)})


def _likely_references(field: ListField, values: Values, sheet: Sheet) -> Values:
    """Guesses blank references, such as a new weapon's skill, as no player is there to ask."""
    found = {}
    for column in field.columns:
        if isinstance(column, TextField) and column.likely and not values.get(column.key):
            rows = (sheet.row_named(column.refers_to, name) for name in column.likely(values))
            if row := next(filter(None, rows), None):
                found[column.key] = row[NAME]
    return found
