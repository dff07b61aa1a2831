"""What one player is shown, put together from the state of play."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.party.targets import Targets
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import ToggleField
from sheetapp.play.acting.attempts import Attempt, targets_after_throw
from sheetapp.play.acting.seated_rolls import aimed_actions, options_from_table
from sheetapp.play.action_texts import book_texts
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState
from sheetapp.storage.app_files.log_entries import aimed_title, tag_text
from sheetapp.structs import replace
from sheetapp.view.rolls.next_roll import FavouriteView, OptionView, favourite_views, option_views
from sheetapp.view.sheet.journal import JournalEntryView, Kind, journal_view
from sheetapp.view.sheet.sheet import SheetView, sheet_view
from sheetapp.view.sheet.viewer import TRIAL_ROLLS, Viewer

if TYPE_CHECKING:
    from collections.abc import Callable

    from sheetapp.model.game.layout import Layout
    from sheetapp.view.party.fight import FightView
    from sheetapp.view.rolls.roll import GoalView, RollView


class LatestRoll(NamedTuple):
    number: int
    view: RollView
    tags: Text
    has_real_dice: bool
    can_amend: bool
    can_repeat: bool
    aimed: Attempt | None
    """The attack or healing, if repeating it asks for a target first."""
    again_label: Text
    open_goals: tuple[GoalView, ...]
    """The goals that can still be told."""


class Views:
    def __init__(self, play: PlayState, player: Player) -> None:
        self.play, self._player = play, player
        self.shown_part: Callable[[Layout], Layout] = lambda whole: whole
        """The editor's canvas shows one page at a time, and needs no view of the others."""

    @property
    def _party(self) -> Party | None:
        return self.play.party_for(self._player)

    def sheet(self, trial: tuple[Address, object] | None = None) -> SheetView:
        """The shown character's, or a blank one. A `trial` is a value to show the effect of."""
        sheet = self._sheet()
        tried = apply(sheet, [trial[0].change(trial[1])]) if trial else None
        with self._player.speaking():
            viewer = replace(self.viewer(), trial=tried, turn=self.turn())
            return sheet_view(sheet, viewer, self.shown_part(sheet.game.layout))

    def viewer(self) -> Viewer:
        """What the sheet's cards depend on, besides the character."""
        mine, sheet = self._player.state, self._sheet()
        options = mine.next_roll.values if mine.next_roll.character is mine.shown else {}
        aimed = frozenset[str]()
        if self._party and mine.shown:
            options = {**options_from_table(self._party, mine.shown, sheet.game), **options}
            if self._party.game is sheet.game:
                aimed = aimed_actions(self._party, mine.shown)
        is_in_play = bool(sheet.game.packages) and (
            bool(self.turn()[0]) or self.play.log.count_rolls_by(sheet.character.id) > TRIAL_ROLLS
        )
        texts = book_texts(self.play, self._player, sheet.game).keys
        return Viewer(options, is_in_play=is_in_play, aimed_actions=aimed, text_keys=texts)

    def turn(self) -> tuple[Text, bool]:
        party, own = self._party, self._sheet().character.id
        if not (party and party.state.round and party.has_seat(own)):
            return "", False
        fight = party.state
        acting = party.combatant(party.seat(fight.turn)).name if party.has_seat(fight.turn) else ""
        whose = tr("Your turn") if fight.turn == own else acting
        return joined(" · ", [tr("Round {round}", round=fight.round), whose]), fight.turn == own

    def journal(
        self, kind: Kind = "all", wanted: str = "", most: int | None = None, kept: int | None = None
    ) -> tuple[list[JournalEntryView], int]:
        return journal_view(self._sheet(), kind, wanted, most, kept)

    def sheet_of(self, character: OpenCharacter) -> Sheet:
        """At the party table, a member's sheet is that of the party's game."""
        party = self._party if self._player.state.at_table else None
        return character.sheet.for_game(party.game) if party else self._player.sheet_of(character)

    def _sheet(self) -> Sheet:
        shown = self._player.state.shown
        if shown is None:
            return self.play.game_for(self._player.state).sheet()
        return self._player.sheet_of(shown)

    def turned_to(self) -> str:
        """The game that the window shows of this character, if that is not the player's."""
        shown = self._player.state.shown
        is_other = shown and shown.sheet.game is not self._sheet().game
        return shown.sheet.game.name if shown and is_other else ""

    def house_rules(self) -> list[tuple[ToggleField, bool]]:
        """At the table the party's, and elsewhere those of the sheet in view."""
        party = self._party if self._player.state.at_table else None
        game = party.game if party else self._sheet().game
        return [
            (game.find(key, ToggleField), party.house_rule(key) if party else self._sheet()[key])
            for key in game.rules.house_rules
        ]

    def options(self) -> tuple[OptionView, ...]:
        mine = self._player.state
        return option_views(self.play.options_sheet(self._player, mine), *mine.next_roll[2:])

    def favourites(self) -> tuple[FavouriteView, ...]:
        mine = self._player.state
        return favourite_views(self._sheet(), mine.next_roll.values) if mine.shown else ()

    def latest_roll(self) -> LatestRoll | None:
        if (active := self._player.state.roll) is None:
            return None
        rules, key = active.roll.sheet.game.party, active.roll.action.key
        attempt = active.purpose if isinstance(active.purpose, Attempt) else None
        was_aimed = attempt is not None and attempt.targets is not None
        aims_again = was_aimed and key in rules.aimed_actions and active.roll.mark != "tie"
        again = tr("Attack again…") if rules.attack(key) else tr("Heal again…")
        view = self._roll_view(active, active.purpose.of_group)
        return LatestRoll(
            active.number,
            view,
            tag_text(active.tags),
            "real" in active.tags,
            active.can_amend,
            active.can_repeat,
            attempt if aims_again else None,
            again if aims_again else tr("Roll again"),
            view.goals if active.can_amend and not view.wanted else (),
        )

    def _roll_view(self, active: ActiveRoll, of_group: bool) -> RollView:
        from sheetapp.view.rolls.roll import Seen, roll_view

        roll, own = active.roll, active.character.id if active.character else ""
        public = active.visible_to(own) if self._player.is_guest else None
        seen = Seen(
            aimed_title(roll.title, active.targets),
            (public or roll).headline,
            (public or active).changes,
            active.offers,
            hides_goal=self._player.is_guest and active.hides_working_from(own),
        )
        return roll_view(roll, seen, is_waiting=active.is_waiting, of_group=of_group)

    def roller_name(self) -> Text:
        """Whose the latest roll is, unless that is the character whose sheet is in view."""
        mine = self._player.state
        by = mine.roll.character if mine.roll else None
        if mine.roll and mine.roll.credit:
            return mine.roll.credit.name
        return by.title if by and (mine.at_table or by is not mine.shown) else ""

    def earlier_choice(self) -> RollView | None:
        """A roll that was displaced before its question was answered, while that is next."""
        mine = self._player.state
        if mine.waiting is None or mine.waiting is mine.roll:
            return None
        return self._roll_view(mine.waiting, of_group=True)

    def fight(self) -> FightView | None:
        if (party := self.play.party) is None or self._player.is_guest:
            return None
        from sheetapp.view.party.fight import fight_view

        games = {seat_id: member.sheet.game for seat_id, member in party.members.items()}
        others = {key: game.short_name for key, game in games.items() if game is not party.game}
        return fight_view(party.game, party.state, party.everyone(), others, party.faults)

    def member_sheet(self, seat_id: str) -> SheetView | None:
        party = self.play.party
        member = party.member(seat_id) if party else None
        if not (party and member and self._player.owns(member)):
            return None
        return sheet_view(member.sheet.for_game(party.game))

    def targets(self) -> Targets | None:
        """Whom the latest roll can still be aimed at."""
        return targets_after_throw(self._party, self._player.state.roll)
