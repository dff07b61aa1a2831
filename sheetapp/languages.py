"""The languages that the app speaks, each a gettext catalogue in translations/."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cache
from gettext import GNUTranslations, NullTranslations

from sheetapp import i18n
from sheetapp.assets import asset

ENGLISH = "en"


def available() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in asset("translations").glob("*.mo"))]


def own_names() -> dict[str, str]:
    """Each language's name in that language, for a player who cannot read the current one."""
    names = {}
    for code in available():
        with speaking(code):
            # Translators: the name of your own language.
            names[code] = str(i18n.tr("English"))
    return names


def closest(wishes: Iterable[str]) -> str | None:
    """The available language for the first locale that has one, such as "de" for "de-AT"."""
    codes = available()
    for wish in wishes:
        code = wish.partition(".")[0].replace("-", "_").lower()
        same_language = [c for c in codes if c.partition("_")[0] == code.partition("_")[0]]
        if same_language:
            return next((c for c in same_language if c.lower() == code), same_language[0])
    return None


def of_terminal() -> str:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return closest(next(filter(None, settings), "").split(":")) or ENGLISH


def speak(code: str) -> None:
    """Sets the language of the process."""
    i18n.use(_translations(code))


def speaking(code: str) -> AbstractContextManager[None]:
    """A context in which the current thread or task uses this language."""
    return i18n.using(_translations(code))


@cache
def _translations(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    if code not in available():
        raise LookupError(f"no translation for {code!r}")
    with asset("translations", f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
