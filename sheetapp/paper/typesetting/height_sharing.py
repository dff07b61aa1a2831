"""Sharing a height among things that could each use more of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Claim(NamedTuple):
    """Four heights, each granted to everyone before anyone gets the next."""

    least: float
    whole: float
    """Nothing has to be continued on a further page."""
    roomy: float
    """There is room for a pencil too."""
    airy: float
    """Its lines stand well apart."""
    growth: float = 0
    """Its share of what is left after that."""


def exactly(height: float, air: float = 0) -> Claim:
    return Claim(height, height, height, height + air)


def one_above_another(claims: Iterable[Claim], extra: float = 0) -> Claim:
    least, whole, roomy, airy, growth = zip(exactly(extra), *claims, strict=True)
    return Claim(sum(least), sum(whole), sum(roomy), sum(airy), max(growth))


def side_by_side(claims: Iterable[Claim]) -> Claim:
    """Grows only if all of them do: otherwise one would be left with a hole in it."""
    least, whole, roomy, airy, growth = zip(*claims, strict=True)
    return Claim(max(least), max(whole), max(roomy), max(airy), min(growth) or max(growth) / 100)


def shared(total: float, claims: Sequence[Claim]) -> list[float]:
    heights = [claim.least for claim in claims]
    for wishes in zip(*((each.whole, each.roomy, each.airy) for each in claims), strict=True):
        # Modest wishes are met first, so one long list does not crowd out three short ones.
        waiting = sorted(range(len(claims)), key=lambda i: wishes[i] - heights[i])
        for served, index in enumerate(waiting):
            fair = max(0, total - sum(heights)) / (len(waiting) - served)
            heights[index] += min(fair, wishes[index] - heights[index])
    spare = max(0, total - sum(heights))
    growth = sum(claim.growth for claim in claims) or 1
    return [h + spare * claim.growth / growth for h, claim in zip(heights, claims, strict=True)]
