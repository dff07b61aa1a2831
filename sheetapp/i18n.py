"""Text for players: marked where it is written, put into words only when it is shown.

A plain `str` is a player's own text or a symbol, and is never translated.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import TypeAlias

_PLACEHOLDER = re.compile(r"\{(\w+)\}(\.(?!\S))?")
"""The second group is a full stop that follows the placeholder."""
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ISOLATED = re.compile("\u2068[^\u2066-\u2069]*\u2069")
_ISOLATES = re.compile("[\u2066-\u2069]")
_default = NullTranslations()
_local: ContextVar[NullTranslations] = ContextVar("translations")


def use(translations: NullTranslations) -> None:
    """Sets the translations of the whole process. `using` overrides them."""
    global _default
    _default = translations


@contextmanager
def using(translations: NullTranslations) -> Iterator[None]:
    """Sets the translations of the current thread or task only."""
    token = _local.set(translations)
    try:
        yield
    finally:
        _local.reset(token)


class Message:
    """An English sentence with named placeholders. `str()` gives the words."""

    __slots__ = ("arguments", "context", "plural", "source")

    def __init__(
        self, source: str, arguments: dict[str, Argument], plural: str = "", context: str = ""
    ) -> None:
        self.source = source
        self.arguments = arguments
        self.plural = plural
        self.context = context

    def __str__(self) -> str:
        translations = _local.get(_default)
        if self.plural and isinstance(count := self.arguments.get("n"), int):
            template = translations.ngettext(self.source, self.plural, abs(count))
        elif self.context:
            template = translations.pgettext(self.context, self.source)
        else:
            # For the empty string, gettext gives the catalogue's header.
            template = self.source and translations.gettext(self.source)
        # Not str.format: it would stumble over braces in a stored log's text.
        return _PLACEHOLDER.sub(self._fill, template)

    def _fill(self, placeholder: re.Match[str]) -> str:
        if (value := self.arguments.get(placeholder[1])) is None:
            return placeholder[0]
        if isinstance(value, str):
            words = isolated(value)
        else:
            words = number(value) if isinstance(value, int) else str(value)
        # A name such as "Troika!" ends the sentence by itself.
        needs_stop = placeholder[2] and not words.rstrip("\u2069").endswith((".", "!", "?", "…"))
        return f"{words}." if needs_stop else words

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Message)
            and self.source == other.source
            and self.context == other.context
            and self.arguments == other.arguments
        )

    def __hash__(self) -> int:
        return hash(self.source)


Text: TypeAlias = Message | str
Argument: TypeAlias = Message | str | int


class Problem(Exception):
    """A failure whose message is fit to show to a player."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


def tr(source: str, /, **arguments: Argument) -> Message:
    """Mark a whole sentence or label. `source` must be a literal, so that it can be extracted."""
    return Message(source, arguments)


def trc(context: str, source: str, /, **arguments: Argument) -> Message:
    """Mark another meaning of a text that `tr` marks too, such as "Attack" as a verb."""
    return Message(source, arguments, context=context)


def trn(singular: str, plural: str, n: int, /, **arguments: Argument) -> Message:
    """Mark a sentence whose form depends on the count `{n}`."""
    return Message(singular, {"n": n, **arguments}, plural)


def joined(separator: str, parts: Iterable[Argument]) -> Message:
    """A list of independent parts, such as "Critical · 11 damage". Empty parts are left out."""
    filled = (p for p in parts if (p.source if isinstance(p, Message) else p) != "")
    arguments = {f"p{i}": part for i, part in enumerate(filled)}
    return Message(separator.join(f"{{{key}}}" for key in arguments), arguments)


def isolated(text: str) -> str:
    """Wraps right-to-left text in Unicode isolates, so it cannot reorder the text around it."""
    if text.isascii() or not _RIGHT_TO_LEFT.search(_ISOLATED.sub("", text)):
        return text
    return "\n".join(f"\u2068{line}\u2069" for line in storable_text(text).split("\n"))


def storable_text(text: Text) -> str:
    """Without the marks of `isolated`, for text that is to be stored."""
    return _ISOLATES.sub("", str(text))


def number(value: int) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")


def decimal(value: float) -> Text:
    """Rounded to one decimal place, with the language's decimal sign."""
    whole, _, tenths = f"{value:.1f}".replace("-", "−").partition(".")
    return whole if tenths == "0" else tr("{whole}.{tenths}", whole=whole, tenths=tenths)


def signed(value: int) -> str:
    return number(value) if value < 0 else f"+{value}"
