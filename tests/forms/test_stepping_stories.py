"""Stepping dice, a row's own health and its optional columns, in the window and on a phone."""

from tests.forms.users import story
from tests.homebrew.stepping import GAME, VALUES
from tests.homebrew.support import cells


def start(user):
    user.gm.workspace.stores.games.install(GAME.source, None)
    user.gm.workspace.look_at_files()
    user.start(GAME.id, **VALUES)


@story
def test_a_die_is_stepped_set_rated_and_restored(user):
    start(user)
    user.click("Bash: one less")
    assert user.sheet["bash"] == 6
    user.click("Bash", "d4")
    assert user.sheet["bash"] == 4
    user.click("Rest")
    user.click("Bash: one more")
    assert (user.sheet["bash"], user.in_form) == (10, True)
    user.click("Rating: d12")
    assert (user.sheet["bash"], user.in_form) == (12, False)


@story
def test_a_row_is_hurt_and_given_a_higher_maximum(user):
    start(user)
    user.click("Health: one less", "Health")
    user.type("Amount", "9")
    user.enter()
    assert cells(user.sheet, "allies", "health", "health_lost") == [("Mule", 5, 0)]
    user.click("Health", "Full Health: one more")
    assert cells(user.sheet, "allies", "health") == [("Mule", 6)]


@story
def test_one_click_gives_a_row_a_column_that_it_lacked(user):
    start(user)
    user.click("Details of Rope", "Add Damage", "Add Usage", "Usage: one less", "Add Armor")
    user.click("Remove Armor", "Done")
    row = user.sheet.character.values["gear"][0]
    assert row == {"name": "Rope", "kind": "weapon", "usage": "d8", "usage_lost": 1}
