"""The kinds of value that a sheet stores, and how each is read as people write it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from sheetapp.i18n import Message, Problem, Text, joined, number, signed, tr
from sheetapp.model.values.ladders import NO_LADDER, Ladder

Values: TypeAlias = Mapping[str, Any]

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
    """A value as it stood in the file, cut short enough for a message."""
    text = json.dumps(raw, ensure_ascii=False, default=str)
    return text if len(text) <= 40 else text[:39] + "…"


class Field(Struct, frozen=True, eq=False):
    key: str
    label: Text
    default: Any = None
    hint: Text = ""
    short: Text | None = None
    """What stands beside it on the sheet, if not its label. It may be nothing."""
    creation: bool = False
    """Chosen when the character is made, so frozen by the lock for play."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.key}>"

    def read(self, raw: object) -> Any:
        """The value that `raw` stands for. Raises BadValue."""
        raise NotImplementedError

    def show(self, value: Any) -> Text:
        return "" if value is None else str(value)

    def is_unset(self, raw: object) -> bool:
        return raw is None or (isinstance(raw, str) and not raw.strip())


class TextField(Field, frozen=True, kw_only=True):
    default: str = ""
    multiline: bool = False
    grows: bool = False
    """Though it is multiline, it takes the room of one line until it needs more."""
    secret: bool = False
    suggestions: tuple[Text, ...] = ()
    refers_to: str = ""
    """A list, one of whose rows this text names. Renaming the row carries the text along."""
    likely: Callable[[Values], Iterable[str]] | None = None
    """The names that a row would refer to, if it were left blank for want of them."""
    check: Callable[[str], object] | None = None
    """Raises a Problem for text that cannot be used. The text is stored all the same."""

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
    """How many pips set it by mouse. With none, it is a counter."""
    is_bonus: bool = False
    """Whether it is shown with its sign."""
    words: Mapping[str, Text] = NO_VALUES
    """Keys that may stand in for a number, with their labels."""
    ladder: Ladder = NO_LADDER

    def read(self, raw: object) -> int | str:
        value = raw
        if isinstance(raw, str):
            text = raw.strip().lower().replace("−", "-")
            if text in self.words:
                return text
            # Not "1.000", which is one in some countries and a thousand in others.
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
    """Stores what is spent, so that a new maximum needs no second edit. `label` names the track."""

    size: str
    """The key of the number, stored or derived, that a full track holds."""
    spent_label: Text
    left: str = ""
    """The key of the derived number that says what is left, if the game has one."""
    overflows: bool = False
    """Whether what is left may fall below zero."""
    minimum: int = 0
    maximum: int = 1_000_000


class Choice(Struct, frozen=True):
    key: str
    label: Text
    short: Text = ""
    """The label where space is tight."""
    modifiers: Mapping[str, int] = NO_VALUES
    """What it adds to derived values, by their keys."""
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


# Any row may have these. No game's column can collide, as none has a "$" in its key.
DESCRIPTION = TextField("$description", tr("Description"), multiline=True)
ROW_EFFECT = "$effect"
_IN_USE = ("in_use", "worn", "equipped")


class Suggestion(NamedTuple):
    """A row that one click adds. Text among its values is stored in the player's language."""

    label: Text
    values: Values
    group: Text = ""


class ListField(Field, frozen=True, kw_only=True, dict=True):
    """Records, each with a `name` among its columns."""

    columns: tuple[Field, ...]
    add_label: Text
    default: tuple[Values, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()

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
        """All that can be written in a row."""
        return *self.columns, DESCRIPTION

    @cached_property
    def in_use(self) -> str:
        """The game's own column for whether a row is worn or in use, if it has one."""
        toggles = (column.key for column in self.columns if isinstance(column, ToggleField))
        return next((key for key in toggles if key in _IN_USE), "")

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {column.key: column.default for column in self.columns}

    def completed(self, row: Values) -> dict[str, Any]:
        return {**self._defaults, **row}

    def column(self, key: str) -> Field:
        return next(column for column in self.cells if column.key == key)

    def row_name(self, row: Values) -> Text:
        """What to call a complete row. One with no name goes by the choice that has its icon."""
        kind = self.kind(row)
        return str(row["name"]).strip() or (kind.label if kind else tr("Unnamed"))

    def kind(self, row: Values) -> Choice | None:
        choices = (c.choice(row[c.key]) for c in self.columns if isinstance(c, ChoiceField))
        return next((choice for choice in choices if choice.icon), None)


def read_values(fields: tuple[Field, ...], raw: object) -> dict[str, Any]:
    """Known keys in their declared order, then unknown ones, untouched."""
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


def without_controls(text: str, multiline: bool = False) -> str:
    """What is pasted, less what would show as a box or turn the text around it."""
    text = re.sub("\r\n|[\r\v\f\x85\u2028\u2029]", "\n", text)
    text = re.sub("[\0-\b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffc]", "", text)
    return text if multiline else re.sub("[\t\n]", " ", text)


def folded_name(name: str) -> str:
    return name.strip().casefold()


def same_name(one: str, other: str) -> bool:
    return folded_name(one) == folded_name(other)


def in_words(values: Values) -> dict[str, Any]:
    """Offered values, ready to store: once picked, their text is the player's own."""
    return {k: str(value) if isinstance(value, Message) else value for k, value in values.items()}
