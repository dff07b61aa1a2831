"""A derived number, and how it comes about."""

from collections.abc import Iterator, Sequence

from sheetapp.i18n import Text, joined, tr
from sheetapp.view.sheet.figures import FigureView
from sheetapp.web.page.controls import button
from sheetapp.web.page.nodes import Child, Dialog, Node, Tap, node, tap


def sum_lines(terms: Sequence[tuple[Text, Text]]) -> Node:
    lines = (node("tr", node("th", label), node("td", value)) for label, value in terms)
    return node("table.sum", *lines)


def figure(view: FigureView, action: Tap | None = None) -> Node:
    def draw() -> Iterator[Child]:
        yield sum_lines(view.lines)

    action = action or tap(opens=Dialog(f"sum/{view.key}/{view.dice}", view.name, draw))
    name = tr("{label}: {value}", label=view.name, value=joined(" ", [view.text, view.rung]))
    rung = node("small", view.rung) if view.rung else None
    return button("number", action, rung, view.text, aria_label=name)
