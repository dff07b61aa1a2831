"""Effects and counters."""

from collections.abc import Iterator
from functools import partial

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.effects.effect import BONUS, ENDS, ROUNDS, EffectAddress
from sheetapp.model.values.counters import MAXIMUM, REFILLS, VALUE, Counter
from sheetapp.model.values.fields import Values, in_words
from sheetapp.model.values.records import record_of, text_of
from sheetapp.play.commands.characters import SetLock
from sheetapp.play.commands.counters import AddCounter, AddToCounter, ChangeCounter, RemoveCounter
from sheetapp.play.commands.effects import (
    AddEffect,
    ChangeEffect,
    PassTime,
    RemoveEffect,
    SetBonus,
    SwitchEffect,
)
from sheetapp.play.core.command import Command
from sheetapp.view.sheet import effect_suggestions
from sheetapp.view.sheet.extras import EffectView
from sheetapp.view.sheet.sheet import SheetView
from sheetapp.web.page.amounts import AMOUNT, LESS_AMOUNT, amount_form, labelled, number_stepper
from sheetapp.web.page.controls import (
    button,
    caps,
    chip,
    chips,
    grouped,
    icon,
    icon_button,
    remark,
    text_box,
    toggle,
)
from sheetapp.web.page.landmarks import row_name
from sheetapp.web.page.nodes import BASE, OWN, RUN, TEXT, Child, Dialog, Node, node, tap
from sheetapp.web.page.screen import Screen


def extras_chips(screen: Screen, view: SheetView) -> Iterator[Node]:
    extras = view.extras
    if defence := extras.defence:
        end = tap(SwitchEffect(OWN, defence.effect.address, False))
        yield button("chip", end, icon("shield"), defence.title, icon("x"), title=defence.summary)
    yield from (_effect_chip(screen, each) for each in extras.effects)
    yield from (_counter_chip(screen, each) for each in extras.counters)
    name = tr("Add an effect or a counter")
    label = "" if extras.effects or extras.counters else tr("Effect or counter")
    add = tap(opens=Dialog("extras", name, _offers))
    yield button("chip", add, icon("plus"), label, aria_label=name, key="add")
    if extras.counts_rounds:
        yield button("chip", tap(PassTime(OWN, "round")), icon("step-forward"), tr("Next round"))
    if extras.needs_rest:
        yield button("chip", tap(PassTime(OWN, "rest")), icon("moon"), tr("Rest"))
    if view.is_locked:
        yield button("chip", tap(SetLock(OWN, False)), icon("lock"), tr("Locked"))


def _offers() -> Iterator[Child]:
    kinds = (
        (
            tr("Effects"),
            effect_suggestions.EFFECTS,
            AddEffect,
            tr("Your own effect…"),
            "$effects#*",
        ),
        (
            tr("Counters"),
            effect_suggestions.COUNTERS,
            AddCounter,
            tr("Your own counter…"),
            "$counters#*",
        ),
    )
    for title, offers, add, own, editor in kinds:
        ready = (
            chip(each.label, tap(add(OWN, in_words(each.values)), closes=1)) for each in offers
        )
        yield caps(title)
        yield chips(button("chip.solid", tap(add(OWN, {}), closes=1, opens=editor), own), *ready)


def _effect_chip(screen: Screen, view: EffectView) -> Node:
    effect = view.effect
    name = row_name(effect.address.rows or "$effects", effect.address.record)
    editor = Dialog(name, tr("Effect"), partial(_effect_editor, screen, view))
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
        icon_button("ellipsis", tr("Edit {field}", field=effect.name), tap(opens=editor)),
        key=editor.name,
        data_accent="red" if effect.problems else "teal" if effect.on else "",
    )


def _name_box(record: Values, prompt: Text, write: Command) -> Node:
    """As it is stored. The name that is shown elsewhere has lost the space just typed."""
    return text_box("name", tr("Name"), text_of(record, "name"), tap(write), placeholder=prompt)


def _removal(remove: Command) -> Node:
    return button("quiet", tap(remove, closes=1), icon("trash-2"), tr("Remove"), data_accent="red")


