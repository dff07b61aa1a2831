"""Setting up a roll: its options, any dice, and favourites."""

from collections.abc import Iterator
from functools import partial

from sheetapp.dice import Die, pool
from sheetapp.dice.notation import NotationError, add_die, parse_repeated
from sheetapp.i18n import joined, tr
from sheetapp.model.actions.free_roll import AT_LEAST
from sheetapp.model.actions.options import MODIFIER
from sheetapp.model.values.fields import MAX_LINE_LENGTH, BadValue, NumberField
from sheetapp.play.commands.characters import AddFavourite, RemoveFavourite
from sheetapp.play.commands.players import PinOption, SetOption, UseRealDice
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.view.rolls.next_roll import OptionView, reading
from sheetapp.web.page.amounts import labelled, number_stepper, pick_option
from sheetapp.web.page.buttons import odds_button
from sheetapp.web.page.controls import (
    button,
    chip,
    chips,
    icon,
    icon_button,
    line,
    remark,
    scrap_box,
    toggle,
)
from sheetapp.web.page.nodes import OWN, Child, Dialog, Node, node, tap, typed, typed_number
from sheetapp.web.page.screen import Screen

_POOL_DICE = (4, 6, 8, 10, 12, 20, 100)


def options_chip(screen: Screen) -> Node:
    in_force = [each.text for each in screen.views.options() if each.in_force]
    label = tr("Next roll: {options}", options=joined(" · ", in_force))
    return button(
        "chip.solid" if in_force else "chip",
        tap(opens=Dialog("options", tr("Next roll"), partial(options, screen), "purple")),
        icon("diff"),
        label if in_force else tr("Next roll"),
        key="options",
        data_accent="purple" if in_force else "",
    )


def options(screen: Screen) -> Iterator[Child]:
    modifier, *others = screen.views.options()
    field, put = MODIFIER.field, partial(SetOption, MODIFIER.key)
    assert isinstance(field, NumberField)
    stepper = number_stepper(screen, "modifier", field, modifier.value, put)
    yield labelled(field.label, _pin(modifier), stepper)
    yield chips(*(_option(screen, each) for each in others if each.choices != ()))
    real = screen.player.state.real_dice
    yield toggle(tr("I throw real dice"), real, tap(UseRealDice(not real)))


def _pin(view: OptionView) -> Node:
    name = tr("Keep {option} for every roll", option=view.option.field.label)
    flip = tap(PinOption(view.option.key, not view.pinned))
    return icon_button(
        "pin", name, flip, aria_pressed=view.pinned, hidden=not view.in_force or None
    )


def _option(screen: Screen, view: OptionView) -> Node:
    option, put = view.option, partial(SetOption, view.option.key)
    pick = pick_option(screen, f"option/{option.key}", option, view.value, put, view.choices)
    clear = icon_button("x", tr("Clear {option}", option=option.field.label), tap(put(None)))
    return node(
        "span.pill",
        button("flat", pick, view.text, node("small", view.usual), title=option.field.hint),
        _pin(view),
        clear if view.in_force else None,
        data_accent="purple" if view.in_force else "",
    )


def any_roll(screen: Screen) -> Iterator[Child]:
    text, goal = screen.text("notation"), screen.text("goal").strip()
    # After a roll, the next die starts a new pool.
    pooled = "" if text == screen.text("rolled") else text
    dice = (
        button(
            "outline",
            tap(sets={"notation": add_die(pooled, sides)[:MAX_LINE_LENGTH], "rolled": ""}),
            tr("d%") if sides == 100 else Die(sides).name,
            repeats=True,
        )
        for sides in _POOL_DICE
    )
    yield node("div.pool", *dice)
    target = typed_number("goal") if goal else None
    throw = tap(RollNotation(typed("notation"), target), sets={"rolled": text})
    box = scrap_box(
        screen,
        "notation",
        tr("Dice notation"),
        placeholder=pool(4, 6, highest=3).notation,
        enters=throw,
        autocapitalize="none",
        spellcheck="false",
    )
    to_reach = scrap_box(
        screen, "goal", tr("Goal"), placeholder=tr("Goal"), inputmode="numeric", maxlength=6
    )
    yield node("div.notation", box, to_reach, button("solid", throw, tr("Throw")))
    yield node("div.reading", *(_reading(screen, text.strip(), goal) if text.strip() else ()))
    for each in screen.views.favourites():
        roll = tap(RollNotation(each.notation, each.target, each.name))
        remove = tap(RemoveFavourite(OWN, each.name))
        yield line(
            odds_button("roll", roll, each.name, each.name, each.outlook),
            icon_button("x", tr("Remove {name}", name=each.name), remove),
            data_accent="gold",
        )


def _reading(screen: Screen, text: str, goal: str) -> Iterator[Child]:
    try:
        dice = parse_repeated(text)
        target = AT_LEAST.field.read(goal) if goal else None
    except NotationError as error:
        yield remark(error.text, "bad")
        for fix in error.fixes:
            fixed = {
                "notation": fix.notation,
                "goal": goal if fix.target is None else str(fix.target),
            }
            yield chip(joined(" · ", [fix.notation[:30], fix.meaning]), tap(sets=fixed))
        return
    except BadValue as error:
        yield remark(error.text, "bad")
        return
    modifier = int(screen.player.state.next_roll.values.get(MODIFIER.key, 0))
    notation = f"{dice.notation}{modifier:+}" if modifier else text

    def ask_name() -> Iterator[Child]:
        add = tap(AddFavourite(OWN, typed(".name"), notation, target), closes=1)
        box = scrap_box(
            screen, ".name", tr("Name"), placeholder=notation, enters=add, autofocus=True
        )
        yield line(box, button("solid", add, tr("Add")))

    save = Dialog("favourite", tr("Save as a favourite"), ask_name)
    yield line(
        remark(reading(dice, modifier, target)),
        icon_button("star", save.title, tap(opens=save)),
        icon_button("x", tr("Clear the roll"), tap(sets={"notation": "", "goal": ""})),
    )
