"""Editors for stored values."""

from collections.abc import Iterator
from functools import partial

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.fields import ChoiceField, NumberField, TextField, ToggleField, same_name
from sheetapp.play.commands.characters import HideSecrets
from sheetapp.play.commands.values import AddToValue, SetValue, WriteText
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.figures import FigureView
from sheetapp.web.page import marks
from sheetapp.web.page.amounts import AMOUNT, LESS_AMOUNT, Choice, amount_form, choice_dialog
from sheetapp.web.page.controls import (
    button,
    caps,
    chip,
    chips,
    icon,
    icon_button,
    line,
    links,
    remark,
    scrap_box,
    stepper,
    text_box,
    toggle,
)
from sheetapp.web.page.figures import sum_lines
from sheetapp.web.page.landmarks import row_name
from sheetapp.web.page.nodes import (
    BASE,
    OWN,
    RUN,
    TEXT,
    Child,
    Dialog,
    Node,
    Tap,
    node,
    tap,
    typed,
)
from sheetapp.web.page.screen import Screen

_MOST_SEGMENTS = 4
_REASON = ".reason"


def _name(view: EntryView) -> str:
    key, row, column = view.address
    return key if row is None else f"{row_name(key, row)}/{column}"


def entry(screen: Screen, view: EntryView) -> Node:
    """With its label, where it has one."""
    label = caps(view.label) if view.labelled else None
    if isinstance(view.field, TextField):
        return _text(view, view.field, label)
    if isinstance(view.field, ToggleField):
        return editor(screen, view)
    rung = node("small", view.rung) if view.rung and not view.boxes else None
    return node("div.line.wraps", label, rung, editor(screen, view))


def editor(screen: Screen, view: EntryView, with_number: bool = True) -> Node:
    field, put = view.field, partial(SetValue, OWN, view.address)
    use = None if view.frozen else put
    if boxes := view.boxes:
        scale = marks.Scale(field.label, view.value, boxes.low, boxes.high, boxes.reading, use)
        if not boxes.is_clock and (boxes.per_box == 1 or view.frozen):
            return marks.boxes(scale, boxes)
        steps = stepper(
            field.label, boxes.gauge, scale.step(-1), scale.step(1), ask_number(screen, view)
        )
        return node("div.line.wraps", marks.boxes(scale, boxes), steps)
    match field:
        case TextField():
            return _text(view, field, None)
        case NumberField(pips=usual) if usual:
            low, high = max(0, field.minimum), max(usual, view.value or 0)
            scale = marks.Scale(field.label, view.value or 0, low, high, view.text, use)
            if not with_number:
                return marks.pips(scale, "pips")
            return line(marks.pips(scale, "pips"), _number(screen, view))
        case NumberField():
            less, more = (
                None if view.frozen else tap(AddToValue(OWN, view.address, by, True))
                for by in (-1, 1)
            )
            return stepper(field.label, _shown(view), less, more, ask_number(screen, view))
        case ToggleField():
            flip = None if view.frozen else tap(put(not view.value))
            return toggle(
                view.label, bool(view.value), flip, title=field.hint, aria_label=field.label
            )
        case ChoiceField():
            return _choice(view, field)
    raise TypeError(type(field))


def _shown(view: EntryView) -> Text:
    return view.with_effects.text if view.with_effects else view.text or "–"


def _number(screen: Screen, view: EntryView) -> Node:
    name = tr("{label}: {value}", label=view.field.label, value=_shown(view))
    return button("number", ask_number(screen, view), _shown(view), aria_label=name)


def ask_number(screen: Screen, view: EntryView, total: FigureView | None = None) -> Tap:
    field, address, total = view.field, view.address, total or view.with_effects
    assert isinstance(field, NumberField)

    def draw() -> Iterator[Child]:
        yield sum_lines(total) if total else None
        yield remark(view.why_frozen or field.hint)
        if view.frozen:
            return
        reason, box = "", None
        if view.takes_reason:
            why = tr("Why, for the journal (optional)")
            reason, box = typed(_REASON), scrap_box(screen, _REASON, tr("Reason"), placeholder=why)
        choices: list[Choice] = [
            (tr("Gain"), "green", AddToValue(OWN, address, AMOUNT, False, reason)),
            (tr("Lose"), "red", AddToValue(OWN, address, LESS_AMOUNT, False, reason)),
            (tr("Set"), "", SetValue(OWN, address, AMOUNT, reason)),
        ]
        now = remark(tr("Now {value}", value=joined(" ", [view.value or 0, view.rung])))
        yield from amount_form(
            screen, choices, box, now, signed=field.minimum < 0, focused=not total
        )
        if field.default is None:
            unset = tap(SetValue(OWN, address, None), closes=1)
            yield button("quiet", unset, icon("x"), tr("Leave unset"))

    return tap(opens=Dialog(f"number/{_name(view)}", field.label, draw))


def _choice(view: EntryView, field: ChoiceField) -> Node:
    put = partial(SetValue, OWN, view.address)
    if len(field.choices) <= _MOST_SEGMENTS:
        segments = (
            chip(c.short or c.label, None if view.frozen else tap(put(c.key)), c.key == view.value)
            for c in field.choices
        )
        return chips(*segments, role="group", aria_label=field.label)
    choices = ((each.key, each.label) for each in field.choices)
    dialog = choice_dialog(f"choice/{_name(view)}", field.label, choices, view.value, put)
    return button(
        "outline",
        None if view.frozen else tap(opens=dialog),
        view.text,
        icon("chevron-down"),
        aria_label=tr("{label}: {value}", label=field.label, value=view.text),
    )


def _text(view: EntryView, field: TextField, label: Child) -> Node:
    write = None if view.frozen else tap(WriteText(OWN, view.address, TEXT, RUN, BASE))
    prompt = "" if label or field.grows else field.label
    prompt = tr("Write here") if field.multiline and not field.grows else prompt
    box = text_box(
        view.field.key,
        field.label,
        view.value,
        write,
        field.multiline or field.secret,
        placeholder=tr("Hidden") if view.hidden else prompt,
        maxlength=field.max_length,
        rows=1 if field.grows else None,
        one_line=(field.secret and not field.multiline) or None,
    )
    suggest = eye = None
    if view.suggestions and not view.frozen:
        name = tr("Suggestions for {field}", field=field.label)
        dialog = Dialog(f"texts/{_name(view)}", field.label, partial(_suggestions, view, field))
        suggest = icon_button(
            "plus" if field.multiline else "chevron-down", name, tap(opens=dialog)
        )
    if field.secret:
        name = tr("Show the secret") if view.hidden else tr("Hide the secret")
        flip = tap(HideSecrets(OWN, not view.hidden))
        eye = icon_button("eye-off" if view.hidden else "eye", name, flip)
    return node(
        "div.text", label, line(box, suggest, eye), remark(view.problem, "bad"), links(view.value)
    )


def _suggestions(view: EntryView, field: TextField) -> Iterator[Child]:
    now = view.value
    lead = now.rstrip() + "\n" if field.multiline and now.strip() else ""

    def offer(label: Text, text: str, is_current: bool = False) -> Node:
        write = WriteText(OWN, view.address, text[: field.max_length], None, now)
        return chip(label, tap(write, closes=1), is_current)

    offers = [offer(each, lead + each, same_name(each, now)) for each in map(str, view.suggestions)]
    yield remark(field.hint)
    yield chips(*offers, None if field.multiline or not now else offer(tr("None"), ""))
