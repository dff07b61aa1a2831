"""Editing what a sheet stores: its controls, their amount pads, and suggestions for a text."""

from functools import partial
from typing import Any

from sheetapp.forms.form import (
    Breakdown,
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Input,
    Part,
    Remark,
    chip,
)
from sheetapp.forms.pickers import AmountUse, amount_form, choice_picker
from sheetapp.forms.row_names import row_name
from sheetapp.i18n import Problem, joined, tr
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.fields import NumberField
from sheetapp.model.values.stepping_dice import die_name
from sheetapp.play.commands.characters import HideSecrets
from sheetapp.play.commands.values import AddToValue, ChangeTrack, SetValue, TakePackage, WriteText
from sheetapp.view.sheet.controls import ChoiceControl, GaugeControl, TextControl
from sheetapp.view.sheet.entries import EntryView, entry_view
from sheetapp.view.sheet.figures import figure_view
from sheetapp.view.sheet.gauges import NOW
from sheetapp.view.sheet.sheet import START_AS, track_of
from sheetapp.view.sheet.viewer import ANYONE


def _name(address: Address) -> str:
    key, row, column = address
    return key if row is None else f"{row_name(key, row)}/{column}"


def entry_input(character: int, view: EntryView) -> Input:
    address, control = view.address, view.control

    def put(value: Any) -> Click:
        return Click(SetValue(character, address, value))

    def step(by: int) -> Click:
        return Click(AddToValue(character, address, by, True))

    if isinstance(control, TextControl):
        picker = FormSource(f"texts/{_name(address)}", partial(_suggestions_form, address))
        return Input(
            view,
            put,
            write=partial(WriteText, character, address),
            picker=picker if view.suggestions else None,
            reveal=Click(HideSecrets(character, not view.hidden)) if control.secret else None,
        )
    if isinstance(control, ChoiceControl):
        choices = ((each.key, each.label) for each in control.choices)
        picker = choice_picker(f"choice/{_name(address)}", view.name, choices, view.value, put)
        return Input(view, put, picker=picker)
    if isinstance(control, GaugeControl):
        return _gauge_input(character, view, control)
    return Input(view, put, step, picker=amount_pad(address))


def _gauge_input(character: int, view: EntryView, control: GaugeControl) -> Input:
    address = view.address
    name = f"gauge/{_name(address)}"
    picker = FormSource(name, partial(_gauge_form, name, address))

    def step(by: int) -> Click:
        # More than full takes a higher rating, which no stray click in play may give.
        if by > 0 and control.gauge.is_full:
            return Click(opens=picker)
        return _change_left(character, address, by, True)

    return Input(view, partial(_change_left, character, address), step, picker=picker)


def _change_left(character: int, address: Address, amount: int, relative: bool = False) -> Click:
    return Click(ChangeTrack(character, address.key, amount, relative, address.row, address.column))


def _gauge_form(name: str, address: Address, context: FormContext) -> Form:
    """A stepping die's sizes and its rating, or the keypad and maximum of a row's track."""
    view, character = entry_view(context.sheet, address, ANYONE), context.character
    if not isinstance(control := view.control, GaugeControl):
        raise Problem(tr("That is not on offer."))
    gauge, size, title = control.gauge, control.size, address.name(context.sheet)
    change = partial(_change_left, character, address)
    if not (size and isinstance(size.control, ChoiceControl)):
        uses = [
            AmountUse(tr("Regain"), lambda amount: change(amount, True), "green", is_default=True),
            AmountUse(tr("Lose"), lambda amount: change(-amount, True), "red"),
        ]
        below = [Remark(view.hint), entry_input(character, size) if size else None]
        return amount_form(context, name, joined(" ", [title, view.text]), uses, (), below)
    ratings = [
        Button(
            each.label,
            None if size.frozen else Click(SetValue(character, size.address, each.key)).closing(),
            name=tr("{label}: {value}", label=size.label, value=each.label),
            is_chosen=each.key == size.value,
        )
        for each in size.control.choices
    ]
    steps = enumerate(gauge.sizes[: max(gauge.capacity, gauge.left) + 1])
    sizes = [chip(die_name(sides), change(left), left == gauge.left) for left, sides in steps]
    effects = Breakdown(view.with_effects.lines) if view.with_effects else None
    remark = Remark(size.why_frozen or view.hint)
    return Form(title, [effects, Chips(sizes, NOW), Chips(ratings, size.label), remark], width=320)


def _suggestions_form(address: Address, context: FormContext) -> Form:
    from sheetapp.forms.sheet.suggestions import suggestions_form

    return suggestions_form(address, context)


def _packages_form(context: FormContext) -> Form:
    chips = [
        chip(each.label, Click(TakePackage(context.character, place)), each.taken)
        for place, each in enumerate(context.views.sheet().packages)
    ]
    return Form(START_AS, [Chips(chips)])


PACKAGES = FormSource("packages", _packages_form)


def amount_pad(address: Address, total: str = "") -> FormSource:
    """Gains, loses or sets a number. `total` is the key of a sum to explain above the keypad."""
    name = f"number/{_name(address)}"

    def build(context: FormContext) -> Form:
        sheet, character = context.sheet, context.character
        view, field = entry_view(sheet, address, ANYONE), address.field(sheet)
        assert isinstance(field, NumberField)
        figure = figure_view(sheet, total, ANYONE) if total else view.with_effects
        above = [Breakdown(figure.lines) if figure else None, Remark(view.why_frozen or view.hint)]
        if view.frozen:
            return Form(view.name, above)
        reason = context.text("reason") if view.takes_reason else ""

        def add(amount: int) -> Click:
            return Click(AddToValue(character, address, amount, False, reason))

        def put(value: int | None) -> Click:
            return Click(SetValue(character, address, value, reason))

        # The journal notes what comes and goes, such as money. Other numbers are mostly set.
        uses = [
            AmountUse(tr("Gain"), add, "green", is_default=view.takes_reason),
            AmountUse(tr("Lose"), lambda amount: add(-amount), "red"),
            AmountUse(tr("Set"), put, is_default=not view.takes_reason),
        ]
        below: list[Part] = []
        if view.takes_reason:
            below.append(DraftText("reason", tr("Reason"), tr("Why, for the journal (optional)")))
        below.append(Remark(tr("Now {value}", value=joined(" ", [view.value or 0, view.rung]))))
        if field.default is None:
            below.append(Button(tr("Leave unset"), put(None).closing(), "quiet", icon="x"))
        return amount_form(context, name, view.name, uses, above, below, field.minimum < 0)

    return FormSource(name, build)


def track_pad(key: str) -> FormSource:
    """Fills or empties a track by an amount."""
    name = f"track/{key}"

    def build(context: FormContext) -> Form:
        view, character = track_of(context.sheet, key), context.character

        def add(amount: int) -> Click:
            return Click(ChangeTrack(character, key, amount, True))

        fill, empty = view.verbs
        uses = [
            AmountUse(fill, add, "green", is_default=True),
            AmountUse(empty, lambda amount: add(-amount), "red"),
        ]
        state, size = view.state if view.is_alarming else None, view.stored_size
        below = [
            Remark(joined(": ", [state.label, state.meaning]), state.tone) if state else None,
            entry_input(character, size) if size else Breakdown(view.size.lines),
        ]
        return amount_form(context, name, joined(" ", [view.label, view.gauge]), uses, (), below)

    return FormSource(name, build)
