"""Moving things between cards, and cards between rows and pages."""

from typing import Literal

from sheetapp.editor.card_grid import CARDS, Card, Position, placed_cards, write_cards
from sheetapp.editor.commands import Edit
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.lines import Spot as Spot
from sheetapp.editor.lines import (
    can_share_line,
    end_of_page,
    entries,
    entries_of,
    put,
    sweep,
    vacate,
)
from sheetapp.i18n import Problem, tr
from sheetapp.model.values.character import NOTES

_STEPS = {"left": (0, -0.5), "right": (0, 0.5), "row_above": (-0.5, 0), "row_below": (0.5, 0)}


class MoveThing(Edit, frozen=True):
    thing: Path
    to: Spot

    def apply(self, draft: Draft) -> None:
        thing, spot = self.thing, self.to
        if thing != ("fields", NOTES.key):
            draft.require(thing)
        if spot.beside == thing:
            return
        paths = entries_of(draft, thing)
        if not paths and draft.get((*thing, "for")):
            raise Problem(tr("This button goes wherever its stat or its list goes."))
        _require_room(draft, thing, spot)
        lines = [vacate(draft, path) for path in paths] or [thing[1]]
        put(draft, lines, thing, spot)
        sweep(draft)
        draft.selection = thing
        if thing[0] == "layout":
            own = [path for path, entry in entries(draft) if entry == lines[0]]
            draft.selection = next((path for path in own if path[2] == spot.card), own[0])


def _require_room(draft: Draft, thing: Path, spot: Spot) -> None:
    is_line_of_text = draft.get((*thing, "type")) == "text" and not any(
        draft.get((*thing, key)) for key in ("long", "grows", "secret")
    )
    if spot.side == "header" and not (thing[0] == "actions" or is_line_of_text):
        raise Problem(tr("Only a button or a line of text can stand by the name."))
    if spot.side == "corner" and not can_share_line(draft, thing):
        raise Problem(tr("This needs a line of its own."))


class MoveCard(Edit, frozen=True):
    card: int
    beside: int
    side: Literal["left", "right", "above", "below", "row_above", "row_below"]
    """`above` and `below` stack it in the other card's column."""

    def apply(self, draft: Draft) -> None:
        for index in (self.card, self.beside):
            draft.require((*CARDS, index))
        placed = placed_cards(draft)
        (page, row, column), card = placed[self.beside][0], placed[self.card][1]
        down, across = _STEPS.get(self.side, (0, 0))
        if self.side not in _STEPS:
            card.pop("width", None)
        moved = Position(page, row + down, column + across), card
        former = placed[self.card]
        placed.insert(self.beside + (self.side != "above"), moved)
        _write(draft, [each for each in placed if each is not former], card)


class MoveCardToPage(Edit, frozen=True):
    """A page that does not exist yet is added at the end."""

    card: int
    title: str

    def apply(self, draft: Draft) -> None:
        draft.require((*CARDS, self.card))
        placed = placed_cards(draft)
        _, card = placed.pop(self.card)
        at = end_of_page([each for each, _ in placed], _title(self.title))
        _write(draft, [*placed, (at, card)], card)


class RenamePage(Edit, frozen=True):
    old: str
    new: str

    def apply(self, draft: Draft) -> None:
        new, placed = _title(self.new), placed_cards(draft)
        if new != self.old and any(at.page == new for at, _ in placed):
            raise Problem(tr("“{word}” is already in use. Choose another name.", word=new))
        own = [card for at, card in placed if at.page == self.old]
        for card in (each for each in own if each is own[0] or "page" in each):
            card["page"] = new
        for n in range(len(placed)):
            for place, title in enumerate(draft.items(also_on := (*CARDS, n, "also_on"))):
                draft.set((*also_on, place), new if title == self.old else title)


class MovePage(Edit, frozen=True):
    title: str
    index: int

    def apply(self, draft: Draft) -> None:
        placed = placed_cards(draft)
        pages = [*dict.fromkeys(at.page for at, _ in placed if at.page != self.title)]
        pages.insert(self.index, self.title)
        selected = next((card for at, card in placed if at.page == self.title), {})
        _write(draft, sorted(placed, key=lambda each: pages.index(each[0].page)), selected)


def _title(typed: str) -> str:
    if not typed.strip():
        raise Problem(tr("A page needs a title."))
    return " ".join(typed.split())


def _write(draft: Draft, placed: list[tuple[Position, Card]], selected: Card) -> None:
    cards = write_cards(draft, placed)
    draft.selection = next(((*CARDS, n) for n, each in enumerate(cards) if each is selected), ())
