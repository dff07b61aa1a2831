"""What a click on an action does: it asks for a target and an amount if needed, and then rolls."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Click,
    Form,
    FormContext,
    FormSource,
    Input,
    Part,
    Remark,
)
from sheetapp.forms.inputs import draft_input, value_input
from sheetapp.forms.pickers import AmountUse, amount_form, amount_key, number_picker, pick_option
from sheetapp.forms.rolls.next_roll import pool_form
from sheetapp.forms.row_names import row_name
from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.options import MODIFIER
from sheetapp.play.acting.attempts import Aim
from sheetapp.play.commands.attacks import ApplyToTargets
from sheetapp.play.commands.rolls import Amend, RollAgain, SetGoal, StartRoll
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.views import LatestRoll
from sheetapp.structs import replace
from sheetapp.view.rolls.roll import AMEND, GoalView
from sheetapp.view.sheet.buttons import ButtonView, forecast

if TYPE_CHECKING:
    from sheetapp.forms.rolls.aiming import Aiming
    from sheetapp.play.table_views import TableViews
    from sheetapp.view.party.actions import RowAction


def take_action(character: int, button: ButtonView) -> Click:
    """The click for an action's button on a sheet."""
    if not button.asks_target or button.outlook.refusal:
        return _roll(character, button, {}, None)

    def build(context: FormContext) -> Form:
        aiming, seat = _aiming(context), _opened(context, character).id
        return aiming.form(
            seat, aiming.views.action_of(seat, button), partial(_roll, character, button)
        )

    return Click(opens=FormSource(_form_name("aim", button), build))


def action_button(character: int, view: ButtonView) -> Button:
    """An action as a line of a form, with its odds."""
    click = take_action(character, view)
    return Button(view.label, click, "tint", "", view.icon, view.title, outlook=view.outlook)


def act_from_table(views: TableViews, seat: str, action: RowAction, target: str = "") -> Click:
    """The click for a button in a party table row. `target` is the row's chosen target seat."""
    character = views.character_at(seat)

    def roll(options: Options, targets: Aim) -> Click:
        if action.button:
            return _roll(character, action.button, options, targets)
        return Click(StartRoll(character, "", {}, targets, str(action.title)), closes=ALL_FORMS)

    if action.aim == "area":
        return roll({}, ())
    if action.aim == "attack" and target:
        return roll({}, (target,))
    if action.outlook.refusal or not views.has_others_to_aim_at(seat, action):
        return roll({}, None)
    return Click(opens=FormSource("aim", lambda context: _aiming(context).form(seat, action, roll)))


def roll_again(latest: LatestRoll) -> Click:
    """An attack asks for its target anew, so that a stray key harms nobody."""

    def repeat(options: Options, targets: Aim = None) -> Click:
        return Click(RollAgain(options, targets), closes=ALL_FORMS)

    def build(context: FormContext) -> Form:
        aiming, now = _aiming(context), context.player.state.roll
        seat, action = aiming.views.action_again(latest.aimed)
        if now and now.number == latest.number:
            return aiming.form(seat, action, repeat)
        # A defence that was thrown from this form has become the latest roll.
        assert action.button is not None
        anew = partial(_roll, aiming.views.character_at(seat), action.button)
        return aiming.form(seat, action, anew)

    if option := latest.view.rethrow_with:
        return Click(opens=number_picker("again", option, None, lambda n: repeat({option.key: n})))
    return Click(opens=FormSource("again", build)) if latest.aimed else repeat({})


def _aiming(context: FormContext) -> Aiming:
    from sheetapp.forms.rolls.aiming import Aiming

    return Aiming(context)


def _opened(context: FormContext, character: int) -> OpenCharacter:
    """A phone's commands carry no character's key, because its link decides that."""
    if found := context.play.characters.get(character or context.character):
        return found
    raise Problem(tr("That character is no longer open."))


def _form_name(kind: str, button: ButtonView) -> str:
    given = (
        row_name(button.row_lists[key], value) if key in button.row_lists else str(value)
        for key, value in button.options.items()
    )
    return "/".join([kind, button.action, *given])[:200]


def _roll(character: int, button: ButtonView, more: Options, targets: Aim) -> Click:
    def start(asked: Options) -> Click:
        options = {**button.options, **more, **asked}
        return Click(StartRoll(character, button.action, options, targets), closes=ALL_FORMS)

    if not button.asks_first:
        return start({})
    name = _form_name("/".join(["ask", *(targets or ())]), button)

    def build(context: FormContext) -> Form:
        """Shows what the action would do while its amount is typed or its dice are picked."""
        sheet = context.views.sheet_of(_opened(context, character))
        ticked = {each.key: context.value(each.field) for each in button.switches}
        if (needed := button.asks) is None:
            action = sheet.game.action(button.action)
            return pool_form(context, sheet, action, {**button.options, **more}, start)
        typed = context.text(amount_key(name)).strip() or 0
        options = {**button.options, **ticked, needed.key: typed}
        text, is_refused = forecast(sheet, button.action, options)

        def take(amount: int) -> Click:
            return start({**ticked, needed.key: needed.field.read(amount)})

        label = sheet.game.action(button.action).label
        use = AmountUse(label, take, button.accent, is_default=True)
        switches = [draft_input(context, each.field) for each in button.switches]
        # A space keeps the empty line's height, so that the button does not move under the pointer.
        below: list[Part] = [*switches, Remark(text or " ", "bad" if is_refused else "")]
        return replace(amount_form(context, name, label, [use], (), below), accent=button.accent)

    return Click(opens=FormSource(name, build))


def apply_to_targets(wanted: int) -> Click:
    """Aims the latest roll after its throw. It asks only if there are targets to pick."""
    if wanted:
        return Click(opens=FormSource("targets", lambda context: _aiming(context).late_form()))
    return Click(ApplyToTargets(()))


def pick_goal(goal: GoalView) -> Click:
    """Tells the latest roll its difficulty, or the opponent's total."""
    key = goal.option.key
    return pick_option(f"goal/{key}", goal.option, goal.value, lambda v: Click(SetGoal(key, v)))


def amend_input(modifier: int) -> Input:
    field = replace(MODIFIER.field, key="amend", label=AMEND, short=AMEND)
    return value_input(field, modifier, lambda value: Click(Amend(value)))
