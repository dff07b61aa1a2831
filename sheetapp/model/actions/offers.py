"""Offers: what a player may do about a throw after seeing it, such as throwing dice again.

A roll does not wait for offers. It finishes as if none were taken, and taking one replays it.
"""

from typing import NamedTuple

from msgspec import Struct

from sheetapp.dice import Face
from sheetapp.i18n import Text, joined
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.throws import Throw
from sheetapp.model.sheet.changes import apply, reversal
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.records import with_records_edited


class OfferId(NamedTuple):
    action: str
    """The key of the action that made the throw, since one roll may run several actions."""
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
    result: Verdict = Verdict()
    """The verdict after taking it. Empty unless it changes the total without throwing a die."""
    faces: tuple[Face, ...] = ()
    places: tuple[int, ...] = ()
    """The indexes of the `faces` that the player can choose from."""
    most: int = 0

    @property
    def title(self) -> Text:
        return joined(" · ", [self.label, self.row_name])

    @property
    def detail(self) -> Text:
        return joined(" · ", [self.gives, self.cost])


class Taken(Struct, frozen=True):
    id: OfferId
    places: tuple[int, ...] = ()
    sheet: Sheet | None = None
    """The roll's `present` sheet when the offer was taken."""

    def fits(self, offer: Offer) -> bool:
        chosen = {*self.places}
        is_enough = bool(chosen) == bool(offer.places) and len(chosen) <= offer.most
        return self.id == offer.id and is_enough and chosen <= {*offer.places}


class LaterEdits(Struct, frozen=True):
    """A request before Offers. The reply is the SheetEdits made since the throw, or None."""

    action: str


class SheetEdits(Struct, frozen=True):
    """The edits to values and effects that lie between two sheets."""

    before: Sheet
    after: Sheet

    def on(self, sheet: Sheet) -> Sheet:
        return self.effects_on(apply(sheet, reversal(self.after, self.before, self.before)))

    def effects_on(self, sheet: Sheet) -> Sheet:
        before, after = self.before.character, self.after.character
        if before.effects == after.effects:
            return sheet
        return Sheet(sheet.game, with_records_edited(sheet.character, "effects", before, after))


class Offers(Struct, frozen=True):
    """A request that lists offers. The reply is the next Taken for this action, or None."""

    action: str
    offers: tuple[Offer, ...]


class Rethrow(Struct, frozen=True):
    """A request to replace the latest throw. Only the dice at the indexes `places` are thrown."""

    label: Text
    throw: Throw
    places: tuple[int, ...] = ()
