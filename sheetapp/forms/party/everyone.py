"""Everyone rolls: picking a test and who takes it, and waiting for the players' own throws."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Part,
    Remark,
)
from sheetapp.forms.inputs import draft_input
from sheetapp.forms.party.ticks import Ticks
from sheetapp.forms.pickers import number_picker
from sheetapp.forms.rolls.next_roll import pool_form
from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.free_roll import AT_LEAST
from sheetapp.model.actions.options import Option
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.group_tests import Check
from sheetapp.play.commands.everyone import EveryoneRolls, StopWaiting, ThrowAsked
from sheetapp.play.core.asked_test import AskedTest
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.structs import replace
from sheetapp.view.party.group_tests import CheckView, checks_of
from sheetapp.view.sheet.buttons import PICK_DICE, Outlook, outlook, with_ellipsis

_MOST_AT_FIRST = 12
_MOST_SHEETS_READ = 24
_UNFOLDED = "all tests"


def _everyone_form(context: FormContext) -> Form:
    party, latest = context.party, context.play.latest_tests.get(context.party.id)
    present = [e for e in party.everyone() if e.sheet and party.plays_along(e.seat.id)]
    able = [each.seat.id for each in present if each.acts and not each.is_foe]
    takers = Ticks(context, "takers", present, able)
    on_phones = [each for each in present if _has_phone(context, each)]
    asked = Ticks(context, "asked", on_phones, latest.asked if latest else ())
    # The heroes' tests are listed whoever is ticked, so that the buttons stay where they are.
    read = [e.sheet for e in present if e.sheet and (not e.is_foe or e.seat.id in takers.seats)]
    tests = checks_of(party.game, read[:_MOST_SHEETS_READ] or [party.game.sheet()])
    goal = _shared_goal(context, tests)

    def button(test: CheckView) -> Button:
        def roll(difficulty: Any) -> Click:
            checks = [each for each in (test.check, test.fallback) if each]
            at_least = difficulty if test.goal is AT_LEAST else None
            if test.goal and test.goal is not AT_LEAST and difficulty is not None:
                checks = [_with_goal(context, each, test.goal, difficulty) for each in checks]
            command = EveryoneRolls(checks, takers.seats, asked.seats, at_least)
            return Click(command, closes=ALL_FORMS)

        is_shared = goal and test.goal and goal.key == test.goal.key
        difficulty = context.value(goal.field) if goal and is_shared else None
        if test.goal and difficulty is None and not test.can_succeed:
            ask = Click(opens=number_picker("difficulty", test.goal, None, roll))
            return Button(with_ellipsis(test.title), ask, "tint", "teal", name=test.title)
        return Button(test.title, roll(difficulty), "tint", "teal")

    is_folded = len(tests) > _MOST_AT_FIRST + 1 and not context.text(_UNFOLDED)
    buttons = [*map(button, tests[:_MOST_AT_FIRST] if is_folded else tests)]
    if is_folded:
        buttons.append(Button(tr("More"), Click(sets={_UNFOLDED: "1"}), "quiet", icon="plus"))
    parts: list[Part | None] = [
        takers.chips(tr("Who takes it")),
        Chips(sides) if len(sides := takers.sides()) > 1 else None,
        asked.chips(tr("Ask on their phones")) if on_phones else None,
        draft_input(context, goal.field, goal.field.label) if goal else None,
        Chips(buttons, tr("Which test")) if tests else Remark(tr("This game has no test to roll.")),
    ]
    return Form(tr("Everyone rolls"), parts, width=620 if len(present) > 24 else 420)


def _has_phone(context: FormContext, each: Combatant) -> bool:
    member = context.party.member(each.seat.id)
    return bool(member) and any(member in (p.characters or ()) for p in context.play.players)


def _shared_goal(context: FormContext, tests: Sequence[CheckView]) -> Option | None:
    """The first test's difficulty, if it has a usual one or the GM has set one for the next roll.

    A test without either asks for its difficulty when it is clicked.
    """
    if not (tests and (goal := tests[0].goal)):
        return None
    usual = context.player.state.next_roll.values.get(goal.key, goal.field.default)
    return None if usual is None else replace(goal, field=replace(goal.field, default=usual))


def _with_goal(context: FormContext, check: Check, goal: Option, difficulty: Any) -> Check:
    if not context.party.game.action(check.action).accepts(goal.key):
        return check
    return Check(check.action, {**check.options, goal.key: difficulty})


def _asked_form(context: FormContext) -> Form:
    """Who is still to throw. It has no parts while nobody is."""
    party = context.play.party
    latest = context.play.latest_tests.get(party.id) if party else None
    if not (party and latest):
        return Form("", [])
    members = (party.member(seat) for seat in latest.waiting if party.has_seat(seat))
    throws = [
        replace(button, label=tr("Throw for {name}", name=each.title), outlook=None)
        for each in members
        if each and (button := _throw_asked(party, latest, each))
    ]
    stop = Button(tr("Stop waiting"), Click(StopWaiting()), "quiet")
    title = tr("Still to throw: {test}", test=latest.summary.roll.title)
    return Form(title, [Chips([*throws, stop])] if throws else [], is_compact=True)


def asked_of(context: FormContext) -> Button | None:
    """The test that the GM has asked this phone's player to throw, if any."""
    party, own = context.player.party, context.player.state.shown
    latest = context.play.latest_tests.get(party.id) if party else None
    if not (party and own and latest and own.id in latest.waiting and party.has_seat(own.id)):
        return None
    button = _throw_asked(party, latest, own)
    return button and replace(button, look="tint", accent="teal")


def _throw_asked(party: Party, latest: AskedTest, own: OpenCharacter) -> Button | None:
    """Throws the test for that character, after asking for the dice that a player picks."""
    sheet = own.sheet.for_game(party.game)
    try:
        action, options = latest.test.on(sheet)
    except Problem:
        return None

    def throw(picks: Options) -> Click:
        return Click(ThrowAsked(own.key, dict(picks)), closes=ALL_FORMS)

    odds, click = outlook(action, sheet, options), throw({})
    if any(each.picks_dice for each in action.options):
        build = partial(pool_form, sheet=sheet, action=action, given=options, throw=throw)
        odds, click = Outlook(PICK_DICE), Click(opens=FormSource(f"asked/pool/{own.key}", build))
    return Button(action.title_for(sheet, options), click, icon="dices", outlook=odds)


EVERYONE_ROLLS = FormSource("everyone rolls", _everyone_form)
ASKED = FormSource("asked", _asked_form)
