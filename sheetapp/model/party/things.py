"""The party's own things: money, items, counters, clocks and journal entries.

Each is a record, so a faulty one is reported and never dropped. An item's record is its row on a
sheet. The keys that this module adds start with "$", so that they cannot hide a game's column.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Literal, TypeAlias
from zlib import crc32

from msgspec import Struct

from sheetapp.i18n import Problem, Text, number, tr
from sheetapp.model.game.game import Game
from sheetapp.model.values.counters import MAXIMUM, VALUE, Counter
from sheetapp.model.values.fields import (
    DESCRIPTION,
    Field,
    ListField,
    NumberField,
    ToggleField,
    Values,
    quoted,
)
from sheetapp.model.values.records import RECORD_NAME, RecordReader, name_of, read_rows, text_of
from sheetapp.model.values.rows import Row
from sheetapp.structs import replace

Kind: TypeAlias = Literal["money", "item", "counter", "clock", "entry"]
Things: TypeAlias = tuple[Row, ...]

MOST_THINGS = 500
MOST_ENTRIES = 1_000
MOST_CHARACTERS = 1_000_000
"""Of all the things' texts together. Every party is in one file, which has a size limit."""

THE_PARTYS_OWN = tr("The party’s own")
KIND, KEY, _ID = "$kind", "$key", "$id"
HIDDEN = ToggleField("$hidden", tr("Hidden from players"))
MONEY = replace(VALUE, label=tr("Amount"), minimum=0, maximum=999_999_999)
SEGMENTS = replace(MAXIMUM, label=tr("Segments"), default=4, minimum=2, maximum=12)
KIND_NAMES: Mapping[str, Text] = {
    "item": tr("Item"),
    "counter": tr("Counter"),
    "clock": tr("Clock"),
}
# A phone's commands hold no larger number.
_IDS = 10**9


class Thing(Struct, frozen=True):
    """Money, an item, a counter or a clock, as read from its record."""

    record: Row
    kind: str
    name: Text
    values: Values
    """The record's readable values, with defaults for the rest."""
    fields: tuple[Field, ...]
    """What the GM can edit, besides whether it is hidden."""
    holder: Field | None
    """The field of a character's sheet that holds such money or such an item."""
    problems: tuple[Text, ...]

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def is_hidden(self) -> bool:
        return is_hidden(self.record)

    @property
    def is_public(self) -> bool:
        """A faulty thing is only the GM's, because its problems quote its record."""
        return not (self.is_hidden or self.problems)

    @property
    def counter(self) -> Counter:
        value, maximum = self.values.get(VALUE.key, 0), self.values.get(MAXIMUM.key)
        return Counter(self.id, self.name, value, maximum, False, self.problems)

    @property
    def reading(self) -> Text:
        """Such as "14" or "4/6". For an item, its count if that is not 1."""
        if self.kind != "item":
            return self.counter.text
        stacked = self.values.get("count", 1)
        return f"×{number(stacked)}" if type(stacked) is int and stacked != 1 else ""


def kind_of(record: Values) -> str:
    return text_of(record, KIND) or "item"


def is_hidden(record: Values) -> bool:
    """Any value but false hides, so that a damaged record gives nothing away."""
    return record.get(HIDDEN.key) not in (None, False)


def is_blank_purse(record: Values) -> bool:
    return kind_of(record) == "money" and not (record.keys() - {KIND, KEY})


def new_thing(kind: Kind, values: Values) -> Row:
    """The id is random, so that it tells a phone nothing of the things that are hidden."""
    return Row(int.from_bytes(os.urandom(8)) % _IDS, {**values, KIND: kind})


def purse(things: Things, key: str) -> Row:
    """The record of one kind of money. Until there is any, a blank one with a fixed id."""
    own = (each for each in things if each.get(KIND) == "money" and each.get(KEY) == key)
    return next(own, Row(crc32(key.encode()) % _IDS, {KIND: "money", KEY: key}))


