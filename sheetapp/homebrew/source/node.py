"""Node: a value in a game file with its path, so that a mistake in it can be located."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import ITEM_WORK, MAX_LABEL, MAX_NUMBER, MAX_PROSE, MAX_WORK
from sheetapp.homebrew.source.paths import Path as Path
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.values.names import key_as_label

if TYPE_CHECKING:
    from sheetapp.homebrew.formulas.lookups import WordKey
    from sheetapp.homebrew.formulas.parser import KnownFormula, ReadFormula
    from sheetapp.homebrew.source.lines import Lines

_T = TypeVar("_T")


def path_in_words(path: Path) -> str:
    steps = (f"[{each + 1}]" if isinstance(each, int) else f".{each[:60]}" for each in path)
    return "".join(steps)[1:]


def located(origin: str, path: Path, line: int, cause: Text) -> Text:
    place = joined(", ", [origin, path_in_words(path), tr("line {line}", line=str(line))])
    return tr("{file}: {cause}", file=place, cause=cause)


class Mistake(Problem):
    """An error in a game file, with what `checking` needs to skip it and check the rest."""

    def __init__(self, origin: str, cause: Text, path: Path, line: int) -> None:
        super().__init__(located(origin, path, line, cause))
        self.cause, self.path, self.line = cause, path, line
        self.stand_in: object = None
        """A valid value to put at `path` instead. If None, the faulty value is removed."""
        self.unknown = ""
        """The name that was not found, if that is the mistake."""
        self.others: list[Mistake] = []
        """Further unknown names in the same value, which is skipped as a whole."""
        self.is_missing = False
        """Whether the mistake is a missing or empty value."""


class GameFile:
    def __init__(self, source: str, origin: str, mark: Callable[[str], Text]) -> None:
        self.source = source
        self.origin = origin
        self.mark = mark
        """Converts a string that players will see to Text, marking it for translation if needed."""
        self.format = 1
        self.work: int | None = 0
        """None once the game has loaded. What is read again later, as for paper, is not counted."""
        self.keeps_empty_cards = False
        self.is_strict = False
        """Whether to reject formulas that can be evaluated but are surely not what was meant.

        Only `check` sets it. A game with such a formula still loads, since characters depend on it.
        """
        self.formulas: list[ReadFormula] | None = None
        """If it is a list, it gets each formula that is read, for the checker and the editor."""
        self.known_formulas: dict[tuple[str, str], KnownFormula] = {}
        """The formulas that were parsed so far, by their source and what is wanted of them."""
        self.word_keys: list[WordKey] = []
        """Each name that a table is asked for by its words, for the checker."""

    @cached_property
    def lines(self) -> Lines:
        from sheetapp.homebrew.source.lines import Lines

        return Lines(self.source)

    def line_of(self, path: Path) -> int:
        """What an action has only as a copy from another stands on the line of its `like`."""
        like = *path[:2], "like"
        is_copied = path[:3] not in self.lines and like in self.lines
        return self.lines.of(like if is_copied else path)

    def mistake(self, cause: Text, path: Path = (), line: int = 0) -> Mistake:
        return Mistake(self.origin, cause, path, line or self.line_of(path))


class Node:
    """A node for a missing key is falsy, and reads as its default or as empty."""

    __slots__ = ("file", "path", "raw")

    def __init__(self, file: GameFile, raw: Any, path: Path = ()) -> None:
        self.file = file
        self.raw = raw
        self.path = path

    def __bool__(self) -> bool:
        return self.raw is not None

    def __getitem__(self, key: str) -> Node:
        # Loading a large game does this ten thousand times, nearly always on a table.
        table = self.raw if type(self.raw) is dict else self._mapping()
        return Node(self.file, table.get(key), (*self.path, key))

    @property
    def key(self) -> str:
        return self.path[-1] if self.path and isinstance(self.path[-1], str) else ""

    @property
    def is_format_2(self) -> bool:
        """Whether the format is 2 or later. A few things mean something else in format 1."""
        return self.file.format >= 2

    def with_raw(self, raw: object) -> Node:
        return Node(self.file, raw, self.path)

    def mistake(self, cause: Text) -> Mistake:
        return self.file.mistake(cause, self.path)

    def expected(self, example: str) -> Mistake:
        mistake = self.mistake(mistakes.expected(example, self.raw))
        mistake.is_missing = not self or (isinstance(self.raw, list) and not self.items())
        return mistake

    def unknown(self, word: str, known: Iterable[str]) -> Mistake:
        mistake = self.mistake(mistakes.unknown(word, known))
        mistake.unknown = word
        return mistake

    def all_unknown(self, words: Iterable[str], known: Collection[str]) -> Mistake:
        first, *others = (self.unknown(word, known) for word in dict.fromkeys(words))
        first.others = others
        return first

    def only_one(self, *keys: str) -> str:
        given = [key for key in keys if self[key]]
        if given[1:]:
            cause = tr("Give “{one}” or “{other}”, not both.", one=given[0], other=given[1])
            raise self[given[1]].mistake(cause)
        return given[0] if given else ""

    @contextmanager
    def with_stand_in(self, stand_in: object) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            mistake.stand_in = stand_in
            raise

    def charge(self, work: int) -> None:
        if self.file.work is None:
            return
        self.file.work += max(ITEM_WORK, work)
        if self.file.work > MAX_WORK:
            mistake = self.mistake(tr("The game is too large. Remove some formulas or table rows."))
            # No single value is at fault, so the empty path makes checking stop.
            mistake.path = ()
            raise mistake

    def spelled_out(self, key: str) -> Node:
        """Expands a bare value to `{ key = value }`. A table is returned as it is."""
        return self if isinstance(self.raw, dict) else self.with_raw({key: self.raw})

    def entries(self) -> list[Node]:
        return [self[key] for key, raw in self._mapping().items() if raw is not None]

    def items(self) -> list[Node]:
        """The list's items. A single value counts as a list of one."""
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
        """One line of text that a player will see."""
        words = " ".join(self.string(default, limit).split())
        return self.file.mark(words) if words else ""

    def prose(self, default: str | None = None) -> Text:
        return self.text(default, MAX_PROSE)

    def label(self) -> Text:
        """An entry's own label, or else its key in words."""
        return self["label"].text() if self["label"] else self.key_in_words()

    def key_in_words(self) -> Text:
        return self.file.mark(key_as_label(self.key))

    def number(
        self, default: int | None = None, low: int = -MAX_NUMBER, high: int = MAX_NUMBER
    ) -> int:
        if not self and default is not None:
            return default
        if type(self.raw) is not int or not low <= self.raw <= high:
            raise self.mistake(mistakes.out_of_range(low, high))
        return self.raw

    def flag(self) -> bool:
        if self and not isinstance(self.raw, bool):
            raise self.expected(f"{self.key} = true")
        return bool(self.raw)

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
        """Like `one_of`, but a name in `declared` is reported as the wrong kind, not unknown."""
        if isinstance(self.raw, str) and self.raw in declared and self.raw not in fit:
            raise self.mistake(mistakes.unfit(self.raw, fit))
        return self.one_of(fit, default)

    def key_among(self, known: Mapping[str, _T]) -> _T:
        return self.with_raw(self.key).among(known)

    def _mapping(self) -> dict[str, Any]:
        if self and not isinstance(self.raw, dict):
            raise self.expected("{ … = … }")
        return self.raw or {}
