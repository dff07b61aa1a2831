"""Keeps the tokens that lie face down from being drawn again."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from sheetapp.dice import Die, FaceSource
from sheetapp.dice.bags import BagDie, tokens_among
from sheetapp.model.values.bag_fields import BagState
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.shared_bags import sharing_parties
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace

if TYPE_CHECKING:
    from sheetapp.play.core.party import Party


def dice_for(tx: Transaction, active: ActiveRoll, dice: FaceSource) -> FaceSource:
    """`dice`, but reaching into a party's bag as it really is, which no sheet knows."""

    def throw(die: Die) -> int:
        if isinstance(die, BagDie) and (party := _party_of(tx, active)):
            out = _face_down(tx, party, active, die)
            kinds = zip(die.bag.tokens, die.left, strict=True)
            if any(left := tuple(max(0, count - out[token.key]) for token, count in kinds)):
                return dice(replace(die, left=left))
        return dice(die)

    return throw


def _party_of(tx: Transaction, active: ActiveRoll) -> Party | None:
    if active.character:
        return sharing_parties(tx.play).get(active.character)
    return tx.play.parties.get(active.party)


def _face_down(tx: Transaction, party: Party, active: ActiveRoll, die: BagDie) -> Counter[str]:
    """The face-down tokens that the die still counts among those left."""
    key, sheet = die.bag.key, active.roll.sheet
    out = Counter(BagState.of(tx.get(party).bags.get(key)).face_down)
    if not out:
        return out
    # A roll that began before the first secret draw has a die that knows of none.
    began_earlier = active.character and not BagState.of(sheet.character.values.get(key)).face_down
    if not (die.has_face_down or began_earlier):
        return Counter()  # The roll has shuffled them back in.
    earlier = active.previous
    if earlier and earlier.character and earlier.draws_in_secret:
        # The die has already left out what this roll drew before its offer was taken.
        out -= Counter(token.key for token in tokens_among(earlier.roll.faces))
    return out
