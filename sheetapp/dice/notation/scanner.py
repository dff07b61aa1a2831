"""A cursor over notation, which hides labels, comments and variant spellings."""

import re
from collections.abc import Sequence

from msgspec import Struct

from sheetapp.dice.limits import MAX_NUMBER
from sheetapp.dice.notation.errors import Fix, NotationError
from sheetapp.dice.notation.lookalikes import plain
from sheetapp.dice.notation.surrounding_text import split
from sheetapp.i18n import Text, tr

BLANK = re.compile(r"\{([^{}]*)\}")


class Token(Struct, frozen=True):
    text: str
    start: int
    end: int


class Scanner:
    def __init__(self, original: str, blanks: Sequence[int] | None = None) -> None:
        """If `blanks` is given, each pair of braces stands for the next of those numbers."""
        self.original = original
        self.plain = plain(original)
        self._blanks: dict[tuple[int, int], int] = {}
        if blanks is not None:
            spans = (found.span() for found in BLANK.finditer(original))
            self._blanks = dict(zip(spans, blanks, strict=False))
            # Each blank becomes digits of its width, so it scans as a number and no position moves.
            for start, end in self._blanks:
                self.plain = self.plain[:start] + "1".rjust(end - start, "0") + self.plain[end:]
        self.text, times, self.comment_start = split(self.plain)
        self.times = Token(self.plain[slice(*times)], *times) if times else None
        self.position = 0

    def peek(self, pattern: str, *, touching: bool = False) -> Token | None:
        """What comes next, if it matches. Spaces are skipped unless it must be `touching`."""
        start = self.position if touching else self.next_start
        found = re.compile(pattern).match(self.text, start)
        return Token(found[0], *found.span()) if found else None

    def take(self, pattern: str, *, touching: bool = False) -> Token | None:
        if token := self.peek(pattern, touching=touching):
            self.position = token.end
        return token

    @property
    def next_start(self) -> int:
        return len(self.text) - len(self.text[self.position :].lstrip())

    @property
    def at_end(self) -> bool:
        return self.next_start == len(self.text)

    def upcoming(self) -> Token:
        """The next word, number or symbol, to point at. Empty at the end."""
        return self.peek(r"[^\W\d_]+|[0-9]+|\S") or Token("", self.position, self.position)

    def since(self, start: int) -> Token:
        return Token(self.text[start : self.position], start, self.position)

    def has_blank(self, token: Token) -> bool:
        return any(token.start <= start < token.end for start, _ in self._blanks)

    def number(self, digits: Token) -> int:
        """A blank among digits is a part of their number, as in d{tens}0."""
        text, at = "", digits.start
        for (start, end), value in self._blanks.items():
            if digits.start <= start < digits.end:
                text += self.text[at:start] + str(abs(value))
                at = end
        value = int(text + self.text[at : digits.end])
        signs = (v < 0 for (start, _), v in self._blanks.items() if digits.start <= start < at)
        return -value if sum(signs) % 2 else value

    def value_of(self, digits: Token) -> int:
        if abs(value := self.number(digits)) > MAX_NUMBER:
            raise refusal(digits, tr("A number can be at most {limit}.", limit=MAX_NUMBER))
        return value

    def written(self, token: Token) -> str:
        return self.original[token.start : token.end]

    def fix(self, token: Token, replacement: str, meaning: Text) -> Fix:
        return Fix(self.original[: token.start] + replacement + self.original[token.end :], meaning)

    def without(self, token: Token) -> str:
        return (self.original[: token.start].rstrip() + self.original[token.end :]).strip()


def refusal(token: Token, text: Text, *fixes: Fix) -> NotationError:
    return NotationError(text, token.start, token.end, fixes)


def no_fractions() -> Text:
    return tr("Only whole numbers can be used. For a half, divide by 2.")
