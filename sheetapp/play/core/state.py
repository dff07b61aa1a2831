"""All that is in play. Clients read it; only a transaction changes it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any

from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.core.compendium import Compendium
from sheetapp.play.core.history import History, Step
from sheetapp.play.core.log import Log
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.player import Player, PlayerState

if TYPE_CHECKING:
    # Imported for types only, so that a player with no party never loads the fight module.
    from sheetapp.model.party.fight import Fight
    from sheetapp.play.core.asked_test import AskedTest
    from sheetapp.play.core.party import Party
    from sheetapp.play.core.preparation import Preparation


class PlayState:
    def __init__(self, catalog: Catalog, now: Callable[[], datetime] = datetime.now) -> None:
        self.catalog, self.now = catalog, now
        self.characters: dict[int, OpenCharacter] = {}
        self.players: list[Player] = []
        self.log = Log()
        self.parties: dict[str, Party] = {}
        """The parties that have been at the table, by id."""
        self.stored_fights: Mapping[str, Fight] = {}
        """Each party's saved fight, used when the party first comes to the table."""
        self.party: Party | None = None
        """The party at the table."""
        self.answered_tests: dict[int, AskedTest] = {}
        """By roll number. An answer can be undone after a later test has begun."""
        self.latest_tests: dict[str, AskedTest] = {}
        """Each party's latest group test, by the party's id."""
        self.preparation: Preparation | None = None
        self.compendium = Compendium(self.find_game)
        self.last_game = ""

    def find_game(self, game_id: str) -> Game | None:
        """Also finds a game that is not installed, but carried by an open character."""
        if game_id in self.catalog:
            return self.catalog[game_id]
        games = (each.sheet.game for each in self.characters.values())
        return next((game for game in games if game.id == game_id), None)

    @property
    def fights(self) -> dict[str, Fight]:
        """The fight of every party that has a name or a member."""
        fights = {**self.stored_fights, **{key: each.state for key, each in self.parties.items()}}
        return {key: fight for key, fight in fights.items() if not fight.is_empty}

    def party_of(self, character: OpenCharacter) -> str:
        """The id of the character's party. Prefers one of the same game, then the active one."""
        fights, now = self.fights, self.party.id if self.party else ""
        own = (k for k, f in fights.items() if f.seat(character.id) and self.find_game(f.game))
        game = character.character.game
        return min(own, key=lambda key: (fights[key].game != game, key != now), default="")

    def party_for(self, player: Player) -> Party | None:
        return player.party or self.party

    def game_for(self, player: PlayerState) -> Game:
        if player.at_table and self.party:
            return self.party.game
        if player.shown:
            return player.shown.sheet.game
        last = self.find_game(self.last_game) if self.last_game else None
        return last or self.catalog.first

    def options_sheet(self, player: Player, state: PlayerState) -> Sheet | None:
        """What the next roll's options are for: the shown sheet, or at the table a blank one."""
        if state.at_table:
            return self.game_for(state).sheet()
        return player.sheet_of(state.shown) if state.shown else None

    def next_step(self, player: Player, redo: bool) -> Step | None:
        """The player's own step that Undo or Redo would act on.

        For the GM, only steps on the character or the table in view, or on packs, count.
        """
        party, mine = self.party_for(player), player.state
        table = party if mine.at_table else None
        histories: list[History[Any] | None] = [None if table else mine.shown]
        if party and (table or player.is_guest):
            histories += [party, self.preparation, *party.members.values()]
        histories += self.compendium.loaded.values()

        def is_own(step: Step) -> bool:
            is_here = not table or step.party == table.id or table in step.states
            return step.player is player and is_here and not step.is_cancelled

        stacks = (each.undone if redo else each.done for each in histories if each and each.is_open)
        latest = [next(filter(is_own, reversed(steps)), None) for steps in stacks]
        if not redo and (face := mine.undoable_face):
            latest.append(face.step)
        return max(filter(None, latest), key=lambda step: step.serial, default=None)

    def steps_of_roll(self, number: int) -> list[Step]:
        """The steps that hold that roll's changes, the latest first."""
        histories: list[History[Any]] = [*self.characters.values(), *self.parties.values()]
        steps = {
            step
            for history in histories
            for step in history.done
            for _, done in step.rolls
            if done.number == number and "undone" not in done.tags and not step.is_cancelled
        }
        return sorted(steps, key=lambda step: step.serial, reverse=True)
