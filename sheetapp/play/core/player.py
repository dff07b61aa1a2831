"""Someone at the table. Two players never disturb each other's rolls."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from sheetapp import languages
from sheetapp.dice import FaceSource
from sheetapp.model.actions.action import Options
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import NO_VALUES
from sheetapp.play.core.history import Step
from sheetapp.play.core.open_character import OpenCharacter

if TYPE_CHECKING:
    from sheetapp.model.actions.roll import Roll
    from sheetapp.play.core.active_roll import ActiveRoll
    from sheetapp.play.core.party import Party


class NextRoll(NamedTuple):
    """Options in force. They are for one character in one game, or for the table."""

    character: OpenCharacter | None = None
    game: Game | None = None
    values: Options = NO_VALUES
    pinned: frozenset[str] = frozenset()

    def keeping(self, keys: Collection[str]) -> NextRoll:
        values = {key: value for key, value in self.values.items() if key in keys}
        return self._replace(values=values, pinned=self.pinned.intersection(values))


class GivenFace(Struct, frozen=True):
    """What Undo needs in order to take back the face of a real die."""

    before: PlayerState
    step: Step
    led_to: Roll
    """The player's latest roll just after the face. Once that changes, Undo leaves the face."""


class Gift(Struct, frozen=True):
    """A table's result that was given. It counts until its step is undone."""

    roll_number: int
    recipient_id: str
    step: Step


class PlayerState(Struct, frozen=True):
    shown: OpenCharacter | None = None
    at_table: bool = False
    real_dice: bool = False
    next_roll: NextRoll = NextRoll()
    roll: ActiveRoll | None = None
    choices: tuple[ActiveRoll, ...] = ()
    """Earlier rolls that still wait for a choice, the latest last."""
    targets: Mapping[str, str] = NO_VALUES
    """The seat that each seat is set to attack."""
    in_secret: bool = False
    last_face: GivenFace | None = None
    gifts: tuple[Gift, ...] = ()

    @property
    def standing_gifts(self) -> tuple[Gift, ...]:
        """Those of the latest roll that have not been undone."""
        number = self.roll.number if self.roll else None
        return tuple(e for e in self.gifts if e.roll_number == number and not e.step.is_undone)

    @property
    def undoable_face(self) -> GivenFace | None:
        face, latest = self.last_face, self.roll
        if face and latest and latest.roll is face.led_to and not latest.is_void:
            return face if latest.is_waiting or face.before.shown is self.shown else None
        return None

    @property
    def rolls(self) -> tuple[ActiveRoll, ...]:
        return (*self.choices, self.roll) if self.roll else self.choices

    @property
    def waiting(self) -> ActiveRoll | None:
        """The roll that an answer is for."""
        return next((each for each in reversed(self.rolls) if each.is_waiting), None)


class Player(Struct, eq=False):
    dice: FaceSource
    language: str | None = None
    """The player's language, or None for the app's."""
    characters: Collection[OpenCharacter] | None = None
    """The characters that a guest owns. None for the GM, who owns them all."""
    state: PlayerState = PlayerState()
    party: Party | None = None
    """A guest's party, which stays the same while the GM looks at another."""

    @property
    def is_guest(self) -> bool:
        return self.characters is not None

    def owns(self, character: OpenCharacter) -> bool:
        return self.characters is None or character in self.characters

    def sheet_of(self, character: OpenCharacter) -> Sheet:
        """A guest plays their party's game, even if the window shows another game's sheet."""
        return self.party.sheet_of(character) if self.party else character.sheet

    def speaking(self) -> AbstractContextManager[None]:
        return languages.speaking(self.language) if self.language else nullcontext()
