"""Parts that hold or show a value, and the cards that hold them."""

from typing import Any

from sheetapp.editor.card_grid import CARDS, page_titles
from sheetapp.editor.lines import Spot, add_card, entries, put
from sheetapp.editor.parts.adding import Adding, keys_of_type, unique
from sheetapp.editor.parts.stats import stat_roll
from sheetapp.i18n import Text, storable_text, tr


def health(adding: Adding) -> None:
    """It brings a button for taking damage, and a rest refills it."""
    draft = adding.draft
    is_first = not keys_of_type(draft, "track")
    key = adding.declare("fields", tr("Health"), {"type": "track", "default": 6})
    down = {"when": f"{key} <= 0", "label": storable_text(tr("Down"))}
    draft.set(("fields", key, "states"), [down])
    protection = is_first and draft.get(("party", "protection"))
    damage = f"max(0, amount - {protection})" if protection else "amount"
    harm = adding.declare(
        "actions", tr("Take damage"), {"icon": "heart-crack", "lose": {key: damage}}
    )
    if is_first:
        draft.set(("party", "health"), key)
        draft.set(("party", "harm"), harm)
    adding.show(("fields", key), harm, color="red")
    adding.refill_at_rest(key)


def boxes(adding: Adding) -> None:
    adding.field(tr("Boxes"), {"type": "boxes", "max": 6})


def clock(adding: Adding) -> None:
    adding.field(tr("Clock"), {"type": "boxes", "max": 6, "style": "clock"})


def number(adding: Adding) -> None:
    adding.field(tr("Number"), {"type": "number"})


def die(adding: Adding) -> None:
    adding.field(tr("Die"), {"type": "die", "default": 6})


def toggle(adding: Adding) -> None:
    adding.field(tr("Tick box"), {"type": "toggle"})


def text(adding: Adding, is_long: bool = False) -> None:
    adding.field(tr("Text"), {"type": "text", **({"long": True} if is_long else {})})


def choice(adding: Adding) -> None:
    key = adding.field(tr("Choice"), {"type": "choice", "choices": first_choices()})
    adding.draft.set(("random", key), "any")


def first_choices() -> dict[str, str]:
    return {"first": storable_text(tr("First")), "second": storable_text(tr("Second"))}


def total(adding: Adding) -> None:
    roll = stat_roll(adding.draft, ("number",))
    formula = f"10 + {roll.stats[0]}" if roll else 10
    adding.show(("derived", adding.declare("derived", tr("Total"), {"formula": formula})))


def first_tokens() -> dict[str, Any]:
    return {
        "white": {"count": 3, "value": 1, "label": storable_text(tr("White"))},
        "black": {"count": 3, "label": storable_text(tr("Black"))},
    }


def bag(adding: Adding) -> None:
    _add_drawn(adding, tr("Bag"), {"type": "bag", "tokens": first_tokens()})


def deck(adding: Adding) -> None:
    _add_drawn(adding, tr("Deck"), {"type": "deck"})


def _add_drawn(adding: Adding, label: Text, settings: dict[str, Any]) -> None:
    key = adding.declare("fields", label, settings)
    adding.show(("fields", key), adding.declare("actions", tr("Draw"), {"draw": key}))


def fixed_text(adding: Adding) -> None:
    _add_entry(adding, {"text": storable_text(tr("A reminder of a rule"))})


def dividing_line(adding: Adding) -> None:
    _add_entry(adding, "---")


def _add_entry(adding: Adding, entry: Any) -> None:
    draft, spot = adding.draft, adding.spot
    before = {path for path, each in entries(draft) if each == entry}
    side = spot.side if spot.side in ("above", "new_card") else "below"
    put(draft, [entry], ("layout",), Spot(spot.card or 0, spot.beside, side))
    added = (path for path, each in entries(draft) if each == entry and path not in before)
    draft.selection = next(added, ())


def card(adding: Adding, page: str = "") -> None:
    draft = adding.draft
    title = unique(tr("New card"), [each.get("title", "") for each in draft.items(CARDS)])
    page = page or adding.page
    draft.selection = *CARDS, add_card(draft, {"title": title, "show": []}, page)


def page(adding: Adding) -> None:
    card(adding, unique(tr("New page"), page_titles(adding.draft.items(CARDS))))
