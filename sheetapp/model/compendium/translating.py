"""The texts of a pack that ships with the app, which are translated like the examples'."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct, structs

from sheetapp.model.compendium.pack import Entry, Pack, PackFoe, PackTable
from sheetapp.model.game.game import Game
from sheetapp.model.game.refitting import map_texts
from sheetapp.model.values.fields import ListField
from sheetapp.structs import replace

_Record = TypeVar("_Record", bound=Struct)


def map_pack_texts(game: Game, pack: Pack, change: Callable[[str], str]) -> Pack:
    """Applies `change` to each text that a player reads, a line at a time."""

    def text(whole: str) -> str:
        return "\n".join(line and change(line) for line in whole.split("\n"))

    def worded(old: _Record, *keys: str) -> _Record:
        return structs.replace(old, **{key: text(getattr(old, key)) for key in keys})

    def entry(old: Entry) -> Entry:
        field = game.declared.get(old.list_key)
        fields = field.columns if isinstance(field, ListField) else ()
        columns, tags = dict(map_texts(fields, old.columns, text)), tuple(map(text, old.tags))
        return replace(worded(old, "name", "description"), columns=columns, tags=tags)

    def table(old: PackTable) -> PackTable:
        rows = tuple(worded(each, "text") for each in old.rows)
        return replace(worded(old, "name", "collection", "description"), rows=rows)

    def foe(old: PackFoe) -> PackFoe:
        values = map_texts(game.fields, old.character["values"], text)
        return replace(old, character={**old.character, "values": values})

    return replace(
        worded(pack, "name", "credit", "licence", "description"),
        entries=tuple(map(entry, pack.entries)),
        tables=tuple(map(table, pack.tables)),
        foes=tuple(map(foe, pack.foes)),
    )
