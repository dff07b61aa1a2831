"""One open character, with its own undo history."""

from itertools import count

from sheetapp.i18n import Text
from sheetapp.model import merging
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.play.core.history import History
from sheetapp.structs import replace

_KEYS = count(1)


class OpenCharacter(History[Sheet]):
    def __init__(self, character: Character, catalog: Catalog, is_kept: bool = False) -> None:
        self.key = next(_KEYS)
        """How commands name the character. Ids are not unique, since files get copied."""
        self.id = character.id
        """The id is not in the history, since undo must not restore one that is now another's."""
        self.is_missing = False
        """Whether the character's file has gone."""
        self.is_kept = is_kept
        """Whether the character is stored inside a fight instead of in a file of its own."""
        self.as_read = character
        """The character as it was read, before it was fitted to the installed games."""
        self._catalog = catalog
        super().__init__(self.up_to_date(catalog.sheet(character)))

    @property
    def sheet(self) -> Sheet:
        return self.state

    @property
    def character(self) -> Character:
        return self.state.character

    @property
    def title(self) -> Text:
        return self.state.title

    def up_to_date(self, state: Sheet) -> Sheet:
        character = self._catalog.up_to_date(state.character)
        if character.id != self.id:
            character = replace(character, id=self.id)
        game = self._catalog.find(character.game, character.games)
        same = character is state.character and game is state.game
        return state if same else Sheet(game, character)

    def are_equal(self, one: Sheet, other: Sheet) -> bool:
        return one.character == other.character

    def merged(self, now: Sheet, start: Sheet, end: Sheet) -> Sheet | None:
        from sheetapp.model.merging.selective_undo import UndoMerge

        three = start.character, now.character, end.character
        character, has_conflict = merging.merge(*three, self._catalog, UndoMerge)
        return None if has_conflict else self._catalog.sheet(character)
