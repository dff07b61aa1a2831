"""Decodes a file's bytes, in the encodings that editors save text in."""

import json
import math
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sheetapp.i18n import Text, tr


class Decoded(NamedTuple):
    text: str
    is_unicode: bool
    """False if the encoding was guessed, so that letters beyond ASCII may be wrong."""


def decode(data: bytes) -> Decoded:
    import charset_normalizer

    data = data.removeprefix(BOM_UTF8)
    # Latin-1 accepts any bytes, so there is always a match. The sample is one character, so that
    # the first encoding that fits wins: judged by its look, valid UTF-8 is sometimes misread.
    found = charset_normalizer.from_bytes(
        data,
        cp_isolation=[json.detect_encoding(data), "cp1252", "latin_1"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    )[0]
    return Decoded(str(found), found.encoding.startswith("utf"))


def decode_own(data: bytes) -> Decoded:
    """For the JSON that Sheetapp writes. It is plain UTF-8, unless another program has saved it."""
    if json.detect_encoding(data) == "utf-8":
        with suppress(UnicodeDecodeError):
            return Decoded(data.decode(), is_unicode=True)
    return decode(data)


def not_unicode(path: Path) -> Text:
    return tr(
        "{path} is not Unicode text, so letters with accents or of other scripts may be wrong.",
        path=str(path),
    )
