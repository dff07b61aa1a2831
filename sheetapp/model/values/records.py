"""Records: the effects, counters and journal entries that a character keeps beside its sheets.

Records are stored as written and parsed only when used. A faulty one is therefore reported, and
neither stops the file from opening nor is dropped from it.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from msgspec import Struct

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.values.fields import BadValue, Field, TextField, Values
from sheetapp.model.values.rows import Row, new_row, with_ids
from sheetapp.structs import replace

if TYPE_CHECKING:
    from sheetapp.model.values.character import Character

Part: TypeAlias = Literal["effects", "counters", "journal"]
PARTS: tuple[Part, ...] = ("effects", "counters", "journal")
RECORD_NAME = TextField("name", tr("Name"))
_LONGEST_NAME_SHOWN = 200


def read_rows(raw: object, main: str = "name") -> tuple[Row, ...]:
    """Parses leniently: one record becomes a list of one, and a bare value `{main: value}`."""
    listed = raw if isinstance(raw, list | tuple) else () if raw is None else (raw,)
    return tuple(with_ids(each if isinstance(each, Mapping) else {main: each} for each in listed))


def read_records(part: Part, raw: object) -> tuple[Row, ...]:
    return read_rows(raw, "text" if part == "journal" else "name")


def records(character: Character, part: Part) -> tuple[Row, ...]:
    return tuple(with_ids(getattr(character, part)))


def record_of(character: Character, part: Part, record_id: int) -> Row:
    if (found := next((r for r in records(character, part) if r.id == record_id), None)) is None:
        raise Problem(tr("That row is no longer on the sheet."))
    return found


def with_records(character: Character, part: Part, new: Iterable[Values]) -> Character:
    changed: dict[str, Any] = {part: tuple(new)}
    return replace(character, **changed)


def with_records_edited(
    character: Character, part: Part, before: Character, after: Character
) -> Character:
    """Adds, changes and removes the same records as the step from `before` to `after` did.

    A record that `character` has changed since `before` stays as it is.
    """
    own, old, new = ({r.id: r for r in records(each, part)} for each in (character, before, after))
    merged = ((new if own.get(key) == old.get(key) else own).get(key) for key in {**own, **new})
    return with_records(character, part, (each for each in merged if each is not None))


def text_of(record: Values, key: str) -> str:
    raw = record.get(key)
    if raw is None or isinstance(raw, str):
        return raw or ""
    return json.dumps(raw, ensure_ascii=False)


def name_of(record: Values) -> str:
    return " ".join(text_of(record, "name")[:_LONGEST_NAME_SHOWN].split())


def is_for(record: Values, game_id: str) -> bool:
    """Whether a record applies to a game. A record that names no game applies to all."""
    return text_of(record, "game").strip().lower() in ("", game_id)


def updated(record: Values, values: Values) -> dict[str, Any]:
    """Returns `record` merged with `values`. A value of None removes its key."""
    return {k: v for k, v in {**record, **values}.items() if v is not None or k not in values}


class RecordReader:
    """Reads a record's fields. A bad value gives the default and is added to `problems`."""

    def __init__(self, record: Values) -> None:
        self._record = record
        self.problems: list[Text] = []

    def value(self, field: Field) -> Any:
        raw = self._record.get(field.key)
        try:
            return field.default if field.is_unset(raw) else field.read(raw)
        except BadValue as error:
            self.problems.append(error.inside(field.key).text)
            return field.default


class AddRecord(Struct, frozen=True):
    part: Part
    values: Values

    def new_character(self, character: Character) -> Character:
        new = new_row(updated({}, self.values))
        return with_records(character, self.part, (*records(character, self.part), new))


class EditRecord(Struct, frozen=True):
    part: Part
    record: int
    values: Values

    def new_character(self, character: Character) -> Character:
        edited = (
            Row(each.id, updated(each, self.values)) if each.id == self.record else each
            for each in records(character, self.part)
        )
        return with_records(character, self.part, edited)


class RemoveRecord(Struct, frozen=True):
    part: Part
    record: int

    def new_character(self, character: Character) -> Character:
        kept = (each for each in records(character, self.part) if each.id != self.record)
        return with_records(character, self.part, kept)
