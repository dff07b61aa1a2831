"""Draws any form in the window: in a popover, or as a widget inside something else."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget
from shiboken6 import isValid

from sheetapp.forms.form import Click, Form, FormContext, FormSource, Input, NewestForm
from sheetapp.i18n import Problem, tr
from sheetapp.model.sheet.address import Address
from sheetapp.ui.client import Client
from sheetapp.ui.forms.buttons import draw_button
from sheetapp.ui.forms.part_list import PartList
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.labels import Paragraph
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.ui.widgets.popover import Popover
from sheetapp.view.sheet.entries import EntryView

if TYPE_CHECKING:
    from sheetapp.ui.widgets.keypad import Keypad


def open_form(
    client: Client, source: FormSource | NewestForm, anchor: QWidget, opener: FormView | None = None
) -> None:
    """A form opened from another form shares the draft of that `opener`."""
    with client.notices.reporting():
        if isinstance(source, NewestForm):
            source = source.find(FormContext(client.session, client.player))
        FormPopover(client, source, anchor, opener)


def run_click(client: Client, click: Click, anchor: QWidget) -> None:
    """For a click outside any form. A refusal becomes a notice."""
    with client.notices.reporting():
        if click.command:
            client.perform(click.command)
        if click.opens:
            open_form(client, click.opens, anchor)


class FormView(QWidget):
    """A form without its title. It is built anew after every change in play or in its draft."""

    rebuilt = Signal()
    finished = Signal()
    """A click has closed the form, or its subject is gone."""

    is_roomy = False

    def __init__(
        self,
        client: Client,
        source: FormSource,
        draft: dict[str, str],
        opener: FormView | None = None,
    ) -> None:
        from sheetapp.ui.forms.parts import draw

        super().__init__()
        self.client, self.draft, self._source, self._opener = client, draft, source, opener
        self.form = self._build()
        self.anchor: QWidget = self
        """The widget at which a form that replaces this one opens."""
        self.first_focus: QWidget | None = None
        self.inputs: dict[Address, Input] = {}
        self.keypad: Keypad | None = None
        self._refusal = Paragraph("", "small", "bad")
        body, buttons, below = stack(), row(gap=5), stack()
        # A refusal comes under the buttons, so that the one just clicked stays under the pointer.
        stack(body, buttons, self._refusal, below, on=self)
        self._parts, self._below = (PartList(each, partial(draw, self)) for each in (body, below))
        self._buttons = PartList(buttons, partial(draw_button, self, is_last_line=True))
        self._show()
        client.on(self._refresh_if_shown, *client.form_topics)

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _build(self) -> Form:
        return self._source.build(FormContext(self.client.session, self.client.player, self.draft))

    def refresh(self) -> None:
        try:
            self.form = self._build()
        except Problem:
            self.finished.emit()
        else:
            self._show()

    def _show(self) -> None:
        self._parts.show(self.form.parts)
        self._buttons.show(self.form.buttons)
        self._below.show(self.form.below)
        self._refusal.setVisible(bool(self._refusal.text()))
        self.rebuilt.emit()

    def input_of(self, view: EntryView) -> Input:
        return self.inputs[view.address]

    def preview(self, address: Address, value: Any) -> None:
        """A form has no derived numbers to preview a value on."""

    def click(self, click: Click, anchor: QWidget) -> None:
        self._refusal.show_text("")
        try:
            if click.command:
                self.client.perform(click.command)
            elif click.call:
                click.call()
        except Problem as problem:
            self._refusal.show_text(problem.text)
            self._show()
            return
        self.draft.update(click.sets)
        top: FormView | None = self
        for _ in range(click.closes):
            if top:
                top.finished.emit()
                anchor, top = top.anchor, top._opener
        remaining = top
        while remaining:
            remaining.refresh()
            remaining = remaining._opener
        if click.opens and isValid(anchor):
            open_form(self.client, click.opens, anchor, top)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        box = self.first_focus
        # A shortcut is for the window. AltGr, which types letters, arrives as Ctrl+Alt on Windows.
        held = event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        typed = "" if held == Qt.KeyboardModifier.ControlModifier else event.text()
        is_digit = bool(typed) and typed in "0123456789-"
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.form.default:
            if not event.isAutoRepeat():
                self.click(self.form.default, self)
        elif is_digit and self.keypad and isValid(self.keypad):
            self.keypad.setFocus()
            self.keypad.display.insert(typed)
        elif is_digit and self.form.on_digit:
            self.click(self.form.on_digit(typed), self)
        elif typed.isalnum() and isinstance(box, QLineEdit) and isValid(box):
            # A click on a chip takes the focus, but typing is still meant for the form's box.
            box.setFocus()
            if not box.isModified():
                box.selectAll()
            box.insert(typed)
        else:
            super().keyPressEvent(event)


class FormPopover(Popover):
    """What is entered is there again when the form is next opened, until it is used or cancelled.

    A click outside it, or a switch to another app, makes Qt close it without calling our `close`.
    So only finishing the form, or Escape, drops the draft.
    """

    def __init__(
        self, client: Client, source: FormSource, anchor: QWidget, opener: FormView | None
    ) -> None:
        super().__init__(anchor)
        mine, party = client.mine, client.session.party
        opened_for = mine.shown, client.game_of_forms
        subject = (party and party.id) if mine.at_table else (mine.shown and mine.shown.key)
        place = anchor.window().accessibleName(), anchor.accessibleName()
        self._drafts, self._key = client.drafts, (subject, client.game.id, place, source.name)

        def build(context: FormContext) -> Form:
            if (client.mine.shown, client.game_of_forms) != opened_for:
                raise Problem(tr("That character is no longer open."))
            return source.build(context)

        shares = opener and not source.has_own_draft
        draft = opener.draft if opener and shares else self._drafts.setdefault(self._key, {})
        self.view = FormView(client, FormSource(source.name, build), draft, opener)
        self.view.anchor = anchor
        self.body.addWidget(self.title)
        self.body.addWidget(self.view)
        # Until a form that has shrunk is resized, its parts stay at the top.
        self.body.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.view.finished.connect(self.close)
        self.view.rebuilt.connect(self._follow_form)
        self._follow_form()
        self.open(self.view.first_focus)
        box = self.focusWidget()
        if isinstance(box, QLineEdit) and self.view.first_focus and not shares:
            # Typing must replace a kept draft, and not add digits to it.
            box.selectAll()

    def _follow_form(self) -> None:
        form = self.view.form
        self.title.show_text(form.title)
        self.title.setHidden(form.is_drop_down)
        self.setAccessibleName(str(form.title))
        self._width = px(form.width)
        self.fit()

    def close(self) -> bool:
        self._drafts.pop(self._key, None)
        return super().close()
