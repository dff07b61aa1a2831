"""The dice that fit a table: one face for each entry, a sum of dice, or a die for each digit."""

import re
from collections.abc import Callable, Sequence
from math import isinf

from sheetapp.dice.bands import Band
from sheetapp.dice.limits import MAX_SIDES

_DIGIT_DIE = re.compile(r"(?<![\w.])1?[dD]([2-9]{2,4})(?![\w!<>=])")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_MOST_SUMMED = 4


def die_to_fit(entries: int) -> str:
    # In dice notation, d66 is two d6 read as digits, which gives only 36 different totals.
    return "d100rr>=67" if entries == 66 else f"d{entries}"


def roll_for(bands: Sequence[Band]) -> str:
    """The dice whose totals run from the lowest of the bands to the highest. Empty if none do."""
    ends = [end for band in bands for end in band]
    if not ends or any(map(isinf, ends)):
        return ""
    low, high = int(min(ends)), int(max(ends))
    if low == 1:
        return die_to_fit(high) if high <= MAX_SIDES else ""
    if low in (11, 111) and re.fullmatch(r"[2-9]+", str(high)) and high < low * 10:
        return f"d{high}"
    is_sum = 1 < low <= _MOST_SUMMED and high / low in _USUAL_SIDES
    return f"{low}d{high // low}" if is_sum else ""


def with_digit_dice(roll: str, fits: Callable[[list[int]], bool]) -> str:
    """Rewrites dice such as "d88" or "d666" as one die for each digit, if their sides fit."""

    def one_die_a_digit(found: re.Match[str]) -> str:
        sides = [*map(int, found[1])]
        if found[1] == "66" or not fits(sides):
            return found[0]
        scales = (f"*{10**power}" if power else "" for power in reversed(range(len(sides))))
        return f"({'+'.join(f'd{n}{scale}' for n, scale in zip(sides, scales, strict=True))})"

    return _DIGIT_DIE.sub(one_die_a_digit, roll)
