"""BagField: a bag of tokens or a deck of cards, which stores what has been drawn from it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from sheetapp.dice.bags import Bag, Token
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.fields import BadValue, Field, NumberField, Values, quoted, read_values

MOST_OF_A_KIND = 99
MOST_TOKENS = 200
MOST_DRAWN = 20
_CHANGE = NumberField("", "", minimum=-MOST_OF_A_KIND, maximum=MOST_OF_A_KIND)


class BagState(NamedTuple):
    drawn: tuple[str, ...] = ()
    """The keys of the tokens that are out of the bag, in the order of drawing."""
    added: Mapping[str, int] = {}
    """By key, how many more of a kind the bag holds than its game says. It can be negative."""

    @staticmethod
    def of(stored: Values | None) -> "BagState":
        stored = stored or {}
        return BagState(tuple(stored.get("drawn", ())), stored.get("added", {}))

    @property
    def stored(self) -> Values:
        added = {key: count for key, count in self.added.items() if count}
        parts = {"drawn": self.drawn, "added": added}
        return {key: part for key, part in parts.items() if part}


def read_bag_state(raw: object) -> Values:
    parts = read_values((), raw)
    drawn, added = parts.get("drawn", ()), read_values((), parts.get("added", {}))
    if not (isinstance(drawn, list | tuple) and all(isinstance(e, str) for e in drawn)):
        raise BadValue(tr("{value} is not a list", value=quoted(drawn)), "drawn")
    if len(drawn) > MOST_TOKENS:
        raise BadValue(tr("the list has more than {limit} rows", limit=MOST_TOKENS), "drawn")
    return BagState(tuple(drawn), {k: int(_CHANGE.read(n)) for k, n in added.items()}).stored


class BagField(Field, frozen=True, kw_only=True, dict=True):
    """Its value is a BagState's `stored`. Keys that the game no longer has are kept, unused."""

    bag: Bag
    counts: tuple[int, ...]
    """How many of each kind of token the game puts in."""
    is_shared: bool = False
    """Whether all who sit at a party table draw from the same one."""
    reshuffles: bool = False
    """Whether a draw that empties it goes on with what was drawn before."""
    default: Values = {}  # noqa: RUF012 (msgspec copies it)

    def read(self, raw: object) -> Values:
        return read_bag_state(raw)

    def show(self, value: Values | None) -> Text:
        return tr("{left} of {all} left", left=sum(self.left(value)), all=sum(self.held(value)))

    @cached_property
    def by_key(self) -> Mapping[str, Token]:
        return {token.key: token for token in self.bag.tokens}

    def held(self, value: Values | None) -> tuple[int, ...]:
        """How many of each kind it holds when it is full."""
        added = BagState.of(value).added
        own = zip(self.by_key, self.counts, strict=True)
        return tuple(max(0, count + added.get(key, 0)) for key, count in own)

    def left(self, value: Values | None) -> tuple[int, ...]:
        drawn = Counter(BagState.of(value).drawn)
        own = zip(self.by_key, self.held(value), strict=True)
        return tuple(max(0, count - drawn.get(key, 0)) for key, count in own)

    def drawn(self, value: Values | None) -> list[Token]:
        return [self.by_key[key] for key in BagState.of(value).drawn if key in self.by_key]

    def is_possible(self, value: Values) -> bool:
        """False if more are drawn than the bag holds, or it holds more than any bag may."""
        held = self.held(value)
        is_short = sum(held) - sum(self.left(value)) < len(self.drawn(value))
        return not is_short and max(held) <= MOST_OF_A_KIND and sum(held) <= MOST_TOKENS


def token_names(tokens: Sequence[Token]) -> Text:
    return joined(", ", [token.label for token in tokens])


def merged_bag(field: BagField, *three: Values | None) -> Values | None:
    """Takes a base, and two states that came from it. None if their changes conflict.

    If one side has only drawn more, its draws follow whatever the other side did.
    """
    base, ours, theirs = map(BagState.of, three)
    if theirs == base:
        return ours.stored
    start = len(base.drawn)
    if theirs.drawn[:start] == base.drawn:
        drawn = ours.drawn + theirs.drawn[start:]
    elif ours.drawn[:start] == base.drawn:
        drawn = theirs.drawn + ours.drawn[start:]
    else:
        return None
    added = Counter(ours.added)
    added.update(theirs.added)
    added.subtract(base.added)
    merged = BagState(drawn, added).stored
    return merged if field.is_possible(merged) else None
