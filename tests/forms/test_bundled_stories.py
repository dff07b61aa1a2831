from tests.forms.users import story


def roll_a_new_cairn_character(user):
    user.start("cairn", name="Ann")
    user.dice.will_show(6, 5, 4, 1, 2, 3, 4, 4, 4, 5)
    user.click("Roll abilities")
    assert [user.sheet.left(key) for key in ("str_lost", "dex_lost", "wil_lost")] == [15, 6, 12]
    assert user.sheet["base_hp"] == 5


test_a_new_cairn_character_rolls_its_abilities = story(roll_a_new_cairn_character)
