"""Setting up a roll does the same in the window and on a phone."""

from tests.forms.users import WindowUser, story


@story
def test_a_pool_with_a_modifier_and_a_goal_is_thrown_and_kept(user):
    user.start("rpg", name="Ann")
    user.click(*([] if isinstance(user, WindowUser) else ["Dice"]))
    user.click("d6", "d6", "Modifier: one more", "Goal")
    user.type("Amount", "8")
    user.click("Set", "Save as a favourite")
    user.type("Name", "Forage")
    user.click("Add")
    user.dice.will_show(3, 4)
    user.click("Throw")
    assert "Success" in user.gm.log[0]
    assert user.sheet.character.favourites == ({"name": "Forage", "expr": "2d6+1", "target": 8},)
