"""Chooses the widget for each part of a form."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, assert_never

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.forms import form as parts
from sheetapp.forms.form import Input, Part
from sheetapp.i18n import Text, joined
from sheetapp.ui.forms.buttons import draw_button, draw_wide_button
from sheetapp.ui.forms.die_button import draw_die_button
from sheetapp.ui.forms.drafts import draw_amount, draw_notes, draw_text
from sheetapp.ui.forms.entries import AnyEntry, BoxesEntry, CounterEntry, ToggleEntry, entry_for
from sheetapp.ui.forms.formula_box import draw_formula_box
from sheetapp.ui.forms.part_list import Drawn, PartList
from sheetapp.ui.forms.problem_note import Problems
from sheetapp.ui.forms.search_result import draw_search_result
from sheetapp.ui.forms.text_entries import LineEntry, NotesEntry
from sheetapp.ui.forms.words import draw_section, draw_words
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph
from sheetapp.ui.widgets.layouts import Flow, Line, row, stack
from sheetapp.ui.widgets.text_edits import LineEdit
from sheetapp.view.sheet.controls import PipsControl, StepperControl

if TYPE_CHECKING:
    from sheetapp.ui.forms.form import FormView

_BOX_PADDING = 20


def draw(host: FormView, part: Part) -> Drawn:
    in_line = partial(_draw_in_line, host)
    match part:
        case Input(formula=parts.FormulaHelp() as formula):
            return draw_formula_box(host, part, formula)
        case Input():
            return _draw_input(host, part)
        case parts.DraftText():
            return draw_text(host, part)
        case parts.DraftNotes():
            return draw_notes(host, part)
        case parts.DraftAmount():
            return draw_amount(host, part)
        case parts.Button():
            button, show = draw_button(host, part)
            if not (part.label and part.outlook is None):
                return Drawn(button, show)
            row(button, None, on=(holder := QWidget()))
            return Drawn(holder, show)
        case parts.WideButton():
            return draw_wide_button(part, host.click)
        case parts.SearchResult():
            return draw_search_result(host, part)
        case parts.DieButton():
            return draw_die_button(host, part)
        case parts.Chips():
            heading = [Caps(part.heading)] if part.heading else []
            stack(*heading, flow := Flow(), on=(holder := QWidget()))
            chips = PartList(flow, in_line)
            return Drawn(holder, lambda now: chips.show(now.buttons))
        case parts.Pill():
            joined_up = PartList(row(on=(holder := QWidget()), gap=0), in_line)
            return Drawn(holder, lambda now: joined_up.show(now.parts))
        case parts.Keys(wraps=True):
            rows = PartList(stack(on=(holder := QWidget()), gap=4), partial(draw, host))
            return Drawn(holder, lambda now: rows.show(_in_lines(now.buttons)))
        case parts.Keys():
            line = row(on=(holder := QWidget()), gap=4)
            keys = PartList(line, partial(draw_button, host, is_last_line=True))
            return Drawn(holder, lambda now: keys.show(now.buttons))
        case parts.Menu():
            lines = stack(on=(holder := QWidget()), gap=0)
            items = PartList(lines, partial(draw_button, host, is_menu_item=True))
            return Drawn(holder, lambda now: items.show(now.buttons))
        case parts.Row():
            has_box = any(isinstance(each, parts.DraftText) for each in part.parts)
            label = [Label(part.label), *([] if has_box else [None])] if part.label else []
            line = row(*label, on=(holder := QWidget()), gap=4)
            if not (
                part.label
                or any(isinstance(each, parts.Remark | parts.Prose) for each in part.parts)
            ):
                line.setAlignment(Qt.AlignmentFlag.AlignLeft)
            members = PartList(line, in_line)
            return Drawn(holder, lambda now: members.show(now.parts))
        case parts.Remark():
            words = Paragraph("", "small")
            words.setAccessibleName(str(part.name))
            return Drawn(words, lambda now: words.show_text(now.text, _colour(now.tone)))
        case parts.Prose():
            prose = Paragraph("")
            policy = prose.sizePolicy()
            policy.setHorizontalStretch(1)
            prose.setSizePolicy(policy)
            return Drawn(prose, lambda now: prose.show_text(now.text))
        case parts.Breakdown():
            terms = Paragraph("", "small", "quiet")
            return Drawn(terms, lambda now: terms.show_text(_as_lines(now.lines)))
        case parts.Heading():
            return Drawn(Paragraph(part.text, "heading"), lambda _: None)
        case parts.Words():
            return draw_words(part)
        case parts.Section():
            return draw_section(part)
        case parts.Divider():
            return Drawn(Line(), lambda _: None)
        case _:
            assert_never(part)


def _draw_in_line(host: FormView, part: Part) -> Drawn:
    return draw_button(host, part) if isinstance(part, parts.Button) else draw(host, part)


def _in_lines(keys: Sequence[parts.Button]) -> list[parts.Keys]:
    across = ceil(len(keys) / (1 if len(keys) <= 8 else 2 if len(keys) <= 14 else 3))
    return [parts.Keys(keys[start : start + across]) for start in range(0, len(keys), across)]


def _draw_input(host: FormView, part: Input) -> Drawn:
    view, holder = part.view, QWidget()
    entry: AnyEntry
    if part.box_width is not None:
        entry = LineEntry(host, view, LineEdit(view.name, "boxed", "body"))
        if not part.box_width:
            holder.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    elif isinstance(view.control, StepperControl | PipsControl):
        entry = CounterEntry(host, view, "small_strong" if host.form.is_compact else "heading")
    else:
        entry = entry_for(host, view, part.accent or host.form.accent, host.form.is_compact)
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

    problems = Problems(host, entry)

    def show(now: Input) -> None:
        host.inputs[view.address] = now
        if part.box_width is None:
            entry.show_view(now.view)
            return
        if now.box_width:
            placeholder = text_width("body", str(now.placeholder)) + px(_BOX_PADDING)
            holder.setFixedWidth(max(px(now.box_width), placeholder))
        entry.show_view(now.view._replace(problem=""))
        (entry.focusProxy() or entry).setAccessibleDescription(str(now.view.problem))
        problems.show(now.view.problem)

    return Drawn(holder, show)


def _colour(tone: str) -> str:
    return "quiet" if tone in ("", "plain") else tone


def _as_lines(lines: Sequence[tuple[Text, Text]]) -> Text:
    return joined("\n", [joined(" ", line) for line in lines])
