"""The session, which performs every command and announces what it changed."""

from collections.abc import Callable
from datetime import datetime

from sheetapp.i18n import Text
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.values.character import Character
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Event, Events, Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.player import Player
from sheetapp.play.core.shared_bags import copy_bags_to_members
from sheetapp.play.core.state import PlayState
from sheetapp.play.core.transaction import Transaction
from sheetapp.play.stale_state import drop_stale_state


class Session(PlayState):
    def __init__(self, catalog: Catalog, now: Callable[[], datetime] = datetime.now) -> None:
        super().__init__(catalog, now)
        self.events = Events()

    def join(self, player: Player) -> Player:
        self.players.append(player)
        return player

    def leave(self, player: Player) -> None:
        self.players.remove(player)

    def perform(self, player: Player, command: Command) -> Text:
        """Runs the command as one undo step, and names what was done. A Problem changes nothing."""
        tx = Transaction(self, player)
        with player.speaking():
            command.run(tx)
        self._announce(*tx.commit())
        return tx.said

    def open(self, character: Character) -> OpenCharacter:
        opened = OpenCharacter(character, self.catalog)
        self.characters[opened.key] = opened
        return opened

    def close(self, character: OpenCharacter) -> None:
        del self.characters[character.key]
        character.is_open = False
        self._announce((Topic.PARTY, None))

    def follow_members(self) -> None:
        """After a party's members were opened."""
        self._announce((Topic.PARTY, None))

    def give_id(self, character: OpenCharacter, new: str) -> None:
        character.id = new
        character.restore(character.state)
        self._announce((Topic.EDITED, character))

    def follow_games(self) -> None:
        """After a homebrew game was installed, edited or removed."""
        before = {each: each.sheet for each in self.characters.values()}
        for character, sheet in before.items():
            character.restore(sheet)
        for party in self.parties.values():
            party.game = self.find_game(party.game.id) or party.game
        edited = [(Topic.EDITED, each) for each, sheet in before.items() if each.sheet is not sheet]
        self._announce((Topic.GAMES, None), *edited, (Topic.PARTY, None))

    def _announce(self, *events: Event) -> None:
        """Drops each player's stale state first, so that listeners never see it."""
        events += tuple((Topic.EDITED, each) for each in copy_bags_to_members(self))
        for player in self.players:
            drop_stale_state(tx := Transaction(self, player))
            events += tx.commit()
        if any(topic is Topic.EDITED for topic, _ in events):
            events += ((Topic.ANY_EDITED, None),)
        for event in dict.fromkeys(events):
            self.events.emit(*event)
