"""The distribution of a throw, in columns."""

from collections import defaultdict
from typing import NamedTuple

from msgspec import Struct

from sheetapp.dice import TooCostly, bounds
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.preview import percent
from sheetapp.model.actions.throw_odds import ThrowOdds, odds_of
from sheetapp.model.actions.throws import Throw
from sheetapp.view.sheet.outcomes import OutcomeView, outcome_views, says_more

CHART_NAME = tr("Distribution")

_MOST_COLUMNS = 40
_MOST_IN_LEGEND = 10
_MANY_ALIKE = 4


class ChartColumn(Struct, frozen=True):
    lowest: int
    highest: int
    height: float
    """As a share of the tallest column."""
    parts: tuple[float, ...]
    """What each of the chart's outcomes has of that height."""


class ChartView(NamedTuple):
    columns: list[ChartColumn]
    rolled: int
    outcomes: tuple[OutcomeView, ...]
    note: Text

    @property
    def legend(self) -> list[tuple[OutcomeView, Text]]:
        """Each with its words and chance. Of very many, the likeliest."""
        if not says_more(self.outcomes) and str(self.note):
            return []
        if len(self.outcomes) == 1:
            return [(each, each.text) for each in self.outcomes]
        likeliest = sorted(self.outcomes, key=lambda each: -each.share)[:_MOST_IN_LEGEND]
        shown = [each for each in self.outcomes if each in likeliest]
        return [(each, joined(" ", [_in_short(each, shown), each.percent])) for each in shown]


def _in_short(own: OutcomeView, outcomes: list[OutcomeView]) -> Text:
    """Many degrees of one tone go without the word that they share, as in "Basic success"."""
    alike = [str(each.words).split() for each in outcomes if each.tone == own.tone]
    if len(alike) < _MANY_ALIKE or min(map(len, alike)) < 2:
        return own.words
    shared = set(alike[0]).intersection(*alike)
    return " ".join(word for word in str(own.words).split() if word not in shared) or own.words


def chart_view(throw: Throw, rolled: int) -> ChartView | None:
    """The chart of a throw's odds, or None if it would say nothing or be too slow to compute."""
    if throw.instead:
        return None
    try:
        spread, is_open = odds_of(throw), bounds(throw.dice)[1] is None
    except TooCostly:
        return None
    weights = _by_total(spread)
    outcomes = outcome_views(spread.outcomes)
    is_flat = len({sum(parts) for parts in weights.values()}) == 1
    is_mixed = any(max(parts) != sum(parts) for parts in weights.values())
    if is_flat and not is_mixed and len(outcomes) <= (2 if throw.can_succeed else 1):
        return None
    odds = "" if spread.chance is None else tr("{chance} to succeed", chance=percent(spread.chance))
    note = joined(" · ", [odds, tr("can go higher") if is_open else ""])
    return ChartView(_columns(weights, rolled, bool(outcomes)), rolled, outcomes, note)


def _by_total(spread: ThrowOdds) -> dict[int, list[int]]:
    places = {verdict.words: place for place, (verdict, _) in enumerate(spread.outcomes)}
    weights: dict[int, list[int]] = defaultdict(lambda: [0] * max(1, len(places)))
    for share in spread.shares:
        weights[share.total][places.get(share.verdict.words, 0)] += share.weight
    return dict(sorted(weights.items()))


def _columns(weights: dict[int, list[int]], rolled: int, has_parts: bool) -> list[ChartColumn]:
    """Leaves out tails too thin to see, and merges neighbours when there are many."""
    tallest = max(map(sum, weights.values()))
    seen = [n for n, parts in weights.items() if sum(parts) * 400 >= tallest or n == rolled]
    totals = [total for total in weights if seen[0] <= total <= seen[-1]]
    size = -(-len(totals) // _MOST_COLUMNS)
    groups = [totals[start : start + size] for start in range(0, len(totals), size)]
    merged = [[*map(sum, zip(*(weights[n] for n in group), strict=True))] for group in groups]
    tallest = max(map(sum, merged))
    heights = [tuple(part / tallest for part in parts) for parts in merged]
    return [
        ChartColumn(group[0], group[-1], sum(parts) / tallest, shares if has_parts else ())
        for group, parts, shares in zip(groups, merged, heights, strict=True)
    ]
