"""The results of a roll as ranges of its total, each of which ends where the next begins."""

import re
from collections.abc import Sequence
from math import inf

from sheetapp.dice.bands import Band, read_bands

ANY = Band(-inf, inf)
_COMPARISON = re.compile(r"total\s*(>=|<=|>|<|==?)\s*(-?\d+)")


def read_range(when: object, is_last: bool = False) -> Band | None:
    """None if the condition is anything but one range of the total."""
    if when is None or when is True or (is_last and when == 1):
        return ANY
    if found := _COMPARISON.fullmatch(text := str(when).strip()):
        sign, end = found[1], int(found[2])
        low = -inf if "<" in sign else end + (sign == ">")
        return Band(low, inf if ">" in sign else end - (sign == "<"))
    bands = read_bands(re.sub(r"^total\s*=\s*", "", text))
    return bands.each[0] if bands and len(bands.each) == 1 else None


def as_condition(band: Band) -> str | None:
    low, high = band
    if low == -inf:
        return None if high == inf else f"{high:.0f}-"
    if high == inf:
        return f"{low:.0f}+"
    joiner = " to " if low < 0 else "-"
    return f"{low:.0f}" if low == high else f"{low:.0f}{joiner}{high:.0f}"


def left_to(ranges: Sequence[Band | None], index: int) -> Band:
    """The range at `index`, without the ends that earlier ranges take, unless they take all."""
    own, earlier = ranges[index], [each for each in ranges[:index] if each]
    assert own is not None
    high = _highest_free(own.high, earlier)
    low = -_highest_free(-own.low, [*map(_mirrored, earlier)])
    return Band(low, high) if low <= high and high > -inf else own


def _highest_free(high: float, taken: Sequence[Band]) -> float:
    for band in sorted(taken, key=lambda band: -band.high):
        if band.low <= high <= band.high:
            high = band.low - 1
    return high


def _mirrored(band: Band) -> Band:
    return Band(-band.high, -band.low)


def with_high(ranges: Sequence[Band | None], index: int, high: float) -> dict[int, Band]:
    """The ranges to write, by their indexes, so that the one at `index` ends at `high`."""
    mirrored = [each and _mirrored(each) for each in ranges]
    return {at: _mirrored(each) for at, each in with_low(mirrored, index, -high).items()}


def with_low(ranges: Sequence[Band | None], index: int, low: float) -> dict[int, Band]:
    """Like `with_high`. A range that met this one follows it, if the two are part of a ladder."""
    own, shown = ranges[index], left_to(ranges, index)
    assert own is not None
    before = ranges[index - 1] if index else None
    if before and before.low == own.low == -inf < low:
        return {index - 1: Band(-inf, low - 1)}
    for at, other in enumerate(ranges):
        if other is None or at == index:
            continue
        earlier = [each for each in ranges[: max(at, index)] if each]
        # The later of the two is left open, so that only the earlier says where they meet.
        meets = other.high == shown.low - 1
        if meets and at > index and _highest_free(inf, earlier) == other.high:
            return {index: Band(low, own.high), at: Band(other.low, inf)}
        is_from_below = _highest_free(inf, [*map(_mirrored, earlier)]) == -shown.low
        if meets and at < index and is_from_below and low > -inf:
            return {at: Band(other.low, low - 1), index: Band(-inf, own.high)}
    return {index: Band(low, own.high)}
