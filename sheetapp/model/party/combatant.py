"""Combatant: a seat in a fight together with its character's sheet."""

from collections.abc import Iterable

from msgspec import Struct

from sheetapp.i18n import Text, tr
from sheetapp.model.party.fight import Seat
from sheetapp.model.sheet.changes import Add, Change, SetLeft, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.counters import VALUE, Counter
from sheetapp.model.values.derived import State
from sheetapp.model.values.fields import TrackField
from sheetapp.model.values.records import EditRecord
from sheetapp.structs import replace


def health_counter(sheet: Sheet) -> Counter | None:
    """The counter that a quick foe uses as health, in a game that has no health track."""
    counters = () if sheet.game.health else sheet.counters
    return next((each for each in counters if each.maximum is not None), None)


class Combatant(Struct, frozen=True):
    """`sheet` is None if the character's file is missing."""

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
        """Whether it gets a turn."""
        is_able = self.seat.acts_while_down or not self.is_down
        return self.sheet is not None and not self.seat.is_out and is_able

    @property
    def is_in_reach(self) -> bool:
        """Whether it can be attacked. A hero who is down still can, since more harm may kill."""
        is_present = self.sheet is not None and not self.seat.is_out
        return self.acts or (is_present and not self.is_foe and not self.is_dead)

    @property
    def is_down(self) -> bool:
        """Unconscious, dead or otherwise unable to act, by the rules of its game."""
        if self.sheet is None:
            return False
        if self.is_dead:
            return True
        health = self.health
        has_no_health = health is not None and health[0] <= 0
        if by_the_rules := self.sheet.game.party.is_beaten:
            # The game's rule does not know about a quick foe's health counter.
            return by_the_rules(self.sheet) or (has_no_health and self._counter is not None)
        if self.is_foe or self.seat.kept is not None or not has_no_health:
            return has_no_health
        # In some games a hero fights on at 0 health, and the sheet's condition is then not "bad".
        condition, is_blank = self.sheet.condition, health == (0, 0)
        return not is_blank and (condition.tone == "bad" or not condition.label)

    @property
    def is_dead(self) -> bool:
        return self.sheet is not None and self.sheet.is_dead

    @property
    def condition(self) -> State:
        if self.sheet is None:
            return State(tr("Missing"), "bad", tr("The character’s file has gone."))
        if self.seat.is_out:
            return State(tr("Out of the fight"), "warning")
        own = self.sheet.condition
        return State(tr("Down"), "bad") if own.tone != "bad" and self.is_down else own

    @property
    def health(self) -> tuple[int, int] | None:
        """(health left, maximum), or None if it has no health."""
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

    def set_health(self, left: int) -> Change:
        """The change that sets its remaining health to `left`."""
        assert self.sheet is not None
        if counter := self._counter:
            value = counter.after(left - counter.value)
            return EditRecord("counters", counter.id, {VALUE.key: value})
        return SetLeft(self.sheet.game.health, left)

    def lose_health(self, amount: int) -> Change:
        assert self.sheet is not None
        if counter := self._counter:
            return self.set_health(counter.value - amount)
        return Add(self.sheet.game.health, amount)

    def after(self, changes: Iterable[Change]) -> "Combatant":
        return replace(self, sheet=self.sheet and apply(self.sheet, changes))

    @property
    def _counter(self) -> Counter | None:
        return health_counter(self.sheet) if self.sheet and self.seat.kept is not None else None
