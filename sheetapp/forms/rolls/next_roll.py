"""The next roll's modifier, options and pool of dice, and the switch for real dice."""

from collections.abc import Callable

from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, FormSource, Pill, Remark
from sheetapp.forms.inputs import draft_input, value_input
from sheetapp.forms.pickers import pick_option
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.action import Action, Options
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import ToggleField
from sheetapp.play.commands.players import PinOption, SetOption, UseRealDice
from sheetapp.view.rolls.next_roll import OptionView
from sheetapp.view.sheet.buttons import outlook

TITLE = tr("Next roll")
IN_FORCE = "purple"
_REAL_DICE = ToggleField("real_dice", tr("I throw real dice"))
_UNFOLDED = "$all_options"
# A game with more options than this shows only those in force, until the player asks for all.
_MOST_AT_FIRST = 4


def _pin(view: OptionView) -> Button | None:
    name = tr("Keep {option} for every roll", option=view.option.field.label)
    click = Click(PinOption(view.option.key, not view.pinned))
    pin = Button("", click, "quiet", IN_FORCE, "pin", name, is_chosen=view.pinned)
    return pin if view.in_force else None


def _option(view: OptionView) -> Pill:
    option, field = view.option, view.option.field

    def use(value: object) -> Click:
        return Click(SetOption(option.key, value))

    pick = pick_option(f"option/{option.key}", option, view.value, use, view.choices)
    chip = Button(
        view.text,
        pick,
        "solid" if view.in_force else "outline",
        IN_FORCE,
        name=field.label,
        hint=field.hint,
        detail=view.usual,
        repeats=True,
    )
    clear = Button("", use(None), "quiet", icon="x", name=tr("Clear {option}", option=field.label))
    return Pill(option.key, [chip, _pin(view), clear if view.in_force else None])


def options_form(context: FormContext, modifier_label: Text | None = TITLE) -> Form:
    """The modifier comes first on its line, so that its buttons never move."""
    modifier, *others = context.views.options()
    key, field = modifier.option.key, modifier.option.field
    stepper = value_input(field, modifier.value, lambda n: Click(SetOption(key, n)), modifier_label)
    offered = [each for each in others if each.choices != ()]
    chips: list[Button | Pill] = [Pill(key, [stepper, _pin(modifier)])]
    is_folded = len(offered) > _MOST_AT_FIRST and not context.text(_UNFOLDED)
    if len(offered) > _MOST_AT_FIRST:
        fold = Click(sets={_UNFOLDED: "yes" if is_folded else ""})
        icon = "chevron-down" if is_folded else "chevron-up"
        chips.append(Button(tr("Options"), fold, "quiet", icon=icon))
    chips += [_option(each) for each in offered if each.in_force or not is_folded]
    return Form(TITLE, [Chips(chips)], is_compact=True)


def real_dice_form(context: FormContext) -> Form:
    is_on = context.player.state.real_dice
    switch = value_input(_REAL_DICE, is_on, lambda real: Click(UseRealDice(real)))
    return Form(_REAL_DICE.label, [switch], is_compact=True)


def _settings_form(context: FormContext) -> Form:
    parts = [*options_form(context, None).parts, *real_dice_form(context).parts]
    return Form(TITLE, parts, accent=IN_FORCE)


OPTIONS = FormSource("next_roll", options_form)
REAL_DICE = FormSource("real_dice", real_dice_form)
SETTINGS = FormSource("options", _settings_form)
"""The options and the switch together, for a phone."""


def settings_button(context: FormContext) -> Button:
    """Opens the settings, and names the options that are in force."""
    in_force = [each.text for each in context.views.options() if each.in_force]
    if not in_force:
        return Button(TITLE, Click(opens=SETTINGS), icon="diff")
    label = tr("Next roll: {options}", options=joined(" · ", in_force))
    return Button(label, Click(opens=SETTINGS), "solid", IN_FORCE, "diff")


def pool_form(
    context: FormContext,
    sheet: Sheet,
    action: Action,
    given: Options,
    throw: Callable[[Options], Click],
) -> Form:
    """Asks which dice go into the action's pool, and shows their odds."""
    fields = [each.field for each in action.options if each.picks_dice]
    picked = {field.key: context.value(field) for field in fields}
    in_force = action.accepted_options(context.player.state.next_roll.values)
    seen = outlook(action, sheet, {**in_force, **given, **picked})
    picks = [draft_input(context, field) for field in fields]
    click = None if seen.refusal else throw(picked)
    roll = Button(tr("Throw"), click, "tint", "", "dices", is_default=True)
    odds = joined(" · ", seen.verdicts or [seen.chance or seen.average])
    said = Remark(seen.refusal or joined("\n", [seen.formula, odds]), "bad" if seen.refusal else "")
    return Form(action.title_for(sheet, given), [*picks, said], [roll], action.accent, width=340)
