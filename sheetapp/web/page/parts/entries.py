"""The controls for a value, on the sheet and in forms."""

from typing import assert_never

from sheetapp.forms.form import Click, Input
from sheetapp.forms.sheet.stored_values import entry_input
from sheetapp.i18n import Text, tr
from sheetapp.view.sheet.controls import (
    BoxesControl,
    ChoiceControl,
    GaugeControl,
    PictureControl,
    PipsControl,
    StepperControl,
    TextControl,
    ToggleControl,
)
from sheetapp.view.sheet.entries import EntryView
from sheetapp.web.page.parts import marks
from sheetapp.web.page.parts.controls import (
    button,
    caps,
    chip,
    chips,
    dice_chips,
    icon,
    icon_button,
    line,
    links,
    portrait,
    remark,
    stepper,
    text_box,
    toggle,
)
from sheetapp.web.page.parts.nodes import BASE, OWN, RUN, TEXT, Child, Node, Tap, node, tap, tap_for


def entry(view: EntryView) -> Node:
    return labelled_control(entry_input(OWN, view))


def labelled_control(edited: Input, enters: Tap | None = None) -> Node:
    """`enters` is what Enter does in a line of text."""
    view = edited.view
    label = caps(view.label) if view.labelled else None
    if isinstance(view.control, TextControl):
        return _text(edited, view.control, label, enters)
    if isinstance(view.control, ToggleControl):
        return control(edited)
    rung = node("small", view.rung) if view.rung and not view.boxes else None
    return node("div.line.wraps", label, rung, control(edited))


def control(edited: Input, with_number: bool = True) -> Node:
    view, picker = edited.view, tap(opens=edited.picker)

    def unless_frozen(click: Click) -> Tap | None:
        return None if view.frozen else tap_for(click)

    use = None if view.frozen else edited.set
    match kind := view.control:
        case TextControl():
            return _text(edited, kind, None, None)
        case BoxesControl(boxes):
            scale = marks.Scale(view.name, view.value, boxes.low, boxes.high, boxes.reading, use)
            if not boxes.is_clock and (boxes.per_box == 1 or view.frozen):
                return marks.boxes(scale, boxes)
            steps = stepper(view.name, boxes.gauge, scale.step(-1), scale.step(1), picker)
            return node("div.line.wraps", marks.boxes(scale, boxes), steps)
        case PipsControl(low, count):
            value = view.value or 0
            scale = marks.Scale(view.name, value, low, max(count, value), view.text, use)
            if not with_number:
                return marks.pips(scale, "pips")
            number = button("number", picker, view.total_text, aria_label=_name(view))
            return line(marks.pips(scale, "pips"), number)
        case StepperControl():
            less, more = (edited.step and unless_frozen(edited.step(by)) for by in (-1, 1))
            return stepper(view.name, view.total_text, less, more, picker)
        case GaugeControl(gauge):
            less, more = (edited.step and tap_for(edited.step(by)) for by in (-1, 1))
            left, capacity = gauge.figures
            return stepper(
                view.name, view.text, less, more, picker, (left, node("small", capacity))
            )
        case ToggleControl():
            flip = unless_frozen(edited.set(not view.value))
            return toggle(view.label, bool(view.value), flip, title=view.hint, aria_label=view.name)
        case ChoiceControl(choices) if kind.fits_segments:
            segments = (
                chip(c.short or c.label, unless_frozen(edited.set(c.key)), c.key == view.value)
                for c in choices
            )
            return chips(*segments, role="group", aria_label=view.name)
        case ChoiceControl():
            opens = None if view.frozen else picker
            return button("outline", opens, view.text, icon("chevron-down"), aria_label=_name(view))
        case PictureControl():
            return portrait(view.value, "user")
        case _:
            assert_never(kind)


def _name(view: EntryView) -> Text:
    return tr("{label}: {value}", label=view.name, value=view.total_text)


def _text(edited: Input, kind: TextControl, label: Child, enters: Tap | None) -> Node:
    view = edited.view
    write = tap(edited.write(TEXT, RUN, BASE)) if edited.write and not view.frozen else None
    key = view.address.column or view.address.key
    box = text_box(
        key,
        view.name,
        view.value,
        write,
        kind.multiline or kind.secret,
        placeholder=view.prompt or edited.placeholder or ("" if label or kind.grows else view.name),
        maxlength=kind.max_length,
        rows=1 if kind.grows else None,
        one_line=(kind.secret and not kind.multiline) or None,
        enters=None if kind.multiline else enters,
    )
    suggest = eye = None
    if edited.picker and not view.frozen:
        picture = "plus" if kind.multiline else "chevron-down"
        suggest = icon_button(picture, view.suggestions_label, tap(opens=edited.picker))
    if edited.reveal:
        picture = "eye-off" if view.hidden else "eye"
        eye = icon_button(picture, view.reveal_label, tap_for(edited.reveal))
    below = links(view.value), dice_chips(view.value) if kind.multiline else None
    problem = remark(view.problem, "bad")
    # The key keeps the box, with its focus and its unsent text, when another is added above it.
    return node("div.text", label, line(box, suggest, eye), problem, *below, key=key)
