"""The chips of a sheet's effects and counters."""

from collections.abc import Iterator
from functools import partial

from sheetapp.forms.sheet.extras import counter_form, effect_form
from sheetapp.forms.sheet.extras_buttons import extras_buttons
from sheetapp.i18n import joined
from sheetapp.model.values.counters import Counter
from sheetapp.play.commands.counters import AddToCounter
from sheetapp.play.commands.effects import SwitchEffect
from sheetapp.view.sheet.controls import step_names
from sheetapp.view.sheet.extras import EffectView
from sheetapp.view.sheet.sheet import SheetView
from sheetapp.web.page.parts.controls import button, icon, icon_button
from sheetapp.web.page.parts.nodes import OWN, Node, node, tap, tap_for


def extras_chips(view: SheetView) -> Iterator[Node]:
    extras = view.extras
    if defence := extras.defence:
        end = tap(SwitchEffect(OWN, defence.effect.address, False))
        yield button("chip", end, icon("shield"), defence.title, icon("x"), title=defence.summary)
    yield from map(_effect_chip, extras.effects)
    yield from map(_counter_chip, extras.counters)
    for key, each in extras_buttons(OWN, extras, view.is_locked).items():
        action = tap_for(each.click) if each.click else None
        yield button("chip", action, icon(each.icon), each.label, aria_label=each.name, key=key)


def _effect_chip(view: EffectView) -> Node:
    effect, editor = view.effect, effect_form(view.effect.address)
    rounds = f"({effect.rounds_left})" if effect.ends == "rounds" else ""
    return node(
        "span.pill" + ".off" * (not effect.on),
        button(
            "flat",
            tap(SwitchEffect(OWN, effect.address, not effect.on)),
            joined(" ", [effect.name, view.amount, rounds]),
            aria_pressed=effect.on,
            title=view.summary,
        ),
        icon_button("ellipsis", view.edit_label, tap(opens=editor)),
        key=editor.name,
        data_accent=view.accent,
    )


def _counter_chip(counter: Counter) -> Node:
    add, editor = partial(AddToCounter, OWN, counter.id), counter_form(counter.id)
    less, more = step_names(counter.name)
    return node(
        "span.pill",
        icon_button("minus", less, tap(add(-1)), repeats=True),
        button("flat", tap(opens=editor), joined(" ", [counter.name, counter.text])),
        icon_button("plus", more, tap(add(1)), repeats=True),
        key=editor.name,
        data_accent="red" if counter.problems else "",
    )
