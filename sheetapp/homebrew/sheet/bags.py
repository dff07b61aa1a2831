"""Reads fields of the types `bag` and `deck`, and gives formulas the counts of what is left."""

from collections.abc import Iterator, Mapping
from typing import Any

from sheetapp.dice.bags import NUMBER, Bag, Token, token_key
from sheetapp.homebrew.formulas.names import Context, Name
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.bag_fields import MOST_OF_A_KIND, MOST_TOKENS, BagField
from sheetapp.model.values.fields import Field, NumberField
from sheetapp.model.values.names import key_as_label
from sheetapp.model.values.playing_cards import TRAITS, playing_cards
from sheetapp.structs import replace


class TokensLeft(NumberField, frozen=True, kw_only=True):
    """What a bag's name means in a formula: the number of its tokens that are left."""

    of: BagField


def bags_among(fields: Mapping[str, Field]) -> dict[str, BagField]:
    return {key: each for key, each in fields.items() if isinstance(each, BagField)}


def read_bag(node: Node, **common: Any) -> BagField:
    is_deck = node["type"].raw == "deck"
    counts = _cards(node) if is_deck else _tokens(node["tokens"])
    return BagField(
        node.key,
        node.label(),
        bag=Bag(node.key, node.label(), tuple(counts), is_deck),
        counts=tuple(counts.values()),
        is_shared=node["party"].flag(),
        reshuffles=node["reshuffles"].flag(),
        **common,
    )


def _cards(node: Node) -> dict[Token, int]:
    *cards, joker = playing_cards({each.key: each.number() for each in node["values"].entries()})
    return {**dict.fromkeys(cards, 1), joker: node["jokers"].number(0)}


def _tokens(section: Node) -> dict[Token, int]:
    kinds: dict[str, tuple[Token, int]] = {}
    if isinstance(section.raw, dict):
        for entry in section.entries():
            node = entry.spelled_out("count")
            token = _token(entry.key, node)
            if token.key in kinds:
                raise entry.mistake(mistakes.taken(entry.key))
            kinds[token.key] = token, node["count"].number(1, 0, MOST_OF_A_KIND)
    else:
        for item in section.items():
            name = str(item.raw) if type(item.raw) is int else item.string()
            token = _token(name, item.with_raw({}))
            first, count = kinds.get(token.key, (token, 0))
            kinds[token.key] = first, count + 1
    counts = dict(kinds.values())
    if not counts:
        raise section.expected("tokens = { white = 3, black = 2 }")
    if sum(counts.values()) > MOST_TOKENS or max(counts.values()) > MOST_OF_A_KIND:
        cause = tr(
            "A bag holds at most {limit} tokens, and {each} of one kind.",
            limit=MOST_TOKENS,
            each=MOST_OF_A_KIND,
        )
        raise section.mistake(cause)
    return counts


def _token(name: str, node: Node) -> Token:
    key = token_key(name)
    words = key_as_label(name) if name.islower() else name
    label = node["label"].text() if node["label"] else node.with_raw(words).text()
    token = Token(key, label, accent=node["color"].string(""), traits=(key,))
    return replace(token, value=node["value"].number(int(key) if NUMBER.fullmatch(key) else 0))


def traits_of(bag: Bag) -> Mapping[str, Text]:
    """What a formula can count, with labels: a deck's suits and ranks, or a bag's kinds."""
    return TRAITS if bag.is_deck else {token.key: token.label for token in bag.tokens}


def bag_names(field: BagField) -> Iterator[tuple[str, Name]]:
    """The bag's own name, and one such as `omens.black` for each trait."""

    def left(key: str, label: Text, trait: str) -> tuple[str, Name]:
        def count(context: Context) -> int:
            value = context.sheet[field.key]
            if not trait:
                return field.count_left(value)
            kinds = zip(field.bag.tokens, field.left(value), strict=True)
            return sum(count for token, count in kinds if trait in token.traits)

        return key, Name(TokensLeft(key, label, of=field), count)

    yield left(field.key, field.label, "")
    for trait, label in traits_of(field.bag).items():
        yield left(f"{field.key}.{trait}", joined(": ", [field.label, label]), trait)
