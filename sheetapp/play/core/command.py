"""What all commands have in common."""

from msgspec import Struct

from sheetapp.i18n import Problem
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.transaction import Transaction


class Command(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A command holds plain values, so that it can arrive as a JSON array. `run` checks them."""

    def run(self, tx: Transaction) -> None:
        raise NotImplementedError


class CharacterCommand(Command, frozen=True):
    """A command for one character, which must be open and the player's own."""

    character: int

    def run(self, tx: Transaction) -> None:
        self.run_on(tx, tx.character(self.character))

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        raise NotImplementedError


class Refuse(Command, frozen=True):
    """Carried by a form's button while what is typed cannot be used. It changes nothing."""

    reason: str

    def run(self, tx: Transaction) -> None:
        raise Problem(self.reason)
