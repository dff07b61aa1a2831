"""Turns oracles into a pack's tables, in which a further roll is a draw from another table."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from sheetapp.i18n import tr
from sheetapp.model.compendium.pack import PackTable, TableRow
from sheetapp.model.compendium.rolling_again import BETWEEN_RESULTS
from sheetapp.model.counting import Count, counted
from sheetapp.model.tables.drawing import MAX_DEPTH
from sheetapp.model.tables.placeholders import NO_DUPLICATES
from sheetapp.storage.packs.datasworn.markdown import macro_ids, with_macros
from sheetapp.storage.packs.datasworn.ranges import mended
from sheetapp.storage.packs.datasworn.reader import Reader, name_from
from sheetapp.storage.packs.datasworn.schema import Oracle, Row

_USUAL_DICE = "1d100"
_COLUMNS = ("text", "result"), ("text2", "detail"), ("text3",)


class _Placed(Struct):
    oracle: Oracle
    table_id: str
    collection: str
    labels: Mapping[str, str | None]


def range_of(row: Row) -> str:
    low, high = row.span or (0, 0)
    return str(low) if low == high else f"{low}-{high}"


def _has_an_end(oracle: Oracle) -> bool:
    """Whether some row asks for no further roll on the oracle itself."""
    return not all(
        any(roll.oracle in (None, oracle.id) for roll in row.oracle_rolls or ())
        for row in oracle.rows
    )


def _must_differ(row: Row) -> bool:
    rolls = row.oracle_rolls or ()
    return any(each.number_of_rolls > 1 and each.duplicates == "reroll" for each in rolls)


class Oracles:
    """Add all of a book's oracles first, because a row or a move may name any of them."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._placed: dict[str, _Placed] = {}
        self._tables: dict[str, PackTable] = {}

    def add(
        self, oracle: Oracle, path: Sequence[str], labels: Mapping[str, str | None] | None = None
    ) -> None:
        """`labels` are the collection's, for an oracle that is one column of a shared table."""
        if not (rows := [row for row in oracle.rows if row.span]):
            self._reader.note(tr("Left out, as no row has a number to roll:"), oracle.name)
            return
        written = oracle.dice or _USUAL_DICE
        oracle.dice, oracle.rows = mended(written, rows)
        if (oracle.dice, {row.span for row in oracle.rows}) != (written, {r.span for r in rows}):
            self._reader.note(tr("Mended, as the ranges did not fit the dice:"), oracle.name)
        key = oracle.id if oracle.id not in self._placed else f"{oracle.id}#{len(self._placed)}"
        own, collection = oracle.column_labels or labels or {}, " / ".join(path)
        table_id = self._reader.new_id(" ".join([*path[-1:], oracle.name]))
        self._placed[key] = _Placed(oracle, table_id, collection, own)

    def tables(self, count: Count) -> tuple[PackTable, ...]:
        return tuple(self._table(key, ()) for key in counted(self._placed, count))

    def prose(self, *markdown: str | None) -> str:
        """Plain paragraphs, with each table that they embed written out."""
        parts = (with_macros(each, self._written_out) for each in markdown if each)
        return "\n".join(filter(None, parts))

    def _written_out(self, name: str) -> str:
        """The rows of the oracle with that id, or of each oracle of that move or collection."""
        if name in self._placed:
            return "\n".join(self._lines(self._placed[name]))
        stem = name.rpartition(":")[2].replace("/collections/", "/")
        inside = (
            each for key, each in self._placed.items() if re.search(rf"{re.escape(stem)}[./]", key)
        )
        lines = [f"{e.oracle.name}: {' · '.join(self._lines(e))}" for e in inside]
        return "\n".join(lines) or name_from(name)

    def _lines(self, placed: _Placed) -> Iterator[str]:
        for row in placed.oracle.rows:
            yield f"{range_of(row)}  {self._words(placed, row, {})}"

    def _table(self, key: str, drawing: tuple[str, ...]) -> PackTable:
        """`drawing` holds the oracles that lead to this one, none of which it may draw from."""
        if key not in self._tables:
            placed = self._placed[key]
            oracle = placed.oracle
            rows = tuple(
                TableRow(range_of(row), self._result(placed, row, (*drawing, key)))
                for row in oracle.rows
            )
            match = oracle.match.text if oracle.match else None
            self._tables[key] = PackTable(
                id=placed.table_id,
                name=oracle.name,
                collection=placed.collection,
                description=self.prose(oracle.summary, oracle.description, match),
                roll=oracle.dice or _USUAL_DICE,
                rows=rows,
            )
        return self._tables[key]

    def _result(self, placed: _Placed, row: Row, drawing: tuple[str, ...]) -> str:
        texts = (*(row.template or {}).values(), row.text)
        named = [name for text in texts for name in macro_ids(text or "")]
        draws = {name: draw for name in named if (draw := self._draw(placed, name, drawing))}
        words = self._words(placed, row, draws)
        later, hints, between = [], [], ", "
        for roll in row.oracle_rolls or ():
            key = roll.oracle or drawing[-1]
            if key in named:
                continue
            if key == drawing[-1] and not roll.dice and _has_an_end(placed.oracle):
                later += [f"{{{placed.table_id}}}"] * roll.number_of_rolls
                between = BETWEEN_RESULTS
            elif roll.auto and not roll.dice and (draw := self._draw(placed, key, drawing)):
                later += [draw] * roll.number_of_rolls
            elif key != drawing[-1]:
                other = self._placed[key].oracle.name if key in self._placed else name_from(key)
                hints += [] if other.casefold() in words.casefold() else [other]
        words += f" (→ {', '.join(hints)})" if hints else ""
        words = words.rstrip(".:") if later else words
        if _must_differ(row) and f"{words}{''.join(later)}".count("{") > 1:
            words = f"{words} {NO_DUPLICATES}".strip()
        return ": ".join(filter(None, [words, between.join(later)]))

    def _draw(self, placed: _Placed, key: str, drawing: tuple[str, ...]) -> str:
        """The placeholder that rolls on that oracle. Empty if the player must roll on it."""
        if key not in self._placed:
            cause = tr("You roll on another book’s oracle yourself, where a result of these asks:")
        elif key in drawing or len(drawing) >= MAX_DEPTH:
            cause = tr("You roll again yourself, where a result of these leads back to them:")
        else:
            return f"{{{self._table(key, drawing).id}}}"
        self._reader.note(cause, placed.oracle.name)
        return ""

    def _words(self, placed: _Placed, row: Row, draws: Mapping[str, str]) -> str:
        """The row's columns. A template takes a column's place if all that it names is drawn."""
        cells: dict[str, str] = {}
        for keys in _COLUMNS:
            template = next(filter(None, map((row.template or {}).get, keys)), "")
            written = next(filter(None, (getattr(row, key) for key in keys)), "")
            source = template if template and draws.keys() >= {*macro_ids(template)} else written
            text = with_macros(source, lambda name: draws.get(name) or name_from(name))
            label = next(filter(None, map(placed.labels.get, keys)), "") if cells else ""
            if text:
                cells.setdefault(
                    text, f"{with_macros(label, name_from)}: {text}" if label else text
                )
        return " · ".join(cells.values())
