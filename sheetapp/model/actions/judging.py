"""Dice rules as expression trees, so that one rule both judges a throw and gives its odds.

For odds, a rule is evaluated for many cases at once, a column of values at a time, which is fast.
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
"""The size limit of one rule. Nested rules could otherwise grow too large to hash or compare."""


class Verdict(NamedTuple):
    words: Text = ""
    tone: Tone = "plain"

    def given(self, success: bool | None) -> "Verdict":
        """Fills in missing words and a plain tone from SUCCESS or FAILURE."""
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
"""An Applied, a Leaf or a constant. Equal rules compare equal, and so share cached odds."""


_NON_CONSTANT_TYPES = frozenset({Applied, Unknown, *get_args(Tally)})
SUM = Applied(add, (Unknown.NATURAL, Unknown.BONUS))


def is_symbolic(rule: Rule) -> bool:
    return type(rule) in _NON_CONSTANT_TYPES


def applied(function: Callable[..., Any], *arguments: Rule) -> Rule:
    """Calls `function` now if all arguments are constants, and otherwise returns a rule for it."""
    if _NON_CONSTANT_TYPES.isdisjoint(map(type, arguments)):
        return function(*arguments)
    size = 1
    for each in arguments:
        if each is Unknown.UNKNOWABLE:
            return each
        size += each.size if type(each) is Applied else 0
    return Applied(function, arguments, size) if size <= MOST_PARTS else Unknown.UNKNOWABLE


def parts_of(*rules: Rule) -> dict[int, Rule]:
    """The non-constant nodes of the rules by `id()`, since one node may be shared many times."""
    found: dict[int, Rule] = {}
    waiting = list(rules)
    while waiting:
        if is_symbolic(rule := waiting.pop()) and id(rule) not in found:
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
            return self._leaves[rule] if is_symbolic(rule) else repeat(rule, self._cases)
        if id(rule) not in self._known:
            self._known[id(rule)] = list(map(rule.function, *map(self.of, rule.arguments)))
        return self._known[id(rule)]


def evaluate(rule: Rule, value_of: Callable[[Any], Any]) -> Any:
    """Evaluates a rule for one case. `value_of` gives the value of each leaf."""
    return next(iter(Columns({leaf: [value_of(leaf)] for leaf in leaves_of(rule)}, 1).of(rule)))


class Judge(Struct, frozen=True):
    """Rules for reading a throw, for games that do more than compare its sum with a target."""

    total: Rule = None
    """The rule for the total. None uses the plain sum."""
    success: Rule = None
    """The rule for success, used in place of a Goal."""
    verdict: Rule = 0
    """The rule for an index into `verdicts`."""
    verdicts: tuple[Verdict, ...] = (Verdict(),)
    measure: Rule = None
    """The rule by whose mean verdicts of one tone are ordered. None uses the total."""
