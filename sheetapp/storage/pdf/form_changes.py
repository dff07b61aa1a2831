"""Bringing what a player changed in a form's fields into the character."""

from collections import defaultdict
from collections.abc import Container, Mapping
from typing import Any

from sheetapp.i18n import Text, tr
from sheetapp.model.sheet.bag_changes import PutBack, TakeOut
from sheetapp.model.sheet.changes import Change, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.bag_fields import BagField
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import (
    MAX_ROWS,
    BadValue,
    ChoiceField,
    Field,
    ListField,
    NumberField,
    TextField,
    ToggleField,
    TrackField,
    Values,
    quoted,
)
from sheetapp.model.values.stepping_dice import SteppingDieField
from sheetapp.storage.pdf.check_boxes import agrees, changed_boxes, marked_value
from sheetapp.storage.pdf.format import (
    TICKED,
    box_name,
    cell_name,
    form_text,
    parse_box_name,
    parse_cell_name,
)
from sheetapp.structs import replace


def with_form_changes(
    sheet: Sheet, texts: Mapping[str, str], blank: bool, shared: Container[str]
) -> tuple[Character, list[Text]]:
    """`texts` are the fields by name, and those in `shared` may hold another sheet's entry."""
    reading, character = _FormReader(sheet, texts, shared), sheet.character
    values = dict(character.values)
    for field in sheet.game.fields:
        if isinstance(field, ListField):
            rows = tuple(values.get(field.key, field.default))
            if (changed := reading.rows(field, rows)) != rows:
                values[field.key] = changed
        elif isinstance(field, BagField):
            reading.update_bag(values, field)
        else:
            # A blank sheet shows the text that a game starts a field with, and no other value.
            was_empty = blank and not isinstance(field, ToggleField | TextField)
            reading.update(values, field, field.key, None if was_empty else sheet.stored(field.key))
    for die in (field for field in sheet.game.fields if isinstance(field, SteppingDieField)):
        exported = None if blank else sheet.left(die.key)
        after = Sheet(sheet.game, replace(character, values=values))
        if (left := reading.left(die, die.written.key, exported)) is not None:
            values[die.key] = after.spent_to_leave(die, left)
    changed_character = replace(character, values=values)
    name = changed_character.name or tr("Unnamed character")
    warnings: list[Text] = [
        tr(
            "{name}: the form’s {label} ({field}) is ignored, as {cause}",
            name=name,
            label=label,
            field=field_name,
            cause=cause,
        )
        for field_name, label, cause in reading.unread
    ]
    warnings += [
        tr(
            "{name}: the form’s boxes for {label} make {boxes}, but its number ({field}) says "
            "{number}. The number is taken.",
            name=name,
            label=label,
            field=field_name,
            boxes=boxes,
            number=typed,
        )
        for field_name, label, boxes, typed in reading.disputed
    ]
    return changed_character, warnings


