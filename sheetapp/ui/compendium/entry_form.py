"""Shows the row's own form for an entry, and stores each of its edits in the entry's pack."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from sheetapp.forms.compendium.browsing import Browsing
from sheetapp.forms.compendium.entries import has_row, row_form
from sheetapp.forms.form import FormSource
from sheetapp.model.compendium.pack import Entry
from sheetapp.play.commands.compendium import PutItems, UndoInCompendium
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.commands.tables import RollTable
from sheetapp.play.core.command import Command
from sheetapp.play.core.player import Player
from sheetapp.play.entry_session import EntrySession
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.widgets.layouts import clear, stack


class _EntryClient(Client):
    def __init__(self, app: Client, session: EntrySession, pack: str, parent: QObject) -> None:
        QObject.__init__(self, parent)
        self.session = self.stand_in = session
        self.player, self.catalog = session.player, app.catalog
        self.stores, self.notices = app.stores, app.notices
        self._app, self.pack = app, pack
        self._follow_session()

    def perform(self, command: Command) -> None:
        stand_in, game = self.stand_in, self.game.id
        if isinstance(command, Undo):
            self._app.perform(UndoInCompendium(game, command.redo))
        elif isinstance(command, RollNotation | RollTable):
            # Dice and tables that a description names roll where the player sees them.
            self._app.perform(command)
        else:
            stand_in.perform(self.player, command)
            stand_in.entry = stand_in.edited_entry()
            run_id = getattr(command, "run_id", None)
            self._app.perform(PutItems(game, self.pack, (stand_in.entry,), run_id))


class EntryForm(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client, self._body = client, stack(on=self)
        self._shown: _EntryClient | None = None

    def follow(self, browsing: Browsing) -> None:
        """The form is made anew unless its own edit made the entry what it is, as after an undo."""
        pack, entry = browsing.chosen or (None, None)
        shown, game = self._shown, browsing.game
        if (
            shown
            and pack
            and (shown.game, shown.pack, shown.stand_in.entry) == (game, pack.id, entry)
        ):
            return
        clear(self._body)
        self._shown = None
        if pack and isinstance(entry, Entry) and has_row(game, entry):
            session = EntrySession(
                self._client.catalog, Player(self._client.player.dice), game, entry
            )
            self._body.addWidget(holder := QWidget())
            self._shown = _EntryClient(self._client, session, pack.id, holder)
            source = FormSource("entry", partial(row_form, entry.list_key))
            stack(FormView(self._shown, source, {}), on=holder)
            holder.show()
        self.setVisible(self._shown is not None)
