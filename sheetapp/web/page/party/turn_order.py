"""The turn order."""

from functools import partial

from sheetapp.i18n import tr
from sheetapp.view.party.public import PublicSeat
from sheetapp.web.page.parts.controls import badge, portrait
from sheetapp.web.page.parts.nodes import Node, Part, node
from sheetapp.web.page.parts.screen import PublicTable


def turn_order(table: PublicTable) -> Part:
    def draw() -> Node:
        shown = [(each, each.id == table.turn) for each in table.seats]
        rows = (Part(f"seat/{each[0].id}", partial(_seat, *each), each) for each in shown)
        return node("ol.seats", *rows, aria_label=tr("Order"))

    return Part("seats", draw, (table.seats, table.turn))


def _seat(seat: PublicSeat, acts_now: bool) -> Node:
    return node(
        "li.seat" + ".foe" * seat.is_foe + ".down" * (not seat.acts),
        portrait(seat.portrait, "skull" if seat.is_foe else "user"),
        node("span.words", node("b", seat.name), node("small", seat.details)),
        badge(seat.state.label, seat.state.tone),
        node("span.health", seat.health) if seat.health else None,
        aria_current=acts_now or None,
    )
