"""The entries of [layout] that put a thing on the sheet: finding, adding and taking them out."""

import re
from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from sheetapp.editor.card_grid import CARDS, Card, Position, placed_cards, write_cards
from sheetapp.editor.draft import Draft, Path
from sheetapp.homebrew.source.limits import MAX_SIDE_BY_SIDE
from sheetapp.i18n import Problem, storable_text, tr
from sheetapp.model.values.character import NOTES
from sheetapp.model.values.names import numbered_names

Side: TypeAlias = Literal["above", "below", "left", "right", "corner", "header", "new_card"]
_HEADER = ("subtitle", "buttons", "setup")
_CARDS_ACROSS = 2
_STAT_TYPES = "number", "die", "stepping_die"
_STATS, _CONDITION, _ACTIONS, _DETAILS = tr("Stats"), tr("Condition"), tr("Actions"), tr("Details")
_PASSING_TITLES = _CONDITION, _ACTIONS, _DETAILS
"""An emptied card of stats stays, because the author is about to put in their own."""


class Spot(Struct, frozen=True):
    """A place on the sheet: next to a thing, at a card's end, or in a new card on its page."""

    card: int | None = None
    beside: Path | None = None
    side: Side = "below"


def entries(draft: Draft) -> Iterator[tuple[Path, Any]]:
    """Every entry of the layout, with its path."""
    for key in _HEADER:
        yield from ((("layout", key, n), e) for n, e in enumerate(draft.items(("layout", key))))
    for index, card in enumerate(draft.items(CARDS)):
        if "corner" in card:
            yield (*CARDS, index, "corner"), card["corner"]
        for n, line in enumerate(draft.items(show := (*CARDS, index, "show"))):
            if isinstance(line, list):
                yield from (((*show, n, place), each) for place, each in enumerate(line))
            else:
                yield (*show, n), line


def entries_of(draft: Draft, thing: Path) -> list[Path]:
    """An action for several stats may have an entry for each. A fixed text is its own entry."""
    if thing[:1] == ("layout",):
        return [thing] if thing[3:] else []
    stats = draft.items((*thing, "for")) if thing[0] == "actions" else []
    names = [thing[1], *(f"{thing[1]}_{stat}" for stat in stats)]
    return [path for path, entry in entries(draft) if entry in names]


def card_of(draft: Draft, thing: Path) -> int | None:
    paths = [thing] if thing[:2] == CARDS else entries_of(draft, thing)
    return next((int(path[2]) for path in paths if path[:2] == CARDS), None)


def can_share_line(draft: Draft, thing: Path) -> bool:
    if thing[0] != "fields":
        return thing[0] in ("derived", "actions")
    is_long = thing[1] == NOTES.key or draft.get((*thing, "long"))
    return not is_long and draft.get((*thing, "type")) not in ("track", "list", "bag", "deck")


def is_stat(draft: Draft, key: object) -> bool:
    """Whether it is drawn together with a roll."""
    return draft.get(("fields", str(key), "type")) in _STAT_TYPES and str(key) in stat_keys(draft)


def stat_keys(draft: Draft) -> set[str]:
    rolled = (key for e in draft.keys(("actions",)) for key in draft.items(("actions", e, "for")))
    return {key for key in rolled if draft.get(("fields", key, "type")) in _STAT_TYPES}


def put(draft: Draft, lines: list[Any], thing: Path, spot: Spot) -> None:
    """Adds the entries for a thing. No other entry's path changes, except those after them."""
    neighbours = entries_of(draft, spot.beside) if spot.beside else []
    beside = next((path for path in neighbours if path[3:4] == ("show",)), None)
    card = spot.card if beside is None else int(beside[2])
    if spot.side == "header":
        key = "buttons" if thing[0] == "actions" else "subtitle"
        draft.set(("layout", key), [*draft.items(("layout", key)), *lines])
    elif card is None or spot.side == "new_card":
        pages = (at.page for n, (at, _) in enumerate(placed_cards(draft)) if n == card)
        is_table = isinstance(lines[0], dict) and "table" in lines[0]
        title = {} if is_table else title_for(draft, thing)
        add_card(draft, {**title, "show": lines}, next(pages, ""))
    elif spot.side == "corner":
        draft.require((*CARDS, card))
        if former := draft.get((*CARDS, card, "corner")):
            draft.insert((*CARDS, card, "show"), former)
        draft.set((*CARDS, card, "corner"), lines[0])
    else:
        draft.require((*CARDS, card))
        show = draft.items((*CARDS, card, "show"))
        is_after = spot.side in ("below", "right")
        at = int(beside[4]) if beside else len(show)
        if beside and spot.beside and spot.side in ("left", "right"):
            line = show[at] if isinstance(show[at], list) else [show[at]]
            if fit_one_line(draft, thing, spot.beside) and len(line) < MAX_SIDE_BY_SIDE:
                place = int(beside[5] if beside[5:] else 0) + is_after
                show[at], lines = [*line[:place], *lines, *line[place:]], []
        show[at + is_after : at + is_after] = lines
        draft.set((*CARDS, card, "show"), show)


