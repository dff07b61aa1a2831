"""Ticking some of those at the table."""

from collections.abc import Collection, Sequence

from sheetapp.forms.form import Button, Chips, Click, FormContext
from sheetapp.i18n import Text, tr
from sheetapp.model.party.combatant import Combatant

_LONGEST_NAME = 30


class Ticks:
    """`usual` are the seats that are ticked until the draft says otherwise."""

    def __init__(
        self, context: FormContext, key: str, among: Sequence[Combatant], usual: Collection[str]
    ) -> None:
        self._key, self._among = key, among
        drafted = context.draft[key].split("\n") if key in context.draft else usual
        self.seats = [each.seat.id for each in among if each.seat.id in drafted]

    def _set(self, seats: Collection[str]) -> Click:
        return Click(sets={self._key: "\n".join(seats)})

    def chips(self, heading: Text) -> Chips:
        def tick(each: Combatant) -> Button:
            seat, name = each.seat.id, str(each.name)[:_LONGEST_NAME]
            click, accent = self._set({*self.seats} ^ {seat}), "red" if each.is_foe else "ink"
            return Button(name, click, accent=accent, is_chosen=seat in self.seats, repeats=True)

        return Chips([*map(tick, self._among)], heading)

    def only(self, label: Text, seats: Collection[str]) -> Button:
        """Ticks these seats and no others."""
        return Button(label, self._set(seats), "quiet")

    def sides(self) -> list[Button]:
        """A button for each side that is present."""
        found = {
            label: [each.seat.id for each in self._among if each.is_foe == is_foe]
            for label, is_foe in ((tr("The party"), False), (tr("The foes"), True))
        }
        return [self.only(label, seats) for label, seats in found.items() if seats]
