"""Reads the argument of `roll --offer KEY[:ROW][=DICE]`."""

from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.offers import Offer
from sheetapp.model.actions.roll import Roll
from sheetapp.model.values.names import same_name
from sheetapp.play.commands.rolls import TakeOffer


def wish_for(offer: Offer) -> str:
    return f"{offer.id.key}:{offer.row_name}" if offer.row_name else offer.id.key


def take_offer(wish: str, roll: Roll) -> TakeOffer:
    # The whole argument is tried first, since a row's name may contain an equals sign.
    for name, faces in ((wish, ""), wish.rpartition("=")[::2]):
        for offer in roll.offers:
            if same_name(wish_for(offer), name):
                return TakeOffer(offer.id, _places(offer, faces))
    known = ", ".join(map(wish_for, roll.offers)) or tr("none")
    raise Problem(tr("“{offer}” is not on offer. These are: {known}", offer=wish[:60], known=known))


def _places(offer: Offer, faces: str) -> tuple[int, ...]:
    """The indexes of the dice that the player named by their faces, as in "1,3"."""
    free = {place: str(offer.faces[place].value) for place in offer.places}
    shown, chosen = ",".join(free.values()), []
    for word in faces.replace(",", " ").replace("−", "-").split():
        chosen.append(next((p for p, face in free.items() if face == word.lstrip("+")), -1))
        free.pop(chosen[-1], None)
    if faces and not offer.places:
        raise Problem(tr("“{offer}” takes no dice.", offer=wish_for(offer)))
    if offer.places and (-1 in chosen or not 0 < len(chosen) <= offer.most):
        text = tr(
            "After “{offer}=”, name up to {most} of these faces: {faces}",
            offer=wish_for(offer),
            most=offer.most,
            faces=shown,
        )
        raise Problem(text)
    return tuple(chosen)
