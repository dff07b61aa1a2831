"""Changing the latest roll after its throw."""

from sheetapp.forms.form import Button, Chips, Form, FormContext, FormSource, Remark
from sheetapp.forms.rolls.acting import amend_input, pick_goal
from sheetapp.i18n import Problem, tr


def _amending_form(context: FormContext) -> Form:
    latest = context.views.latest_roll()
    if not (latest and latest.can_amend) or latest.view.wanted:
        raise Problem(tr("This roll can no longer be amended."))
    goals = [Button(each.text, pick_goal(each), name=each.name) for each in latest.open_goals]
    hint = Remark(tr("Forgot a modifier? Change it here; the dice stay as they fell."))
    parts = [amend_input(latest.view.modifier), Chips(goals) if goals else None, hint]
    return Form(tr("Change the roll"), parts, width=310)


AMENDING = FormSource("amending", _amending_form)
