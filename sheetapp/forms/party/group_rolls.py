"""Choosing the sides of a contest, and a rest for the whole party."""

from functools import partial

from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, FormSource, chip
from sheetapp.forms.inputs import draft_input
from sheetapp.i18n import Problem, joined, tr
from sheetapp.model.values.fields import ToggleField
from sheetapp.play.commands.fights import Contest, ContestSide, RestParty
from sheetapp.view.party.fight import FightView
from sheetapp.view.sheet.buttons import ButtonView


def _fight(context: FormContext) -> FightView:
    view = context.views.fight()
    assert view is not None
    return view


def contest_form(actor: ContestSide | None, context: FormContext) -> Form:
    """Asks who acts and with what. It then opens again with that `actor`, for who resists."""

    def ask_roll(seat: str) -> Click:
        return Click(opens=FormSource(f"contest/{seat}", partial(_roll_form, actor, seat)))

    free = (each for each in _fight(context).contestants if not actor or each.id != actor[0])
    chips = Chips([chip(each.name, ask_roll(each.id)) for each in free])
    return Form(tr("Against whom?") if actor else tr("Who acts?"), [chips], width=320)


def _roll_form(actor: ContestSide | None, seat: str, context: FormContext) -> Form:
    """Has its own switches, because the two sides cannot share the tray's options."""
    sheet, rule = context.views.member_sheet(seat), context.party.game.party.contest
    if sheet is None or rule is None:
        raise Problem(tr("That character is no longer open."))
    fields = (option.field for option in sheet.game.roll_options)
    switches = [each for each in fields if isinstance(each, ToggleField) and each.default is False]
    ticked = {each.key: True for each in switches if context.value(each)}

    def take(roll: ButtonView) -> Button:
        options = sheet.game.action(roll.action).accepted_options(ticked)
        side: ContestSide = seat, roll.action, {**options, **roll.options}
        resist = FormSource("contest", partial(contest_form, side))
        click = Click(Contest(actor, side)) if actor else Click(opens=resist)
        return chip(joined(" ", [roll.title, roll.outlook.formula]), click)

    rolls = [take(e) for e in sheet.rolls() if e.outlook.formula and e.action in rule.actions]
    toggles = (draft_input(context, each) for each in switches)
    return Form(sheet.title, [*toggles, Chips(rolls)], width=440)


def rest_form(context: FormContext) -> Form:
    chips = [chip(each.label, Click(RestParty(each.key))) for each in _fight(context).rests]
    return Form(tr("Rest the whole party"), [Chips(chips)])
