"""Rules about dice as data, so that one rule both judges a throw and gives its odds.

A rule is worked out for many cases at once, a column at a time, which is what makes odds cheap.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from itertools import repeat
from operator import add
from typing import Any, NamedTuple, TypeAlias, get_args

from msgspec import Struct

from sheetapp.dice.tallies import Tally
from sheetapp.i18n import Text, tr
from sheetapp.model.values.derived import Tone

MOST_PARTS = 400
"""Of one rule. Rules that are built on each other could grow beyond all comparing."""


class Verdict(NamedTuple):
    words: Text = ""
    tone: Tone = "plain"

    def given(self, success: bool | None) -> "Verdict":
        """Success or failure fills in what the game has left open."""
        if success is None:
            return self
        usual = SUCCESS if success else FAILURE
        return Verdict(self.words or usual.words, usual.tone if self.tone == "plain" else self.tone)


SUCCESS, FAILURE = Verdict(tr("Success"), "good"), Verdict(tr("Failure"), "bad")


class Unknown(Enum):
    NATURAL = "the dice alone"
    BONUS = "all that is added to them"
    TARGET = "what they must reach"
    UNKNOWABLE = "what has no odds: a later answer, or a rule that is too large"


class Applied(Struct, frozen=True):
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    size: int = 1


Leaf: TypeAlias = Unknown | Tally
Rule: TypeAlias = Any
"""An Applied, a Leaf, or else a constant. Equal rules compare equal, and so share their odds."""


_OPEN = frozenset({Applied, Unknown, *get_args(Tally)})
SUM = Applied(add, (Unknown.NATURAL, Unknown.BONUS))


def is_open(rule: Rule) -> bool:
    return type(rule) in _OPEN


def applied(function: Callable[..., Any], *arguments: Rule) -> Rule:
    """Worked out at once, if it can be."""
    if _OPEN.isdisjoint(map(type, arguments)):
        return function(*arguments)
    size = 1
    for each in arguments:
        if each is Unknown.UNKNOWABLE:
            return each
        size += each.size if type(each) is Applied else 0
    return Applied(function, arguments, size) if size <= MOST_PARTS else Unknown.UNKNOWABLE


def parts_of(*rules: Rule) -> dict[int, Rule]:
    """By identity: a rule that is built on another may hold it very many times."""
    found: dict[int, Rule] = {}
    waiting = list(rules)
    while waiting:
        if is_open(rule := waiting.pop()) and id(rule) not in found:
            found[id(rule)] = rule
            waiting += rule.arguments if isinstance(rule, Applied) else ()
    return found


def leaves_of(*rules: Rule) -> list[Leaf]:
    parts = parts_of(*rules).values()
    return list(dict.fromkeys(part for part in parts if not isinstance(part, Applied)))


class Columns:
    def __init__(self, leaves: Mapping[Leaf, Sequence[Any]], cases: int) -> None:
        self._leaves, self._cases = leaves, cases
        self._known: dict[int, Sequence[Any]] = {}

    def of(self, rule: Rule) -> Sequence[Any] | Iterator[Any]:
        if not isinstance(rule, Applied):
            return self._leaves[rule] if is_open(rule) else repeat(rule, self._cases)
        if id(rule) not in self._known:
            self._known[id(rule)] = list(map(rule.function, *map(self.of, rule.arguments)))
        return self._known[id(rule)]


def worked_out(rule: Rule, value_of: Callable[[Any], Any]) -> Any:
    """For one case."""
    return next(iter(Columns({leaf: [value_of(leaf)] for leaf in leaves_of(rule)}, 1).of(rule)))


class Judge(Struct, frozen=True):
    """How a game reads a throw, where that takes more than its sum and a target."""

    total: Rule = None
    """With none, the sum."""
    success: Rule = None
    """In place of a target."""
    verdict: Rule = 0
    """A place among `verdicts`."""
    verdicts: tuple[Verdict, ...] = (Verdict(),)
