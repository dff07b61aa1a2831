"""Which party is at the table, and what it is called."""

import os

from sheetapp.i18n import Problem, storable_text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.party.fight import Fight
from sheetapp.model.values.names import numbered_names
from sheetapp.model.values.records import RECORD_NAME
from sheetapp.play.commands.checks import checked_text
from sheetapp.play.commands.fights import EndFight
from sheetapp.play.core.command import Command
from sheetapp.play.core.state import PlayState
from sheetapp.play.core.transaction import Transaction
from sheetapp.play.seating import bring_to_table
from sheetapp.structs import replace

THINGS_WOULD_GO = tr("Disbanding discards the party’s own things and its journal.")


class ShowTable(Command, frozen=True):
    """With neither a game nor a party, it is the party of the character in view, or else the
    last one. An empty table takes up the game that the player comes from.
    """

    shown: bool = True
    game: str = ""
    party: str = ""

    def run(self, tx: Transaction) -> None:
        play, mine = tx.play, tx.mine
        tx.require(not tx.player.is_guest)
        fights, now = play.fights, play.party.id if play.party else ""
        own = play.party_of(mine.shown) if mine.shown and not mine.at_table else ""
        wanted = [self.party] if self.party else [own, now, *(fights if self.game else ())]
        usable = (
            key
            for key in wanted
            if key in fights
            and self.game in ("", fights[key].game)
            and play.find_game(fights[key].game)
        )
        party_id = next(usable, "")
        tx.require_offered(party_id or not self.party)
        game = play.game_for(replace(mine, at_table=False))
        if game_id := fights[party_id].game if party_id else self.game:
            game = play.find_game(game_id) or play.catalog[game_id]
        bring_to_table(tx, party_id or _empty_party(play, game), game)
        tx.mine = replace(mine, at_table=bool(self.shown))


def _empty_party(play: PlayState, game: Game) -> str:
    """A game's first party has the game's id."""
    fights = play.fights
    if play.party and play.party.game is game and play.party.id not in fights:
        return play.party.id
    return next((key for key, fight in fights.items() if fight.game == game.id), game.id)


class NewParty(Command, frozen=True):
    """Starts a party in the present party's game, and brings it to the table."""

    name: str = ""

    def run(self, tx: Transaction) -> None:
        game = tx.party().game
        taken = {str(fight.title) for fight in tx.play.fights.values() if fight.game == game.id}
        wanted = checked_text(RECORD_NAME, self.name).strip() or storable_text(tr("Party"))
        name = next(each for each in numbered_names(wanted) if each not in taken)
        party = bring_to_table(tx, os.urandom(8).hex(), game)
        tx.put(party, Fight(game.id, name), tr("Add {name}", name=name))
        tx.mine = replace(tx.mine, at_table=True)


class RenameParty(Command, frozen=True):
    name: str
    run_id: int | None = None

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        tx.join_run(party, "name", self.run_id)
        renamed = replace(tx.get(party), name=checked_text(RECORD_NAME, self.name))
        tx.put(party, renamed, tr("Edit {field}", field=renamed.title))


class DisbandParty(Command, frozen=True):
    """Empties the party. Its characters stay in the library."""

    discards_things: bool = False

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        if party.state.things and not self.discards_things:
            raise Problem(THINGS_WOULD_GO)
        EndFight().run(tx)
        tx.put(party, Fight(party.game.id), tr("Remove {name}", name=party.title))
