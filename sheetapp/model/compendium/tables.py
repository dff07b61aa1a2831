"""The tables of a game and of its packs, which may draw from each other and give entries."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from sheetapp.dice.notation import NotationError
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.compendium.pack import Entry, Pack, PackTable
from sheetapp.model.compendium.rolling_again import ITSELF, with_further_rolls
from sheetapp.model.tables.checks import DrawChecker, Fault, coverage_faults, in_row, no_range
from sheetapp.model.tables.placeholders import placeholders
from sheetapp.model.tables.table import Finder, Line, Table, Thing, dice_of, folded, key_of
from sheetapp.model.values.fields import without_controls
from sheetapp.structs import replace

_Content = Entry | PackTable


class Listed(NamedTuple):
    pack: str
    """The id of its pack, or "" for one of the game's own."""
    id: str
    name: Text
    collection: Text
    source: Text
    """The name of its pack. Empty for one of the game's own."""

    @property
    def full_name(self) -> Text:
        return joined(" / ", [self.collection, self.name])


class _Index:
    """Finds what one pack holds. Names are indexed last, because most results use ids."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def find(self, name: str) -> _Content | None:
        """An id goes before a name, a table before an entry, and the first of one name wins."""
        word = folded(name)
        return self._by_id.get(name) or self._by_id.get(word) or self._by_name.get(word)

    @cached_property
    def _contents(self) -> list[_Content]:
        return [*reversed(self._pack.entries), *reversed(self._pack.tables)]

    @cached_property
    def _by_id(self) -> dict[str, _Content]:
        return {each.id: each for each in self._contents}

    @cached_property
    def _by_name(self) -> dict[str, _Content]:
        return {folded(each.name): each for each in self._contents}


class Shelf:
    """A pack's table is converted, and checked, only when something rolls on it."""

    def __init__(self, own: Sequence[Table], packs: Sequence[Pack]) -> None:
        self._own = {table.key: table for table in own}
        self._packs = {pack.id: pack for pack in packs}
        self._indexes = {key: _Index(pack) for key, pack in self._packs.items()}
        self._tables: dict[tuple[str, str], Table] = {}
        self._can_be_rolled: set[Table] = set()

    @cached_property
    def _stored(self) -> dict[tuple[str, str], PackTable]:
        return {(key, each.id): each for key, pack in self._packs.items() for each in pack.tables}

    @cached_property
    def listed(self) -> tuple[Listed, ...]:
        own = (Listed("", key, t.label, "", "") for key, t in self._own.items() if t.is_random)
        packed = (
            Listed(*key, each.name, each.collection, self._packs[key[0]].name)
            for key, each in self._stored.items()
            if each.rows
        )
        return *packed, *own

    @cached_property
    def kept(self) -> frozenset[tuple[str, str]]:
        """The tables that the GM keeps from players, and all that could show something kept."""
        kept = {k for k, each in self._stored.items() if each.hidden or self._packs[k[0]].hidden}
        if not (kept or any(pack.hidden for pack in self._packs.values())):
            return frozenset()
        users: dict[tuple[str, str], list[tuple[str, str]]] = {}
        for key, table in self._stored.items():
            for name in {name for row in table.rows for name in placeholders(row.text)}:
                found = None if dice_of(name) else self._located(key[0], name.strip())
                if isinstance(found, tuple):
                    users.setdefault((found[0].id, found[1].id), []).append(key)
        waiting = [*kept, *(key for key in users if self._packs[key[0]].hidden)]
        while waiting:
            newly = [key for key in users.pop(waiting.pop(), ()) if key not in kept]
            kept.update(newly)
            waiting += newly
        return frozenset(kept)

    @cached_property
    def public(self) -> tuple[Listed, ...]:
        return tuple(each for each in self.listed if each[:2] not in self.kept)

    def table(self, pack: str, key: str) -> Table:
        """Raises a Problem if there is none, or if it is faulty, and then names the row."""
        if not pack and key in self._own:
            return self._own[key]
        if (pack, key) not in self._stored:
            raise Problem(tr("That is not on offer."))
        table = self._sound(pack, self._stored[pack, key])
        if table not in self._can_be_rolled:
            _require_none(table, DrawChecker().faults(table))
            self._can_be_rolled.add(table)
        return table

    def faults(self, pack: str, stored: PackTable) -> Iterator[Fault]:
        table = self._converted(pack, stored)
        if unread := [*_unreadable(table)]:
            yield from unread
            return
        self._tables[pack, stored.id] = table
        yield from coverage_faults(table)
        yield from DrawChecker().faults(table)

    def _sound(self, pack: str, stored: PackTable) -> Table:
        if (pack, stored.id) not in self._tables:
            table = self._converted(pack, stored)
            _require_none(table, [*_unreadable(table)] or coverage_faults(table))
            self._tables[pack, stored.id] = table
        return self._tables[pack, stored.id]

    def _converted(self, pack: str, stored: PackTable) -> Table:
        return table_of(stored, partial(self._find, pack, stored))

    def _find(self, pack: str, asking: PackTable, name: str) -> Table | Thing | None:
        if name == ITSELF:
            return self._sound(pack, asking)
        match self._located(pack, name):
            case Pack(id=owner), PackTable() as stored:
                return self._sound(owner, stored)
            case _, Entry() as entry:
                return Thing(entry.name, entry.row(), entry)
            case Table() as own:
                return own
        return None

    def _located(self, pack: str, name: str) -> tuple[Pack, _Content] | Table | None:
        """Looks in the same pack, then among the game's tables, and then in the other packs."""
        for key in (pack, "", *self._packs):
            if not key and (own := self._own.get(folded(name))):
                return own
            if key and (found := self._indexes[key].find(name)):
                return self._packs[key], found
        return None


def table_of(stored: PackTable, find: Finder) -> Table:
    """Rows that all lack a range are numbered from 1."""
    is_numbered = any(row.range.strip() for row in stored.rows)
    results = with_further_rolls([without_controls(row.text, True) for row in stored.rows])
    lines = tuple(
        Line(key_of(row.range if is_numbered else str(number)), (result,))
        for number, (row, result) in enumerate(zip(stored.rows, results, strict=True), 1)
    )
    return Table(stored.id, stored.name, lines, stored.roll.strip(), find=find)


def _require_none(table: Table, faults: Iterable[Fault]) -> None:
    for place, cause in faults:
        raise Problem(joined(": ", [table.label, in_row(place + 1, cause).text]))


def _unreadable(table: Table) -> Iterator[Fault]:
    for place, line in enumerate(table.lines):
        if not line.key.bands:
            yield Fault(place, no_range(str(line.key.label)))
    try:
        if not table.lines:
            yield Fault(0, tr("The table has no rows."))
        elif table.down.is_by_number and table.dice is None:
            yield Fault(0, tr("The ranges do not tell what is rolled. Name the dice, such as d6."))
    except NotationError as error:
        yield Fault(0, joined(": ", [table.roll[:60], error.text]))


def table_problems(pack: Pack, table: PackTable) -> list[Text]:
    """What is wrong with one of the pack's tables, each with its row."""
    others = tuple(each for each in pack.tables if each.id != table.id)
    pack = replace(pack, id=pack.id or "pack", tables=(table, *others))
    return [
        in_row(place + 1, cause).text for place, cause in Shelf((), [pack]).faults(pack.id, table)
    ]
