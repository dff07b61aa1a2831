"""Precursor's layout: stats across the top, then skills beside Hits and weapons."""

from collections.abc import Mapping

from sheetapp.games.precursor.combat import weapon_damage, weapon_skill
from sheetapp.games.precursor.sheet import STATS, WOUND_LEVELS
from sheetapp.i18n import Text, joined, signed, tr
from sheetapp.model.actions.action import Refused
from sheetapp.model.game.layout import (
    Button,
    Caption,
    Card,
    Divider,
    Entry,
    Layout,
    ListBlock,
    Note,
    Stat,
    Stats,
    Track,
    column,
    inline,
)
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import Values


def _wound_levels(sheet: Sheet) -> Mapping[int, Text]:
    levels = list(WOUND_LEVELS.values())[1:]
    # Rounds up, because a level starts only when the damage reaches its exact fraction of Hits.
    return {-(-sheet["hits"] * n // 4): level.label for n, level in enumerate(levels, 1)}


def _weapon_caption(sheet: Sheet, weapon: Values) -> Caption:
    try:
        damage = weapon_damage(sheet, weapon)
    except Refused as refusal:
        return Caption(refusal.text, "bad")
    skill = weapon_skill(sheet, weapon)
    parts = [
        tr("damage {dice}", dice=damage),
        skill["name"] if skill else tr("no skill, so DE alone"),
        tr("defense {bonus}", bonus=signed(weapon["defense"])) if weapon["defense"] else "",
        weapon["range"].strip(),
    ]
    return Caption(joined(" · ", parts), "plain" if skill else "warning")


_STATS = Card(
    "",
    (
        Stats(
            tuple(
                Stat(stat.key, Button("check", "", {"stat": stat.key}), accent=accent)
                for stat, accent in zip(STATS, ["purple"] * 3 + ["red"] * 3, strict=True)
            )
        ),
    ),
)
_SKILLS = Card(
    tr("Skills"),
    (
        ListBlock(
            "skills",
            ("stat", "level", "trained"),
            option="skill",
            roll="check",
            more=(Button("improve"),),
            lines=7,
        ),
        Divider(),
        Entry("experience"),
    ),
    accent="teal",
    aside=Note("skills"),
)
_HITS = Card(
    "",
    (
        Track("damage_taken", status="condition", thresholds=_wound_levels),
        inline(
            Button("take_damage", minor=True),
            Button("recover", "", minor=True, icon="heart-plus"),
            Entry("armor"),
        ),
    ),
    accent="red",
)
_WEAPONS = Card(
    tr("Weapons"),
    (
        ListBlock(
            "weapons",
            option="weapon",
            roll="attack",
            buttons=(Button("parry", "", icon="shield"),),
            caption=_weapon_caption,
            lines=2,
        ),
    ),
    accent="gold",
    aside=Button("dodge", minor=True),
)

LAYOUT = Layout(
    subtitle=("concept",),
    buttons=(Button("perception", minor=True), Button("initiative", minor=True)),
    advice=("stats",),
    rows=(
        (column(_STATS),),
        (column(_SKILLS), column(_HITS, _WEAPONS)),
        (
            column(Card(tr("Faults"), (ListBlock("faults", ("points",), lines=2),)), weight=6),
            column(
                Card(
                    tr("Benefits"),
                    (ListBlock("benefits", ("points",), lines=2),),
                    aside=Note("benefits"),
                ),
                weight=6,
            ),
            column(Card(tr("Equipment"), (Entry("equipment", ""),)), weight=5),
            column(Card(tr("Notes"), (Entry("notes", ""),)), weight=5),
        ),
    ),
)
