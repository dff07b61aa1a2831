"""The buttons on the line of effects and counters."""

from sheetapp.forms.form import Button, Click, Form, FormContext, FormSource
from sheetapp.i18n import tr
from sheetapp.play.commands.characters import SetLock
from sheetapp.play.commands.effects import PassTime
from sheetapp.view.sheet.extras import ExtrasView

EXTRAS_ICONS = "plus", "step-forward", "moon", "lock"
"""The keys that `extras_buttons` can give, in their order."""


def extras_buttons(character: int, view: ExtrasView, is_locked: bool) -> dict[str, Button]:
    """The buttons that follow the sheet's effects and counters, by their icons."""
    label = "" if view.effects or view.counters else tr("Effect or counter")
    add = Click(opens=FormSource("extras", _add_form))
    buttons = [Button(label, add, icon="plus", name=tr("Add an effect or a counter"))]
    if view.counts_rounds:
        hint = tr("Counts down your effects. The party table does so by itself.")
        click = Click(PassTime(character, "round"))
        buttons.append(Button(tr("Next round"), click, icon="step-forward", hint=hint))
    if view.needs_rest:
        hint = tr("Refills your counters, and ends what lasts until a rest.")
        click = Click(PassTime(character, "rest"))
        buttons.append(Button(tr("Rest"), click, icon="moon", hint=hint))
    if is_locked:
        hint = tr("What was chosen at creation cannot be changed. Click to unlock.")
        click = Click(SetLock(character, False))
        buttons.append(Button(tr("Locked"), click, icon="lock", hint=hint))
    return {each.icon: each for each in buttons}


def _add_form(context: FormContext) -> Form:
    from sheetapp.forms.sheet.extras import add_form

    return add_form(context)
