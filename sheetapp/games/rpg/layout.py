"""Rage Precognition Grace's layout: one card for each stat, as on the published sheet."""

from sheetapp.games.common import D6
from sheetapp.games.rpg.actions import ELIXIRS, TOMES
from sheetapp.i18n import tr, trc, trn
from sheetapp.model.game.layout import (
    Button,
    Caption,
    Card,
    Divider,
    Entry,
    Layout,
    ListBlock,
    Menu,
    Stat,
    Track,
    Value,
    column,
    inline,
)
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import Values


def _stat(key: str, elixirs: str) -> Stat:
    return Stat(
        key,
        Button(f"test_{key}", tr("Test")),
        total=f"{key}_total",
        extra=elixirs,
        extra_text=lambda n: trn("+{n} elixir", "+{n} elixirs", n) if n else tr("no elixir"),
    )


def _effect(_sheet: Sheet, row: Values) -> Caption:
    _, effect = (ELIXIRS | TOMES).get(row["kind"], ("", ""))
    return Caption(effect)


_RAGE = Card(
    "",
    (
        _stat("rage", "red_elixirs"),
        Divider(),
        Track("damage_taken", status="condition"),
        Button("take_damage", minor=True),
        Divider(),
        inline(Entry("melee_weapon", tr("Melee")), Value("melee_bonus", "", D6)),
        Button("melee", trc("verb", "Attack")),
    ),
    accent="red",
)
_PRECOG = Card(
    "",
    (
        _stat("precog", "purple_elixirs"),
        Divider(),
        Value("adjusted_precog"),
        Divider(),
        Track("black_used", small=True),
        Button("black_magic", tr("Cast")),
        Track("white_used", small=True),
        inline(
            Button("white_magic", tr("Heal")),
            Button("white_magic", "", {"target": "other"}, icon="users"),
        ),
    ),
    accent="purple",
)
_GRACE = Card(
    "",
    (
        _stat("grace", "golden_elixirs"),
        Divider(),
        Entry("armor", ""),
        inline(Entry("shield"), Value("defense")),
        Value("speed"),
        Divider(),
        inline(Entry("ranged_weapon", tr("Ranged")), Value("ranged_bonus", "", D6)),
        Button("ranged", trc("verb", "Attack")),
    ),
    accent="gold",
)
_TREASURES = Card(
    tr("Treasures"),
    (
        ListBlock(
            "treasures",
            ("count",),
            option="treasure",
            buttons=(
                Button("drink", minor=True, shown=lambda row: row["kind"] in ELIXIRS),
                Button("study", minor=True, shown=lambda row: row["kind"] in TOMES),
            ),
            caption=_effect,
        ),
    ),
    aside=Entry("gold"),
)

LAYOUT = Layout(
    subtitle=("race_job",),
    buttons=(
        Button("initiative", minor=True),
        Menu(tr("Rest"), "moon", (Button("rest_inn"), Button("rest_camp"))),
    ),
    advice=("points",),
    rows=(
        (column(_RAGE), column(_PRECOG), column(_GRACE)),
        (column(_TREASURES, weight=2), column(Card(tr("Notes"), (Entry("notes", ""),)))),
    ),
)
