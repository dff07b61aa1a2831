"""The field classes: each kind of stored value, and how it is parsed and shown."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from msgspec import Struct

from sheetapp.i18n import Message, Problem, Text, joined, number, signed, tr
from sheetapp.model.values.ladders import NO_LADDER, Ladder

if TYPE_CHECKING:
    from sheetapp.model.sheet.sheet import Sheet

Values: TypeAlias = Mapping[str, Any]
ValueOf: TypeAlias = Callable[[str], Any]
"""Returns the value under a key, of a sheet or of a row."""

NO_VALUES: Values = MappingProxyType({})

MAX_ROWS = 5_000
MAX_LINE_LENGTH = 2_000
MAX_NOTES_LENGTH = 200_000

_YES = {"true", "yes", "y", "on", "1"}
_NO = {"false", "no", "n", "off", "0"}


class BadValue(Problem):
    """A value that a field cannot hold. `where` is its path, such as `skills[2].level`."""

    def __init__(self, cause: Text, where: str = "") -> None:
        super().__init__(joined(": ", [where, cause]))
        self.cause = cause
        self.where = where

    def inside(self, parent: str) -> BadValue:
        dot = "." if self.where and not self.where.startswith("[") else ""
        return BadValue(self.cause, parent + dot + self.where)


def quoted(raw: object) -> str:
    """Formats a value from a file as JSON, shortened to fit in an error message."""
    text = json.dumps(raw, ensure_ascii=False, default=str)
    return text if len(text) <= 40 else text[:39] + "…"


class Field(Struct, frozen=True, eq=False):
    key: str
    label: Text
    default: Any = None
    hint: Text = ""
    short: Text | None = None
    """The caption on the sheet. None uses `label`, and an empty text shows no caption."""
    locks: bool = False
    """Whether it is chosen at character creation, so that locking the sheet freezes it."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.key}>"

    def read(self, raw: object) -> Any:
        """Parses a value from a file or from user input. Raises BadValue."""
        raise NotImplementedError

    def show(self, value: Any) -> Text:
        return "" if value is None else str(value)

    def is_unset(self, raw: object) -> bool:
        return raw is None or (isinstance(raw, str) and not raw.strip())


class TextField(Field, frozen=True, kw_only=True):
    default: str = ""
    multiline: bool = False
    grows: bool = False
    """Whether a multiline field starts one line high and grows with its text."""
    secret: bool = False
    suggestions: tuple[Text, ...] = ()
    refers_to: str = ""
    """The key of a list, if this text names one of its rows. Renaming the row updates the text."""
    likely: Callable[[Values], Iterable[str]] | None = None
    """Given a row where this text is blank, returns the names that it probably refers to."""
    check: Callable[[str], object] | None = None
    """Raises Problem for unusable text, such as bad dice notation. The text is still stored."""

    def read(self, raw: object) -> str:
        if isinstance(raw, bool) or not isinstance(raw, str | int | float):
            raise BadValue(tr("{value} is not text", value=quoted(raw)))
        text = str(raw).replace("\r\n", "\n").replace("\r", "\n")
        if len(text) > self.max_length:
            raise BadValue(tr("the text is longer than {limit} characters", limit=self.max_length))
        return text

    @property
    def max_length(self) -> int:
        return MAX_NOTES_LENGTH if self.multiline else MAX_LINE_LENGTH

    def is_unset(self, raw: object) -> bool:
        return raw is None


class NumberField(Field, frozen=True, kw_only=True):
    default: int | None = 0
    minimum: int = -99
    maximum: int = 99
    pips: int = 0
    """How many clickable pips show it. With 0, it is shown as a number to step up and down."""
    is_bonus: bool = False
    """Whether it is shown with its sign."""
    words: Mapping[str, Text] = NO_VALUES
    """Keywords that are accepted in place of a number, with their labels."""
    ladder: Ladder = NO_LADDER

    def read(self, raw: object) -> int | str:
        value = raw
        if isinstance(raw, str):
            text = raw.strip().lower().replace("−", "-")
            if text in self.words:
                return text
            # Rejects "1.000", which is one in some countries and a thousand in others.
            if whole := re.fullmatch(r"([+-]?\d{1,18})([.,]00?)?", text):
                value = int(whole[1])
        elif isinstance(raw, float) and raw.is_integer():
            value = int(raw)
        if isinstance(value, bool) or not isinstance(value, int):
            raise BadValue(self._unreadable(quoted(raw)))
        if value != self.clamp(value):
            raise BadValue(
                tr(
                    "{value} is not between {minimum} and {maximum}",
                    value=quoted(raw),
                    minimum=self.minimum,
                    maximum=self.maximum,
                )
            )
        return value

    def _unreadable(self, value: str) -> Text:
        if not self.words:
            return tr("{value} is not a whole number", value=value)
        return tr(
            "{value} is neither a whole number nor one of: {choices}",
            value=value,
            choices=", ".join(self.words),
        )

    def clamp(self, value: int) -> int:
        return max(self.minimum, min(self.maximum, value))

    def show(self, value: int | str | None) -> Text:
        if value is None:
            return ""
        if isinstance(value, str):
            return self.words[value]
        return signed(value) if self.is_bonus else number(value)


