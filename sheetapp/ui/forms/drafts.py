"""Draws the boxes whose texts a form keeps in its draft."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QWidget

from sheetapp.forms import form as parts
from sheetapp.forms.form import Click
from sheetapp.ui.forms.part_list import Drawn
from sheetapp.ui.widgets.keypad import Keypad
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import stack
from sheetapp.ui.widgets.text_edits import NotesEdit, RecallingBox

if TYPE_CHECKING:
    from sheetapp.ui.forms.form import FormView


def draw_text(host: FormView, part: parts.DraftText) -> Drawn:
    box = RecallingBox(part.name, part.placeholder)
    box.setMaxLength(part.max_length)
    if part.is_masked:
        box.setEchoMode(QLineEdit.EchoMode.Password)
    host.first_focus = box if part.has_focus else host.first_focus
    follow = _follow_draft(host, box, part.key, part.initial)

    def show(now: parts.DraftText) -> None:
        nonlocal part
        part, box.history = now, now.history
        follow(now)

    if part.enter:
        box.returnPressed.connect(lambda: host.click(part.enter or Click(), box))
    return Drawn(box, show)


def draw_notes(host: FormView, part: parts.DraftNotes) -> Drawn:
    box = NotesEdit(part.name, least=3, most=6)
    box.setProperty("look", "boxed")
    # A draft is in no character's history, so the box keeps its own.
    box.setUndoRedoEnabled(True)
    box.history_asked.connect(lambda step: box.undo() if step < 0 else box.redo())
    box.textChanged.connect(lambda: host.click(Click(sets={part.key: box.text()}), box))
    stack(Caps(part.name), box, on=(holder := QWidget()))
    return Drawn(holder, lambda now: box.show_text(host.draft.get(now.key, now.initial)))


def draw_amount(host: FormView, part: parts.DraftAmount) -> Drawn:
    host.first_focus = host.keypad = keypad = Keypad(part.name, part.signed)
    return Drawn(keypad, _follow_draft(host, keypad.display, part.key))


def _follow_draft(
    host: FormView, box: QLineEdit, key: str, initial: str = ""
) -> Callable[[Any], None]:
    def show(_: object) -> None:
        if box.text() != (text := host.draft.get(key, initial)):
            with QSignalBlocker(box):
                box.setText(text)

    box.textChanged.connect(lambda _: host.click(Click(sets={key: box.text()}), box))
    return show
