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
UNSEEN = ""
_CHANGE = NumberField("", "", minimum=-MOST_OF_A_KIND, maximum=MOST_OF_A_KIND)


class BagState(NamedTuple):
    drawn: tuple[str, ...] = ()
    """The keys of the tokens that are out of the bag, in the order of drawing."""
    added: Mapping[str, int] = {}
    """By key, how many more of a kind the bag holds than its game says. It can be negative."""
    face_down: tuple[str, ...] = ()
    """The tokens drawn in secret. Only a party's own bag has their keys: a sheet has UNSEEN."""

    @staticmethod
    def of(stored: Values | None) -> "BagState":
        stored = stored or {}
        drawn, face_down = (tuple(stored.get(key, ())) for key in ("drawn", "face_down"))
        return BagState(drawn, stored.get("added", {}), face_down)

    @property
    def stored(self) -> Values:
        added = {key: count for key, count in self.added.items() if count}
        parts = {"drawn": self.drawn, "added": added, "face_down": self.face_down}
        return {key: part for key, part in parts.items() if part}


def read_bag_state(raw: object) -> Values:
    parts = read_values((), raw)
    added = {k: int(_CHANGE.read(n)) for k, n in read_values((), parts.get("added", {})).items()}
    return BagState(_read_tokens(parts, "drawn"), added, _read_tokens(parts, "face_down")).stored


def _read_tokens(parts: Values, key: str) -> tuple[str, ...]:
    tokens = parts.get(key, ())
    if not (isinstance(tokens, list | tuple) and all(isinstance(e, str) for e in tokens)):
        raise BadValue(tr("{value} is not a list", value=quoted(tokens)), key)
    if len(tokens) > MOST_TOKENS:
        raise BadValue(tr("the list has more than {limit} rows", limit=MOST_TOKENS), key)
    return tuple(tokens)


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
        return tr("{left} of {all} left", left=self.count_left(value), all=sum(self.held(value)))

    @cached_property
    def by_key(self) -> Mapping[str, Token]:
        return {token.key: token for token in self.bag.tokens}

    def held(self, value: Values | None) -> tuple[int, ...]:
        """How many of each kind it holds when it is full."""
        added = BagState.of(value).added
        own = zip(self.by_key, self.counts, strict=True)
        return tuple(max(0, count + added.get(key, 0)) for key, count in own)

    def left(self, value: Values | None) -> tuple[int, ...]:
        """How many of each kind may be left, for all that players know: face down or in the bag."""
        drawn = Counter(BagState.of(value).drawn)
        own = zip(self.by_key, self.held(value), strict=True)
        return tuple(max(0, count - drawn.get(key, 0)) for key, count in own)

    def count_left(self, value: Values | None) -> int:
        return max(0, sum(self.left(value)) - len(BagState.of(value).face_down))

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
    drawn = _merged_tokens(base.drawn, ours.drawn, theirs.drawn)
    face_down = _merged_tokens(base.face_down, ours.face_down, theirs.face_down)
    if drawn is None or face_down is None:
        return None
    for one, other in ((ours, theirs), (theirs, ours)):
        # Both may have taken the same token. To refuse only then would tell which is face down.
        has_taken = other.drawn[len(base.drawn) :] or other.face_down[len(base.face_down) :]
        if has_taken and one.face_down[len(base.face_down) :]:
            return None
    added = Counter(ours.added)
    added.update(theirs.added)
    added.subtract(base.added)
    merged = BagState(drawn, added, face_down).stored
    return merged if field.is_possible(merged) else None


def _merged_tokens(
    base: tuple[str, ...], ours: tuple[str, ...], theirs: tuple[str, ...]
) -> tuple[str, ...] | None:
    start = len(base)
    if theirs[:start] == base:
        return ours + theirs[start:]
    return theirs + ours[start:] if ours[:start] == base else None
