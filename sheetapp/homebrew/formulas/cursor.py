"""Cursor: splits a formula into tokens, and steps through them for the parser."""

import re
from collections.abc import Callable

from sheetapp.homebrew.formulas.tree import Part, Wording
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_NESTING
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Problem, Text, tr

_TOKEN = re.compile(r"""(\s*)([0-9]+(?=\.\.)|\.\.|[\w.]+|"[^"]*"|'[^']*'|[<>=!]=|\S)""")
_SYNONYMS = {"==": "=", "≠": "!=", "≤": "<=", "≥": ">=", "−": "-", "×": "*", "÷": "/"}
_PRINTED = {"-": "−", "*": "×", "/": "÷"}


class Cursor:
    def __init__(self, node: Node, source: str) -> None:
        self._node, self._source = node, source
        found = _TOKEN.findall(source)
        self._gaps = [" " if gap else "" for gap, _ in found]
        self._tokens = [_SYNONYMS.get(token, token) for _, token in found]
        self._words: list[Text] = [_PRINTED.get(token, token) for token in self._tokens]
        self._depth = 0
        self._move_to(0)

    @property
    def words(self) -> set[str]:
        return {token for token in self._tokens if token[0].isalpha()}

    def _move_to(self, at: int) -> None:
        self._at = at
        self._next: str = self._tokens[at] if at < len(self._tokens) else ""

    def _nested(self, parse: Callable[[], Part]) -> Part:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise self._node.mistake(mistakes.too_deep())
        part = parse()
        self._depth -= 1
        return part

    def _closed(self, part: Part) -> Part:
        if not self._accept(")"):
            raise self._unexpected()
        return part

    @property
    def _after_next(self) -> str:
        return "".join(self._tokens[self._at + 1 : self._at + 2])

    def _take(self) -> str:
        self._move_to(self._at + 1)
        return self._tokens[self._at - 1]

    def _accept(self, token: str) -> bool:
        return self._next == token and bool(self._take())

    def _wording(self, start: int) -> Wording:
        pairs = zip(self._gaps[start : self._at], self._words[start : self._at], strict=True)
        return tuple(piece for pair in pairs for piece in pair)[1:]

    def _unexpected(self) -> Problem:
        if not self._next:
            cause = tr(
                "“{formula}” ends too soon. Add the missing value or bracket.", formula=self._source
            )
        else:
            cause = tr(
                "“{word}” is out of place in “{formula}”. Check the signs and brackets around it.",
                word=self._next,
                formula=self._source,
            )
        return self._node.mistake(cause)
