"""What one player is shown."""

import pytest

from sheetapp.dice.notation import parse
from sheetapp.model.actions.free_roll import AT_LEAST, free_roll
from sheetapp.model.actions.preview import preview
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import SetOption, Show, UseRealDice
from sheetapp.play.commands.rolls import Amend, GiveFace
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.core.events import Topic
from sheetapp.view.sheet.buttons import forecast


def initiative(sheet):
    return next(each for each in sheet.rolls() if each.action == "initiative")


def test_the_start_page_has_a_blank_sheet_of_the_last_game_and_no_favourites(gm):
    gm.session.last_game = "stage"
    assert (gm.views.sheet().game.id, gm.views.favourites()) == ("stage", ())


def test_a_value_on_trial_shows_beside_the_present_one(gm, fighter):
    button = initiative(gm.views.sheet((Address("precog"), 4)))
    assert [str(each.formula) for each in (button.outlook, button.trial)] == ["1d6+2", "1d6+5"]
    assert (initiative(gm.views.sheet()).trial, fighter.undoable) == (None, None)


def test_a_sheet_shows_its_own_options_and_not_the_tables(gm, fighter):
    gm.do(SetOption("modifier", 2))
    assert str(initiative(gm.views.sheet()).outlook.formula) == "1d6+4"
    gm.do(ShowTable())
    gm.do(SetOption("modifier", 2))
    assert str(initiative(gm.views.sheet()).outlook.formula) == "1d6+2"


def test_a_forecast_says_what_an_amount_would_do(gm, fighter):
    text, refused = forecast(fighter.sheet, "take_damage", {"amount": 3})
    assert (str(text), refused) == ("Damage taken: 3 − 1 = 2", False)


def test_the_latest_roll_says_what_can_be_done_with_it(gm, fighter):
    gm.do(UseRealDice(True))
    gm.roll(fighter, "initiative")

    def seen():
        latest = gm.views.latest_roll()
        flags = latest.has_real_dice, latest.can_amend, latest.can_repeat, bool(latest.aimed)
        return latest.number, str(latest.tags), flags

    assert seen() == (gm.mine.roll.number, "", (False, True, False, False))
    gm.do(GiveFace(1))
    gm.do(Amend(1))
    assert seen()[1:] == ("real dice, amended", (True, True, True, False))


def test_the_roller_is_named_unless_their_sheet_is_in_view(gm, fighter, mage):
    gm.roll(fighter, "initiative", 1)
    names = []
    for command in (Show(mage.key), Show(fighter.key), ShowTable()):
        gm.do(command)
        names.append(gm.views.roller_name())
    assert names == ["Brannock", "", "Brannock"]


@pytest.mark.parametrize(
    ("action", "faces", "verdict", "tone"),
    [
        ("initiative", [1], "", "plain"),
        ("test_rage", [4, 4], "Success", "good"),
        ("test_rage", [1, 2], "Failure", "bad"),
        ("test_rage", [1, 1], "Snake eyes", "bad"),
    ],
)
def test_a_result_has_a_verdict_and_a_tone(gm, action, faces, verdict, tone):
    gm.roll(gm.open("rpg"), action, *faces)
    view = gm.views.latest_roll().view
    assert (str(view.verdict), view.tone) == (verdict, tone)


def test_what_threw_no_dice_cannot_be_rolled_again(gm, fighter):
    gm.roll(fighter, "take_damage", amount=1)
    assert not gm.views.latest_roll().can_repeat


def test_only_a_change_is_announced_and_only_to_those_it_concerns(table, fighter):
    assert table.do(SetOption("modifier", 1)) == ""
    assert [topic for topic, _ in table.heard] == [Topic.OPTIONS]
    table.do(AddFoes({"name": "rat"}))
    assert [topic for topic, _ in table.heard] == [Topic.PARTY]
    table.do(Show(fighter.key))
    assert (Topic.SHOWN, table.player) in table.heard


def test_odds_that_would_cost_too_much_are_left_out(gm, fighter):
    action = free_roll(parse("1000d1000kh500"))
    outlook = preview(action, fighter.sheet, {AT_LEAST.key: 9})
    assert (outlook.throw is not None, outlook.chance) == (True, None)
