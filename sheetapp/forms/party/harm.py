"""Harm or heal: a number or dice, for several at once."""

from typing import Literal

from sheetapp.forms.form import Button, Chips, Click, DraftText, Form, FormContext, FormSource, Part
from sheetapp.forms.inputs import draft_input
from sheetapp.forms.party.ticks import Ticks
from sheetapp.i18n import tr, trc
from sheetapp.model.party.group_actions import harm_switches
from sheetapp.play.commands.attacks import HarmOrHeal
from sheetapp.view.sheet.links import dice_in

_AMOUNT = "harm amount"
_USUAL_AMOUNTS = ("1", "2", "3", "1d4", "1d6", "1d8", "1d10", "2d6")


def _harm_form(context: FormContext) -> Form:
    party, latest = context.party, context.play.latest_tests.get(context.party.id)
    present = [e for e in party.everyone() if e.can_be_harmed and party.plays_along(e.seat.id)]
    failed, last_roll = latest.failed if latest else [], context.player.state.roll
    # Once the GM has rolled anything else, this harm may have nothing to do with the test.
    numbers = (latest.summary.number, *latest.answers.values()) if latest else ()
    is_fresh = last_roll is not None and last_roll.number in numbers
    # Ticks that were left in the draft before a test must not hide who failed it.
    key = f"targets/{latest.summary.number}" if latest else "targets"
    targets = Ticks(context, key, present, failed if is_fresh else ())
    groups = [targets.only(tr("Those who failed"), failed)] if failed else []
    typed, switches = context.text(_AMOUNT).strip(), harm_switches(party.game)
    amounts = [
        Button(each, Click(sets={_AMOUNT: each}), is_chosen=each == typed)
        for each in dict.fromkeys([*_USUAL_AMOUNTS, *dice_in(party.state.notes)])
    ]
    prompt = tr("A number, or dice such as 2d6")

    def deal(kind: Literal["damage", "healing"]) -> Click:
        ticked = [each.key for each in switches if context.value(each)]
        return Click(HarmOrHeal(targets.seats, kind, typed, ticked), closes=1)

    parts: list[Part] = [
        targets.chips(tr("Who")),
        Chips([*targets.sides(), *groups]),
        Chips(amounts, tr("Amount")),
        DraftText(_AMOUNT, tr("Amount"), prompt, max_length=60, has_focus=True),
        *(draft_input(context, each) for each in switches),
    ]
    buttons = [Button(trc("verb", "Damage"), deal("damage"), "tint", "red", is_default=True)]
    if any(each.health for each in present):
        buttons.append(Button(tr("Heal"), deal("healing"), "tint", "green"))
    return Form(tr("Harm or heal"), parts, buttons, width=620 if len(present) > 24 else 420)


HARM_OR_HEAL = FormSource("harm or heal", _harm_form)
