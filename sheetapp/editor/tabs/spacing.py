"""Gives the headings of a tab's form more room than a popover has for them."""

from collections.abc import Iterable

from sheetapp.forms.form import Chips, Form, Part, Section
from sheetapp.i18n import Text


def roomy_form(title: Text, parts: Iterable[Part | None]) -> Form:
    spaced: list[Part | None] = []
    for part in parts:
        if isinstance(part, Chips) and part.heading:
            spaced += Section(part.heading), Chips(part.buttons)
        else:
            spaced.append(part)
    return Form(title, spaced)
