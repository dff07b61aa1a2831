"""Setting up a roll does the same in the window and on a phone."""

from sheetapp.play.files.opener import Opener
from tests.forms.users import WindowUser, story
from tests.ui import everything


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


@story
def test_an_offer_asks_for_its_row_or_its_dice_and_real_dice_for_their_faces(user):
    Opener(user.gm.workspace).open(everything.PATH)
    user.start("everything", name="Ann", traits=[{"name": "Stubborn"}, {"name": "Quick"}])
    user.dice.will_show(2, 3)
    user.click("Act: Nerve", *([] if isinstance(user, WindowUser) else ["Dice"]))
    user.click("Draw on a trait", "Draw on a trait · Quick", "I throw real dice")
    assert not user.in_form
    user.click("Second chance", "d6: 2", "d6: 2", "d6: 3", "Throw again", "6")
    assert "Strong hit" in user.gm.log[0]
    assert user.sheet["stress"] == 1
