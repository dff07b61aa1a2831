"""The forms that set up a roll, as data: no window and no phone."""

import pytest

from sheetapp.forms.form import DraftAmount, FormContext, Input, Remark
from sheetapp.forms.rolls.acting import take_action
from sheetapp.forms.rolls.next_roll import OPTIONS
from sheetapp.play.commands.players import SetOption
from tests.play.support import Client, new_session


def build(user, source, draft):
    return source.build(FormContext(user.session, user.player, draft))


def part_of(form, kind):
    (part,) = (each for each in form.parts if isinstance(each, kind))
    return part


@pytest.mark.parametrize(("clicks", "kept"), [(0, {}), (1, {"modifier": 2}), (2, {})])
def test_the_pin_keeps_an_option_until_it_is_clicked_again(clicks, kept):
    user = Client(new_session())
    own = user.open("cairn", name="Ann")
    user.do(SetOption("modifier", 2))

    def pin():
        (chips,) = build(user, OPTIONS, {}).parts
        return chips.buttons[0].parts[-1]

    for _ in range(clicks):
        user.do(pin().click.command)
    assert pin().is_chosen == bool(kept)
    user.roll(own, "unarmed", 3)
    assert user.mine.next_roll.values == kept


@pytest.mark.parametrize(
    ("is_on", "forecast", "hp"), [(False, "Damage: 3 − 2 = 1", 5), (True, "Damage: 3", 3)]
)
def test_a_switch_under_an_amount_counts_in_the_forecast_and_the_action(is_on, forecast, hp):
    user = Client(new_session())
    own = user.open(
        "cairn", name="Ann", base_hp=6, inventory=[{"name": "Mail", "armor": 2, "in_use": True}]
    )
    (button,) = (b for b in user.views.sheet().buttons_anywhere() if b.action == "take_damage")
    source = take_action(own.key, button).opens
    blank = build(user, source, {})
    draft = {part_of(blank, DraftAmount).key: "3", **part_of(blank, Input).set(is_on).sets}
    form = build(user, source, draft)
    assert str(part_of(form, Remark).text) == forecast
    user.do(form.default.command)
    assert own.sheet["hp"] == hp
