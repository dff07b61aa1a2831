"""Pips, boxes and clocks. To a keyboard or a screen reader, each row of them is one slider."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sheetapp.forms.form import Click
from sheetapp.i18n import Text
from sheetapp.view.sheet.boxes import BoxesView
from sheetapp.web.page.parts.nodes import Child, Node, Tap, node, tap_for

MOST_MARKS = 40


class Scale(NamedTuple):
    name: Text
    value: int
    low: int
    high: int
    reading: Text
    use: Callable[[int], Click] | None
    """What choosing a value does. None makes the slider read-only."""

    def to(self, value: int) -> Tap | None:
        return tap_for(self.use(value)) if self.use else None

    def step(self, by: int) -> Tap | None:
        is_within = self.value > self.low if by < 0 else self.value < self.high
        return self.to(self.value + by) if is_within else None

    def slider(self, look: str, marks: Iterable[Child], **properties: object) -> Node:
        return node(
            f"div.marks.{look}",
            *marks,
            role="slider",
            tabindex=0,
            aria_label=self.name,
            aria_valuemin=self.low,
            aria_valuemax=self.high,
            aria_valuenow=self.value,
            aria_valuetext=self.reading,
            aria_readonly=None if self.use else True,
            less=self.step(-1),
            more=self.step(1),
            **properties,
        )


def pips(scale: Scale, look: str, limits: Iterable[int] = (), whole: Tap | None = None) -> Node:
    """A tap on the last full pip empties it. With `whole`, a tap on any pip does that instead."""
    if scale.high > MOST_MARKS:
        return scale.slider("bar", (), vars={"full": max(0, scale.value) / scale.high}, tap=whole)
    marked = set(limits)
    return scale.slider(
        look,
        (
            node(
                "span" + ".full" * (n <= scale.value) + ".limit" * (n in marked),
                tap=None if whole else scale.to(max(scale.low, n - 1 if n == scale.value else n)),
                repeats=True,
            )
            for n in range(1, scale.high + 1)
        ),
        tap=whole,
    )


def boxes(scale: Scale, view: BoxesView) -> Node:
    if view.is_clock:
        shares = {"full": scale.value / view.high, "parts": len(view.boxes)}
        return scale.slider("clock", (), vars=shares, tap=scale.step(1), repeats=True)
    marks = (
        node(
            "span" + ".full" * (box.marks == box.room),
            box.label or "/" * (box.marks if box.marks < box.room else 0),
            tap=scale.to(box.clicked),
            repeats=True,
        )
        for box in view.boxes
    )
    return scale.slider("boxes.worded" if view.has_labels_beside else "boxes", marks)