class TrackField(NumberField, frozen=True, kw_only=True):
    """A pool such as health. Stores the amount spent, so a new maximum needs no second edit."""

    size: str
    """The key of the track's maximum: a stored or derived number, or a column of the same row."""
    spent_label: Text
    left: str = ""
    """The key of the derived number for the amount left, if the game has one."""
    overflows: bool = False
    """Whether what is left may fall below zero."""
    limits: Callable[[Sheet, Values], tuple[int, int]] | None = None
    """For a column whose maximum is not stored: returns a row's (0, maximum)."""
    minimum: int = 0
    maximum: int = 1_000_000

    def capacity(self, value_of: ValueOf) -> int:
        return value_of(self.size) or 0

    def remaining(self, value_of: ValueOf) -> int:
        left: int = self.capacity(value_of) - (value_of(self.key) or 0)
        return left if self.overflows else max(0, left)

    def spent_after(self, spent: int, more: int, empty: int) -> int:
        """What to store once `more` is spent. `empty` is what is stored when nothing is left."""
        if self.overflows:
            return self.clamp(spent + more)
        # A track that shrank may have more spent than it holds. A loss must not lower that.
        stopped = min(empty, min(empty, spent) + more)
        return self.clamp(stopped if more < 0 else max(spent, stopped))

    def worth(self, left: int) -> int:
        """What an amount left counts as in a formula."""
        return left

    def left_for(self, worth: int) -> int:
        return worth

    def show_left(self, left: int) -> Text:
        return number(left)

    def gauge(self, value_of: ValueOf) -> str:
        amounts = self.remaining(value_of), self.capacity(value_of)
        return "/".join(str(self.show_left(each)) for each in amounts)

    @property
    def size_label(self) -> Text:
        return tr("Full {track}", track=self.label)

    @property
    def written(self) -> Field:
        """The plain field in which paper holds what is left. No game's key has a hyphen."""
        return NumberField(
            f"{self.left}-now", self.label, minimum=-self.maximum, maximum=self.maximum
        )

    def as_written(self, left: int) -> int | str:
        return left

    def from_written(self, written: int | str) -> int:
        return int(written)


class Choice(Struct, frozen=True):
    key: str
    label: Text
    short: Text = ""
    """A shorter label, for where space is tight."""
    modifiers: Mapping[str, int] = NO_VALUES
    """What this choice adds to derived values, by their keys."""
    icon: str = ""
    accent: str = ""


class ChoiceField(Field, frozen=True, kw_only=True):
    choices: tuple[Choice, ...]
    aliases: Mapping[str, str] = NO_VALUES

    def read(self, raw: object) -> str:
        key = re.sub(r"[\s-]+", "_", str(raw).strip().lower())
        key = self.aliases.get(key, key)
        keys = [choice.key for choice in self.choices]
        if key not in keys:
            raise BadValue(
                tr("{value} is not one of: {choices}", value=quoted(raw), choices=", ".join(keys))
            )
        return key

    def choice(self, key: str) -> Choice:
        return next(choice for choice in self.choices if choice.key == key)

    def show(self, value: str | None) -> Text:
        return "" if value is None else self.choice(value).label


class ToggleField(Field, frozen=True, kw_only=True):
    default: bool | None = False
    modifiers: Mapping[str, int] = NO_VALUES

    def read(self, raw: object) -> bool:
        word = str(raw).strip().lower().removesuffix(".0")
        if word not in _YES | _NO:
            raise BadValue(tr("{value} is neither true nor false", value=quoted(raw)))
        return word in _YES

    def show(self, value: bool | None) -> Text:
        return tr("yes") if value else tr("no")


class PictureField(Field, frozen=True, kw_only=True):
    """An image as a `data:` URL."""

    default: str = ""

    def read(self, raw: object) -> str:
        if not isinstance(raw, str):
            raise BadValue(tr("{value} is not a picture", value=quoted(raw)))
        return raw


# Keys that any row may have. They cannot collide with a game's columns, which have no "$".
DESCRIPTION = TextField("$description", tr("Description"), multiline=True)
ROW_EFFECT = "$effect"
_IN_USE = ("in_use", "worn", "equipped")


class Suggestion(NamedTuple):
    """A ready-made row that one click adds. Its texts are stored in the player's language."""

    label: Text
    values: Values
    group: Text = ""


class ColumnRule(Struct, frozen=True):
    """Says which rows have a column. In a completed row that lacks it, its value is None."""

    keys: tuple[str, ...]
    """The column's key. A track or a stepping die has two: its size, and what is spent."""
    holds: Callable[[Values], bool]
    turn_on: Callable[[Values], Values]
    """Returns the cells that give a row the column, or none if no simple edit does."""
    is_optional: bool
    """Whether a row has the column by holding a value for it, and not by its other columns."""


