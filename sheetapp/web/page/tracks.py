"""What is left of health, spells and the like."""

from collections.abc import Iterator
from functools import partial

from sheetapp.i18n import joined, tr
from sheetapp.play.commands.values import ChangeTrack
from sheetapp.view.sheet.tracks import TrackView
from sheetapp.web.page import marks
from sheetapp.web.page.amounts import AMOUNT, LESS_AMOUNT, amount_form
from sheetapp.web.page.controls import badge, button, caps, line, remark
from sheetapp.web.page.entries import entry
from sheetapp.web.page.figures import sum_lines
from sheetapp.web.page.nodes import OWN, Child, Dialog, Node, node, tap
from sheetapp.web.page.screen import Screen


def track(screen: Screen, view: TrackView) -> Node:
    beside, below = (track_marks(view), None) if view.small else (None, track_marks(view))
    heading = line(caps(view.label), state_badge(view), beside, gauge(screen, view))
    return node("div.track", heading, below)


def state_badge(view: TrackView) -> Node | None:
    return badge(view.state.label, view.state.tone) if view.state and view.is_alarming else None


def track_marks(view: TrackView) -> Node | None:
    left, size = view.left.amount.total, view.size.amount.total
    if size <= 0:
        return None
    reading = tr("{left} of {size}", left=left, size=size)
    scale = marks.Scale(view.label, left, 0, size, reading, partial(ChangeTrack, OWN, view.key))
    limits = (size - spent + 1 for spent, _ in view.levels)
    return marks.pips(scale, "pips" if view.small else "cells", limits)


def gauge(screen: Screen, view: TrackView) -> Node:
    def draw() -> Iterator[Child]:
        fill, empty = view.verbs
        choices = [
            (fill, "green", ChangeTrack(OWN, view.key, AMOUNT, True)),
            (empty, "red", ChangeTrack(OWN, view.key, LESS_AMOUNT, True)),
        ]
        yield from amount_form(screen, choices)
        if view.state and view.is_alarming:
            yield remark(joined(": ", [view.state.label, view.state.meaning]), view.state.tone)
        yield entry(screen, view.stored_size) if view.stored_size else sum_lines(view.size)

    return button(
        "number.gauge",
        tap(opens=Dialog(f"track/{view.key}", joined(" ", [view.label, view.gauge]), draw)),
        view.left.text,
        node("small", joined(" ", ["/", view.size.text])),
        aria_label=joined(", ", [view.adjust_label, view.gauge]),
    )