def _effect_editor(screen: Screen, view: EffectView) -> Iterator[Child]:
    effect = view.effect
    change = partial(ChangeEffect, OWN, effect.address)
    if effect.address.rows:
        # A row's effect goes by the row's name.
        yield text_box("name", tr("Name"), str(effect.name), None)
    else:
        record = record_of(screen.sheet.character, "effects", effect.address.record)
        yield _name_box(record, tr("Name of the effect"), change({"name": TEXT}, RUN, BASE))
    own_problems = effect.problems[: len(effect.problems) - len(effect.unusable)]
    yield from (remark(each, "bad") for each in own_problems)
    yield from bonuses(screen, effect.address, view, tr("Add to a number or a roll"))
    yield caps(ENDS.label)
    yield chips(
        *(chip(c.label, tap(change({ENDS.key: c.key})), c.key == effect.ends) for c in ENDS.choices)
    )
    if effect.ends == "rounds":
        rounds = number_stepper(
            screen, "rounds", ROUNDS, effect.rounds_left, lambda n: change({ROUNDS.key: n})
        )
        yield labelled(ROUNDS.label, rounds)
    yield _removal(RemoveEffect(OWN, effect.address))


def bonuses(
    screen: Screen, address: EffectAddress, view: EffectView | None, add_label: Text
) -> Iterator[Child]:
    put, shown = partial(SetBonus, OWN, address), view.bonuses if view else ()
    for place, each in enumerate(shown):
        remove = icon_button("x", tr("Remove {name}", name=each.label), tap(put(each.key, None)))
        amount = remark(each.problem, "bad") or number_stepper(
            screen, f"bonus/{place}", BONUS, each.amount, partial(put, each.key), each.label
        )
        yield labelled(each.label, amount, remove)

    def targets() -> list[Node | None]:
        taken = {each.key for each in shown}
        return grouped(
            (each.group, chip(each.label, tap(put(each.values["key"], 1), closes=1)))
            for each in effect_suggestions.bonus_targets(screen.views.sheet())
            if each.values["key"] not in taken
        )

    dialog = Dialog("bonuses", tr("What does it add to?"), targets)
    yield button("quiet", tap(opens=dialog), icon("plus"), add_label)


def _counter_chip(screen: Screen, counter: Counter) -> Node:
    add, name = partial(AddToCounter, OWN, counter.id), counter.name
    editor = Dialog(
        row_name("$counters", counter.id), tr("Counter"), partial(_counter_editor, screen, counter)
    )
    return node(
        "span.pill",
        icon_button("minus", tr("{name}: one less", name=name), tap(add(-1)), repeats=True),
        button("flat", tap(opens=editor), joined(" ", [name, counter.text])),
        icon_button("plus", tr("{name}: one more", name=name), tap(add(1)), repeats=True),
        key=editor.name,
        data_accent="red" if counter.problems else "",
    )


def _counter_editor(screen: Screen, counter: Counter) -> Iterator[Child]:
    change, add = partial(ChangeCounter, OWN, counter.id), partial(AddToCounter, OWN, counter.id)
    record = record_of(screen.sheet.character, "counters", counter.id)
    yield _name_box(record, tr("Name of the counter"), change({"name": TEXT}, RUN, BASE))
    yield from (remark(each, "bad") for each in counter.problems)
    value = number_stepper(screen, "value", VALUE, counter.value, lambda n: change({VALUE.key: n}))
    most = number_stepper(
        screen, "maximum", MAXIMUM, counter.maximum, lambda n: change({MAXIMUM.key: n})
    )
    yield labelled(VALUE.label, value)
    if counter.maximum is None:
        yield labelled(MAXIMUM.label, most)
    else:
        unbounded = icon_button("x", tr("No maximum"), tap(change({MAXIMUM.key: None})))
        yield labelled(MAXIMUM.label, unbounded, most)
        yield toggle(
            REFILLS.label, counter.refills, tap(change({REFILLS.key: not counter.refills}))
        )
    choices = [(tr("Gain"), "green", add(AMOUNT)), (tr("Lose"), "red", add(LESS_AMOUNT))]
    yield from amount_form(screen, choices, focused=False, closes=0)
    yield _removal(RemoveCounter(OWN, counter.id))
