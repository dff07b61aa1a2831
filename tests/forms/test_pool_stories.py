"""Picking a pool's dice does the same in the window and on a phone."""

from sheetapp.forms.form import FormContext
from sheetapp.forms.party.everyone import ASKED
from sheetapp.homebrew import load
from sheetapp.play.commands.everyone import EveryoneRolls
from sheetapp.play.commands.rolls import Answer
from sheetapp.view.party.group_tests import checks_of
from tests.forms.users import PhoneUser, WindowUser, story
from tests.homebrew.support import client_with

HUNTERS = """
format = 2
id = "hunters"
name = "Hunters"

[fields]
ruin = { type = "boxes", max = 6, default = 1 }

[offers]
push = { when = "dark < total", add = { dark = 1 }, reroll = true }

[actions.risk]
pool = "highest"
dice = { skills.pick = 3, dark = { pick = true, color = "ink" } }
offers = "push"
outcomes = [{ when = "4+", verdict = "Done", tone = "good" }, { verdict = "Lost", tone = "bad" }]
also = { when = "dark = total and dark > ruin", gain = { ruin = 1 } }
"""


@story
def test_dice_are_picked_thrown_and_pushed(user):
    user.gm.workspace.stores.games.install(HUNTERS, None)
    user.gm.workspace.look_at_files()
    user.start("hunters", name="Ann")
    user.click("Risk", "Skills: one more", "Dark")
    user.dice.will_show(3, 2)
    user.click("Throw")
    assert "best of 2d6" in user.text
    user.dice.will_show(1, 2, 5)
    user.click(*([] if isinstance(user, WindowUser) else ["Offers"]), "Push")
    assert "best of 3d6 (1, 2, 5) = 5" in user.gm.log[-1]
    assert user.sheet["ruin"] == 2


def test_a_player_who_is_asked_to_roll_picks_their_own_dice(qtbot, tmp_path):
    user = PhoneUser(tmp_path)
    user.gm.workspace.stores.games.install(HUNTERS, None)
    user.gm.workspace.look_at_files()
    user.start("hunters", name="Ann")
    user.gm.do(EveryoneRolls([("risk", {})], [user.character.id], [user.character.id]))
    user.click("The GM asks you to roll Risk · pick the dice", "Skills: one more", "Dark")
    user.dice.will_show(4, 1)
    user.click("Throw")
    assert "best of 2d6 (4, 1) = 4" in " ".join(user.gm.log)


def test_the_gm_picks_the_dice_of_someone_whose_pool_starts_empty():
    gm, ann = client_with(load(HUNTERS, ""), {"name": "Ann"})
    gm.seat(ann)
    (test,) = checks_of(ann.sheet.game, [ann.sheet])
    gm.do(EveryoneRolls([test.check], [ann.id]))
    assert str(gm.mine.waiting.roll.question.text) == "Ann · Skills"
    gm.do(Answer("2"))
    gm.do(Answer("yes"), 1, 2, 5)
    assert "best of 3d6 (1, 2, 5) = 5" in gm.log[-1]
    assert ann.sheet["ruin"] == 2


def test_the_gm_picks_the_dice_of_a_player_who_does_not_answer():
    gm, ann = client_with(load(HUNTERS, ""), {"name": "Ann"})
    gm.seat(ann)
    gm.do(EveryoneRolls([("risk", {})], [ann.id], [ann.id]))
    button = ASKED.build(FormContext(gm.session, gm.player, {})).parts[0].buttons[0]
    form = button.click.opens.build(FormContext(gm.session, gm.player, {"skills": "2"}))
    gm.do(form.buttons[0].click.command, 4, 1)
    assert "best of 2d6 (4, 1) = 4" in " ".join(gm.log)