class _FormReader:
    def __init__(self, sheet: Sheet, texts: Mapping[str, str], shared: Container[str]) -> None:
        self.unread: list[tuple[str, Text, Text]] = []
        self.disputed: list[tuple[str, Text, int, int]] = []
        self._sheet = sheet
        self._texts = texts
        self._shared = shared
        self._rows: dict[str, set[int]] = defaultdict(set)
        for cell in filter(None, map(parse_cell_name, texts)):
            self._rows[cell[0]].add(cell[1])
        self._boxes: dict[str, dict[int, bool]] = defaultdict(dict)
        for name, text in texts.items():
            if box := parse_box_name(name):
                self._boxes[box[0]][box[1]] = bool(text)

    def update(self, values: dict[str, Any], field: Field, name: str, exported: Any) -> None:
        """`exported` is the value that the form showed, or None if it showed none."""
        was_typed = self._take_text(values, field, name, exported)
        if not (isinstance(field, NumberField) and (boxes := self._boxes.get(name))):
            return
        if not (changed := changed_boxes(boxes, exported)):
            return
        try:
            if any(box_name(name, value) in self._shared for value in changed):
                raise BadValue(_shared_field_cause(TICKED))
            marked = field.read(marked_value(boxes, exported))
        except BadValue as error:
            self.unread.append((name, field.label, error.cause))
            return
        if not was_typed:
            values[field.key] = marked
        elif not agrees(boxes, typed := values[field.key]):
            self.disputed.append((name, field.label, int(marked), typed))

    def update_bag(self, values: dict[str, Any], field: BagField) -> None:
        """A bag has a box for each token that it holds, kind after kind. A tick means drawn."""
        value, boxes, place = self._sheet[field.key], self._boxes[field.key], 1
        changes: list[Change] = []
        for token, held, left in zip(
            field.by_key, field.held(value), field.left(value), strict=True
        ):
            drawn, own = held - left, range(place, place + held)
            more = sum(boxes.get(box, box - place < drawn) for box in own) - drawn
            if more and any(box_name(field.key, box) in self._shared for box in own):
                self.unread.append((field.key, field.label, _shared_field_cause(TICKED)))
                return
            changes += [TakeOut(field.key, (token,))] * more + [PutBack(field.key, token)] * -more
            place += held
        if changes:
            values[field.key] = apply(self._sheet, changes)[field.key]

    def _take_text(self, values: dict[str, Any], field: Field, name: str, exported: Any) -> bool:
        """Returns whether a new value was typed."""
        if name not in self._texts or (text := form_text(self._texts[name])) == form_text(exported):
            return False
        if not text and type(exported) is int and exported == field.default == 0:
            return False  # A row's cell is left empty where it has nothing.
        try:
            if name in self._shared:
                raise BadValue(_shared_field_cause(text))
            if isinstance(field, ToggleField):
                values[field.key] = field.read(text or False)
            elif text.strip():
                values[field.key] = field.read(_choice_key(field, text))
            elif exported and _can_be_emptied(field):
                values[field.key] = ""
            else:
                values.pop(field.key, None)
        except BadValue as error:
            self.unread.append((name, field.label, error.cause))
            return False
        return field.key in values

    def left(self, track: TrackField, name: str, exported: int | None) -> int | None:
        """The amount left that was newly entered for a track or a stepping die, if any."""
        typed: dict[str, Any] = {}
        shown = None if exported is None else track.as_written(exported)
        self.update(typed, track.written, name, shown)
        return next(map(track.from_written, typed.values()), None)

    def _with_tracks(
        self, listed: ListField, index: int, row: Values, shown: Values | None
    ) -> dict[str, Any]:
        """Reads what a row has left. A new row also gets each column that was filled in."""
        lefts = {}
        for track in listed.tracks:
            name = cell_name(listed.key, index, track.written.key)
            has_it = shown and shown[track.key] is not None
            exported = track.remaining(shown.get) if shown and has_it else None
            if (left := self.left(track, name, exported)) is not None:
                lefts[track] = left
        if shown is None:
            row = listed.with_columns(row, [*row, *(track.key for track in lefts)])
        alone = self._sheet.character.with_values({listed.key: (row,)})
        whole = Sheet(self._sheet.game, alone)[listed.key][0]
        spent = {t.key: t.clamp(t.capacity(whole.get) - left) for t, left in lefts.items()}
        return {**row, **spent}

    def rows(self, listed: ListField, rows: tuple[Values, ...]) -> tuple[Values, ...]:
        kept: list[Values] = []
        shown = self._sheet.stored(listed.key)
        for index in sorted({*range(len(rows)), *self._rows[listed.key]}):
            spare = index >= len(rows)
            before = {} if spare else rows[index]
            row = dict(before)
            for column in listed.columns:
                name = cell_name(listed.key, index, column.key)
                unused = column.default if isinstance(column, ToggleField) else None
                self.update(row, column, name, unused if spare else shown[index][column.key])
            if listed.rules or listed.tracks:
                row = self._with_tracks(listed, index, row, None if spare else shown[index])
            # Erasing a row's name and kind deletes the row.
            is_struck_out = _is_named(listed, before) and not _is_named(listed, row)
            if (row if spare else not is_struck_out) and len(kept) < MAX_ROWS:
                kept.append(row)
        return tuple(kept)


def _shared_field_cause(text: str) -> Text:
    return tr(
        "joined sheets share that field, so {value} may be another’s. "
        "Fill in forms before joining them",
        value=quoted(text),
    )


def _can_be_emptied(field: Field) -> bool:
    """Text that a game starts a field with may be erased. Dice may not: a rule needs them."""
    return isinstance(field, TextField) and bool(field.default) and not field.check


def _is_named(listed: ListField, row: Values) -> bool:
    kinds = (
        column
        for column in listed.columns
        if isinstance(column, ChoiceField) and any(choice.icon for choice in column.choices)
    )
    return bool(row.get("name", "").strip()) or any(
        row.get(column.key, column.default) != column.default for column in kinds
    )


def _choice_key(field: Field, text: str) -> str:
    """The key of the chosen item. Some viewers store its label instead."""
    if isinstance(field, ChoiceField) and all(choice.key != text for choice in field.choices):
        for choice in field.choices:
            if text in (str(choice.label), str(choice.short)):
                return choice.key
    return text
