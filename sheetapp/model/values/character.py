"""Character: the values that a player entered. Derived values belong to `Sheet`."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct, field

from sheetapp.i18n import tr
from sheetapp.model.values.fields import PictureField, TextField, Values
from sheetapp.model.values.rows import Row, with_ids
from sheetapp.structs import replace

NAME = "name"
PORTRAIT = PictureField("portrait", tr("Portrait"), locks=True)
NOTES = TextField("notes", tr("Notes"), multiline=True)
GIVEN = "$given"
"""The key for numbers that a GM set on a foe, which override what the rules would give."""
MOST_FAVOURITES = 50
SHARED_KEYS = (NAME, PORTRAIT.key, NOTES.key)
"""Keys that every game has. Their values are kept when a character switches game."""


class Character(Struct, frozen=True):
    game: str
    values: Values = field(default_factory=dict)
    id: str = ""
    other_sheets: Mapping[str, Values] = field(default_factory=dict)
    favourites: tuple[Values, ...] = ()
    games: Mapping[str, str] = field(default_factory=dict)
    """The source of each homebrew game in use, by id, so that a friend can open the file."""
    locked_sheets: tuple[str, ...] = ()
    """The ids of the games whose sheets are locked for play."""
    secrets_hidden: bool = False
    unknown: Values = field(default_factory=dict)
    """Top-level keys of the file that this version does not know. They are saved unchanged."""
    effects: tuple[Values, ...] = ()
    counters: tuple[Values, ...] = ()
    journal: tuple[Values, ...] = ()

    @property
    def is_blank(self) -> bool:
        kept = self.other_sheets, self.favourites, self.effects, self.counters, self.journal
        return not (self.values or any(kept))

    @property
    def name(self) -> str:
        return " ".join(self.values.get(NAME, "").split())

    @property
    def own_values(self) -> Values:
        """The current game's values, without the SHARED_KEYS."""
        return {key: value for key, value in self.values.items() if key not in SHARED_KEYS}

    def stored_rows(self, key: str) -> list[Row]:
        """A list's rows with their ids, and without the defaults of their columns."""
        return list(with_ids(self.values.get(key, ())))

    def switched_to(self, game: str) -> Character:
        if game == self.game:
            return self
        others = dict(self.other_sheets)
        arriving = others.pop(game, {})
        if self.own_values:
            others[self.game] = self.own_values
        shared = {key: self.values[key] for key in SHARED_KEYS if key in self.values}
        return replace(self, game=game, values={**arriving, **shared}, other_sheets=others)

    @property
    def locked(self) -> bool:
        return self.game in self.locked_sheets

    def with_lock(self, locked: bool) -> Character:
        games = {*self.locked_sheets} - {self.game} | ({self.game} if locked else set())
        return replace(self, locked_sheets=tuple(sorted(games)))

    def with_values(self, values: Values) -> Character:
        return replace(self, values={**self.values, **values})


def favourite_name(favourite: Values) -> str:
    return str(favourite.get("name", "").strip() or favourite.get("expr", ""))
