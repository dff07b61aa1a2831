"""Formula functions on dice faces, as rules that use as few tallies as possible for cheap odds."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial, reduce
from math import inf
from operator import add

from sheetapp.dice.bands import Bands
from sheetapp.dice.tallies import Count, Ranked
from sheetapp.model.actions.judging import Rule, applied, is_symbolic

_Faces = Sequence[int]
# Counts the faces that pass each comparison. The faces must be in ascending order.
_COUNTS: dict[str, Callable[[_Faces, int], int]] = {
    "=": lambda faces, value: faces.count(value),
    "!=": lambda faces, value: len(faces) - faces.count(value),
    "<": bisect_left,
    "<=": bisect_right,
    ">": lambda faces, value: len(faces) - bisect_right(faces, value),
    ">=": lambda faces, value: len(faces) - bisect_left(faces, value),
}


def faces_rule(function: str, group: str, argument: Rule) -> Rule:
    """`function` is a function's name or, for `count`, its comparison sign."""
    if function == "matches":
        return applied(_most_alike, Ranked(group, False, None))
    if function in ("highest", "lowest"):
        most = None if is_symbolic(argument) else max(1, argument)
        return applied(_nth, Ranked(group, False, most, function == "highest"), argument)
    with_dropped, sign = function == "showing", "=" if function == "showing" else function
    if is_symbolic(argument):
        return applied(_COUNTS[sign], Ranked(group, with_dropped, None, highest=False), argument)
    if sign == "!=":
        return applied(add, faces_rule("<", group, argument), faces_rule(">", group, argument))
    low = -inf if "<" in sign else argument + (sign == ">")
    high = inf if ">" in sign else argument - (sign == "<")
    return Count(group, with_dropped, low, high)


def count_within(bands: Bands, group: str, with_dropped: bool) -> Rule:
    counts: list[Rule] = [Count(group, with_dropped, low, high) for low, high in bands.each]
    return reduce(partial(applied, add), counts) if counts else 0


def _nth(faces: _Faces, place: int) -> int:
    return faces[place - 1] if 0 < place <= len(faces) else 0


def _most_alike(faces: _Faces) -> int:
    return max(Counter(faces).values(), default=0)
