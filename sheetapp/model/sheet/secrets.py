"""Removing secret values from a character to share, and restoring them when it comes back."""

from typing import Any

from sheetapp.model.values.character import GIVEN, Character
from sheetapp.model.values.fields import ROW_EFFECT, Field, ListField, TextField, Values
from sheetapp.model.values.names import same_name
from sheetapp.model.values.records import PARTS, Part, is_for, records, with_records

_RECORD_KEYS = {
    "effects": "name game on adds ends rounds rounds_passed in_turn defence",
    "counters": "name game value max refills",
    "journal": "date title text game key amount item",
}


def is_secret(field: Field) -> bool:
    return isinstance(field, TextField) and field.secret


def without_secrets(fields: tuple[Field, ...], values: Values) -> Values:
    """Removes unknown keys too, because one may be another program's copy of a secret."""
    return {
        field.key: (
            tuple(_row_without_secrets(field, row) for row in values[field.key])
            if isinstance(field, ListField)
            else values[field.key]
        )
        for field in fields
        if field.key in values and not is_secret(field)
    } | ({GIVEN: values[GIVEN]} if GIVEN in values else {})


def _row_without_secrets(listed: ListField, row: Values) -> Values:
    effect = row.get(ROW_EFFECT)
    own = {ROW_EFFECT: without_unknown_keys("effects", effect)} if isinstance(effect, dict) else {}
    return {**without_secrets(listed.cells, row), **own}


def without_unknown_keys(part: Part, record: Values) -> Values:
    return {key: value for key, value in record.items() if key in _RECORD_KEYS[part].split()}


def with_records_of(theirs: Character, ours: Character) -> Character:
    """`ours`, with one game's effects and counters from `theirs`, and any new journal entries.

    If `theirs` has no effects or counters, ours stay: it may come from a release without them.
    """
    for part in PARTS:
        own, given = records(ours, part), records(theirs, part)
        if part == "journal":
            known = [without_unknown_keys(part, entry) for entry in own]
            new = (entry for entry in given if without_unknown_keys(part, entry) not in known)
            ours = with_records(ours, part, (*own, *new))
            continue
        here = [without_unknown_keys(part, each) for each in own if is_for(each, theirs.game)]
        if given and here != [without_unknown_keys(part, each) for each in given]:
            elsewhere = (each for each in own if not is_for(each, theirs.game))
            ours = with_records(ours, part, (*elsewhere, *given))
    return ours


def with_secrets_of(ours: Values, fields: tuple[Field, ...], theirs: Values) -> dict[str, Any]:
    """`theirs`, plus the values of `ours` that `without_secrets` removes. Rows match by name."""
    shown = {field.key for field in fields if not is_secret(field)}
    values = {key: value for key, value in ours.items() if key not in shown} | dict(theirs)
    for listed in (f for f in fields if isinstance(f, ListField) and f.key in theirs):
        unmatched, rows = list(ours.get(listed.key, ())), []
        for row in theirs[listed.key]:
            name = row.get("name", "")
            namesakes = (each for each in unmatched if same_name(each.get("name", ""), name))
            own: Values = next(namesakes, {})
            if own:
                unmatched.remove(own)
            rows.append(with_secrets_of(own, listed.columns, row))
        values[listed.key] = tuple(rows)
    return values
