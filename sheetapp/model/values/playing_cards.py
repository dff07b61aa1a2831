"""The ordinary deck of 52 playing cards, and its jokers."""

from collections.abc import Iterator, Mapping

from sheetapp.dice.bags import Token
from sheetapp.i18n import Text, joined, tr

JOKER = "joker"
USUAL_VALUES = {"ace": 1, "jack": 11, "queen": 12, "king": 13, JOKER: 0}
SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
TRAITS: Mapping[str, Text] = {
    "spades": tr("Spades"),
    "hearts": tr("Hearts"),
    "diamonds": tr("Diamonds"),
    "clubs": tr("Clubs"),
    "red": tr("Red cards"),
    "black": tr("Black cards"),
    "court": tr("Court cards"),
    "ace": tr("Aces"),
    "jack": tr("Jacks"),
    "queen": tr("Queens"),
    "king": tr("Kings"),
    JOKER: tr("Jokers"),
}
_RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_LETTERS: Mapping[str, Text] = {
    "ace": tr("A"),
    "jack": tr("J"),
    "queen": tr("Q"),
    "king": tr("K"),
}


def playing_cards(values: Mapping[str, int]) -> Iterator[Token]:
    """The cards suit by suit, and last the joker. A card's key is such as "7h" or "ks"."""
    values = {**USUAL_VALUES, **values}
    for suit, sign in SUITS.items():
        is_red = suit in ("hearts", "diamonds")
        for rank in _RANKS:
            key = (rank if rank.isdecimal() else rank[0]) + suit[0]
            traits = [suit, "red" if is_red else "black"]
            traits += [] if rank.isdecimal() else [rank] if rank == "ace" else [rank, "court"]
            label = joined("", [_LETTERS.get(rank, rank), sign])
            value = int(rank) if rank.isdecimal() else values[rank]
            yield Token(key, label, value, "red" if is_red else "", tuple(traits))
    yield Token(JOKER, tr("Joker"), values[JOKER], "purple", (JOKER,))
