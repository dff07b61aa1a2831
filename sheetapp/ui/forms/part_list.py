"""Keeps widgets in line with a form's parts, which are made anew at every change."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, assert_never

from PySide6.QtWidgets import QBoxLayout, QWidget

from sheetapp.forms import form as parts
from sheetapp.forms.form import Input, Part
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.layouts import Flow, arrange


class Drawn(NamedTuple):
    widget: QWidget
    show: Callable[[Any], object]
    """Brings the widget in line with a later part of the same shape."""


def _shape(part: Part) -> Hashable:
    """Parts of equal shape can share a widget, which so keeps the focus and the caret."""
    match part:
        case Input(view):
            return view.address, type(view.control), str(view.name), view.labelled, not part.formula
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
        case parts.SearchResult():
            return type(part), part.more is None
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
        self._drawn: dict[Hashable, Drawn] = {}

    def show(self, given: Sequence[Part | None]) -> None:
        before, seen, wanted = self._drawn, Counter[Hashable](), dict[Hashable, Part]()
        for part in (each for each in given if each and each != parts.Remark("")):
            seen[shape := _shape(part)] += 1
            wanted[shape, seen[shape]] = part
        old = {key: each.widget for key, each in before.items()}
        lost = [n for n, key in enumerate(old) if key not in wanted and old[key].hasFocus()]
        self._drawn = {key: before.get(key) or self._draw(part) for key, part in wanted.items()}
        widgets = arrange(self._layout, old, wanted, lambda key: self._drawn[key].widget)
        for part, drawn in zip(wanted.values(), self._drawn.values(), strict=True):
            drawn.show(part)
            # Qt would show a new widget only later, after the popover has been measured.
            drawn.widget.show()
        # When a chip is used up, the keyboard goes on with the one that follows it.
        later = [*widgets.values()][lost[0] :] if lost else ()
        if heir := next(filter(QWidget.isEnabled, later), None):
            pass_focus(heir)
