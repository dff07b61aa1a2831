"""Keeps widgets in line with a form's parts, which are made anew at every change."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, assert_never

from PySide6.QtWidgets import QBoxLayout, QWidget

from sheetapp.forms import form as parts
from sheetapp.forms.form import Input, Part
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.layouts import Flow, discard


class Drawn(NamedTuple):
    widget: QWidget
    show: Callable[[Any], object]
    """Brings the widget in line with a later part of the same shape."""


def _shape(part: Part) -> Hashable:
    """Parts of equal shape can share a widget, which so keeps the focus and the caret."""
    match part:
        case Input(view):
            return view.address, type(view.control), str(view.name), view.labelled
        case (
            parts.DraftText(key) | parts.DraftNotes(key) | parts.DraftAmount(key) | parts.Pill(key)
        ):
            return type(part), key
        case parts.Button():
            return str(part.name or part.label), part.icon, part.is_default, not part.outlook
        case parts.Chips(heading=text) | parts.Row(label=text) | parts.Heading(text):
            return type(part), str(text)
        case parts.WideButton():
            return type(part), str(part.name or part.label), part.has_menu
        case parts.DieButton():
            return part.face.die, part.face.value
        case parts.Words():
            return type(part), part.width, part.is_strong
        case parts.Section():
            return type(part), str(part.title)
        case parts.Keys() | parts.Menu():
            return type(part)
        case parts.Remark() | parts.Prose() | parts.Breakdown() | parts.Divider():
            return type(part)
        case _:
            assert_never(part)


class PartList:
    """Keeps the widgets at the end of a layout in line with a list of parts."""

    def __init__(self, layout: QBoxLayout | Flow, draw: Callable[[Any], Drawn]) -> None:
        self._layout, self._draw = layout, draw
        self._drawn: list[tuple[Hashable, Drawn]] = []

    def show(self, given: Sequence[Part | None]) -> None:
        wanted = [each for each in given if each and each != parts.Remark("")]
        before, unused = self._drawn, list(self._drawn)
        self._drawn = []
        for part in wanted:
            shape = _shape(part)
            index = next((n for n, each in enumerate(unused) if each[0] == shape), None)
            self._drawn.append((shape, self._draw(part)) if index is None else unused.pop(index))
        lost = [n for n, each in enumerate(before) if each[1].widget.hasFocus() and each in unused]
        if self._drawn != before:
            for _, drawn in before:
                self._layout.removeWidget(drawn.widget)
            for _, drawn in unused:
                discard(drawn.widget)
            for _, drawn in self._drawn:
                self._layout.addWidget(drawn.widget)
        for part, (_, drawn) in zip(wanted, self._drawn, strict=True):
            drawn.show(part)
            # Qt would show a new widget only later, after the popover has been measured.
            drawn.widget.show()
        # When a chip is used up, the keyboard goes on with the one that follows it.
        later = (drawn.widget for _, drawn in self._drawn[lost[0] :]) if lost else ()
        if heir := next((each for each in later if each.isEnabled()), None):
            pass_focus(heir)
