"""Dividing a height among items that could each use more of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Claim(NamedTuple):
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


def exactly(height: float, air: float = 0) -> Claim:
    return Claim(height, height, height, height + air)


def one_above_another(claims: Iterable[Claim], extra: float = 0) -> Claim:
    least, whole, roomy, airy, growth = zip(exactly(extra), *claims, strict=True)
    return Claim(sum(least), sum(whole), sum(roomy), sum(airy), max(growth))


def side_by_side(claims: Iterable[Claim]) -> Claim:
    """Grows fully only if every item can grow, since one would otherwise be left with a gap."""
    least, whole, roomy, airy, growth = zip(*claims, strict=True)
    return Claim(max(least), max(whole), max(roomy), max(airy), min(growth) or max(growth) / 100)


def shared(total: float, claims: Sequence[Claim]) -> list[float]:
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
