"""What a table's result puts on a sheet: the things that it gave, an amount of money, or itself."""

import re
from collections import Counter
from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

from sheetapp.i18n import storable_text
from sheetapp.model.compendium.entries import entry_values
from sheetapp.model.compendium.pack import Entry
from sheetapp.model.compendium.rolling_again import further_results
from sheetapp.model.game.game import Game
from sheetapp.model.tables.rows import fitting_columns
from sheetapp.model.tables.table import Thing, folded
from sheetapp.model.values.character import NAME, NOTES
from sheetapp.model.values.fields import DESCRIPTION, ListField, Values, in_words

_LONGEST_NAME = 60
_BETWEEN_PARTS = r"(?i)[,;.] |[+&]|\b(?:and|with|plus|und|mit|et|avec|y|con|e|com)\b"


class Find(NamedTuple):
    key: str
    """The key of the list or the text that it goes into."""
    values: Values


def finds_of(game: Game, text: str, things: Sequence[Thing]) -> tuple[list[Find], dict[str, int]]:
    """The items, and the amounts by the keys of the game's money."""
    finds, money = [_find(game, thing) for thing in things], Counter[str]()
    names = [storable_text(thing.name) for thing in things]
    for result in further_results(text) or [text]:
        rest = result
        for name in names:
            rest = rest.replace(name, "", 1)
        parts = (each.strip(" .!") for each in re.split(_BETWEEN_PARTS, rest))
        amounts = [_amount(game, each) for each in parts if each]
        if rest != result or (amounts and all(amounts)):
            for key, amount in filter(None, amounts):
                money[key] += amount
        else:
            finds.append(_plain_find(game, result))
    return finds, dict(money)


def _plain_find(game: Game, text: str) -> Find:
    name, _, more = text.partition(" · ")
    if len(name) > _LONGEST_NAME:
        name, more = shorten(name, _LONGEST_NAME, placeholder="…"), text
    if isinstance(game.declared[key := _usual_key(game)], ListField) and more:
        return Find(key, {NAME: name, DESCRIPTION.key: more})
    return _find(game, Thing(text, {NAME: text}))


def _amount(game: Game, text: str) -> tuple[str, int] | None:
    """Only where the amount is all that the text says, and not in "a ring worth 50 gold"."""
    for key in game.party.money:
        label = game.declared[key].label
        words = "|".join(map(re.escape, {key, str(label)}))
        if found := re.fullmatch(rf"(?i)([0-9]{{1,6}}) (?:{words})(?: pieces| coins)?", text):
            return key, int(found[1])
    return None


def _usual_key(game: Game) -> str:
    return next(iter(game.party.goods), NOTES.key)


def _find(game: Game, thing: Thing) -> Find:
    """A row of the game's own goes to the list that suggests it, and else to the usual one."""
    if isinstance(thing.entry, Entry):
        return Find(thing.entry.list_key, entry_values(game, thing.entry))
    name = storable_text(thing.name)
    for field in (each for each in game.fields if isinstance(each, ListField)):
        for each in (e for e in field.suggestions if folded(str(e.label)) == folded(name)):
            return Find(field.key, in_words(each.values) | fitting_columns(thing.row, field))
    usual = game.declared[_usual_key(game)]
    columns = fitting_columns(thing.row, usual) if isinstance(usual, ListField) else {}
    return Find(usual.key, {**columns, NAME: name})
