"""Asking what a real die shows, and which dice to throw again."""

from collections.abc import Sequence

from sheetapp.dice import Die
from sheetapp.i18n import Text, number, signed, tr, trn
from sheetapp.model.actions.offers import Offer

ENTER_FACE, THROW_AGAIN = tr("OK"), tr("Throw again")
MOST_DICE_SHOWN = 100
"""A throw may have thousands of dice, and each costs a button."""
_MOST_BUTTONS = 20
_FATE_KEYS = {"-": -1, "0": 0, "+": 1}


def face_labels(die: Die) -> dict[int, Text]:
    """Empty for a die with too many faces for buttons, whose face is typed."""
    faces = die.faces if len(die.faces) <= _MOST_BUTTONS else ()
    return {face: signed(face) if die.fate and face else number(face) for face in faces}


def typed_face(die: Die, text: str) -> int | None:
    text = text.strip()
    if die.fate:
        return _FATE_KEYS.get(text)
    # A d10 is marked 0, and percentile dice 00, for the top face.
    if (text, die.sides) in (("0", 10), ("00", 100)):
        return die.sides
    face = int(text) if text.isdecimal() and len(text) < 7 else None
    return face if face in die.faces else None


def no_such_face(die: Die, text: str) -> Text:
    return tr("A {die} cannot show “{face}”.", die=die.name, face=text)


def rethrow_hint(offer: Offer) -> Text:
    most = min(offer.most, len(offer.places))
    return trn("Choose {n} die to throw again.", "Choose up to {n} dice to throw again.", most)


def with_die_toggled(offer: Offer, chosen: Sequence[int], place: int) -> list[int]:
    """One die too many takes the place of the one that was chosen first."""
    if place in chosen:
        return [each for each in chosen if each != place]
    return [*chosen, place][-offer.most :]