class ListField(Field, frozen=True, kw_only=True, dict=True):
    """A list of rows. One of its columns has the key `name`."""

    columns: tuple[Field, ...]
    add_label: Text
    default: tuple[Values, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    rules: Mapping[str, ColumnRule] = NO_VALUES
    """For each column that only some rows have, by each of its keys."""

    def read(self, raw: object) -> tuple[Values, ...]:
        if not isinstance(raw, list | tuple):
            raise BadValue(tr("{value} is not a list", value=quoted(raw)))
        if len(raw) > MAX_ROWS:
            raise BadValue(tr("the list has more than {limit} rows", limit=MAX_ROWS))
        rows = []
        for index, row in enumerate(raw):
            try:
                whole = {"name": row} if isinstance(row, str) else row
                rows.append(read_values(self.cells, whole))
            except BadValue as error:
                raise error.inside(f"[{index}]") from None
        return tuple(rows)

    @cached_property
    def cells(self) -> tuple[Field, ...]:
        """The fields of a row: the game's columns and the description."""
        return *self.columns, DESCRIPTION

    @cached_property
    def in_use(self) -> str:
        """The key of the column that says whether a row is worn or in use, or "" if none does."""
        toggles = (column.key for column in self.columns if isinstance(column, ToggleField))
        return next((key for key in toggles if key in _IN_USE), "")

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {column.key: column.default for column in self.columns}

    def completed(self, row: Values) -> dict[str, Any]:
        if not self.rules:
            return {**self._defaults, **row}
        whole = self._defaults | {key: value for key, value in row.items() if value is not None}
        return whole | dict.fromkeys(self.lacking(whole))

    def lacking(self, row: Values) -> list[str]:
        """The keys of the columns that a completed row does not have."""
        return [key for key, rule in self.rules.items() if not rule.holds(row)]

    def with_columns(self, row: Values, keys: Iterable[str]) -> Values:
        """The row, with whatever it needs to have those columns."""
        for rule in filter(None, map(self.rules.get, keys)):
            whole = self.completed(row)
            row = row if rule.holds(whole) else {**row, **rule.turn_on(whole)}
        return row

    @cached_property
    def tracks(self) -> tuple[TrackField, ...]:
        """The columns that are tracks or stepping dice."""
        return tuple(column for column in self.columns if isinstance(column, TrackField))

    def column(self, key: str) -> Field:
        return next(column for column in self.cells if column.key == key)

    def row_name(self, row: Values) -> Text:
        """A completed row's name. An unnamed row uses the label of its choice with an icon."""
        kind = self.kind(row)
        return str(row["name"]).strip() or (kind.label if kind else tr("Unnamed"))

    def kind(self, row: Values) -> Choice | None:
        columns = (c for c in self.columns if isinstance(c, ChoiceField) and row[c.key])
        choices = (column.choice(row[column.key]) for column in columns)
        return next((choice for choice in choices if choice.icon), None)


def read_values(fields: tuple[Field, ...], raw: object) -> dict[str, Any]:
    """Parses the known keys in declared order, and appends unknown keys unchanged."""
    if not isinstance(raw, Mapping):
        raise BadValue(tr("{value} is not a set of keys and values", value=quoted(raw)))
    unknown = dict(raw)
    values = {}
    for known in fields:
        value = unknown.pop(known.key, None)
        if not known.is_unset(value):
            try:
                values[known.key] = known.read(value)
            except BadValue as error:
                raise error.inside(known.key) from None
    return values | unknown


def known_values(fields: Iterable[Field], values: Values) -> dict[str, Any]:
    """Only those of the fields, in their order."""
    return {field.key: values[field.key] for field in fields if field.key in values}


def refilled(fields: Iterable[Field], values: Values) -> Values:
    """The values with nothing spent from any track or stepping die, also in rows."""
    full = dict(values)
    for field in (each for each in fields if each.key in values):
        if isinstance(field, TrackField) and field.default is None:
            # A row has such an optional column only while it holds a value for it.
            full[field.key] = 0
        elif isinstance(field, TrackField):
            del full[field.key]
        elif isinstance(field, ListField) and field.tracks:
            full[field.key] = tuple(refilled(field.tracks, row) for row in values[field.key])
    return full


def without_controls(text: str, multiline: bool = False) -> str:
    """Removes control characters, which would show as boxes or reverse the text direction."""
    if text.isprintable() and "\ufffc" not in text:
        return text
    text = re.sub("\r\n|[\r\v\f\x85\u2028\u2029]", "\n", text)
    text = re.sub("[\0-\b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffc]", "", text)
    return text if multiline else re.sub("[\t\n]", " ", text)


def in_words(values: Values) -> dict[str, Any]:
    """Translates the values' messages to plain strings, to be stored as the player's own text."""
    return {k: str(value) if isinstance(value, Message) else value for k, value in values.items()}
