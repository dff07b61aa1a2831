"""What all commands have in common."""

from msgspec import Struct

from sheetapp.play.core.transaction import Transaction


class Command(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A record of plain values, so that it can come as a JSON array. It checks them itself."""

    def run(self, tx: Transaction) -> None:
        raise NotImplementedError
