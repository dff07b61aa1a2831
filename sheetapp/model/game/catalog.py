"""Catalog: the available games, and finding the one that a character uses."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache

from sheetapp.i18n import Problem, tr
from sheetapp.model.game.game import Cover, Game
from sheetapp.model.game.lazy_games import LazyGames
from sheetapp.model.game.refitting import refitted
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import NO_VALUES
from sheetapp.structs import replace


class Catalog:
    """Looks for a game among the built-in ones, then installed ones, then in a character's file."""

    def __init__(
        self,
        built_in: Mapping[str, Callable[[], Game]],
        load_homebrew: Callable[[str, str], Game],
        once_free: Collection[str] = (),
        covers: Mapping[str, Callable[[], Cover]] = NO_VALUES,
    ) -> None:
        """Built-in games load when first needed. `load_homebrew` takes a source and its origin.

        `covers` lets games that are slow to load be listed without loading them. `once_free` has
        ids that homebrew could use before they were built in, so for those ids an installed or
        carried game wins.
        """
        self._once_free, self._covers = once_free, covers
        self.built_in = built_in
        self.load_homebrew = lru_cache(maxsize=256)(load_homebrew)
        self.installed = LazyGames()

    @property
    def ids(self) -> list[str]:
        return [*dict.fromkeys([*self.built_in, *self.installed])]

    @property
    def first(self) -> Game:
        """It looks at no installed game's file, if there is a built-in one."""
        return self[next(iter(self.built_in or self.installed))]

    def __iter__(self) -> Iterator[Game]:
        """Loads every game. `covers` is enough for a list of them."""
        return (self[game_id] for game_id in self.ids if game_id in self)

    def mentioning(self, word: str) -> Iterator[Game]:
        """The games that may have that key. It loads no installed game whose text lacks it."""
        ids = (*self.built_in, *(i for i, text in self.installed.sources().items() if word in text))
        return (self[game_id] for game_id in ids if game_id in self)

    def __contains__(self, game_id: str) -> bool:
        return game_id in self.built_in or game_id in self.installed

    def covers(self) -> list[Cover]:
        own = self.installed.covers()
        return [own.get(game_id) or self._built_in_cover(game_id) for game_id in self.ids]

    def _built_in_cover(self, game_id: str) -> Cover:
        return self._covers[game_id]() if game_id in self._covers else self[game_id].cover

    def __getitem__(self, game_id: str) -> Game:
        return self.find(game_id)

    def find(self, game_id: str, carried: Mapping[str, str] = NO_VALUES) -> Game:
        is_own = self.is_free(game_id) and (game_id in carried or game_id in self.installed)
        if game_id in self.built_in and not is_own:
            return self.built_in[game_id]()
        if game_id in self.installed:
            return self.installed[game_id]
        if game_id in carried:
            game = self.load_homebrew(carried[game_id], f"games.{game_id}")
            if game.id == game_id:
                return game
        known = ", ".join(self.ids)
        raise Problem(
            tr("The game “{game}” is not installed. These are: {known}", game=game_id, known=known)
        )

    def find_if_known(self, game_id: str, carried: Mapping[str, str]) -> Game | None:
        try:
            return self.find(game_id, carried)
        except Problem:
            return None

    def sheet(self, character: Character) -> Sheet:
        return Sheet(self.find(character.game, character.games), character)

    def with_sources(self, character: Character) -> Character:
        """Updates `character.games` to the current source of just the homebrew games it uses."""
        games = {}
        for game_id in filter(self.is_free, (character.game, *character.other_sheets)):
            if game_id in self.installed:
                games[game_id] = self.installed[game_id].source
            elif game_id in character.games:
                games[game_id] = character.games[game_id]
        return character if games == character.games else replace(character, games=games)

    def is_free(self, game_id: str) -> bool:
        """Whether a homebrew game may use that id."""
        return game_id not in self.built_in or game_id in self._once_free

    def up_to_date(self, character: Character) -> Character:
        """Migrates a character to the installed versions of its homebrew games."""
        current = self.with_sources(character)
        if current is character:
            return character
        sheets = {character.game: character.values, **character.other_sheets}
        for game_id in [each for each in sheets if each in self.installed]:
            sheets[game_id] = refitted(self.installed[game_id].fields, sheets[game_id])
        return replace(current, values=sheets.pop(character.game), other_sheets=sheets)
