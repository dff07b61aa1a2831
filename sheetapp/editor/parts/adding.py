"""What adding any part takes: a key, a label of its own, a place on the sheet, and a rest."""

from typing import Any

from sheetapp.editor.card_grid import CARDS, positions
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.lines import (
    Spot,
    add_card,
    can_share_line,
    entries,
    is_stat,
    put,
    stat_keys,
    title_for,
)
from sheetapp.homebrew.schema.layout import MOST_ACROSS
from sheetapp.homebrew.schema.party import MOST_AT_A_GLANCE
from sheetapp.homebrew.source.limits import MAX_ENTRIES
from sheetapp.i18n import Text, storable_text, tr
from sheetapp.model.values.names import numbered_names


def unique(label: Text, taken: list[str]) -> str:
    return next(each for each in numbered_names(storable_text(label)) if each not in taken)


def keys_of_type(draft: Draft, *types: str) -> list[str]:
    return [key for key in draft.keys(("fields",)) if draft.get(("fields", key, "type")) in types]


def rests_in(draft: Draft) -> list[str]:
    """The keys of the rests that a change can be added to."""
    actions = draft.keys(("actions",))
    named = draft.get(("party", "rests")) is not None
    rests = draft.items(("party", "rests")) if named else [k for k in actions if _is_rest(k)]
    return [key for key in rests if key in actions]


def _is_rest(key: str) -> bool:
    return "rest" in key.split("_")


def add_to(draft: Draft, path: Path, name: str) -> None:
    """Adds a name to an action's list. An action that is `like` another starts from that one's."""
    model = path[:2]
    while draft.get((*model, path[2])) is None and (like := draft.get((*model, "like"))):
        model = "actions", like
    names = draft.items((*model, path[2]))
    draft.set(path, names if name in names else [*names, name])


class Adding:
    def __init__(self, draft: Draft, spot: Spot) -> None:
        self.draft, self.spot = draft, spot

    @property
    def page(self) -> str:
        """The title of the page that the spot is on, or "" for the first."""
        places = positions(self.draft.items(CARDS))
        return next((at.page for n, at in enumerate(places) if n == self.spot.card), "")

    def declare(self, section: str, label: Text, settings: dict[str, Any]) -> str:
        """Returns its key. It gets a label at once, since that is what the author changes next."""
        draft = self.draft
        # The button of a stat or a row is told from the others by what it stands beside.
        taken = [] if "for" in settings else draft.keys((section,))
        words = unique(label, [draft.label((section, key)) for key in taken])
        first = {"type": settings.get("type"), "label": words, "for": settings.get("for")}
        first = {name: value for name, value in first.items() if value}
        draft.set((section, key := draft.new_key(label)), first | settings)
        return key

    def field(self, label: Text, settings: dict[str, Any]) -> str:
        """Declares a field, shows it and selects it."""
        key = self.declare("fields", label, settings)
        self.show(("fields", key))
        return key

    def show(self, thing: Path, *below: str, usual: Spot | None = None, color: str = "") -> None:
        """Puts the thing at the spot, or else where it suits, and selects it."""
        draft, spot = self.draft, self.spot
        if spot == Spot():
            spot = usual or self._spot_that_suits(thing)
        elif spot.side in ("corner", "header") and (below or not can_share_line(draft, thing)):
            spot = Spot(spot.card)
        line = [thing[1]] if is_stat(draft, thing[1]) else thing[1]
        if spot == Spot() or spot.side == "new_card":
            color = draft.get(("color",), "teal") if is_stat(draft, thing[1]) else color
            look = {"color": color} if color else {}
            add_card(draft, {**title_for(draft, thing), **look, "show": [line, *below]}, self.page)
        else:
            is_alone = spot == Spot(spot.card) and not draft.items((*CARDS, spot.card or 0, "show"))
            put(draft, [line if is_alone else thing[1]], thing, spot)
            for name in reversed(below):
                put(draft, [name], ("actions", name), Spot(beside=thing))
        draft.selection = thing

    def _spot_that_suits(self, thing: Path) -> Spot:
        """An empty card, if there is one. Else a small thing joins the last of its kind."""
        draft = self.draft
        for index in range(len(draft.items(CARDS))):
            if not draft.items((*CARDS, index, "show")):
                return Spot(index)
        if not can_share_line(draft, thing) or is_stat(draft, thing[1]):
            return Spot()
        stats = stat_keys(draft)
        small = [
            (section, key)
            for section in ("actions", "derived", "fields")
            for key in draft.keys((section,))
            if can_share_line(draft, (section, key)) and key not in stats
        ]
        kind = thing[0], draft.get((*thing, "type"))
        # Under a list it would be far down, and seem to belong to the list.
        # A card with a track is about a character's condition, which a choice or a roll is not.
        is_state = thing[0] == "derived" or kind[1] in ("number", "toggle", "boxes")
        avoided = {*keys_of_type(draft, "list", *([] if is_state else ["track"]))}
        names = [(at, each) for at, each in entries(draft) if isinstance(each, str)]
        unfit = {at[:3] for at, each in names if each in avoided or at[4:5] == (MAX_ENTRIES - 1,)}
        cards = {each: at[2] for at, each in names if at[:2] == CARDS and at[:3] not in unfit}
        for other in sorted(small, key=lambda e: (e[0], draft.get((*e, "type"))) == kind)[::-1]:
            if other[1] in cards:
                return Spot(int(cards[other[1]]))
        return Spot()

    def refill_at_rest(self, key: str) -> None:
        """The game gets a rest if it has none. Of several, the last is taken for the longest."""
        rest = (rests_in(self.draft) or [self.new_rest()])[-1]
        add_to(self.draft, ("actions", rest, "restore"), key)

    def new_rest(self, spot: Spot | None = None) -> str:
        draft, rests = self.draft, rests_in(self.draft)
        key = self.declare("actions", tr("Rest"), {"icon": "tent"})
        draft.set(("party", "rests"), [*rests, key][:MOST_AT_A_GLANCE])
        has_room = len(draft.items(("layout", "buttons"))) < MOST_ACROSS
        put(draft, [key], ("actions", key), spot or Spot(side="header" if has_room else "below"))
        return key
