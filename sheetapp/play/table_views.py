"""What the one who runs the table is shown of a combatant's actions."""

from functools import lru_cache
from typing import Any

from msgspec import Struct

from sheetapp.i18n import Text
from sheetapp.model.actions.action import Options
from sheetapp.model.party.targets import within_reach
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.acting.seated_rolls import told_to
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState
from sheetapp.view.party.actions import Aim, RowAction, aim_at, aimed, row_actions

_MOST_IN_A_ROW = 4


class ActionsView(Struct, frozen=True):
    seat: str
    name: Text
    actions: list[RowAction]
    """Those that take a target are aimed at the one that is set."""
    target: Aim | None

    @property
    def attacks(self) -> list[RowAction]:
        usable = (each for each in self.actions if each.is_attack and not each.outlook.refusal)
        return list(usable)[:_MOST_IN_A_ROW]


class TableViews:
    def __init__(self, play: PlayState, player: Player) -> None:
        self._play, self._player = play, player

    def actions(self, seat_id: str) -> ActionsView | None:
        if (found := self._actor(seat_id)) is None:
            return None
        party, by = found
        sheet, told = by.sheet.seen_as(party.game), told_to(party, by, party.game)
        actions = _plain_actions(sheet, _frozen(told), _frozen(self._in_force))
        chosen = self._player.state.targets.get(seat_id)
        target = (
            next((each for each in self.aims(seat_id) if each.seat == chosen), None)
            if chosen
            else None
        )
        if target:
            actions = [self.aimed(seat_id, each, target.seat) for each in actions]
        return ActionsView(seat_id, by.title, actions, target)

    def aims(self, seat_id: str) -> list[Aim]:
        """Enemies first."""
        if (found := self._actor(seat_id)) is None:
            return []
        party = found[0]
        own = party.combatant(party.seat(seat_id))
        aims = (aim_at(own, each) for each in within_reach(party.everyone(), seat_id))
        return sorted(aims, key=lambda each: not each.is_enemy)

    def aimed(self, seat_id: str, action: RowAction, target_id: str) -> RowAction:
        found = self._actor(seat_id) if action.takes_target else None
        if found is None:
            return action
        party, by = found
        target = party.present_member(target_id).sheet.seen_as(party.game)
        told = told_to(party, by, party.game, target_id)
        return aimed(by.sheet.seen_as(party.game), action, told, self._in_force, target)

    def _actor(self, seat_id: str) -> tuple[Party, OpenCharacter] | None:
        party = self._play.party
        by = party.member(seat_id) if party and party.has_seat(seat_id) else None
        if party and by and self._player.owns(by):
            return party, by
        return None

    @property
    def _in_force(self) -> Options:
        mine = self._player.state
        return mine.next_roll.values if mine.at_table else {}


def _frozen(options: Options) -> tuple[tuple[str, Any], ...]:
    return tuple(options.items())


@lru_cache(maxsize=8)
def _plain_actions(
    sheet: Sheet, told: tuple[tuple[str, Any], ...], in_force: tuple[tuple[str, Any], ...]
) -> list[RowAction]:
    """The acting row asks at every edit, most of which are to someone else."""
    return row_actions(sheet, dict(told), dict(in_force))
