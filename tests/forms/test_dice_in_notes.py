"""Dice that a player has written can be thrown, in the window and on a phone."""

from tests.forms.users import story


@story
def test_dice_in_a_characters_notes(user):
    user.start("rpg", name="Ann", notes="<i>Cursed</i>: lose 1d4+1 gold a day.")
    user.dice.will_show(3)
    user.click("Roll 1d4+1")
    assert "3 + 1 = 4" in user.gm.log[0]


@story
def test_dice_in_a_rows_description(user):
    user.start("rpg", name="Ann", treasures=[{"name": "Wand", "$description": "Burns for 2d8."}])
    user.dice.will_show(3, 4)
    user.click("Roll 2d8")
    assert "3 + 4 = 7" in user.gm.log[0]
