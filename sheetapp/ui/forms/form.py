"""Draws any form in the window: in a popover, or as a widget inside something else."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, assert_never

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget
from shiboken6 import isValid

from sheetapp.forms import form as parts
from sheetapp.forms.form import Click, Form, FormContext, FormSource, Input, NewestForm, Part
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.sheet.address import Address
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.forms.entries import BoxesEntry, CounterEntry, ToggleEntry, entry_for
from sheetapp.ui.forms.text_entries import LineEntry, NotesEntry
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.keypad import Keypad
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph, set_tip
from sheetapp.ui.widgets.layouts import Flow, Line, discard, row, stack
from sheetapp.ui.widgets.popover import Popover
from sheetapp.ui.widgets.text_edits import NotesEdit, RecallingBox
from sheetapp.view.sheet.controls import PipsControl, StepperControl
from sheetapp.view.sheet.entries import EntryView

# These follow most edits, and change nothing that a form shows.
_UNHEEDED = Topic.SAVING, Topic.NOTICES, Topic.ATTENTION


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
            client.workspace.perform(click.command)
        if click.opens:
            open_form(client, click.opens, anchor)


class _Drawn(NamedTuple):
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
        case parts.Keys() | parts.Menu():
            return type(part)
        case parts.Remark() | parts.Prose() | parts.Breakdown() | parts.Divider():
            return type(part)
        case _:
            assert_never(part)


class _PartList:
    """Keeps the widgets at the end of a layout in line with a list of parts."""

    def __init__(self, layout: QBoxLayout | Flow, draw: Callable[[Any], _Drawn]) -> None:
        self._layout, self._draw = layout, draw
        self._drawn: list[tuple[Hashable, _Drawn]] = []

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
        super().__init__()
        self.client, self.draft, self._source, self._opener = client, draft, source, opener
        self.form = self._build()
        self.anchor: QWidget = self
        """The widget at which a form that replaces this one opens."""
        self.first_focus: QWidget | None = None
        self._inputs: dict[Address, Input] = {}
        self._keypad: Keypad | None = None
        self._refusal = Paragraph("", "small", "bad")
        body, buttons, below = stack(), row(gap=5), stack()
        stack(body, self._refusal, buttons, below, on=self)
        self._parts, self._below = _PartList(body, self._draw), _PartList(below, self._draw)
        self._buttons = _PartList(buttons, lambda part: self._button(part, is_last_line=True))
        self._show()
        client.on(self._refresh_if_shown, *(each for each in Topic if each not in _UNHEEDED))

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
        return self._inputs[view.address]

    def preview(self, address: Address, value: Any) -> None:
        """A form has no derived numbers to preview a value on."""

    def click(self, click: Click, anchor: QWidget) -> None:
        self._refusal.show_text("")
        try:
            if click.command:
                self.client.workspace.perform(click.command)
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
        is_digit = bool(event.text()) and event.text() in "0123456789-"
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.form.default:
            if not event.isAutoRepeat():
                self.click(self.form.default, self)
        elif is_digit and self._keypad and isValid(self._keypad):
            self._keypad.setFocus()
            self._keypad.display.insert(event.text())
        elif is_digit and self.form.on_digit:
            self.click(self.form.on_digit(event.text()), self)
        else:
            super().keyPressEvent(event)

    def _draw(self, part: Part) -> _Drawn:
        match part:
            case Input():
                return self._input(part)
            case parts.DraftText():
                return self._draft_text(part)
            case parts.DraftNotes():
                return self._draft_notes(part)
            case parts.DraftAmount():
                self.first_focus = self._keypad = keypad = Keypad(part.name, part.signed)
                return _Drawn(keypad, self._follow_draft(keypad.display, part.key))
            case parts.Button():
                button, show = self._button(part)
                if not (part.label and part.outlook is None):
                    return _Drawn(button, show)
                row(button, None, on=(holder := QWidget()))
                return _Drawn(holder, show)
            case parts.Chips():
                heading = [Caps(part.heading)] if part.heading else []
                stack(*heading, flow := Flow(), on=(holder := QWidget()))
                chips = _PartList(flow, self._draw_in_line)
                return _Drawn(holder, lambda now: chips.show(now.buttons))
            case parts.Pill():
                joined_up = _PartList(row(on=(holder := QWidget()), gap=0), self._draw_in_line)
                return _Drawn(holder, lambda now: joined_up.show(now.parts))
            case parts.Keys():
                line = row(on=(holder := QWidget()), gap=4)
                keys = _PartList(line, lambda each: self._button(each, is_last_line=True))
                return _Drawn(holder, lambda now: keys.show(now.buttons))
            case parts.Menu():
                lines = stack(on=(holder := QWidget()), gap=0)
                items = _PartList(lines, lambda each: self._button(each, is_menu_item=True))
                return _Drawn(holder, lambda now: items.show(now.buttons))
            case parts.Row():
                has_box = any(isinstance(each, parts.DraftText) for each in part.parts)
                label = [Label(part.label), *([] if has_box else [None])] if part.label else []
                line = row(*label, on=(holder := QWidget()), gap=4)
                members = _PartList(line, self._draw_in_line)
                return _Drawn(holder, lambda now: members.show(now.parts))
            case parts.Remark():
                words = Paragraph("", "small")
                words.setAccessibleName(str(part.name))
                return _Drawn(words, lambda now: words.show_text(now.text, _colour(now.tone)))
            case parts.Prose():
                prose = Paragraph("")
                policy = prose.sizePolicy()
                policy.setHorizontalStretch(1)
                prose.setSizePolicy(policy)
                return _Drawn(prose, lambda now: prose.show_text(now.text))
            case parts.Breakdown():
                terms = Paragraph("", "small", "quiet")
                return _Drawn(terms, lambda now: terms.show_text(_as_lines(now.lines)))
            case parts.Heading():
                return _Drawn(Paragraph(part.text, "heading"), lambda _: None)
            case parts.Divider():
                return _Drawn(Line(), lambda _: None)
            case _:
                assert_never(part)

    def _draw_in_line(self, part: Part) -> _Drawn:
        return self._button(part) if isinstance(part, parts.Button) else self._draw(part)

    def _draft_text(self, part: parts.DraftText) -> _Drawn:
        box = RecallingBox(part.name, part.placeholder)
        box.setMaxLength(part.max_length)
        if part.is_masked:
            box.setEchoMode(QLineEdit.EchoMode.Password)
        self.first_focus = box if part.has_focus else self.first_focus
        follow = self._follow_draft(box, part.key, part.initial)

        def show(now: parts.DraftText) -> None:
            nonlocal part
            part, box.history = now, now.history
            follow(now)

        if part.enter:
            box.returnPressed.connect(lambda: self.click(part.enter or Click(), box))
        return _Drawn(box, show)

    def _draft_notes(self, part: parts.DraftNotes) -> _Drawn:
        box = NotesEdit(part.name, least=3, most=6)
        # A draft is in no character's history, so the box keeps its own.
        box.setUndoRedoEnabled(True)
        box.history_asked.connect(lambda step: box.undo() if step < 0 else box.redo())
        box.textChanged.connect(lambda: self.click(Click(sets={part.key: box.text()}), box))
        stack(Caps(part.name), box, on=(holder := QWidget()))
        return _Drawn(holder, lambda now: box.show_text(self.draft.get(now.key, now.initial)))

    def _follow_draft(self, box: QLineEdit, key: str, initial: str = "") -> Callable[[Any], None]:
        def show(_: object) -> None:
            if box.text() != (text := self.draft.get(key, initial)):
                with QSignalBlocker(box):
                    box.setText(text)

        box.textChanged.connect(lambda _: self.click(Click(sets={key: box.text()}), box))
        return show

    def _input(self, part: Input) -> _Drawn:
        view, holder = part.view, QWidget()
        entry = (
            CounterEntry(self, view, "small_strong" if self.form.is_compact else "heading")
            if isinstance(view.control, StepperControl | PipsControl)
            else entry_for(self, view, part.accent or self.form.accent, self.form.is_compact)
        )
        if isinstance(entry, CounterEntry):
            entry.keep_room_for("−88")
        label = [Caps(view.label)] if view.labelled and not isinstance(entry, ToggleEntry) else []
        if isinstance(entry, NotesEntry):
            stack(*label, entry, on=holder)
        elif isinstance(entry, LineEntry | BoxesEntry) or not label:
            for each in label:
                each.setMinimumWidth(max(px(70), each.sizeHint().width()))
            row(*label, entry, *([None] if isinstance(entry, ToggleEntry) else []), on=holder)
        else:
            row(*label, None, entry, on=holder)
        if isinstance(entry, LineEntry):
            entry.set_placeholder(part.placeholder)

        def show(now: Input) -> None:
            self._inputs[view.address] = now
            entry.show_view(now.view)

        return _Drawn(holder, show)

    def _button(
        self, part: parts.Button, is_last_line: bool = False, is_menu_item: bool = False
    ) -> _Drawn:
        fills_line = is_last_line or part.outlook is not None
        height = 32 if fills_line else 24 if part.look == "quiet" else 28
        role = "strong" if fills_line and part.look != "flat" else "body"
        if self.form.is_compact:
            fills_line, role = is_last_line, "small_strong" if part.outlook else "small"
            height = 28 if is_last_line else 24
        button = Button(
            part.label,
            repeats=part.repeats,
            icon=part.icon,
            name=part.name,
            height=height,
            role=role,
            wide=fills_line or is_menu_item,
        )
        button.centred = part.outlook is None and not is_menu_item
        button.clicked.connect(lambda: self.click(part.click or Click(), button))

        def show(now: parts.Button) -> None:
            nonlocal part
            part = now
            is_solid = now.is_default or now.is_chosen
            button.restyle("solid" if is_solid else now.look, now.accent or self.form.accent)
            button.present(label=str(now.label), detail=str(now.detail))
            if now.name and now.label:
                button.setAccessibleDescription(str(now.detail or now.label))
            button.setEnabled(now.click is not None)
            set_tip(button, now.name, now.hint)
            if odds := now.outlook:
                detail, chance = str(odds.refusal or odds.formula), str(odds.chance or odds.average)
                button.present(detail=detail, end=chance, muted=bool(odds.refusal))
                if self.form.is_compact:
                    button.present(detail=str(odds.formula)[:20], end=str(odds.chance))
                else:
                    button.present(shares=odds.shares, strip=odds.strip)
                spoken: list[Text] = [f"{detail} {chance}".strip(), joined(", ", odds.verdicts)]
                button.setAccessibleDescription(str(joined(". ", filter(str, spoken))))

        return _Drawn(button, show)


def _colour(tone: str) -> str:
    return "quiet" if tone in ("", "plain") else tone


def _as_lines(lines: Sequence[tuple[Text, Text]]) -> Text:
    return joined("\n", [joined(" ", line) for line in lines])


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
        opened_for = mine.shown, client.game
        subject = (party and party.id) if mine.at_table else (mine.shown and mine.shown.key)
        place = anchor.window().accessibleName(), anchor.accessibleName()
        self._drafts, self._key = client.drafts, (subject, client.game.id, place, source.name)

        def build(context: FormContext) -> Form:
            if (client.mine.shown, client.game) != opened_for:
                raise Problem(tr("That character is no longer open."))
            return source.build(context)

        draft = opener.draft if opener else self._drafts.setdefault(self._key, {})
        self.view = FormView(client, FormSource(source.name, build), draft, opener)
        self.view.anchor = anchor
        self.body.addWidget(self.title)
        self.body.addWidget(self.view)
        self.view.finished.connect(self.close)
        self.view.rebuilt.connect(self._follow_form)
        self._follow_form()
        self.open(self.view.first_focus)
        for box in self.findChildren(QLineEdit) if opener is None else ():
            # Typing must replace a kept draft, and not add digits to it.
            if box is self.focusWidget() and self.view.first_focus:
                box.selectAll()

    def _follow_form(self) -> None:
        form = self.view.form
        self.title.show_text(form.title)
        self.setAccessibleName(str(form.title))
        self._width = px(form.width)
        self.fit()

    def close(self) -> bool:
        self._drafts.pop(self._key, None)
        return super().close()
