"""Forms that ask for one value: an amount, a number or a choice."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftAmount,
    Form,
    FormContext,
    FormSource,
    Part,
    Remark,
    chip,
    grouped,
    refusal,
)
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.options import Option
from sheetapp.model.values.fields import BadValue, ChoiceField, NumberField, ToggleField
from sheetapp.play.core.command import Command
from sheetapp.structs import replace

_LARGEST = 10**9


class AmountUse(Struct, frozen=True):
    """A button under a keypad."""

    label: Text
    use: Callable[[int], Click]
    accent: str = ""
    is_default: bool = False


def paged(context: FormContext, key: str, asked: str = "") -> tuple[int, Click]:
    """How many pages of a long list are shown, and the click for one more.

    The count is kept with what was `asked` for, so that another search starts from one page.
    """
    count, _, counted = context.text(key).partition(" ")
    pages = int(count[:3]) if count.isdecimal() and counted == asked[:100] else 1
    return pages, Click(sets={key: f"{pages + 1} {asked[:100]}"})


def gain_or_lose(add: Callable[[int], Command]) -> list[AmountUse]:
    return [
        AmountUse(tr("Gain"), lambda amount: Click(add(amount)), "green", is_default=True),
        AmountUse(tr("Lose"), lambda amount: Click(add(-amount)), "red"),
    ]


def amount_key(form_name: str) -> str:
    """The draft key under which the named form keeps its keypad's digits."""
    return f"amount/{form_name}"


def amount_form(
    context: FormContext,
    name: str,
    title: Text,
    uses: Sequence[AmountUse],
    above: Sequence[Part | None] = (),
    below: Sequence[Part | None] = (),
    signed: bool = False,
) -> Form:
    """A keypad, over buttons that each do something with its number."""
    key = amount_key(name)
    field = NumberField(key, tr("Amount"), minimum=-_LARGEST if signed else 0, maximum=_LARGEST)

    def click(use: Callable[[int], Click]) -> Click:
        if not context.text(key).strip(" -"):
            return refusal(tr("Enter a number first."))
        try:
            used = use(int(field.read(context.text(key))))
        except BadValue as error:
            return refusal(joined(": ", [title, error.cause]))
        except Problem as problem:
            return refusal(problem.text)
        return replace(used, sets={**used.sets, key: ""}).closing()

    buttons = [
        Button(each.label, click(each.use), "tint", each.accent, is_default=each.is_default)
        for each in uses
    ]
    return Form(title, [*above, DraftAmount(key, field.label, signed), *below], buttons, width=270)


def number_picker(name: str, option: Option, now: Any, use: Callable[[Any], Click]) -> FormSource:
    """The likely numbers are one click away, and any other is on a keypad."""
    field, pad_name = option.field, f"{name}/other"
    assert isinstance(field, NumberField)
    rungs = {n: word for n, word in field.ladder.rungs if n == field.clamp(n)}
    likely = sorted({*option.offers, *rungs})
    has_chips = bool(likely or field.words)

    def set_to(value: int) -> Click:
        click = use(field.read(value))
        return click.closing() if has_chips else click

    def keypad(context: FormContext) -> Form:
        uses, hint = [AmountUse(tr("Set"), set_to, is_default=True)], [Remark(field.hint)]
        return amount_form(context, pad_name, field.label, uses, hint, signed=field.minimum < 0)

    def open_keypad(typed: str) -> Click:
        return Click(sets={amount_key(pad_name): typed}, opens=FormSource(pad_name, keypad))

    def chips(_: FormContext) -> Form:
        labels = {n: joined(" ", [field.show(n), rungs.get(n, "")]) for n in likely}
        numbers = [chip(label, use(n), n == now) for n, label in labels.items()]
        has_others = len(likely) <= field.maximum - field.minimum
        if has_others:
            numbers.append(Button(tr("Other…"), open_keypad("")))
        words = grouped(
            (option.words_title, chip(label, use(word), word == now))
            for word, label in field.words.items()
        )
        parts: list[Part] = [Remark(field.hint), Chips(numbers), *words]
        return Form(field.label, parts, (), "purple", on_digit=open_keypad if has_others else None)

    return FormSource(name, chips if has_chips else keypad)


def choice_picker(
    name: str,
    title: Text,
    choices: Iterable[tuple[Any, Text]],
    now: Any,
    use: Callable[[Any], Click],
    hint: Text = "",
    accent: str = "",
) -> FormSource:
    listed = list(choices)

    def build(_: FormContext) -> Form:
        chips = [chip(label, use(value), value == now) for value, label in listed]
        return Form(title, [Remark(hint), Chips(chips)], accent=accent)

    return FormSource(name, build)


def pick_option(
    name: str,
    option: Option,
    now: Any,
    use: Callable[[Any], Click],
    choices: Sequence[tuple[Any, Text]] | None = None,
) -> Click:
    """What a click on a roll's option does: it flips a toggle, and asks for any other value."""
    field = option.field
    if choices is None and isinstance(field, ChoiceField):
        choices = [(choice.key, choice.label) for choice in field.choices]
    if choices:
        picker = choice_picker(name, field.label, choices, now, use, field.hint, "purple")
        return Click(opens=picker)
    if isinstance(field, ToggleField):
        # A toggle with no default goes from yes to no to unset.
        return use(None if now is False and field.default is None else not now)
    return Click(opens=number_picker(name, option, now, use))
