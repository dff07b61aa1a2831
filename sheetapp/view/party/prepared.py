"""Saved foes and encounters, as they are listed and printed."""

from functools import lru_cache

from sheetapp.i18n import Text, joined, storable_text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import MOST_SEATS, Fight, Seat
from sheetapp.model.party.prepared import Encounter, SavedFoe, numbered
from sheetapp.model.sheet.changes import Set, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME
from sheetapp.view.party.actions import row_actions
from sheetapp.view.party.fight import FightView, fight_view


@lru_cache(maxsize=256)
def attacks_text(sheet: Sheet, is_kept: bool) -> Text:
    actions = row_actions(sheet, sheet.game.party.foe.options if is_kept else {}, {})
    lines = [
        joined(", ", filter(str, [joined(" ", [each.title, each.outlook.formula]), each.damage]))
        for each in actions
        if each.is_attack and each.outlook.formula
    ]
    return joined(" · ", lines)


def group_of(foe: SavedFoe) -> Text:
    return tr("Sheetapp’s examples") if foe.is_example else tr("Bestiary")


def foe_summary(foe: SavedFoe) -> Text:
    if foe.sheet is None:
        return joined(": ", [tr("Cannot be read"), foe.problem])
    game = foe.sheet.game
    health = _seated(foe.sheet, "").health
    protection = foe.sheet.term(game.party.protection) if game.party.protection else None
    parts = [
        joined(" ", [game.health_label, health[1]]) if health else "",
        joined(" ", [protection.label, protection.value])
        if protection and protection.value
        else "",
        attacks_text(foe.sheet, is_kept=True),
    ]
    return joined(" · ", filter(str, parts))


def encounter_roster(game: Game, encounter: Encounter) -> FightView:
    """Its foes as they would come to the table."""
    everyone: list[Combatant] = []
    for foe, count in encounter.foes:
        for name in numbered(str(foe.name), count, [each.seat.name for each in everyone]):
            sheet = foe.sheet and apply(foe.sheet, [Set(NAME, name)])
            everyone.append(_seated(sheet, name))
    faults = {e.seat.id: tr("Cannot be read") for e in everyone if e.sheet is None}
    fight = Fight(game.id, storable_text(encounter.title), notes=encounter.notes)
    return fight_view(game, fight, everyone[:MOST_SEATS], faults=faults)


def _seated(sheet: Sheet | None, name: str) -> Combatant:
    return Combatant(Seat(name, name, "foes", kept={}), sheet)
