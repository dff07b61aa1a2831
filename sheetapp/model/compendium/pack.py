"""A pack as it is stored. Its entries and tables are checked against their game when used."""

import re
from collections.abc import Container, Iterator
from typing import Annotated, Any, TypeAlias, TypeVar

from msgspec import Meta, Struct, field

from sheetapp.i18n import Problem, tr
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import (
    DESCRIPTION,
    MAX_LINE_LENGTH,
    MAX_NOTES_LENGTH,
    ROW_EFFECT,
    Values,
)
from sheetapp.model.values.names import numbered_names
from sheetapp.model.values.records import name_of
from sheetapp.structs import replace

MOST_ENTRIES, MOST_TABLES, MOST_ROWS = 50_000, 5_000, 10_000
MOST_FOES, MOST_TEXTS, MOST_TAGS = 5_000, 2_000, 50
_LONGEST_MADE_ID = 60

_Id: TypeAlias = Annotated[str, Meta(max_length=100)]
_Line: TypeAlias = Annotated[str, Meta(max_length=MAX_LINE_LENGTH)]
_Notes: TypeAlias = Annotated[str, Meta(max_length=MAX_NOTES_LENGTH)]
_Tags: TypeAlias = Annotated[tuple[_Line, ...], Meta(max_length=MOST_TAGS)]
_Cell: TypeAlias = _Notes | int | float | bool | None


class _Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """An unknown key is refused, because editing the pack would drop it."""


class Entry(_Record, frozen=True, kw_only=True):
    id: _Id = ""
    list_key: _Line = field(name="list")
    """The key of the list, or of the text, that it is for."""
    name: _Line
    columns: dict[str, _Cell] = field(default_factory=dict)
    description: _Notes = ""
    effect: dict[str, _Cell | dict[str, _Cell]] | None = None
    tags: _Tags = ()

    def row(self) -> Values:
        own = {DESCRIPTION.key: self.description, ROW_EFFECT: self.effect}
        return {**self.columns, NAME: self.name, **{k: v for k, v in own.items() if v}}


class TableRow(_Record, frozen=True):
    range: _Line = ""
    text: _Notes = ""


class PackTable(_Record, frozen=True, kw_only=True):
    id: _Id = ""
    name: _Line
    collection: _Line = ""
    description: _Notes = ""
    roll: _Line = ""
    hidden: bool = False
    """Whether the GM keeps it from the players."""
    rows: Annotated[tuple[TableRow, ...], Meta(max_length=MOST_ROWS)] = ()


class PackFoe(_Record, frozen=True, kw_only=True):
    id: _Id = ""
    character: dict[str, Any]
    """As in the bestiary."""
    tags: _Tags = ()

    @property
    def name(self) -> str:
        values = self.character.get("values")
        return name_of(values) if isinstance(values, dict) else ""


class ActionText(_Record, frozen=True, kw_only=True):
    """The book's words for one of the game's actions."""

    action: _Line
    name: _Line = ""
    text: _Notes


Content: TypeAlias = Entry | PackTable | PackFoe
_Content = TypeVar("_Content", Entry, PackTable, PackFoe)


class Pack(_Record, frozen=True, kw_only=True):
    id: _Id = ""
    game: _Id
    name: _Line
    credit: _Notes = ""
    licence: _Notes = ""
    description: _Notes = ""
    hidden: bool = False
    """Whether the GM keeps it from the players."""
    entries: Annotated[tuple[Entry, ...], Meta(max_length=MOST_ENTRIES)] = ()
    tables: Annotated[tuple[PackTable, ...], Meta(max_length=MOST_TABLES)] = ()
    foes: Annotated[tuple[PackFoe, ...], Meta(max_length=MOST_FOES)] = ()
    texts: Annotated[tuple[ActionText, ...], Meta(max_length=MOST_TEXTS)] = ()

    def contents(self) -> Iterator[Content]:
        yield from self.entries
        yield from self.tables
        yield from self.foes

    def for_players(self) -> "Pack":
        if self.hidden:
            return Pack(game=self.game, name="")
        return replace(self, tables=tuple(e for e in self.tables if not e.hidden), foes=())


def free_id(name: str, taken: Container[str] = ()) -> str:
    """Such as "flame-tongue", or "flame-tongue-2"."""
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:_LONGEST_MADE_ID] or "unnamed"
    return next(each for each in numbered_names(stem, "-{}") if each not in taken)


def with_ids(pack: Pack) -> Pack:
    """Makes each missing id from its name. Raises a Problem if one is used twice."""
    pack = pack if pack.id else replace(pack, id=free_id(pack.name))
    ids = [each.id for part in (pack.entries, pack.tables, pack.foes) for each in part]
    if len(taken := set(ids)) == len(ids) and "" not in taken:
        return pack
    seen = set[str]()
    for each in filter(None, ids):
        if each in seen:
            raise Problem(tr("the id “{id}” is used twice", id=each))
        seen.add(each)
    # Each name's count goes on from its last, or thousands of one name would take minutes.
    counts: dict[str, int] = {}

    def named(item: _Content) -> _Content:
        if item.id:
            return item
        new = stem = free_id(item.name)
        while new in taken:
            counts[stem] = counts.get(stem, 1) + 1
            new = f"{stem}-{counts[stem]}"
        taken.add(new)
        return replace(item, id=new)

    entries, tables = tuple(map(named, pack.entries)), tuple(map(named, pack.tables))
    return replace(pack, entries=entries, tables=tables, foes=tuple(map(named, pack.foes)))
