"""Embedding the font that a PDF viewer uses for text typed into a form, and most fields show.

A PDF's standard fonts have only Western European letters. Given any other letter, Firefox asks the
next viewer to redraw every field, and Poppler then leaves out what the font lacks. So a form embeds
the whole of the sheet's serif font.
"""

from functools import cache

from pypdf import PdfWriter
from pypdf.generic import IndirectObject
from PySide6.QtGui import QFont, QRawFont

from sheetapp.assets import asset
from sheetapp.paper.output.pdf_objects import add_object, stream

_NAME = "SourceSerif4-Regular"
_EM = 1000
_SERIF_AND_NONSYMBOLIC = 1 << 1 | 1 << 5
_MOST_ENTRIES_IN_A_BLOCK = 100
_FIRST_SURROGATE = 0xD800


class FormFont:
    """`letters`, `glyphs` and `widths` are indexed by a letter's two-byte code in PDF text."""

    def __init__(self) -> None:
        self.file = asset("resources", "fonts", f"{_NAME}.ttf").read_bytes()
        raw = QRawFont(self.file, _EM, QFont.HintingPreference.PreferNoHinting)
        candidates = "".join(map(chr, range(ord(" "), _FIRST_SURROGATE)))
        found = raw.glyphIndexesForString(candidates)
        # A letter's code is its glyph number, which viewers that read the font file assume. Those
        # that use the ToUnicode table need an extra code for each further letter of a glyph.
        self.glyphs, self.letters = list(range(max(found) + 1)), dict[int, str]()
        for letter, glyph in zip(candidates, found, strict=True):
            if glyph in self.letters:
                self.letters[len(self.glyphs)] = letter
                self.glyphs.append(glyph)
            elif glyph:
                self.letters[glyph] = letter
        self.codes = {letter: code for code, letter in self.letters.items()}
        self.widths = [round(advance.x()) for advance in raw.advancesForGlyphIndexes(self.glyphs)]
        self.ascent, self.descent = round(raw.ascent()), round(raw.descent())
        self.cap_height = round(raw.capHeight())


form_font = cache(FormFont)


def add_form_font(writer: PdfWriter) -> IndirectObject:
    font = form_font()
    descriptor = {
        "Type": b"/FontDescriptor",
        "FontName": f"/{_NAME}".encode(),
        "Flags": _SERIF_AND_NONSYMBOLIC,
        "FontBBox": [0, -font.descent, max(font.widths), font.ascent],
        "ItalicAngle": 0,
        "Ascent": font.ascent,
        "Descent": -font.descent,
        "CapHeight": font.cap_height,
        "StemV": 80,
        "FontFile2": add_object(writer, stream(font.file, Length1=len(font.file))),
    }
    glyphs = {
        "Type": b"/Font",
        "Subtype": b"/CIDFontType2",
        "BaseFont": f"/{_NAME}".encode(),
        "CIDSystemInfo": {"Registry": "Adobe", "Ordering": "Identity", "Supplement": 0},
        "FontDescriptor": add_object(writer, descriptor),
        "W": [0, font.widths],
        "CIDToGIDMap": add_object(writer, stream(b"".join(g.to_bytes(2) for g in font.glyphs))),
    }
    whole = {
        "Type": b"/Font",
        "Subtype": b"/Type0",
        "BaseFont": f"/{_NAME}".encode(),
        "Encoding": b"/Identity-H",
        "DescendantFonts": [add_object(writer, glyphs)],
        "ToUnicode": add_object(writer, stream(_unicode_table(font.letters))),
    }
    return add_object(writer, whole)


def _unicode_table(letters: dict[int, str]) -> bytes:
    """A ToUnicode CMap (ISO 32000-1, 9.10.3). Viewers invert it to encode what is typed."""
    entries = [f"<{code:04X}> <{ord(letter):04X}>" for code, letter in sorted(letters.items())]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <FFFF> endcodespacerange",
    ]
    for start in range(0, len(entries), _MOST_ENTRIES_IN_A_BLOCK):
        block = entries[start : start + _MOST_ENTRIES_IN_A_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
