"""A value in a game file. It knows its place, so that any mistake in it can be pointed at."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import (
    ITEM_WORK,
    MAX_LABEL,
    MAX_NUMBER,
    MAX_PROSE,
    MAX_WORK,
)
from sheetapp.i18n import Problem, Text, tr

_T = TypeVar("_T")
Path: TypeAlias = tuple[str | int, ...]


class Mistake(Problem):
    """It also says how to get past it, so that the rest of the file can be checked."""

    def __init__(self, text: Text, path: Path = ()) -> None:
        super().__init__(text)
        self.path = path
        self.stand_in: object = None
        """What could stand at `path` instead. With None, nothing."""
        self.unknown = ""
        """The name that was not found."""
        self.is_lack = False
        """Whether it is that there is no value."""


class GameFile:
    def __init__(self, origin: str, mark: Callable[[str], Text]) -> None:
        self.origin = origin
        self.mark = mark
        """Turns words that a player will see into text."""
        self.format = 1
        self.work = 0
        self.is_strict = False
        """Whether a formula that can be worked out, but cannot be what was meant, is a mistake.

        It is for `check`. A game with such a formula still opens, since characters depend on it.
        """

    def mistake(self, place: Text, cause: Text, path: Path = ()) -> Mistake:
        if not place:
            return Mistake(tr("{file}: {cause}", file=self.origin, cause=cause))
        text = tr("{file}, {place}: {cause}", file=self.origin, place=place, cause=cause)
        return Mistake(text, path)


class Node:
    """One that the file leaves out is false, and reads as its default or as empty."""

    def __init__(self, file: GameFile, raw: Any, path: Path = ()) -> None:
        self.file = file
        self.raw = raw
        self.path = path

    def __bool__(self) -> bool:
        return self.raw is not None

    def __getitem__(self, key: str) -> Node:
        return Node(self.file, self._mapping().get(key), (*self.path, key))

    @property
    def key(self) -> str:
        return self.path[-1] if self.path and isinstance(self.path[-1], str) else ""

    @property
    def is_format_2(self) -> bool:
        """For the few things that mean something else in a format 1 file."""
        return self.file.format >= 2

    def holding(self, raw: object) -> Node:
        return Node(self.file, raw, self.path)

    def mistake(self, cause: Text) -> Mistake:
        steps = (
            f"[{each + 1}]" if isinstance(each, int) else f".{each[:60]}" for each in self.path
        )
        return self.file.mistake("".join(steps)[1:], cause, self.path)

    def expected(self, example: str) -> Mistake:
        mistake = self.mistake(mistakes.expected(example, self.raw))
        mistake.is_lack = not self or (isinstance(self.raw, list) and not self.items())
        return mistake

    def unknown(self, word: str, known: Iterable[str]) -> Mistake:
        mistake = self.mistake(mistakes.unknown(word, known))
        mistake.unknown = word
        return mistake

    def only_one(self, *keys: str) -> str:
        given = [key for key in keys if self[key]]
        if given[1:]:
            mistake = self.mistake(mistakes.not_both(given[0], given[1]))
            mistake.path = self[given[1]].path
            raise mistake
        return given[0] if given else ""

    @contextmanager
    def else_read_as(self, stand_in: object) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            mistake.stand_in = stand_in
            raise

    def charge(self, work: int) -> None:
        self.file.work += max(ITEM_WORK, work)
        if self.file.work > MAX_WORK:
            mistake = self.mistake(tr("The game is too large. Remove some formulas or table rows."))
            # No one value is to blame, so there is no getting past it.
            mistake.path = ()
            raise mistake

    def spelled_out(self, key: str) -> Node:
        """Where a bare value is short for `{ key = value }`."""
        return self if isinstance(self.raw, dict) else self.holding({key: self.raw})

    def entries(self) -> list[Node]:
        return [self[key] for key, raw in self._mapping().items() if raw is not None]

    def items(self) -> list[Node]:
        """A lone value needs no brackets."""
        if not isinstance(self.raw, list):
            return [self] if self else []
        every = (Node(self.file, raw, (*self.path, place)) for place, raw in enumerate(self.raw))
        return [item for item in every if item]

    def string(self, default: str | None = None, limit: int = MAX_LABEL) -> str:
        if not self and default is not None:
            return default
        if not isinstance(self.raw, str) or not (self.raw.strip() or default is not None):
            raise self.expected(f'{self.key} = "…"' if self.key else '"…"')
        if len(self.raw) > limit:
            raise self.mistake(mistakes.too_long(limit))
        return self.raw.strip()

    def text(self, default: str | None = None, limit: int = MAX_LABEL) -> Text:
        """One line that a player will see."""
        words = " ".join(self.string(default, limit).split())
        return self.file.mark(words) if words else ""

    def prose(self, default: str | None = None) -> Text:
        return self.text(default, MAX_PROSE)

    def label(self) -> Text:
        """An entry's own label, or else its key in words."""
        return self["label"].text() if self["label"] else self.key_in_words()

    def key_in_words(self) -> Text:
        return self.file.mark(self.key.replace("_", " ").capitalize())

    def number(
        self, default: int | None = None, low: int = -MAX_NUMBER, high: int = MAX_NUMBER
    ) -> int:
        if not self and default is not None:
            return default
        if type(self.raw) is not int or not low <= self.raw <= high:
            raise self.mistake(mistakes.out_of_range(low, high))
        return self.raw

    def flag(self, default: bool = False) -> bool:
        if self and not isinstance(self.raw, bool):
            raise self.expected(f"{self.key} = true")
        return bool(self.raw) if self else default

    def one_of(self, known: Collection[str], default: str | None = None) -> str:
        if not self and default is not None:
            return default
        if not isinstance(self.raw, str):
            raise self.expected(" / ".join(f'"{word}"' for word in list(known)[:8]) or '"…"')
        if self.raw not in known:
            raise self.unknown(self.raw, known)
        return self.raw

    def among(self, known: Mapping[str, _T]) -> _T:
        return known[self.one_of(known)]

    def fitting(
        self, fit: Collection[str], declared: Collection[str], default: str | None = None
    ) -> str:
        """Like `one_of`, but it does not call unknown what is only of the wrong kind."""
        if isinstance(self.raw, str) and self.raw in declared and self.raw not in fit:
            raise self.mistake(mistakes.unfit(self.raw, fit))
        return self.one_of(fit, default)

    def key_among(self, known: Mapping[str, _T]) -> _T:
        return self.holding(self.key).among(known)

    def _mapping(self) -> dict[str, Any]:
        if self and not isinstance(self.raw, dict):
            raise self.expected("{ … = … }")
        return self.raw or {}
