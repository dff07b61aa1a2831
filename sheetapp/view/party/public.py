"""The table as its players see it. Nothing here is a secret, or a foe's number."""

from functools import lru_cache

from msgspec import Struct

from sheetapp.i18n import Text, joined, number, tr
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import MOST_SEATS, Seat
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import PORTRAIT
from sheetapp.model.values.derived import State
from sheetapp.structs import replace
from sheetapp.view.party.fight import of_sheet


class PublicSeat(Struct, frozen=True):
    id: str
    name: Text
    portrait: str
    is_foe: bool
    acts: bool
    health: str
    state: State
    """The state's label is empty if there is nothing to say."""
    details: Text = ""


def public_seat(each: Combatant) -> PublicSeat:
    seat = each.seat
    return _public_seat(replace(seat, kept=None), seat.kept is not None, each.sheet)


@lru_cache(maxsize=2 * MOST_SEATS)
def _public_seat(place: Seat, is_kept: bool, sheet: Sheet | None) -> PublicSeat:
    """An edit changes one seat of many."""
    each = Combatant(replace(place, kept={} if is_kept else None), sheet)
    portrait = sheet.stored(PORTRAIT.key) if sheet else ""
    seat = PublicSeat(each.seat.id, each.name, portrait, each.is_foe, each.acts, "", State(""))
    if sheet is None:
        return replace(seat, state=State(tr("Missing"), "bad"))
    if each.seat.hides_numbers:
        return replace(seat, state=_by_the_look(each))
    own, condition = of_sheet(sheet), each.condition
    return replace(
        seat,
        health=" / ".join(map(number, each.health or ())),
        state=State("") if condition.tone == "plain" else State(condition.label, condition.tone),
        details=joined(" · ", [*own.effects, *own.reserves]),
    )


def _by_the_look(each: Combatant) -> State:
    if each.seat.is_out:
        return State(tr("Out of the fight"), "warning")
    if each.is_down:
        return State(tr("Down"), "bad")
    if each.health is None:
        return State("")
    left, whole = each.health
    return State(tr("Hurt"), "warning") if left < whole else State(tr("Unhurt"))
