"""Finds where things begin and end in a text that is known to be valid TOML."""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"'''
    r"""|'''.*?'{3,5}|'[^']*'"""
    r"""|#[^\n]*|[][{},=\n]|[^][{},=\s#"']+""",
    re.DOTALL,
)


class Token(NamedTuple):
    text: str
    start: int
    end: int
    depth: int
    """How many brackets are open around it. A bracket does not count itself."""

    @property
    def is_filler(self) -> bool:
        return self.text[0] in "#\n"


def tokens(text: str) -> Iterator[Token]:
    depth = 0
    for found in _TOKEN.finditer(text):
        depth -= found[0] in "]}"
        yield Token(found[0], *found.span(), depth)
        depth += found[0] in "[{"


class Assignment(NamedTuple):
    """The pieces of `key = value`, which make up its text."""

    key: str
    equals: str
    value: str


def assignment(text: str) -> Assignment:
    sign = next(token for token in tokens(text) if token.text == "=")
    key, value = text[: sign.start].rstrip(), text[sign.end :].lstrip()
    return Assignment(key, text[len(key) : len(text) - len(value)], value)


@lru_cache(maxsize=4096)
def key_steps(key: str) -> tuple[str, ...]:
    """The names in a key that may be dotted or quoted."""
    steps: list[str] = []
    table: Any = tomllib.loads(f"{key} = 0")
    while isinstance(table, dict):
        ((name, table),) = table.items()
        steps.append(name)
    return tuple(steps)
