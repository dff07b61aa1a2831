"""A private session in which an entry is a character's only row, so that a row's form edits it."""

from sheetapp.model.compendium.entries import entry_of_row
from sheetapp.model.compendium.pack import Entry
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.game.refitting import refitted
from sheetapp.model.values.fields import ListField
from sheetapp.play.commands.players import Show
from sheetapp.play.core.player import Player
from sheetapp.play.session import Session
from sheetapp.structs import replace


class EntrySession(Session):
    def __init__(self, catalog: Catalog, player: Player, game: Game, entry: Entry) -> None:
        super().__init__(catalog)
        self.player, self.entry = self.join(player), entry
        self._field = field = game.find(entry.list_key, ListField)
        # A value that the game cannot hold is set aside, so that the rest can still be edited.
        row = refitted(field.cells, entry.row())
        self._stand_in = self.open(game.sheet().character.with_values({field.key: (row,)}))
        self.perform(player, Show(self._stand_in.key))

    def edited_entry(self) -> Entry:
        """It keeps its id, its tags, and any columns that the game does not have."""
        (row,) = self._stand_in.character.stored_rows(self._field.key)
        edited, known = entry_of_row(self._field, row), {e.key for e in self._field.columns}
        unknown = {key: value for key, value in self.entry.columns.items() if key not in known}
        columns = {**edited.columns, **unknown}
        return replace(edited, id=self.entry.id, tags=self.entry.tags, columns=columns)