def title_for(draft: Draft, thing: Path) -> Card:
    """The title of a new card for the thing. A list or a long text gives its card its own name."""
    kind = draft.get((*thing, "type")) if thing[0] == "fields" else None
    is_long = thing[0] == "fields" and (thing[1] == NOTES.key or draft.get((*thing, "long")))
    if is_long or kind == "list":
        return {}
    if thing[0] == "fields" and is_stat(draft, thing[1]):
        title = _STATS
    else:
        title = _CONDITION if kind == "track" else _ACTIONS if thing[0] == "actions" else _DETAILS
    taken = [each.get("title") for each in draft.items(CARDS)]
    return {"title": next(e for e in numbered_names(storable_text(title)) if e not in taken)}


def _has_own_words(card: Card) -> bool:
    title = re.sub(r" \d+$", "", card.get("title", ""))
    return "corner" in card or title not in ("", *map(storable_text, _PASSING_TITLES))


def fit_one_line(draft: Draft, one: Path, other: Path) -> bool:
    """A stat that stood beside something else would lose its roll."""
    are_small = can_share_line(draft, one) and can_share_line(draft, other)
    return are_small and is_stat(draft, one[1]) == is_stat(draft, other[1])


def add_card(draft: Draft, card: Card, page: str = "") -> int:
    """Adds it at the end of the page, which is the first unless given. Returns its index."""
    placed = placed_cards(draft)
    at = end_of_page([each for each, _ in placed], page)
    placed.append((at, card))
    on_page = [n for n, (each, _) in enumerate(placed[:-1]) if each.page == at.page]
    last = max(on_page, key=lambda n: placed[n][0], default=None)
    if last is not None and draft.items((*CARDS, last, "show")) == [NOTES.key]:
        # The notes stay at the end of the page.
        placed[-1], placed[last] = (placed[last][0], card), (at, placed[last][1])
    cards = write_cards(draft, placed)
    return next(n for n, each in enumerate(cards) if each is card)


def end_of_page(taken: list[Position], page: str) -> Position:
    page = page or (taken[0].page if taken else str(tr("Main")))
    row = max((each.row for each in taken if each.page == page), default=1)
    columns = {each.column for each in taken if each[:2] == (page, row)}
    if len(columns) < _CARDS_ACROSS:
        return Position(page, row, max(columns, default=0) + 1)
    return Position(page, row + 1, 1)


class _Gap(str):
    """Holds an entry's place until `sweep`, so that the other entries keep their paths."""


def vacate(draft: Draft, path: Path) -> Any:
    entry = draft.get(path)
    if entry is None:
        raise Problem(tr("That is no longer in the game."))
    draft.set(path, _Gap())
    return entry


def sweep(draft: Draft) -> None:
    """Closes the gaps. A card that is left with nothing goes, unless the author has titled it."""
    emptied = []
    for path, entry in reversed([*entries(draft)]):
        if isinstance(entry, _Gap):
            draft.remove(path)
            if draft.get(path[:5]) == []:
                draft.remove(path[:5])
            if path[:2] == CARDS and not draft.get((*path[:3], "show")):
                draft.set((*path[:3], "show"), [])
                emptied.append(path[2])
    placed = placed_cards(draft)
    kept = [each for n, each in enumerate(placed) if n not in emptied or _has_own_words(each[1])]
    if kept != placed:
        write_cards(draft, kept)
