"""The turn order, and everyone's rolls."""

from collections import Counter
from functools import partial

from sheetapp.i18n import joined, tr
from sheetapp.storage.app_files.log_entries import LogEntry, tag_text
from sheetapp.view.party.public import PublicSeat
from sheetapp.web.page.controls import badge, line, portrait, remark
from sheetapp.web.page.nodes import Node, Part, node
from sheetapp.web.page.screen import PublicTable

_MOST_LINES = 12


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


def rolls(table: PublicTable) -> Part:
    def draw() -> Node:
        alike, parts = Counter[str](), []
        for each in reversed(table.rolls):
            alike[time := each.time.isoformat()] += 1
            parts.append(Part(f"roll/{time}/{alike[time]}", partial(_roll, each), each))
        return node(
            "section.rolls",
            node("h2.caps", tr("Rolls")),
            node("ol", *reversed(parts), role="log") if parts else remark(tr("No rolls yet.")),
        )

    return Part("rolls", draw, table.rolls)


def _roll(entry: LogEntry) -> Node:
    is_void = bool(entry.tags & {"undone", "abandoned"})
    lines = [*entry.lines[:_MOST_LINES], "…" if len(entry.lines) > _MOST_LINES else ""]
    changes = joined("; ", [each.text for each in entry.changes])
    return node(
        "li.void" if is_void else "li",
        line(
            node("b", joined(" · ", [entry.who, entry.title])),
            node("b", entry.headline, data_accent="" if is_void else entry.tone),
        ),
        node("p", changes) if entry.changes else None,
        node("small", joined(" · ", filter(str, [*lines, tag_text(entry.tags)]))),
    )
