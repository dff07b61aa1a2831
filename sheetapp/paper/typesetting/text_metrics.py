"""Measuring and wrapping text, with the same result on every device and resolution."""

import re
import unicodedata
from functools import cache, lru_cache

from msgspec import Struct
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from sheetapp.i18n import Text, isolated
from sheetapp.paper.typesetting.fonts import SANS, SERIF, display_font
from sheetapp.paper.typesetting.style import Face, Style, smallest_size

EM = 200
"""Every font is made at this pixel size and then scaled, so that no device rounds its widths."""

_UNPRINTABLE = re.compile("[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


@cache
def font(face: Face, tracked: bool) -> QFont:
    match face:
        case "serif" | "serif bold" | "sans" | "sans bold":
            made = QFont(SERIF if face.startswith("serif") else SANS)
            made.setWeight(QFont.Weight.DemiBold if face.endswith("bold") else QFont.Weight.Normal)
        case _:
            made = display_font(face)
    made.setPixelSize(EM)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if tracked:
        # Percentage spacing, because Qt multiplies absolute spacing by the device's resolution.
        made.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 106)
    # Ligatures are off: their glyphs map to no letter, so they could not be searched or copied.
    for feature in ("liga", "calt"):
        made.setFeature(QFont.Tag(feature), 0)
    return made


def printable(text: Text) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", str(text)))


def one_line(text: Text) -> str:
    return " ".join(filter(None, re.split("[ \n]", printable(text))))


def shortened(text: Text, most: int) -> str:
    whole = str(text)
    return whole if len(whole) <= most else f"{whole[: most - 1]}…"


def width_of(text: str, style: Style) -> float:
    return _advance(text, style.face, style.tracked) * style.size / EM


@lru_cache(maxsize=4096)
def _advance(text: str, face: Face, tracked: bool) -> float:
    return QFontMetricsF(font(face, tracked)).horizontalAdvance(text)


def wrapped(paragraph: str, style: Style, width: float, indent: float = 0) -> list[str]:
    """Wraps a paragraph. Lines keep their trailing spaces, so joining them restores it."""
    if width_of(paragraph, style) <= width - indent + 0.01:
        return [paragraph]
    layout = QTextLayout(paragraph, font(style.face, style.tracked))
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    units = paragraph.encode("utf-16-le")  # Qt's positions count UTF-16 code units.
    lines: list[str] = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth((width - (0 if lines else indent)) * EM / style.size)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le"))
    layout.endLayout()
    if isolated(paragraph) == paragraph:
        return lines
    # Each line is painted separately, so a direction mark gives it the paragraph's direction.
    strong = (
        kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL")
    )
    mark = "\u200e" if next(strong, "L") == "L" else "\u200f"
    return [lines[0], *(mark + line for line in lines[1:])]


class Fitted(Struct, frozen=True):
    lines: list[str]
    style: Style


def fit_text(text: Text, style: Style, width: float, shrink: float = 0.8) -> Fitted:
    """Shrinks text to fit one line, down to `shrink` times its size, and wraps it after that."""
    line = one_line(text)
    natural = width_of(line, style)
    if natural <= width:
        return Fitted([line], style)
    least = max(smallest_size(), style.size * shrink)
    if (size := style.size * width / natural) >= least:
        return Fitted([line], style.at(size))
    # Shrinks further if that avoids breaking the longest word.
    longest = max(width_of(word, style) for word in line.split(" "))
    whole = style.size * width / longest * 0.98
    style = style.at(whole if max(smallest_size(), least * 0.6) <= whole < least else least)
    return Fitted([each.strip() for each in wrapped(line, style, width)], style)


def without_glyphs(text: str) -> list[str]:
    """The characters that neither a bundled font nor one of the system's can draw."""
    return [] if text.isascii() else [letter for letter in text if not _has_glyph(letter)]


@cache
def _has_glyph(letter: str) -> bool:
    if letter.isspace() or unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f":
        return True
    layout = QTextLayout(letter, font("serif", False))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(0 not in run.glyphIndexes() for run in layout.glyphRuns())
