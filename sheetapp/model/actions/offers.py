"""What a player may do about a throw once it has fallen.

A roll does not wait for them: it ends as if none were taken, and taking one plays it anew.
"""

from typing import NamedTuple

from msgspec import Struct

from sheetapp.dice import Face
from sheetapp.i18n import Text
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.throws import Throw


class OfferId(NamedTuple):
    action: str
    """The one whose throw it is about, as a roll may lead to others."""
    key: str
    row: int | None = None


class Offer(Struct, frozen=True):
    id: OfferId
    label: Text
    row_name: Text = ""
    icon: str = ""
    hint: Text = ""
    gives: Text = ""
    cost: Text = ""
    result: Verdict | None = None
    """Where it changes the total and no die is thrown for it, so that this is certain."""
    faces: tuple[Face, ...] = ()
    places: tuple[int, ...] = ()
    """Those among `faces` from which the player chooses."""
    most: int = 0


class Taken(Struct, frozen=True):
    id: OfferId
    places: tuple[int, ...] = ()

    def fits(self, offer: Offer) -> bool:
        chosen = {*self.places}
        is_enough = bool(chosen) == bool(offer.places) and len(chosen) <= offer.most
        return self.id == offer.id and is_enough and chosen <= {*offer.places}


class Offers(Struct, frozen=True):
    """The reply is the next one that was Taken, or None."""

    action: str
    offers: tuple[Offer, ...]


class Rethrow(Struct, frozen=True):
    """The latest throw gives way to this one. Its dice stay as they lie, except at `places`."""

    label: Text
    throw: Throw
    places: tuple[int, ...] = ()
