"""What is left of health, spells and the like."""

from sheetapp.forms.form import Click
from sheetapp.forms.sheet.stored_values import track_pad
from sheetapp.i18n import joined
from sheetapp.play.commands.values import ChangeTrack
from sheetapp.view.sheet.tracks import TrackView
from sheetapp.web.page.parts import marks
from sheetapp.web.page.parts.controls import badge, button, caps, line
from sheetapp.web.page.parts.nodes import OWN, Node, node, tap

_MOST_TO_TAP = 8
"""More cells than these are too narrow for a finger, so a tap on them opens the keypad."""


def track(view: TrackView) -> Node:
    beside, below = (track_marks(view), None) if view.small else (None, track_marks(view))
    heading = line(caps(view.label), state_badge(view), beside, gauge(view))
    return node("div.track", heading, below)


def state_badge(view: TrackView) -> Node | None:
    return badge(view.state.label, view.state.tone) if view.state and view.is_alarming else None


def track_marks(view: TrackView) -> Node | None:
    left, size = view.left.amount.total, view.size.amount.total
    if size <= 0:
        return None
    scale = marks.Scale(
        view.label,
        left,
        0,
        size,
        view.reading(left),
        lambda n: Click(ChangeTrack(OWN, view.key, n)),
    )
    limits = (size - spent + 1 for spent, _ in view.levels)
    pad = tap(opens=track_pad(view.key)) if size > _MOST_TO_TAP else None
    return marks.pips(scale, "pips" if view.small else "cells", limits, pad)


def gauge(view: TrackView) -> Node:
    return button(
        "number.gauge",
        tap(opens=track_pad(view.key)),
        view.left.text,
        node("small", joined(" ", ["/", view.size.text])),
        aria_label=joined(", ", [view.adjust_label, view.gauge]),
    )
