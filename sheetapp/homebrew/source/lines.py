"""Finds the line of each value in a TOML text, which neither tomllib nor tomlkit reports."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sheetapp.homebrew.source.paths import Path

_TOKEN = re.compile(
    r"""
    [ \t\r\ufeff]+ | \#[^\n]*
    | (   "{3} (?: [^"\\] | \\. | "(?!"") )*+ (?: "{3,5} | \Z )
        | '{3} .*? (?: '{3,5} | \Z )
        | " (?: [^"\\\n] | \\. )*+ " | '[^'\n]*'
        | [\w+:-]+ | . )
    """,
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    text: str
    line: int


def tokens_of(source: str) -> Iterator[Token]:
    """Words, strings and signs, without spaces, line breaks and comments. Accepts any text."""
    line = 1
    for text in filter(None, _TOKEN.findall(source)):
        if text != "\n":
            yield Token(text, line)
        line += text.count("\n")


class Lines:
    """The text must be valid TOML. Lines count from 1."""

    def __init__(self, source: str) -> None:
        self._tokens = list(tokens_of(source))[::-1]
        self._mentions: dict[Path, list[int]] = {(): [1]}
        self._own: dict[Path, int] = {}
        """Where a table or a value is defined, as opposed to being part of a longer key."""
        self._tables_in = Counter[Path]()
        table: Path = ()
        while self._tokens:
            if self._next == "[":
                table = self._heading()
            else:
                self._pair(table)

    def __contains__(self, path: Path) -> bool:
        return path in self._mentions

    def of(self, path: Path) -> int:
        """For a path that is not in the text, the line of its nearest parent that is."""
        while path not in self._mentions:
            path = path[:-1]
        return self._own.get(path, self._mentions[path][0])

    def mentions(self, path: Path) -> list[int]:
        """Every line that spells out the path's last key, as `[a.b]` and `[a.c]` both do `a`."""
        return list(dict.fromkeys(self._mentions.get(path, ())))

    @property
    def _next(self) -> str:
        return self._tokens[-1].text if self._tokens else ""

    def _accept(self, text: str) -> bool:
        return self._next == text and bool(self._tokens.pop())

    def _heading(self) -> Path:
        line = self._tokens.pop().line
        is_array = self._accept("[")
        path = self._key(())
        del self._tokens[-1 - is_array :]
        if is_array:
            self._tables_in[path] += 1
            path = self._last_table(path)
        self._define(path, line)
        return path

    def _last_table(self, path: Path) -> Path:
        """A key that names an array of tables refers to the latest of them."""
        return (*path, self._tables_in[path] - 1) if path in self._tables_in else path

    def _key(self, path: Path) -> Path:
        while True:
            text, line = self._tokens.pop()
            path = *path, tomllib.loads(f"key = {text}")["key"] if text[0] in "'\"" else text
            self._mentions.setdefault(path, []).append(line)
            if not self._accept("."):
                return path
            path = self._last_table(path)

    def _pair(self, table: Path) -> None:
        path = self._key(table)
        self._accept("=")
        self._value(path)

    def _value(self, path: Path) -> None:
        text, line = self._tokens.pop()
        self._define(path, line)
        if text in ("[", "{"):
            index = 0
            while not (self._accept("]") or self._accept("}")):
                if text == "[":
                    self._value((*path, index))
                else:
                    self._pair(path)
                index += self._accept(",")
            return
        # A fraction or a date has further tokens.
        while self._next not in ("", ",", "]", "}") and self._tokens[-1].line == line:
            self._tokens.pop()

    def _define(self, path: Path, line: int) -> None:
        self._own[path] = line
        self._mentions.setdefault(path, []).append(line)
