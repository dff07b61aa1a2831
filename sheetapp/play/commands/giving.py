"""Giving what a table's roll came to, to a character or to the party."""

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.table_roll import TEXT
from sheetapp.model.party.loot import THE_PARTY, add_item
from sheetapp.model.party.table_finds import Find, finds_of
from sheetapp.model.party.things import KEY, new_thing
from sheetapp.model.sheet.changes import Add
from sheetapp.model.values.character import NAME
from sheetapp.play.commands.handing_over import LOOT, log_move, receive, to_whom
from sheetapp.play.commands.loot import share
from sheetapp.play.commands.tables import TableAttempt
from sheetapp.play.commands.things import put_thing
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.command import Command
from sheetapp.play.core.party import Party
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState
from sheetapp.play.core.transaction import Transaction


def result_of(active: ActiveRoll | None) -> str:
    """What came up, if the roll is a finished one on a table."""
    if active and isinstance(active.purpose, TableAttempt) and not active.is_void:
        return str(active.roll.outcome.results[TEXT]) if active.roll.outcome else ""
    return ""


def recipients(play: PlayState, player: Player) -> dict[str, Text]:
    """Who can be given the latest result, by seat. "" is the character in view, if unseated."""
    mine = player.state
    if not (mine.roll and result_of(mine.roll)):
        return {}
    game, party, shown = mine.roll.roll.sheet.game, play.party_for(player), mine.shown
    if party and party.game is game and (mine.at_table or (shown and party.has_seat(shown.id))):
        heroes = [each for each in party.everyone() if each.seat.side == "party"]
        members = (party.member(e.seat.id) for e in heroes) if mine.at_table else (shown,)
        return {each.id: each.title for each in members if each} | {THE_PARTY: tr("The party")}
    return {"": shown.title} if shown and shown.sheet.game is game and not mine.at_table else {}


class GiveResult(Command, frozen=True):
    seat: str

    def run(self, tx: Transaction) -> None:
        active, shown = tx.mine.roll, tx.mine.shown
        tx.require_offered(self.seat in recipients(tx.play, tx.player))
        assert active is not None
        assert active.roll.outcome is not None
        game, text = active.roll.sheet.game, result_of(active)
        finds, money = finds_of(game, text, active.roll.outcome.things)
        amounts = (joined(" ", [n, game.declared[key].label]) for key, n in money.items())
        what = joined(", ", [*amounts, *(values[NAME] for _, values in finds)])
        if party := self.seat and tx.play.party_for(tx.player):
            self._hand_out(tx, party, finds, money, what)
        elif shown:
            label = tr("{item} for {name}", item=what, name=shown.title)
            for key, values in finds:
                tx.edit(
                    shown, [add_item(key, values, tx.sheet(shown))], label, reason=active.roll.title
                )
            tx.edit(shown, [Add(*each) for each in money.items()], label, reason=active.roll.title)

    def _hand_out(
        self, tx: Transaction, party: Party, finds: list[Find], money: dict[str, int], what: Text
    ) -> None:
        for key, values in finds:
            if self.seat == THE_PARTY:
                put_thing(tx, party, new_thing("item", {**values, KEY: key}), LOOT)
            else:
                receive(tx, party, party.present_member(self.seat), key, values, LOOT, LOOT)
        hidden = [share(tx, party, key, amount, [self.seat]) for key, amount in money.items()]
        log_move(tx, party, LOOT, to_whom(party, [self.seat]), what, any(hidden))
