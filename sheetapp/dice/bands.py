"""Bands: sets of numbers as rulebooks write them, such as "7–9", "10+", "4/5" or "2, 3 or 12"."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from msgspec import Struct

from sheetapp.i18n import number

ENDS = ("", ")", ",", "and", "or", "where")
"""The tokens that can follow a whole condition."""
_DASHES = ("-", "–", "—", "..", "to")
_NUMBER = re.compile(r"[0-9]{1,7}")
_OPEN_ENDS = (
    (r"^(?:≤|<=|up to)\s*(-?[0-9]+)$", r"\1-"),
    (r"^(?:≥|>=)\s*(-?[0-9]+)$", r"\1+"),
    (r" (?:or (?:less|lower|fewer|under)|oder weniger|ou moins|ou? menos)$", "-"),
    (r" (?:or (?:more|higher|over)|oder mehr|ou plus|o más|ou mais)$", "+"),
)


class Band(NamedTuple):
    low: float
    high: float

    def __str__(self) -> str:
        if self == (-inf, inf):
            return "…"
        if self.low == -inf:
            return f"≤ {number(int(self.high))}"
        low = number(int(self.low))
        if self.high == inf:
            return f"{low}+"
        return low if self.low == self.high else f"{low}–{number(int(self.high))}"


class Bands(Struct, frozen=True):
    each: tuple[Band, ...]
    """Ascending and without overlaps, so that no die is counted twice."""

    def include(self, value: int) -> bool:
        return any(low <= value <= high for low, high in self.each)

    @property
    def others(self) -> "Bands":
        lows = -inf, *(band.high + 1 for band in self.each)
        highs = *(band.low - 1 for band in self.each), inf
        gaps = map(Band, lows, highs)
        return Bands(tuple(gap for gap in gaps if gap.low < inf and gap.high > -inf))

    def __str__(self) -> str:
        return ", ".join(map(str, self.each))

    @property
    def plain(self) -> str:
        """As they are typed in a file: "1-2", "6-" or "10+"."""
        return re.sub(r"≤ (\S*\d)", r"\1-", str(self)).replace("–", "-").replace("−", "-")


def merged(bands: Collection[Band]) -> Bands:
    found: list[Band] = []
    for band in sorted(bands):
        if found and band.low <= found[-1].high + 1:
            found[-1] = Band(found[-1].low, max(found[-1].high, band.high))
        else:
            found.append(band)
    return Bands(tuple(found))


class BandMatch(Struct, frozen=True):
    """Bands parsed from a formula's tokens."""

    bands: tuple[Band, ...]
    end: int
    """The index of the token after them."""
    is_arithmetic: bool = False
    """Whether the tokens could also be arithmetic, as "7-9" could and "7–9" could not."""
    is_number: bool = False
    is_descending: bool = False

    @property
    def merged(self) -> Bands:
        return merged(self.bands)


def bands_at(tokens: Sequence[str], at: int, joiners: Collection[str]) -> BandMatch | None:
    """Parses the bands from index `at` on that are separated by `joiners`. None if none start."""
    found = _band_at(tokens, at)
    while found and _token(tokens, found.end) in joiners:
        if (more := _band_at(tokens, found.end + 1)) is None:
            break
        found = BandMatch(found.bands + more.bands, more.end)
    return found


# Importing, checking and editing a table each read all of its ranges, of up to 10,000 rows.
@lru_cache(maxsize=2**14)
def read_bands(text: str) -> Bands | None:
    """Reads a whole text as bands, as in a table's first column. None if it is anything else."""
    if re.fullmatch("[1-9][0-9]{0,4}", text):
        return Bands((Band(int(text), int(text)),))
    text = re.sub("[−‐‑‒―－~]", "-", text.strip().lower())
    for spelling, plain in _OPEN_ENDS:
        text = re.sub(spelling, plain, text)
    text = re.sub(r"(?<=[0-9]) (?:bis|à|a|até) (?=[0-9])", "-", text)
    # In a percentile table that starts with "00–09", a throw of 100 is read as 00.
    text = re.sub(r"^00\s*[-–—]\s*([0-9]+)$", r"0-\1, 100", text)
    tokens = re.findall(r"[0-9]+|\.\.|[a-z]+|\S", text)
    found = bands_at(tokens, 0, ("or", ","))
    return found.merged if found and found.end == len(tokens) else None


def _band_at(tokens: Sequence[str], at: int) -> BandMatch | None:
    if (first := _number_at(tokens, at)) is None:
        return None
    low, at = first
    sign = _token(tokens, at)
    if sign in ENDS:
        return BandMatch((Band(low, low),), at, is_arithmetic=True, is_number=True)
    if sign == "/":
        return _listed(tokens, low, at)
    if sign in ("+", "-", "–") and _token(tokens, at + 1) in ENDS:
        return BandMatch((Band(low, inf) if sign == "+" else Band(-inf, low),), at + 1)
    last = _number_at(tokens, at + 1) if sign in _DASHES else None
    if last is None or _token(tokens, last[1]) not in ENDS:
        return None
    high, end = last
    band = Band(min(low, high), max(low, high))
    return BandMatch((band,), end, is_arithmetic=sign == "-", is_descending=high < low)


def _listed(tokens: Sequence[str], first: int, at: int) -> BandMatch | None:
    values = [first]
    while _token(tokens, at) == "/" and (following := _number_at(tokens, at + 1)):
        value, at = following
        values.append(value)
    if _token(tokens, at) not in ENDS:
        return None
    bands = tuple(Band(each, each) for each in values)
    return BandMatch(bands, at, is_arithmetic=True, is_descending=values != sorted(set(values)))


def _number_at(tokens: Sequence[str], at: int) -> tuple[int, int] | None:
    """Parses a signed number. Returns its value and the index of the next token, or None."""
    sign = _token(tokens, at)
    at += sign in ("-", "–", "+")
    if not _NUMBER.fullmatch(digits := _token(tokens, at)):
        return None
    # Percentile tables end in "96–00".
    value = 100 if digits == "00" else int(digits)
    return -value if sign in ("-", "–") else value, at + 1


def _token(tokens: Sequence[str], at: int) -> str:
    return tokens[at] if at < len(tokens) else ""