def things_of(things: Things, game: Game) -> Iterator[Thing]:
    """Each of the game's kinds of money, and then the rest, without the journal."""
    purses = {record.id: record for key in game.party.money for record in [purse(things, key)]}
    others = (e for e in things if e.id not in purses and e.get(KIND) != "entry")
    return (read_thing(record, game) for record in (*purses.values(), *others))


def entries_of(things: Things, with_hidden: bool) -> Things:
    entries = (each for each in things if each.get(KIND) == "entry")
    return tuple(each for each in entries if with_hidden or not is_hidden(each))


def read_thing(record: Row, game: Game) -> Thing:
    kind, key, reader = kind_of(record), text_of(record, KEY), RecordReader(record)
    name: Text = name_of(record) or KIND_NAMES.get(kind) or key or tr("Unnamed")
    holder: Field | None = None
    fields: tuple[Field, ...] = ()
    if kind == "money" and key in game.party.money:
        holder = game.find(key, NumberField)
        name, fields = holder.label, (MONEY,)
    elif kind == "item":
        key = key if key in game.party.goods else next(iter(game.party.goods), "")
        holder = game.find(key, Field) if key else None
        fields = holder.cells if isinstance(holder, ListField) else (RECORD_NAME, DESCRIPTION)
    elif kind in ("counter", "clock"):
        fields = RECORD_NAME, VALUE, SEGMENTS if kind == "clock" else MAXIMUM
    else:
        unknown = quoted(key if kind == "money" else kind)
        reader.problems.append(tr("This game has no {value}.", value=unknown))
    values = {field.key: reader.value(field) for field in fields}
    if isinstance(holder, ListField) and not name_of(record):
        name = holder.row_name({**values, RECORD_NAME.key: ""})
    return Thing(record, kind, name, values, fields, holder, tuple(reader.problems))


def with_thing(things: Things, record: Row) -> Things:
    """Replaces the record that has the same id, or adds it. Raises a Problem past a limit."""
    old = next((each for each in things if each.id == record.id), None)
    if old is None:
        _require_room(things, kind_of(record))
    growth = _characters([record]) - _characters([old or {}])
    if growth > 0 and kind_of(record) != "money" and _characters(things) + growth > MOST_CHARACTERS:
        text = tr("The party’s things hold at most {limit} characters.", limit=MOST_CHARACTERS)
        raise Problem(text)
    if is_blank_purse(record):
        return without_thing(things, record.id)
    return (*things, record) if old is None else tuple(record if e is old else e for e in things)


def without_thing(things: Things, thing_id: int) -> Things:
    return tuple(each for each in things if each.id != thing_id)


def _require_room(things: Things, kind: str) -> None:
    kinds = [kind_of(each) for each in things]
    if kind == "entry" and kinds.count(kind) >= MOST_ENTRIES:
        raise Problem(tr("A journal holds at most {limit} entries.", limit=MOST_ENTRIES))
    if kind in KIND_NAMES and sum(each in KIND_NAMES for each in kinds) >= MOST_THINGS:
        text = tr("A party holds at most {limit} items, counters and clocks.", limit=MOST_THINGS)
        raise Problem(text)


def _characters(records: Iterable[Values]) -> int:
    return sum(len(text) for each in records for text in each.values() if type(text) is str)


def things_to_json(things: Things) -> list[Values]:
    """Ids are stored, so that a phone's tap finds the same thing after a restart."""
    return [{_ID: each.id, **each} for each in things]


def things_from_json(raw: object) -> Things:
    """Keeps every record, however many or faulty. One without a usable id gets a free one."""
    records, things = read_rows(raw), dict[int, Row]()
    given = {each[_ID] for each in records if type(each.get(_ID)) is int}
    free = (each for each in count() if each not in given)
    for record in records:
        values = dict(record)
        own = values.pop(_ID, None)
        if type(own) is not int or own in things or not 0 <= own < _IDS:
            own = next(free)
        things[own] = Row(own, values)
    return tuple(things.values())
