"""The table as its players see it. Nothing here is a secret, or a foe's number."""

from typing import NamedTuple

from sheetapp.i18n import Text, joined, number, tr
from sheetapp.model.character import PORTRAIT
from sheetapp.model.combatant import Combatant
from sheetapp.model.derived import State
from sheetapp.view.fight import of_sheet


class PublicSeat(NamedTuple):
    id: str
    name: Text
    portrait: str
    is_foe: bool
    acts: bool
    health: str
    state: State
    """Its label is empty where there is nothing to say."""
    details: Text = ""


def public_seat(each: Combatant) -> PublicSeat:
    sheet = each.sheet
    portrait = sheet.stored(PORTRAIT.key) if sheet else ""
    seat = PublicSeat(each.seat.id, each.name, portrait, each.is_foe, each.acts, "", State(""))
    if sheet is None:
        return seat._replace(state=State(tr("Missing"), "bad"))
    # One that is kept with the fight is the GM's, on whichever side it stands.
    if each.is_foe or each.seat.kept is not None:
        return seat._replace(state=_by_the_look(each))
    own, condition = of_sheet(sheet), each.condition
    return seat._replace(
        health=" / ".join(map(number, each.health or ())),
        state=State("") if condition.tone == "plain" else State(condition.label, condition.tone),
        details=joined(" · ", [*own.effects, *own.reserves]),
    )


def _by_the_look(each: Combatant) -> State:
    if each.seat.is_out:
        return State(tr("Out of the fight"), "warning")
    if each.is_beaten:
        return State(tr("Down"), "bad")
    if each.health is None:
        return State("")
    left, whole = each.health
    return State(tr("Hurt"), "warning") if left < whole else State(tr("Unhurt"))
