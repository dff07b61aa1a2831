"""Asking for a number, or for the value of a roll's option."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.options import Option
from sheetapp.model.values.fields import ChoiceField, NumberField, ToggleField
from sheetapp.play.core.command import Command
from sheetapp.web.page.controls import (
    button,
    chip,
    chips,
    grouped,
    line,
    remark,
    scrap_box,
    stepper,
)
from sheetapp.web.page.nodes import Child, Dialog, Node, Tap, node, tap, typed_number
from sheetapp.web.page.screen import Screen

_NAME = ".amount"
AMOUNT, LESS_AMOUNT = typed_number(_NAME), typed_number(_NAME, -1)
Choice: TypeAlias = tuple[Text, str, Command]
"""A label, an accent, and what it does with the amount."""


def typed_amount(screen: Screen) -> str:
    return screen.text(_NAME).strip()


def amount_form(
    screen: Screen,
    choices: Sequence[Choice],
    *between: Child,
    signed: bool = False,
    focused: bool = True,
    closes: int = 1,
) -> Iterator[Child]:
    """Enter takes the first choice."""
    taps = [tap(command, closes=closes, sets={_NAME: ""}) for _, _, command in choices]
    box = scrap_box(
        screen,
        _NAME,
        tr("Amount"),
        placeholder=tr("Amount"),
        inputmode="numeric",
        maxlength=9,
        enters=taps[0],
        autofocus=focused or None,
    )
    # A phone's keys for numbers have no minus.
    now = typed_amount(screen)
    negate = tap(sets={_NAME: now[1:] if now.startswith("-") else f"-{now}"})
    sign = button("outline", negate, "±", aria_label=tr("Change the sign"), repeats=True)
    yield node("div.amount", box, sign if signed else None)
    yield from between
    buttons = (
        button("tint", action, label, data_accent=accent)
        for (label, accent, _), action in zip(choices, taps, strict=True)
    )
    yield node("div.choices", *buttons)


def number_dialog(
    screen: Screen, name: str, option: Option, now: Any, use: Callable[[Any], Command]
) -> Dialog:
    field = option.field
    assert isinstance(field, NumberField)

    def draw() -> Iterator[Child]:
        rungs = {n: word for n, word in field.ladder.rungs if n == field.clamp(n)}
        likely = sorted({*option.offers, *rungs})
        labels: list[tuple[Text, Any, Text]]
        labels = [("", n, joined(" ", [field.show(n), rungs.get(n, "")])) for n in likely]
        labels += [(option.words_title, word, label) for word, label in field.words.items()]
        yield remark(field.hint)
        yield from grouped(
            (heading, chip(label, tap(use(value), closes=1), value == now))
            for heading, value, label in labels
        )
        if len(likely) <= field.maximum - field.minimum:
            choice = tr("Set"), "", use(AMOUNT)
            yield from amount_form(screen, [choice], signed=field.minimum < 0, focused=not likely)

    return Dialog(name, field.label, draw, "purple")


def choice_dialog(
    name: str,
    title: Text,
    choices: Iterable[tuple[Any, Text]],
    now: Any,
    use: Callable[[Any], Command],
    hint: Text = "",
) -> Dialog:
    listed = list(choices)

    def draw() -> Iterator[Child]:
        yield remark(hint)
        yield chips(*(chip(label, tap(use(key), closes=1), key == now) for key, label in listed))

    return Dialog(name, title, draw)


def pick_option(
    screen: Screen,
    name: str,
    option: Option,
    now: Any,
    use: Callable[[Any], Command],
    choices: Sequence[tuple[Any, Text]] | None = None,
) -> Tap:
    field = option.field
    if choices is None and isinstance(field, ChoiceField):
        choices = [(choice.key, choice.label) for choice in field.choices]
    if choices:
        return tap(opens=choice_dialog(name, field.label, choices, now, use, field.hint))
    if isinstance(field, ToggleField):
        # One with no default of its own goes yes, no, unset.
        return tap(use(None if now is False and field.default is None else not now))
    return tap(opens=number_dialog(screen, name, option, now, use))


def number_stepper(
    screen: Screen,
    name: str,
    field: NumberField,
    value: int | None,
    use: Callable[[Any], Command],
    label: Text = "",
) -> Node:
    less, more = (tap(use(field.clamp((value or 0) + by))) for by in (-1, 1))
    ask = tap(opens=number_dialog(screen, name, Option(field), None, use))
    return stepper(label or field.label, field.show(value) or "–", less, more, ask)


def labelled(label: Text, *controls: Child) -> Node:
    return line(node("span.label", label), *controls)
