"""What may still be done about a throw."""

from itertools import groupby

from msgspec import Struct

from sheetapp.dice import Face
from sheetapp.i18n import Text, joined
from sheetapp.model.actions.offers import Offer, OfferId
from sheetapp.model.values.derived import Tone
from sheetapp.structs import replace


class OfferView(Struct, frozen=True):
    id: OfferId
    label: Text
    row_name: Text
    icon: str
    hint: Text
    detail: Text
    """What it gives and costs."""
    result: Text
    """The verdict that it is sure to bring, if it is sure of one."""
    tone: Tone
    faces: tuple[Face, ...]
    """All those of its throw, if the player is to choose among them."""
    places: tuple[int, ...]
    """Those of them that may be chosen."""
    most: int
    cost: Text = ""

    @property
    def title(self) -> Text:
        return joined(" · ", [self.label, self.row_name])


class OfferGroup(Struct, frozen=True):
    """One offer, for each row that has it."""

    offers: tuple[OfferView, ...]

    @property
    def shared(self) -> OfferView:
        """What holds whichever row is chosen."""
        first = self.offers[0]
        detail = first.detail if all(o.detail == first.detail for o in self.offers) else ""
        result = first.result if all(o.result == first.result for o in self.offers) else ""
        return replace(first, row_name="", detail=detail, result=result)


def offer_groups(offers: tuple[OfferView, ...]) -> tuple[OfferGroup, ...]:
    alike = groupby(offers, lambda each: (each.id.action, each.id.key))
    return tuple(OfferGroup(tuple(members)) for _, members in alike)


def offer_view(offer: Offer) -> OfferView:
    result, tone = offer.result or ("", "plain")
    return OfferView(
        offer.id,
        offer.label,
        offer.row_name,
        offer.icon,
        offer.hint,
        joined(" · ", [offer.gives, offer.cost]),
        result,
        tone,
        offer.faces,
        offer.places,
        offer.most,
        offer.cost,
    )
