"""A three-way merge of two edited states of one character."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sheetapp.model.effects.effect import ON
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.merging.row_order import merged_order
from sheetapp.model.merging.texts import merged_if_apart
from sheetapp.model.sheet.journal import gain_in
from sheetapp.model.values.bag_fields import BagField, BagState, merged_bag
from sheetapp.model.values.character import NAME, Character
from sheetapp.model.values.counters import VALUE
from sheetapp.model.values.fields import MAX_ROWS, Field, ListField, TextField, Values
from sheetapp.model.values.records import PARTS
from sheetapp.model.values.row_matching import matched
from sheetapp.model.values.rows import Row, new_row, with_ids
from sheetapp.structs import replace

ABSENT: Any = object()
JOURNAL_CELLS = (TextField("title", ""), TextField("text", "", multiline=True))
_RECORD_CELLS: Mapping[str, Sequence[Field]] = {
    "journal": JOURNAL_CELLS,
    "counters": (VALUE,),
    "effects": (ON,),
}


class Merged(NamedTuple):
    character: Character
    has_conflict: bool
    """Whether both sides changed one value in different ways. `character` then has theirs."""


def merge_characters(
    base: Character,
    ours: Character,
    theirs: Character,
    catalog: Catalog,
    rules: type[Merge] | None = None,
) -> Merged:
    """Merges two edits of `base`. Rows that are in `ours` keep their ids."""
    rules = rules or Merge
    game = ours.game if theirs.game == base.game else theirs.game
    carried = {**ours.games, **theirs.games}
    states = base, ours, theirs = [each.switched_to(game) for each in (base, ours, theirs)]
    merge, by_content, sheets = rules(), Merge(), {}
    conflicting: set[tuple[str, str]] = set()
    for game_id in dict.fromkeys([game, *ours.other_sheets, *theirs.other_sheets]):
        own = rules()
        three = [e.values if game_id == game else e.other_sheets.get(game_id, {}) for e in states]
        sheets[game_id] = own.sheet(catalog.find_if_known(game_id, carried), *three)
        conflicting |= {(game_id, key) for key in own.conflicting_keys}
    # Our journal note of a gain, such as +4 gold, is dropped if their value won the conflict.
    journal = [
        entry
        for entry in with_ids(ours.journal)
        if not _notes_a_number(entry, conflicting) or entry in base.journal
    ]
    states[1] = replace(ours, journal=tuple(journal))
    lists: dict[str, Any] = {
        part: merge.rows(_RECORD_CELLS.get(part, ()), *(getattr(each, part) for each in states))
        for part in PARTS
    }
    locks = merge.cells((), *(dict.fromkeys(each.locked_sheets, True) for each in states))
    character = replace(
        theirs,
        values=sheets.pop(game),
        other_sheets={game_id: values for game_id, values in sheets.items() if values},
        games=carried,
        # Favourites have no ids, so they are always matched by their content.
        favourites=by_content.rows((), *(each.favourites for each in states)),
        locked_sheets=tuple(sorted(locks)),
        secrets_hidden=merge.value(None, *(each.secrets_hidden for each in states)),
        unknown=merge.cells((), *(each.unknown for each in states)),
        **lists,
    )
    has_conflict = bool(conflicting or merge.conflicts or by_content.conflicts)
    return Merged(catalog.up_to_date(character), has_conflict)


def _notes_a_number(entry: Values, keys: set[tuple[str, str]]) -> bool:
    gain = gain_in(entry)
    return bool(gain and not gain.item and (str(entry.get("game")), gain.key) in keys)


class Merge:
    """Each method takes the base, ours and theirs. A conflict is counted, and theirs wins."""

    def __init__(self) -> None:
        self.conflicts = 0
        self.conflicting_keys: set[str] = set()

    def agree(self, base: object, ours: object, theirs: object) -> bool:
        """Whether our value already holds everything that they changed."""
        return theirs in (base, ours)

    def sheet(self, game: Game | None, *three: Values) -> dict[str, Any]:
        return self.cells(game.fields if game else (), *three)

    def cells(self, fields: Sequence[Field], *three: Values) -> dict[str, Any]:
        declared, values = {field.key: field for field in fields}, {}
        for key in {key: None for each in reversed(three) for key in each}:
            before = self.conflicts
            values[key] = self.value(declared.get(key), *(each.get(key, ABSENT) for each in three))
            if self.conflicts > before:
                self.conflicting_keys.add(key)
        return {key: value for key, value in values.items() if value is not ABSENT}

    def value(self, field: Field | None, *three: Any) -> Any:
        # A key that is left out means the same as one that holds its default.
        base, ours, theirs = (field.default if field and v is ABSENT else v for v in three)
        if self.agree(base, ours, theirs):
            return three[1]
        if isinstance(field, ListField):
            rows = self.rows(field.cells, base, ours, theirs)
            if not rows and three[2] is ABSENT:
                return ABSENT
            return rows if len(rows) <= MAX_ROWS else self.conflict(three[2])
        if ours == base:
            return three[2]
        if ours == theirs:
            return three[1]
        if isinstance(field, BagField):
            bag = self.bag(field, base, ours, theirs)
            return self.conflict(three[2]) if bag is None else bag
        if isinstance(field, TextField) and (text := _text(field, base, ours, theirs)) is not None:
            return text
        base = {} if base is ABSENT else base
        if all(isinstance(each, Mapping) for each in (base, ours, theirs)):
            return self.cells((), base, ours, theirs)
        return self.conflict(three[2])

    def bag(self, field: BagField, *three: Values) -> Values | None:
        """Members' files are copies of one bag, so one side may just have seen more draws."""
        base, ours, theirs = map(BagState.of, three)
        shorter, longer = sorted((ours, theirs), key=lambda each: len(each.drawn))
        is_ahead = shorter.drawn[: len(base.drawn)] == base.drawn and ours.added == theirs.added
        is_ahead = is_ahead and ours.face_down == theirs.face_down
        if is_ahead and longer.drawn[: len(shorter.drawn)] == shorter.drawn:
            return longer.stored
        return merged_bag(field, *three)

    def rows(self, cells: Sequence[Field], *three: Sequence[Values]) -> tuple[Row, ...]:
        base, ours, theirs = three[0], tuple(with_ids(three[1])), three[2]
        if self.agree(tuple(base), ours, tuple(theirs)):
            return ours
        our_rows, their_rows = self.keyed(base, ours, theirs)
        rows = []
        for key in merged_order(len(base), list(our_rows), list(their_rows)):
            was = base[key] if key < len(base) else None
            new = self.row(cells, was, our_rows.get(key), their_rows.get(key))
            if new is not None:
                rows.append(Row((our_rows if key in our_rows else their_rows)[key].id, new))
        return tuple(rows)

    def keyed(
        self, base: Sequence[Values], ours: Sequence[Row], theirs: Sequence[Values]
    ) -> tuple[dict[int, Row], dict[int, Row]]:
        """Our rows and theirs, each by its index in the base. Added ones get keys after those."""
        our_keys = matched(ours, base, guess_renames=True)
        our_rows = {our_keys.get(i, len(base) + i): row for i, row in enumerate(ours)}
        added = {key: row for key, row in our_rows.items() if key >= len(base)}
        their_keys, their_rows = matched(theirs, base, guess_renames=True), {}
        for i, row in enumerate(theirs):
            key = their_keys.get(i)
            if key is None:
                # A row that both have added is added once.
                key = next((k for k in added if added[k] == row), len(base) + len(ours) + i)
                added.pop(key, None)
            their_rows[key] = new_row(row)
        return our_rows, their_rows

    def row(self, cells: Sequence[Field], *three: Values | None) -> Values | None:
        base, ours, theirs = three
        if base is not None and ours is not None and theirs is not None:
            return self.cells(cells, base, ours, theirs)
        row: Values | None = self.value(None, base, ours, theirs)
        return row

    def conflict(self, theirs: Any) -> Any:
        self.conflicts += 1
        return theirs


def _text(field: TextField, *three: object) -> str | None:
    """A name, or a text such as dice notation, is one value: half of each would mean nothing."""
    texts = [each for each in three if isinstance(each, str)]
    if field.key == NAME or field.check or len(texts) < len(three):
        return None
    text = merged_if_apart(*texts)
    return text if text is not None and len(text) <= field.max_length else None
