"""Kits: what choosing a class, playbook or background gives, and taking it back on a change."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from sheetapp.dice import FaceSource
from sheetapp.model.sheet.changes import Add, Change, Replace, Set, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.drawing import Drawing, thrower_of
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import BadValue, Field, ListField, NumberField, TextField, Values
from sheetapp.model.values.rows import Row, new_row

KITS = "$kits"
"""The key under which a sheet records what each field's kit gave, so it can be taken back."""


def with_kit(
    sheet: Sheet,
    key: str,
    value: Any,
    dice: FaceSource | None = None,
    more: Callable[[Sheet], Sheet] = lambda sheet: sheet,
) -> list[Change]:
    """Sets a field, and swaps its old kit for the new one. The player's own edits are kept.

    `dice` make the kit's draws from tables. Whatever `more` adds is recorded as a part of the kit.
    """
    if key not in sheet.game.kits or sheet.stored(key) == value:
        return [Set(key, value)]
    records = _mapping(sheet.character.values.get(KITS))
    bare = sheet
    for given, record in _mapping(records.pop(key, None)).items():
        if isinstance(field := sheet.game.declared.get(given), Field):
            # The record may have been edited by hand, or come from an older version of the game.
            with suppress(BadValue):
                bare = apply(bare, _taken_back(bare, field, _mapping(record)))
    bare = apply(bare, [Set(key, value)])
    kitted = more(
        apply(bare, sheet.game.kits[key](bare, Drawing(thrower_of(dice) if dice else None)))
    )
    if gave := {f.key: what for f in sheet.game.fields if (what := _difference(f, bare, kitted))}:
        records[key] = gave
    has_records = records or KITS in sheet.character.values
    return [Replace({**kitted.character.values, **({KITS: records} if has_records else {})})]


def _mapping(raw: object) -> dict[str, Any]:
    return dict(raw) if isinstance(raw, Mapping) else {}


def _difference(field: Field, before: Sheet, after: Sheet) -> Values:
    key = field.key
    if before.character.values.get(key) == after.character.values.get(key):
        return {}
    old, new = before.stored(key), after.stored(key)
    if isinstance(field, ListField):
        return _row_differences(_rows_by_id(before, key), _rows_by_id(after, key))
    if isinstance(field, NumberField):
        return {"added": new - old}
    if isinstance(field, TextField) and field.multiline and new.startswith(old.rstrip("\n")):
        return {"lines": new.removeprefix(old.rstrip("\n")).strip("\n")}
    return {"was": old, "became": new}


def _rows_by_id(sheet: Sheet, key: str) -> dict[int, Values]:
    return {row.id: dict(row) for row in sheet.character.stored_rows(key)}


def _row_differences(old: Mapping[int, Values], new: Mapping[int, Values]) -> Values:
    changed = [each for each in old if each in new and old[each] != new[each]]
    record = {
        "rows": [row for each, row in new.items() if each not in old],
        "removed": [row for each, row in old.items() if each not in new],
        "was": [old[each] for each in changed],
        "became": [new[each] for each in changed],
    }
    return {part: rows for part, rows in record.items() if rows}


def _rows_taken_back(sheet: Sheet, field: ListField, record: Values) -> tuple[Row, ...]:
    """Undoes a kit's changes to a list. Row ids are not saved, so rows are found by content."""
    added, removed, was, became = (
        field.read(record.get(part, ())) for part in ("rows", "removed", "was", "became")
    )
    rows = _rows_by_id(sheet, field.key)
    for given in map(field.completed, added):
        rows.pop(next((k for k, row in rows.items() if field.completed(row) == given), -1), None)
    unmatched = dict(rows)
    for old, new in zip(map(field.completed, was), map(field.completed, became), strict=False):
        changed = {column for column in old if old[column] != new.get(column)}
        for row_id, row in unmatched.items():
            now = field.completed(row)
            if all(now.get(column) == new.get(column) for column in (NAME, *changed)):
                restored = {column: old[column] for column in changed}
                rows[row_id] = {**unmatched.pop(row_id), **restored}
                break
    return *(Row(row_id, row) for row_id, row in rows.items()), *map(new_row, removed)


def _taken_back(sheet: Sheet, field: Field, record: Values) -> list[Change]:
    key = field.key
    if isinstance(field, ListField):
        return [Replace({key: _rows_taken_back(sheet, field, record)})]
    if isinstance(field, NumberField):
        return [Add(key, -added)] if type(added := record.get("added")) is int else []
    if isinstance(field, TextField) and "lines" in record:
        lines = sheet[key].split("\n")
        for line in field.read(record["lines"]).split("\n"):
            with suppress(ValueError):
                lines.remove(line)
        return [Set(key, "\n".join(lines))]
    is_untouched = "was" in record and sheet[key] == record.get("became")
    return [Set(key, field.read(record["was"]))] if is_untouched else []
