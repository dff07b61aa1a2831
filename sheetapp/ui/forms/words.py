"""Draws the few words that stand between a form's controls, or above them."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.forms.form import Section, Words
from sheetapp.ui.forms.part_list import Drawn
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Caps, Label
from sheetapp.ui.widgets.layouts import row


def draw_words(part: Words) -> Drawn:
    label = Label("", "strong" if part.is_strong else "small")
    label.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    # It is as high as a button, so that a wrapping line centres it.
    label.setMinimumSize(px(part.width), px(28))
    if part.is_strong and part.width:
        label.setAlignment(paint.RIGHT)
    usual = "ink" if part.is_strong else "quiet"
    return Drawn(label, lambda now: label.show_text(now.text, now.tone or usual))


def draw_section(part: Section) -> Drawn:
    note = Label("", "small", "quiet")
    row(Caps(part.title), None, note, on=(holder := QWidget()), pad=(0, 6, 0, 0))
    return Drawn(holder, lambda now: note.show_text(now.note))
