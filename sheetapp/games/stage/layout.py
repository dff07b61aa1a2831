"""S.T.A.G.E.'s layout: facts and health, then boons, banes and edges, then equipment."""

from collections.abc import Mapping

from sheetapp.games.stage.sheet import STARTING_BOONS, WOUNDED_AT
from sheetapp.i18n import Text, tr
from sheetapp.model.game.layout import (
    Button,
    Card,
    Entry,
    Layout,
    ListBlock,
    Note,
    Track,
    Value,
    column,
    inline,
)
from sheetapp.model.sheet.sheet import Sheet


def _wound_thresholds(sheet: Sheet) -> Mapping[int, Text]:
    return {sheet["max_health"] - WOUNDED_AT: tr("Wounded")}


_FACTS = Card(
    tr("Three facts"),
    (Entry("race"), Entry("occupation"), Entry("secret"), Entry("rank")),
    accent="teal",
)
_HEALTH = Card(
    "",
    (
        Track("hits_taken", status="condition", thresholds=_wound_thresholds),
        Value("penalty"),
        inline(Button("take_hit", minor=True), Button("recover", minor=True)),
    ),
    accent="red",
)
_BOONS = Card(
    tr("Boons"),
    (ListBlock("boons", ("physical",), option="boon", roll="task", lines=STARTING_BOONS),),
    accent="green",
    aside=Note("boons"),
)
_BANES = Card(
    tr("Banes"),
    (ListBlock("banes", option="bane", roll="task", lines=1),),
    accent="purple",
    aside=Note("banes"),
)
_EDGES = Card(
    tr("Edges"), (ListBlock("edges", option="edge", roll="task", lines=1),), accent="gold"
)

LAYOUT = Layout(
    subtitle=(),
    buttons=(Button("task", tr("Plain task"), minor=True),),
    rows=(
        (column(_FACTS, weight=4), column(_HEALTH, weight=3)),
        (column(_BOONS, weight=4), column(_BANES, _EDGES, weight=3)),
        (
            column(Card(tr("Equipment"), (Entry("equipment", ""),)), weight=4),
            column(Card(tr("Notes"), (Entry("notes", ""),)), weight=3),
        ),
    ),
)
