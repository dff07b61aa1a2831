"""Fixing the ToUnicode tables of Qt's PDFs, so that searching and copying text work."""

from typing import Any

from pypdf import PageObject

# Where letters share a glyph, Qt maps the glyph to the lowest code point. A search for “baron’s” or
# a Greek name would then find nothing, and copied spaces would be tabs.
_FIXES = {
    b"<0009>": b"<0020>",  # space
    b"<00B5>": b"<03BC>",  # Greek mu
    b"<0269>": b"<03B9>",  # Greek iota
    b"<02BB>": b"<2018>",  # opening quote
    b"<02BC>": b"<2019>",  # apostrophe
}


def make_searchable(pages: list[PageObject]) -> None:
    resources: list[Any] = [page["/Resources"] for page in pages]
    for font in {font for each in resources for font in each["/Font"].values()}:
        table = font["/ToUnicode"]
        table.set_data(b"\n".join(map(_corrected, table.get_data().split(b"\n"))))


def _corrected(line: bytes) -> bytes:
    """Corrects one line of the table: a range of glyphs, and then their letters in brackets."""
    glyphs, bracket, letters = line.partition(b"[")
    return glyphs + bracket + b" ".join(_FIXES.get(each, each) for each in letters.split(b" "))
