"""A side and a character."""

from collections.abc import Iterable

from msgspec import Struct

from sheetapp.i18n import Text, tr
from sheetapp.model.changes import Add, Change, SetLeft, apply
from sheetapp.model.counters import VALUE, Counter
from sheetapp.model.derived import State
from sheetapp.model.fields import TrackField
from sheetapp.model.fight import Seat
from sheetapp.model.records import EditRecord
from sheetapp.model.sheet import Sheet
from sheetapp.structs import replace


def health_counter(sheet: Sheet) -> Counter | None:
    """In a game with no health track, a quick foe has a counter for one."""
    counters = () if sheet.game.health else sheet.counters
    return next((each for each in counters if each.maximum is not None), None)


class Combatant(Struct, frozen=True):
    """A seat with its character as that is now. One with no sheet is missing."""

    seat: Seat
    sheet: Sheet | None

    @property
    def name(self) -> Text:
        return self.sheet.title if self.sheet else self.seat.name

    @property
    def is_foe(self) -> bool:
        return self.seat.side == "foes"

    @property
    def acts(self) -> bool:
        """A member who is down keeps the turn: what that means is for the table to say."""
        return not (self.sheet is None or self.seat.is_out or (self.is_foe and self.is_beaten))

    @property
    def is_beaten(self) -> bool:
        health, by_the_rules = self.health, self.sheet and self.sheet.game.party.is_beaten
        is_spent = health is not None and health[0] <= 0
        if self.sheet and by_the_rules:
            # The rules know nothing of a counter.
            return by_the_rules(self.sheet) or bool(is_spent and self._counter) or self.is_dead
        return is_spent or self.is_dead

    @property
    def is_dead(self) -> bool:
        by_the_rules = self.sheet and self.sheet.game.party.is_dead
        return bool(self.sheet and by_the_rules and by_the_rules(self.sheet))

    @property
    def condition(self) -> State:
        if self.sheet is None:
            return State(tr("Missing"), "bad", tr("The character’s file has gone."))
        if self.seat.is_out:
            return State(tr("Out of the fight"), "warning")
        own = self.sheet.condition
        return State(tr("Down"), "bad") if own.tone != "bad" and not self.acts else own

    @property
    def health(self) -> tuple[int, int] | None:
        """What is left, and of how much."""
        if counter := self._counter:
            return counter.value, counter.maximum or 0
        if self.sheet is None or not self.sheet.game.health:
            return None
        track = self.sheet.game.find(self.sheet.game.health, TrackField)
        return self.sheet.left(track.key), self.sheet[track.size]

    @property
    def harm_action(self) -> str:
        return "" if self.sheet is None or self._counter else self.sheet.game.party.harm

    @property
    def can_be_harmed(self) -> bool:
        return bool(self.health or self.harm_action)

    def leaving(self, left: int) -> Change:
        """What leaves it so much health."""
        assert self.sheet is not None
        if counter := self._counter:
            value = counter.after(left - counter.value)
            return EditRecord("counters", counter.id, {VALUE.key: value})
        return SetLeft(self.sheet.game.health, left)

    def losing(self, amount: int) -> Change:
        assert self.sheet is not None
        counter = self._counter
        return (
            self.leaving(counter.value - amount) if counter else Add(self.sheet.game.health, amount)
        )

    def after(self, changes: Iterable[Change]) -> "Combatant":
        return replace(self, sheet=self.sheet and apply(self.sheet, changes))

    @property
    def _counter(self) -> Counter | None:
        return health_counter(self.sheet) if self.sheet and self.seat.kept is not None else None
