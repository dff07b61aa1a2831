"""What of a pack its game cannot use. The rest of the pack still works."""

from collections.abc import Iterator

from sheetapp.i18n import Problem, Text, joined, tr, trn
from sheetapp.model.compendium.entries import entry_values
from sheetapp.model.compendium.pack import Entry, Pack
from sheetapp.model.compendium.tables import Shelf
from sheetapp.model.counting import Count, counted, stages, uncounted
from sheetapp.model.effects.effect import BONUS, target_label
from sheetapp.model.game.game import Game
from sheetapp.model.tables.checks import in_row
from sheetapp.model.values.fields import BadValue, ListField

_MOST_TOLD = 5
_MOST_CHECKED_QUICKLY = 15_000


def is_quick_to_check(pack: Pack) -> bool:
    rows = sum(len(each.rows) for each in pack.tables)
    return len(pack.entries) + rows <= _MOST_CHECKED_QUICKLY


def first_problems(game: Game, pack: Pack, count: Count = uncounted) -> list[Text]:
    """For where there is room for only a few lines."""
    found = [*pack_problems(game, pack, count)]
    more = len(found[_MOST_TOLD:])
    return [*found[:_MOST_TOLD], *([trn("{n} more", "{n} more", more)] if more else [])]


def pack_problems(game: Game, pack: Pack, count: Count = uncounted) -> Iterator[Text]:
    entries_done, tables_done = stages(count, 2)
    for entry in counted(pack.entries, entries_done):
        yield from entry_problems(game, entry)
    shelf = Shelf(game.tables(), [pack])
    for table in counted(pack.tables, tables_done):
        for place, cause in shelf.faults(pack.id, table):
            yield joined(": ", [table.name[:60], in_row(place + 1, cause).text])


def entry_problems(game: Game, entry: Entry) -> Iterator[Text]:
    try:
        entry_values(game, entry)
    except Problem as problem:
        yield problem.text
        return
    field, name = game.declared[entry.list_key], entry.name[:60]
    known = {each.key for each in field.columns} if isinstance(field, ListField) else set()
    for key in (each for each in entry.columns if each not in known):
        cause = tr("{list} has no column “{key}”", list=field.label, key=key[:60])
        yield joined(": ", [name, cause])
    adds = (entry.effect or {}).get("adds")
    for key, amount in adds.items() if isinstance(adds, dict) else ():
        try:
            target_label(game, key)
            BONUS.read(amount)
        except BadValue as error:
            yield joined(": ", [name, key[:60], error.cause])
