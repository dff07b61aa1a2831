"""Where each card stands. In the file, a card may leave that to the card before it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from sheetapp.editor.draft import Draft
from sheetapp.homebrew.schema.layout import MOST_ACROSS
from sheetapp.i18n import Problem, tr

CARDS = ("layout", "cards")
Card: TypeAlias = dict[str, Any]


class Position(NamedTuple):
    """Only the order of the numbers matters, so a half puts a card between two others."""

    page: str
    row: float
    column: float


def positions(cards: Sequence[Card]) -> list[Position]:
    # The loader keeps an untitled first page apart from a later one that is called the same.
    usual = str(tr("Main"))
    untitled = f"{usual} 1" if any(card.get("page") == usual for card in cards) else usual
    found: list[Position] = []
    for card in cards:
        found.append(_position(card, found, untitled))
    return found


def _position(card: Card, earlier: Sequence[Position], untitled: str) -> Position:
    page = " ".join(card.get("page", earlier[-1].page if earlier else untitled).split())
    on_page = [each for each in earlier if each.page == page]
    row = card.get("row", on_page[-1].row if on_page else 1)
    last = max((each.column for each in on_page if each.row == row), default=0)
    return Position(page, row, card.get("column", last + 1))


def page_titles(cards: Sequence[Card]) -> list[str]:
    return [*dict.fromkeys(each.page for each in positions(cards or [{}]))]


def placed_cards(draft: Draft) -> list[tuple[Position, Card]]:
    cards = draft.items(CARDS)
    return [*zip(positions(cards), cards, strict=True)]


def write_cards(draft: Draft, placed: Sequence[tuple[Position, Card]]) -> list[Card]:
    """Puts the cards in reading order, each with the keys that its position needs.

    Pages come in the order of their first cards in `placed`.
    """
    pages = [*dict.fromkeys(at.page for at, _ in placed)]
    ordered = sorted(placed, key=lambda each: (pages.index(each[0].page), *each[0][1:]))
    written: list[Position] = []
    untitled = "" if any("page" in card for _, card in placed) or pages[1:] else str(tr("Main"))
    for at, card in ordered:
        rows = sorted({each.row for each, _ in placed if each.page == at.page})
        columns = sorted({each.column for each, _ in placed if each[:2] == at[:2]})
        if len(columns) > MOST_ACROSS:
            raise Problem(tr("A row has room for {limit} cards.", limit=MOST_ACROSS))
        wanted = Position(at.page, rows.index(at.row) + 1, columns.index(at.column) + 1)
        for key, value in wanted._asdict().items():
            if getattr(_position(card, written, untitled), key) != value:
                card[key] = value
        written.append(wanted)
    cards = draft.raw.setdefault("layout", {})["cards"] = [card for _, card in ordered]
    _mend_also_on(cards, pages)
    return cards


def _mend_also_on(cards: Sequence[Card], pages: Sequence[str]) -> None:
    """`also_on` can name only a page that exists."""
    for card in (each for each in cards if "also_on" in each):
        named = card["also_on"] if isinstance(card["also_on"], list) else [card["also_on"]]
        if (kept := [title for title in named if title in pages and pages[1:]]) != named:
            card["also_on"] = kept
