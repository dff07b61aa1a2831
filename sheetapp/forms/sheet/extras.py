"""Adding and editing a character's effects and counters. Each edit is stored at once."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Heading,
    Input,
    NewestForm,
    Part,
    Remark,
    Row,
    chip,
    editor_buttons,
)
from sheetapp.forms.inputs import text_input, value_input
from sheetapp.forms.pickers import amount_form, gain_or_lose
from sheetapp.forms.row_names import row_name
from sheetapp.forms.sheet.bonuses import bonus_parts
from sheetapp.i18n import Text, tr
from sheetapp.model.effects.effect import ENDS, ROUNDS, EffectAddress
from sheetapp.model.values.counters import MAXIMUM, REFILLS, VALUE
from sheetapp.model.values.fields import Field, Suggestion, Values, in_words
from sheetapp.model.values.records import RECORD_NAME, record_of, text_of
from sheetapp.play.commands.counters import (
    AddCounter,
    AddToCounter,
    ChangeCounter,
    RemoveCounter,
    find_counter,
)
from sheetapp.play.commands.effects import (
    AddEffect,
    ChangeEffect,
    RemoveEffect,
    find_effect,
)
from sheetapp.play.core.command import Command
from sheetapp.view.sheet.effect_suggestions import COUNTERS, EFFECTS


def add_form(context: FormContext) -> Form:
    def chips(
        add: Callable[[int, Values], Command],
        ready: Iterable[Suggestion],
        own: Text,
        editor: NewestForm,
    ) -> Chips:
        blank = Button(own, Click(add(context.character, {}), closes=1, opens=editor), "solid")
        clicks = (
            (each.label, Click(add(context.character, in_words(each.values)))) for each in ready
        )
        return Chips([blank, *(chip(label, click) for label, click in clicks)])

    new_effect = NewestForm("$effects#", _last_effect)
    new_counter = NewestForm("$counters#", lambda now: counter_form(now.sheet.counters[-1].id))
    parts: list[Part] = [
        Heading(tr("Effects")),
        Remark(tr("A ring, a blessing, a poison. It can add to numbers and rolls.")),
        chips(AddEffect, EFFECTS, tr("Your own effect…"), new_effect),
        Heading(tr("Counters")),
        Remark(tr("Anything that you keep count of.")),
        chips(AddCounter, COUNTERS, tr("Your own counter…"), new_counter),
    ]
    return Form(tr("Add an effect or a counter"), parts, width=400)


def _last_effect(context: FormContext) -> FormSource:
    return effect_form([e.address for e in context.sheet.effects if not e.address.rows][-1])


def _name_input(record: Values, change: Callable[..., Command], prompt: Text) -> Input:
    """Edits the stored name. The name that is shown elsewhere is shortened and trimmed."""
    key, stored = RECORD_NAME.key, text_of(record, RECORD_NAME.key)
    return text_input(RECORD_NAME, stored, lambda new, *rest: change({key: new}, *rest), prompt)


def _setting(
    change: Callable[..., Command], field: Field, value: Any, label: Text | None = None
) -> Input:
    return value_input(field, value, lambda new: Click(change({field.key: new})), label)


def effect_form(address: EffectAddress) -> FormSource:
    def build(context: FormContext) -> Form:
        effect = find_effect(context.sheet, address)
        change = partial(ChangeEffect, context.character, address)
        if address.rows:
            # A row's effect has the row's name, which is edited in the row.
            name = text_input(RECORD_NAME, str(effect.name), None)
        else:
            record = record_of(context.sheet.character, "effects", address.record)
            name = _name_input(record, change, tr("Name of the effect"))
        # The bonuses' problems come last, and are shown in the bonuses' own lines.
        problems = effect.problems[: len(effect.problems) - len(effect.unusable)]
        endings = [
            Button(
                each.label, Click(change({ENDS.key: each.key})), is_chosen=each.key == effect.ends
            )
            for each in ENDS.choices
        ]
        parts = [
            name,
            *(Remark(each, "bad") for each in problems),
            *bonus_parts(context, address, tr("Add to a number or a roll")),
            Chips(endings, ENDS.label),
            _setting(change, ROUNDS, effect.rounds_left) if effect.ends == "rounds" else None,
        ]
        buttons = editor_buttons(RemoveEffect(context.character, address))
        return Form(tr("Effect"), parts, buttons, width=320)

    return FormSource(row_name(address.rows or "$effects", address.record), build)


def counter_form(counter_id: int) -> FormSource:
    def keypad(context: FormContext) -> Form:
        uses = gain_or_lose(partial(AddToCounter, context.character, counter_id))
        return amount_form(context, "gain", find_counter(context.sheet, counter_id).name, uses)

    def build(context: FormContext) -> Form:
        counter = find_counter(context.sheet, counter_id)
        change = partial(ChangeCounter, context.character, counter_id)
        record = record_of(context.sheet.character, "counters", counter_id)
        ask = Click(opens=FormSource("gain", keypad))
        adjust = Button("", ask, "quiet", icon="diff", name=tr("Gain or lose"))
        unset = Click(change({MAXIMUM.key: None}))
        no_maximum = Button("", unset, "quiet", icon="x", name=tr("No maximum"))
        has_maximum = counter.maximum is not None
        maximum = _setting(change, MAXIMUM, counter.maximum, "")
        parts: list[Part | None] = [
            _name_input(record, change, tr("Name of the counter")),
            *(Remark(each, "bad") for each in counter.problems),
            Row([adjust, _setting(change, VALUE, counter.value, "")], VALUE.label),
            Row([no_maximum if has_maximum else None, maximum], MAXIMUM.label),
            _setting(change, REFILLS, counter.refills) if has_maximum else None,
        ]
        buttons = editor_buttons(RemoveCounter(context.character, counter_id))
        return Form(tr("Counter"), parts, buttons, width=320)

    return FormSource(row_name("$counters", counter_id), build)
