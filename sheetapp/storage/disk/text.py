"""Bytes as text, in the encodings that editors save it in."""

import json
import logging
import sys
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from sheetapp.i18n import Text, tr

# Beautiful Soup would load its CSS selectors, which nothing here uses: 40 ms of every launch.
sys.modules.setdefault("soupsieve", ModuleType("soupsieve"))
from bs4.dammit import UnicodeDammit  # noqa: E402

# It would complain on stderr, in English, of what `is_unicode` already tells our callers.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


class Decoded(NamedTuple):
    text: str
    is_unicode: bool
    """If not, its letters beyond ASCII are a guess."""


def decode(data: bytes) -> Decoded:
    # The first encoding that fits wins, so valid UTF-8 is never taken for anything else.
    found = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"])
    exact = not data or (
        str(found.original_encoding).startswith("utf") and not found.contains_replacement_characters
    )
    return Decoded(found.unicode_markup or "", exact)


def not_unicode(path: Path) -> Text:
    return tr(
        "{path} is not Unicode text, so letters with accents or of other scripts may be wrong.",
        path=str(path),
    )
