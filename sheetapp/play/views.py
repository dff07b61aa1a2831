"""What one player is shown, put together from the state of play."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import ToggleField
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState
from sheetapp.storage.app_files.log_entries import tag_text
from sheetapp.structs import replace
from sheetapp.view.sheet.buttons import forecast
from sheetapp.view.sheet.sheet import SheetView, sheet_view
from sheetapp.view.sheet.viewer import Viewer

# The rest are imported where they are used: the first paint needs only the sheet.
if TYPE_CHECKING:
    from sheetapp.play.core.party import Party
    from sheetapp.view.party.fight import FightView, TargetsView
    from sheetapp.view.rolls.next_roll import FavouriteView, OptionView
    from sheetapp.view.rolls.roll import RollView
    from sheetapp.view.sheet.journal import JournalEntryView, Kind


class LatestRoll(NamedTuple):
    number: int
    view: RollView
    tags: Text
    has_real_dice: bool
    can_amend: bool
    can_repeat: bool
    delivered: Text
    """What it did to its targets."""


class Views:
    def __init__(self, play: PlayState, player: Player) -> None:
        self._play, self._player = play, player

    @property
    def play(self) -> PlayState:
        return self._play

    @property
    def _party(self) -> Party | None:
        return self._play.party_for(self._player)

    def sheet(self, trial: tuple[Address, object] | None = None) -> SheetView:
        """The shown character's, or a blank one. A `trial` is a value to show the effect of."""
        sheet = self._sheet()
        tried = apply(sheet, [trial[0].change(trial[1])]) if trial else None
        with self._player.speaking():
            return sheet_view(sheet, replace(self.viewer(), trial=tried, turn=self.turn()))

    def viewer(self) -> Viewer:
        """What the sheet's cards depend on, besides the character."""
        mine, sheet = self._player.state, self._sheet()
        options = mine.next_roll.values if mine.next_roll.character is mine.shown else {}
        if self._party and mine.shown:
            from sheetapp.play.acting.seated_rolls import told_to

            options = {**told_to(self._party, mine.shown, sheet.game), **options}
        is_in_play = bool(sheet.game.packages) and (
            bool(self.turn()[0]) or self._play.log.has_roll_by(sheet.character.id)
        )
        return Viewer(options, is_in_play=is_in_play)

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
        from sheetapp.view.sheet.journal import journal_view

        return journal_view(self._sheet(), kind, wanted, most, kept)

    def forecast(self, character: int, action: str, options: Options) -> tuple[Text, bool]:
        opened = self._play.characters.get(character)
        if opened is None or not self._player.owns(opened):
            return tr("That character is no longer open."), True
        return forecast(self._player.sheet_of(opened), action, options)

    def _sheet(self) -> Sheet:
        shown = self._player.state.shown
        if shown is None:
            return self._play.game_for(self._player.state).sheet()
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
        from sheetapp.view.rolls.next_roll import option_views

        mine = self._player.state
        return option_views(self._play.options_sheet(self._player, mine), *mine.next_roll[2:])

    def favourites(self) -> tuple[FavouriteView, ...]:
        from sheetapp.view.rolls.next_roll import favourite_views

        mine = self._player.state
        return favourite_views(self._sheet(), mine.next_roll.values) if mine.shown else ()

    def latest_roll(self) -> LatestRoll | None:
        from sheetapp.view.rolls.roll import roll_view

        if (active := self._player.state.roll) is None:
            return None
        return LatestRoll(
            active.number,
            roll_view(
                active.roll,
                is_waiting=active.is_waiting,
                of_group=active.of_group,
                offers=active.offers,
            ),
            tag_text(active.tags),
            "real" in active.tags,
            active.can_amend,
            active.can_repeat,
            active.delivered,
        )

    def roller_name(self) -> Text:
        """Whose the latest roll is, unless that is the character whose sheet is in view."""
        mine = self._player.state
        by = mine.roll.character if mine.roll else None
        if mine.roll and mine.roll.maker:
            return mine.roll.maker.name
        return by.title if by and (mine.at_table or by is not mine.shown) else ""

    def earlier_choice(self) -> RollView | None:
        """A roll that was displaced before its question was answered, while that is next."""
        from sheetapp.view.rolls.roll import roll_view

        mine = self._player.state
        if mine.waiting is None or mine.waiting is mine.roll:
            return None
        return roll_view(mine.waiting.roll, is_waiting=True, of_group=True)

    def fight(self) -> FightView | None:
        from sheetapp.view.party.fight import fight_view

        if (party := self._play.party) is None or self._player.is_guest:
            return None
        games = {seat_id: member.sheet.game for seat_id, member in party.members.items()}
        others = {key: game.short_name for key, game in games.items() if game is not party.game}
        return fight_view(party.game, party.state, party.everyone(), others, party.faults)

    def member_sheet(self, seat_id: str) -> SheetView | None:
        party = self._play.party
        member = party.member(seat_id) if party else None
        if not (party and member and self._player.owns(member)):
            return None
        return sheet_view(member.sheet.seen_as(party.game))

    def targets(self) -> TargetsView | None:
        if self._party is None:
            return None
        from sheetapp.play.acting.delivery import targets_for
        from sheetapp.view.party.fight import targets_view

        active = self._player.state.roll
        targets = targets_for(self._party, active)
        return (
            targets_view(targets, active.impact) if targets and active and active.impact else None
        )
