"""Rolling on a table of the game, or of one of its packs."""

from sheetapp.i18n import tr
from sheetapp.model.actions.action import Action
from sheetapp.model.actions.table_roll import table_action
from sheetapp.model.game.game import Game
from sheetapp.play.acting import rolling
from sheetapp.play.acting.attempts import Aim, Attempt
from sheetapp.play.core.active_roll import ActiveRoll, Credit
from sheetapp.play.core.command import Command
from sheetapp.play.core.transaction import Transaction
from sheetapp.play.tables import game_of, shelf_of


class RollTable(Command, frozen=True):
    game: str
    pack: str
    """The pack's id, or "" for a table of the game itself."""
    table: str

    def run(self, tx: Transaction) -> None:
        own = game_of(tx.play, tx.player)
        tx.require_offered(self.game == own.id or not tx.player.is_guest)
        game = own if self.game == own.id else tx.play.catalog[self.game]
        action, is_kept = self._action(tx, game)
        by = None if tx.mine.at_table or game is not own else tx.mine.shown
        attempt = TableAttempt(character=by, game=game, action=action, options={}, command=self)
        credit = Credit("", tr("GM")) if tx.mine.at_table else None
        active = ActiveRoll(attempt, attempt.plan(tx), tx.play.now(), by, credit)
        rolling.begin(tx, active.tagged("secret") if is_kept else active)

    def _action(self, tx: Transaction, game: Game) -> tuple[Action, bool]:
        shelf = shelf_of(tx.play, game)
        is_kept = (self.pack, self.table) in shelf.kept
        tx.require_offered(not (is_kept and tx.player.is_guest))
        return table_action(shelf.table(self.pack, self.table)), is_kept


class TableAttempt(Attempt, frozen=True, kw_only=True):
    command: RollTable

    def start(self, tx: Transaction, targets: Aim) -> None:
        """Rolling again finds the table anew, since the GM may have edited or hidden it."""
        self.command.run(tx)
