"""What the GM has noted about the encounter, and about the foes at the table."""

from typing import NamedTuple

from sheetapp.model.party.prepared import unnumbered
from sheetapp.model.party.quick_foes import notes_on
from sheetapp.view.party.fight import FightView


class Note(NamedTuple):
    foe: str
    """The name of the foe that it is about, or "" for the encounter."""
    text: str


def notes_of(view: FightView) -> list[Note]:
    """Foes of one kind with the same notes share a line."""
    foes = (
        Note(unnumbered(str(each.name)), text)
        for each in view.combatants
        if each.is_foe and each.sheet and (text := notes_on(each.sheet).strip())
    )
    own = [Note("", view.notes.strip())] if view.notes.strip() else []
    return [*own, *dict.fromkeys(foes)]
