"""Messages for mistakes that many keys share. Each is a whole sentence."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.fields import quoted

_MOST_LISTED = 24
# Lists and tables are shown like this, since they may be nested too deeply to print.
_BRACKETS: dict[type, str] = {list: "[…]", dict: "{…}"}


def closest(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:60].lower(), list(known), n=1)), "")


def unknown(word: str, known: Iterable[str]) -> Text:
    word, options = word[:60], list(known)
    if word.lower() in options:
        return tr("Names are written in lower case. Write “{name}”.", name=word.lower())
    if close := closest(word, options):
        return tr("There is no “{word}” here. Did you mean “{close}”?", word=word, close=close)
    if not options:
        return tr("There is no “{word}” here. Declare it first, or remove it.", word=word)
    return tr("There is no “{word}” here. Use one of: {known}", word=word, known=_listed(options))


def bad_name(word: str) -> Text:
    letters = re.sub(r"[\u0300-\u036f]", "", normalize("NFKD", word.casefold()))
    return tr(
        "A name is in lower case, takes only a to z, digits and _, and starts with a letter. "
        "Write “{name}”, and give it any label that you like.",
        name=re.sub(r"[^a-z0-9]+", "_", letters).lstrip("0123456789_").rstrip("_") or "my_name",
    )


def unfit(word: str, fit: Iterable[str] = ()) -> Text:
    cause = tr("“{word}” is declared, but is not of a kind that can stand here.", word=word)
    listed = _listed(list(fit))
    return joined(" ", [cause, tr("Use one of: {known}", known=listed)]) if listed else cause


def _listed(words: list[str]) -> str:
    return ", ".join(words[:_MOST_LISTED]) + (", …" if len(words) > _MOST_LISTED else "")


def expected(example: str, found: object) -> Text:
    if found is None:
        return tr("This is missing. Write something like: {example}", example=example)
    return tr(
        "{found} does not fit here. Write something like: {example}",
        found=_BRACKETS.get(type(found)) or quoted(found),
        example=example,
    )


def too_long(limit: int) -> Text:
    return tr("This is too long. Shorten it to {limit} characters.", limit=limit)


def too_many(limit: int) -> Text:
    return tr("There are too many of these. Keep to {limit}.", limit=limit)


def too_deep() -> Text:
    return tr("This is nested too deeply. Split it into simpler parts.")


def out_of_range(low: int, high: int) -> Text:
    return tr("Use a whole number from {low} to {high}.", low=low, high=high)


def taken(word: str) -> Text:
    return tr("“{word}” is already in use. Choose another name.", word=word)


def needs(key: str) -> Text:
    return tr("This only works together with “{key}”. Add that, or remove this.", key=key)


def no_dice_here() -> Text:
    return tr("Dice cannot be thrown here. Put them in a “roll”.")


def no_roll_on(table: Text) -> Text:
    return tr(
        "“{table}” does not say what is rolled on it. Give it: {example}",
        table=table,
        example='roll = "2d6"',
    )


def secret_in_view() -> Text:
    return tr("A secret is one line of text, in no list, subtitle or sentence.")
