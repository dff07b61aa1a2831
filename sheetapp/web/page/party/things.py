"""The party's own things: for a player to use, and for the watch page to read."""

from sheetapp.forms.party.things import things_form, things_tools
from sheetapp.model.party.things import THE_PARTYS_OWN
from sheetapp.web.page.form import form_nodes
from sheetapp.web.page.parts.controls import line
from sheetapp.web.page.parts.nodes import Node, Part, node
from sheetapp.web.page.parts.screen import PublicTable, Screen

_MOST_WATCHED = 20


def things_card(screen: Screen, table: PublicTable) -> Part | None:
    party = screen.player.party
    if party is None or party.is_mixed:
        return None

    def draw() -> Node:
        forms = (build(screen.form_context) for build in (things_tools, things_form))
        parts = (part for form in forms for part in form_nodes(screen, form))
        return node("section.card.things", node("h2.caps", THE_PARTYS_OWN), *parts)

    return Part("things", draw, (table.things, [each.id for each in table.things]))


def watched_things(table: PublicTable) -> Node | None:
    things = [e for e in table.things if e.kind != "money" or e.counter.value][:_MOST_WATCHED]
    lines = [line(node("span.label", each.name), node("b", each.reading)) for each in things]
    return node("section.card.things", node("h2.caps", THE_PARTYS_OWN), *lines) if lines else None
