"""The journal: a player's entries, and automatic notes of gains and losses."""

import collections
from collections.abc import Iterator
from datetime import date

from msgspec import Struct

from sheetapp.i18n import storable_text
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import DESCRIPTION, Field, ListField, NumberField, Values
from sheetapp.model.values.records import AddRecord, EditRecord, RemoveRecord, records, text_of
from sheetapp.model.values.rows import Row

MOST_ENTRIES = 20_000
_MOST_NOTED_AT_ONCE = 50


class Gain(Struct, frozen=True):
    key: str
    amount: int
    """Negative for a loss."""
    item: str = ""
    """A row's name or a line of text. Empty if the field is a number."""


def gain_in(entry: Values) -> Gain | None:
    key, amount = entry.get("key"), entry.get("amount")
    is_gain = isinstance(key, str) and isinstance(amount, int)
    return Gain(str(key), int(amount or 0), text_of(entry, "item")) if is_gain else None


def day_of(entry: Values) -> date | None:
    try:
        return date.fromisoformat(text_of(entry, "date").strip()[:10])
    except ValueError:
        return None


def with_gains_noted(before: Sheet, after: Sheet, today: date, reason: str) -> Character:
    character, game = after.character, after.game
    common = {"date": today.isoformat(), "game": game.id}
    for key in game.noted:
        if before.character.values.get(key) is character.values.get(key):
            continue
        field = game.find(key, Field)
        if isinstance(field, ListField):
            character = _rename_notes(character, field, before, after, common)
        for gain in list(_gains(field, before, after))[:_MOST_NOTED_AT_ONCE]:
            character = _add_note(character, gain, common, reason)
    return character


def with_descriptions_kept(before: Sheet, after: Character, today: date) -> Character:
    """Copies each removed row's description to the journal, so an action cannot destroy it."""
    for field in before.game.fields:
        key = field.key
        is_changed = before.character.values.get(key) is not after.values.get(key)
        if not (isinstance(field, ListField) and is_changed):
            continue
        left = Sheet(before.game, after).rows(key)
        for row in before[key]:
            text = row.get(DESCRIPTION.key, "")
            if row.id in left or not text.strip():
                continue
            title = storable_text(field.row_name(row))
            entry = {"date": today.isoformat(), "title": title, "text": text}
            journal = records(after, "journal")
            # An amended roll removes the same row a second time.
            if len(journal) < MOST_ENTRIES and entry not in journal:
                after = AddRecord("journal", entry).new_character(after)
    return after


def _gains(field: Field, before: Sheet, after: Sheet) -> Iterator[Gain]:
    key = field.key
    if isinstance(field, ListField):
        old, new = before.rows(key), after.rows(key)
        for row_id, row in {**old, **new}.items():
            if amount := _count(new.get(row_id)) - _count(old.get(row_id)):
                yield Gain(key, amount, storable_text(field.row_name(row)))
    elif isinstance(field, NumberField):
        if amount := after.stored(key) - before.stored(key):
            yield Gain(key, amount)
    else:
        had, has = _lines(before[key]), _lines(after[key])
        # If the number of lines is unchanged, a line was only reworded.
        if had.total() != has.total():
            has.subtract(had)
            yield from (Gain(key, amount, line) for line, amount in has.items() if amount)


def _count(row: Row | None) -> int:
    count = 0 if row is None else row.get("count", 1)
    return count if type(count) is int else 1


def _lines(text: str) -> collections.Counter[str]:
    return collections.Counter(filter(None, (line.strip()[:200] for line in text.splitlines())))


def _rename_notes(
    character: Character, listed: ListField, before: Sheet, after: Sheet, common: Values
) -> Character:
    """Renames today's note of a renamed row, because a row is added first and named afterwards."""
    old, new = before.rows(listed.key), after.rows(listed.key)
    for row_id, row in new.items():
        was = listed.row_name(old.get(row_id, row))
        if was == (name := listed.row_name(row)):
            continue
        for entry in reversed(records(character, "journal")):
            gain = gain_in(entry)
            is_its = gain and (gain.key, gain.item) == (listed.key, storable_text(was))
            if gain and is_its and gain.amount > 0 and common.items() <= entry.items():
                has_namesake = any(listed.row_name(each) == was for each in new.values())
                share = _count(row) if has_namesake else gain.amount
                character = _rename_note(character, entry, storable_text(name), share)
                break
    return character


def _rename_note(character: Character, note: Row, item: str, share: int) -> Character:
    """Renames `share` of a note's amount, splitting a note that covers several added rows."""
    if not 0 < share < note["amount"]:
        return EditRecord("journal", note.id, {"item": item}).new_character(character)
    rest = EditRecord("journal", note.id, {"amount": note["amount"] - share})
    own = AddRecord("journal", {**note, "amount": share, "item": item})
    return own.new_character(rest.new_character(character))


def _add_note(character: Character, gain: Gain, common: Values, reason: str) -> Character:
    """Notes a gain. Steps of 1 merge into the last note, and an exact reversal removes it."""
    journal = records(character, "journal")
    last = gain_in(journal[-1]) if journal and common.items() <= journal[-1].items() else None
    is_same_thing = last and (last.key, last.item) == (gain.key, gain.item)
    if last and is_same_thing and text_of(journal[-1], "text") == reason:
        if not (total := last.amount + gain.amount):
            return RemoveRecord("journal", journal[-1].id).new_character(character)
        if abs(gain.amount) == 1 and not reason:
            return EditRecord("journal", journal[-1].id, {"amount": total}).new_character(character)
    if len(journal) >= MOST_ENTRIES:
        return character
    note = {"key": gain.key, "amount": gain.amount, "item": gain.item or None}
    return AddRecord("journal", {**common, **note, "text": reason or None}).new_character(character)
