"""Drawing tokens from a bag, or cards from a deck, as a kind of dice."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from sheetapp.dice.expression import ATOM, SUM, Dice, Subtotal
from sheetapp.dice.faces import Die, Face, FaceCollector, Group
from sheetapp.dice.spans import Span
from sheetapp.i18n import Text, joined, number, tr, trn

NUMBER = re.compile(r"[+-]?[0-9]{1,3}")
FIRST = "#first"
"""The key of the group total that holds the value of the first token of a draw."""


class Token(Struct, frozen=True):
    """One kind of token, or one card."""

    key: str
    label: Text
    value: int = 0
    accent: str = ""
    traits: tuple[str, ...] = ()
    """What formulas can count it as. A card's first trait is its suit."""

    def totals(self, is_first: bool) -> tuple[tuple[Group, int], ...]:
        """What drawing it adds to a throw's group totals, from which rules count traits."""
        counted = tuple((Group(trait_total(trait), ""), 1) for trait in self.traits)
        return (*counted, (Group(FIRST, ""), self.value)) if is_first else counted


class Bag(Struct, frozen=True, eq=False):
    """The kinds of token that a bag can hold. Counts of them are tuples in the same order."""

    key: str
    label: Text
    tokens: tuple[Token, ...]
    is_deck: bool = False

    @property
    def has_values(self) -> bool:
        return any(token.value for token in self.tokens)


def token_key(name: str) -> str:
    """The same for all ways of writing a token's name, in a file or on the command line."""
    plain = name.strip().replace("−", "-")
    return str(int(plain)) if NUMBER.fullmatch(plain) else "_".join(plain.casefold().split())


def trait_total(trait: str) -> str:
    """The key of the group total that counts the drawn tokens with that trait."""
    return f"#is_{trait}"


class BagDie(Die, frozen=True, kw_only=True):
    """One reach into a bag. Its faces are the numbers of the kinds of token, counted from 1."""

    bag: Bag
    left: tuple[int, ...]
    puts_back: bool = False
    has_face_down: bool = False
    """Whether `left` includes tokens that were drawn in secret, and so cannot come."""

    @property
    def faces(self) -> Sequence[int]:
        """A kind is listed once for each token of it, so that every token is equally likely."""
        return [face for face, count in enumerate(self.left, 1) for _ in range(count)]

    @property
    def name(self) -> Text:
        return self.bag.label

    def token(self, face: int) -> Token:
        return self.bag.tokens[face - 1]

    def face_named(self, name: str) -> int | None:
        """The face for a token's key or label, whether or not any such token is left."""
        wanted, tokens = token_key(name), enumerate(self.bag.tokens, 1)
        return next((n for n, t in tokens if wanted in (t.key, token_key(str(t.label)))), None)

    def worth(self, face: int) -> int:
        return self.token(face).value

    def label(self, face: int) -> Text:
        return self.token(face).label

    def cannot_show(self, face: int | str) -> Text:
        is_known = isinstance(face, int) and 0 < face <= len(self.left)
        token = self.label(int(face)) if is_known else face
        return tr("{token} is not left in: {bag}", token=token, bag=self.name)


def tokens_among(faces: Iterable[Face]) -> list[Token]:
    return [face.die.token(face.value) for face in faces if isinstance(face.die, BagDie)]


class Draw(Dice, frozen=True):
    """Takes `count` tokens out, one after the other. The total is the sum of their values."""

    bag: Bag
    left: tuple[int, ...]
    count: int = 1
    spare: tuple[int, ...] = ()
    """The tokens that are shuffled back in if the bag runs out during this draw."""
    puts_back: bool = False
    has_face_down: bool = False
    """As on a BagDie. The odds are the same with those tokens, for one who has not seen them."""

    def evaluate(self, table: FaceCollector) -> Subtotal:
        left, drawn = list(self.left), []
        for _ in range(self.count):
            left = left if any(left) else list(self.spare)
            die = BagDie(
                len(left),
                bag=self.bag,
                left=tuple(left),
                puts_back=self.puts_back,
                has_face_down=self.has_face_down,
            )
            face = table.throw(die)
            left[face - 1] -= 1
            drawn.append(die.token(face))
            table.group_totals += drawn[-1].totals(is_first=len(drawn) == 1)
        arithmetic = " + ".join(number(token.value) for token in drawn).replace("+ −", "− ")
        is_sum = self.count > 1 or drawn[0].value < 0
        return Subtotal(sum(token.value for token in drawn), arithmetic, SUM if is_sum else ATOM)

    @property
    def notation(self) -> Text:
        return joined("", [self.count, "×", self.bag.label])

    @property
    def spoken(self) -> Text:
        if self.bag.is_deck:
            return trn("{n} card", "{n} cards", self.count)
        return trn("{n} token", "{n} tokens", self.count)

    @property
    def span(self) -> Span:
        values = [token.value for token in self.bag.tokens]
        return Span(self.count * min(values), self.count * max(values))
