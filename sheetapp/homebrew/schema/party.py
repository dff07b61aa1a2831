"""The schema of `[party]`."""

from sheetapp.homebrew.schema.common import CELLS, FORMULA, KEY
from sheetapp.homebrew.schema.kinds import (
    ListOf,
    Whole,
)
from sheetapp.homebrew.source.limits import MAX_TRACK

MOST_AT_A_GLANCE = 6

PARTY = {
    **dict.fromkeys(("health", "protection", "harm", "initiative"), KEY),
    **dict.fromkeys(
        ("numbers", "rests", "contest", "money", "goods", "spells", "experience"),
        ListOf(KEY, MOST_AT_A_GLANCE),
    ),
    "initiative_rounds": Whole(0, MAX_TRACK),
    "initiative_asks": KEY,
    "initiative_tokens": FORMULA,
    "foe": CELLS,
    "foe_health": Whole(1, MAX_TRACK),
    "beaten": FORMULA,
    "dead": FORMULA,
}
