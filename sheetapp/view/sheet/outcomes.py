"""The chance of each verdict, as a button and a chart show it."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.judging import FAILURE, SUCCESS, Verdict
from sheetapp.model.actions.preview import percent, whole_percent
from sheetapp.model.values.derived import Tone

_MOST_FIGURES = 4


class OutcomeView(Struct, frozen=True):
    words: Text
    tone: Tone
    shade: float
    """From 0 to 1 among the verdicts of its tone. A more extreme verdict is higher."""
    share: float
    percent: Text

    @property
    def text(self) -> Text:
        if self.share == 1:
            return tr("Certain: {verdict}", verdict=self.words)
        return joined(" ", [self.words, self.percent])


@lru_cache(maxsize=512)
def outcome_views(outcomes: tuple[tuple[Verdict, Fraction], ...]) -> tuple[OutcomeView, ...]:
    """The worst first."""
    alike, seen = Counter(verdict.tone for verdict, _ in outcomes), Counter[Tone]()
    views = []
    for (words, tone), chance in outcomes:
        seen[tone] += 1
        rank = alike[tone] + 1 - seen[tone] if tone == "bad" else seen[tone]
        shade = rank / alike[tone]
        views.append(OutcomeView(words or tr("Other"), tone, shade, float(chance), percent(chance)))
    return tuple(views)


def says_more(outcomes: tuple[OutcomeView, ...]) -> bool:
    """Whether the outcomes tell more than the chance of success does."""
    return any(each.words not in (SUCCESS.words, FAILURE.words) for each in outcomes)


class VerdictShare(Struct, frozen=True):
    figure: Text
    """A percentage. Only a button's last one has the % sign."""
    tone: Tone


@lru_cache(maxsize=512)
def shares_of(outcomes: tuple[tuple[Verdict, Fraction], ...]) -> tuple[VerdictShare, ...]:
    """For a button with no single chance. Where verdicts are many, those of a tone share one."""
    chances = [(verdict.tone, chance) for verdict, chance in outcomes]
    if len(chances) > _MOST_FIGURES:
        tones = dict.fromkeys(tone for tone, _ in chances)
        chances = [(t, sum((c for own, c in chances if own == t), Fraction())) for t in tones]
    if len(chances) < 2:
        return ()
    *others, (last_tone, last) = chances
    bare = (VerdictShare(_without_sign(chance), tone) for tone, chance in others)
    return *bare, VerdictShare(percent(last), last_tone)


def _without_sign(chance: Fraction) -> str:
    rounded = whole_percent(chance)
    return {0: "<1", 100: ">99"}.get(rounded, str(rounded))
