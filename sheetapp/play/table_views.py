"""What a player is shown of a seated character's actions, and of whom they can be aimed at."""

from functools import lru_cache
from typing import Any

from msgspec import Struct

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.free_roll import FREE
from sheetapp.model.game.layout import Button
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.table_options import told_by_target
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.acting.attempts import Attempt, targets_after_throw
from sheetapp.play.acting.seated_rolls import candidates, options_from_table
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState
from sheetapp.structs import replace
from sheetapp.view.party.actions import (
    RowAction,
    TargetView,
    action_of,
    aimed,
    row_actions,
    target_view,
)
from sheetapp.view.sheet.buttons import ButtonView, button_view
from sheetapp.view.sheet.viewer import Viewer


class ActionsView(Struct, frozen=True):
    name: Text
    actions: list[RowAction]
    """Attacks have their odds against `target`."""
    target: TargetView | None


class TableViews:
    def __init__(self, play: PlayState, player: Player) -> None:
        self._play, self._player = play, player

    def actions(self, seat_id: str) -> ActionsView | None:
        try:
            party, by = self._actor(seat_id)
        except Problem:
            return None
        sheet, told = by.sheet.for_game(party.game), options_from_table(party, by, party.game)
        actions = _plain_actions(sheet, tuple(told.items()), tuple(self._in_force(by).items()))
        chosen = self._player.state.targets.get(seat_id)
        in_reach = candidates(party, seat_id, FREE) if chosen else []
        if target := next((each for each in in_reach if each.seat.id == chosen), None):
            actions = [self._aimed(seat_id, each, target, told) for each in actions]
        view = target_view(party.seat(seat_id), target, for_guest=False) if target else None
        return ActionsView(by.title, actions, view)

    def character_at(self, seat_id: str) -> int:
        return self._actor(seat_id)[1].key

    def action_of(self, seat_id: str, button: ButtonView) -> RowAction:
        party, by = self._actor(seat_id)
        return action_of(by.sheet.for_game(party.game), button, button.title)

    def action_again(self, attempt: Attempt | None) -> tuple[str, RowAction]:
        """The seat that made the attempt, and its action, for aiming that again."""
        if not (attempt and attempt.character):
            raise Problem(tr("There is no roll to repeat."))
        party, by = self._actor(attempt.character.id)
        block = Button(attempt.action.key, options=attempt.options)
        button = button_view(by.sheet.for_game(party.game), block, Viewer())
        return by.id, self.action_of(by.id, button)

    def has_others_to_aim_at(self, seat_id: str, action: RowAction) -> bool:
        found = candidates(self._actor(seat_id)[0], seat_id, action.key) if action.aim else []
        return any(each.seat.id != seat_id for each in found)

    def targets(self, seat_id: str, action: RowAction | None = None) -> list[TargetView]:
        """With the action's odds against each. Enemies come first, except for a healing."""
        party, by = self._actor(seat_id)
        told, views = options_from_table(party, by, party.game), []
        for each in candidates(party, seat_id, action.key if action else FREE):
            view = target_view(party.seat(seat_id), each, self._player.is_guest)
            outlook = self._aimed(seat_id, action, each, told).outlook if action else None
            views.append(replace(view, outlook=outlook))
        return _by_side(views, bool(action and action.aim == "healing"))

    def late_targets(self, heals: bool) -> list[TargetView]:
        """Whom the latest roll can still be aimed at."""
        party, active = self._play.party_for(self._player), self._player.state.roll
        if not (party and active and (reach := targets_after_throw(party, active, heals))):
            return []
        own = party.state.seat(active.character.id) if active.character else None
        views = [target_view(own, each, self._player.is_guest) for each in reach.candidates]
        return _by_side(views, heals or bool(active.impact and active.impact.kind == "healing"))

    def _aimed(
        self, seat_id: str, action: RowAction, target: Combatant, told: Options
    ) -> RowAction:
        if action.button is None:
            return action
        party, by = self._actor(seat_id)
        told = {**told, **told_by_target(seat_id, party.game.action(action.key), target)}
        seen = None if self._player.is_guest else target.sheet
        return aimed(by.sheet.for_game(party.game), action, told, self._in_force(by), seen)

    def _actor(self, seat_id: str) -> tuple[Party, OpenCharacter]:
        party = self._play.party_for(self._player)
        if party and self._player.owns(by := party.present_member(seat_id)):
            return party, by
        raise Problem(tr("They are no longer at the table."))

    def _in_force(self, by: OpenCharacter) -> Options:
        next_roll = self._player.state.next_roll
        return next_roll.values if next_roll.character in (None, by) else {}


def _by_side(targets: list[TargetView], friends_first: bool) -> list[TargetView]:
    return sorted(targets, key=lambda each: each.is_enemy == friends_first)


@lru_cache(maxsize=8)
def _plain_actions(
    sheet: Sheet, told: tuple[tuple[str, Any], ...], in_force: tuple[tuple[str, Any], ...]
) -> list[RowAction]:
    """Cached, because the acting row asks after every edit, and most are to someone else."""
    return row_actions(sheet, dict(told), dict(in_force))
