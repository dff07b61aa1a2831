"""Loot: sharing out money, and moving items between characters."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheetapp.i18n import storable_text
from sheetapp.model.game.game import Game
from sheetapp.model.party.things import HIDDEN, KEY, KIND
from sheetapp.model.sheet.changes import AddRow, Change, RemoveRow, Set
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import DESCRIPTION, Field, ListField, TextField, Values, in_words

THE_PARTY = "$party"
"""In place of a seat's id: the party's own things."""


class Item(NamedTuple):
    key: str
    """The key of the list or text that holds it, from the game's `goods`."""
    name: str
    owner: str = ""
    """The id of the seat that has it, or "" for a new item."""
    place: int | None = None
    """The id of the owner's row or, for a new item, its index in the list's suggestions."""
    entry: tuple[str, str] | None = None
    """For a new item from the compendium: the ids of its pack and its entry."""


def shares(amount: int, count: int) -> list[int]:
    """Splits `amount` into `count` shares. The first shares each get one of the remainder."""
    each, over = divmod(amount, count)
    return [each + (place < over) for place in range(count)]


def items_of(sheet: Sheet, owner: str, keys: Sequence[str] = ()) -> Iterator[Item]:
    """The items in the fields with those keys, or else in all of the game's `goods`."""
    for key in keys or sheet.game.party.goods:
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


def item_values(item: Item, owner: Sheet | None, game: Game) -> Values:
    """The item's columns, description and effect."""
    if item.place is None:
        return {NAME: item.name}
    if owner:
        return in_words(owner.row(item.key, item.place))
    return in_words(game.find(item.key, ListField).suggestions[item.place].values)


def add_item(key: str, values: Values, recipient: Sheet) -> Change:
    """In a text, the item becomes one line, with its description after its name."""
    field = recipient.game.find(key, Field)
    if not isinstance(field, ListField):
        words = (" ".join(values.get(each, "").split()) for each in (NAME, DESCRIPTION.key))
        lines = filter(None, [recipient[key].rstrip(), ": ".join(filter(None, words))])
        return Set(key, field.read("\n".join(lines)))
    values = {k: value for k, value in values.items() if k not in (KIND, KEY, HIDDEN.key)}
    return AddRow(key, {**values, **_likely_references(field, values, recipient)})


def _likely_references(field: ListField, values: Values, sheet: Sheet) -> Values:
    """Guesses blank references, such as a new weapon's skill, as no player is there to ask."""
    found = {}
    for column in field.columns:
        if isinstance(column, TextField) and column.likely and not values.get(column.key):
            rows = (sheet.row_named(column.refers_to, name) for name in column.likely(values))
            if row := next(filter(None, rows), None):
                found[column.key] = row[NAME]
    return found
