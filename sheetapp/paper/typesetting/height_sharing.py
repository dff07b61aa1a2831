"""Dividing a height among items that could each use more of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Heights(NamedTuple):
    """Four increasing heights. Every item gets one level before any item gets the next."""

    least: float
    whole: float
    """The height at which nothing has to continue on another page."""
    roomy: float
    """The height that also leaves room to write."""
    airy: float
    """The height that also leaves generous gaps between lines."""
    growth: float = 0
    """The claim's weight when any height beyond `airy` is shared out."""


def fixed_height(height: float, air: float = 0) -> Heights:
    return Heights(height, height, height, height + air)


def one_above_another(claims: Iterable[Heights], extra: float = 0) -> Heights:
    least, whole, roomy, airy, growth = zip(fixed_height(extra), *claims, strict=True)
    return Heights(sum(least), sum(whole), sum(roomy), sum(airy), max(growth))


def side_by_side(claims: Iterable[Heights]) -> Heights:
    """Grows fully only if every item can grow, since one would otherwise be left with a gap."""
    least, whole, roomy, airy, growth = zip(*claims, strict=True)
    return Heights(max(least), max(whole), max(roomy), max(airy), min(growth) or max(growth) / 100)


def shared(total: float, claims: Sequence[Heights]) -> list[float]:
    heights = [claim.least for claim in claims]
    for wishes in zip(*((each.whole, each.roomy, each.airy) for each in claims), strict=True):
        # The smallest requests are met first, so one long list does not crowd out three short ones.
        waiting = sorted(range(len(claims)), key=lambda i: wishes[i] - heights[i])
        for served, index in enumerate(waiting):
            fair = max(0, total - sum(heights)) / (len(waiting) - served)
            heights[index] += min(fair, wishes[index] - heights[index])
    spare = max(0, total - sum(heights))
    growth = sum(claim.growth for claim in claims) or 1
    return [h + spare * claim.growth / growth for h, claim in zip(heights, claims, strict=True)]
