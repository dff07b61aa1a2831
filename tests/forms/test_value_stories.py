"""Stored values and lists, edited in the window and on a phone."""

from tests.forms.users import story


@story
def test_enter_sets_a_stat(user):
    user.start("cairn", name="Ann", fatigue=1)
    user.click("Fatigue")
    user.type("Amount", "3")
    user.enter()
    assert (user.sheet["fatigue"], user.in_form) == (3, False)


@story
def test_money_is_gained_and_lost_with_its_reason(user):
    user.start("rpg", name="Ann", gold=10)
    user.click("Gold")
    user.type("Amount", "30")
    user.type("Reason", "A purse")
    user.enter()
    user.click("Gold")
    assert user.typed("Amount") == user.typed("Reason") == ""
    user.type("Amount", "15")
    user.click("Lose")
    assert user.sheet["gold"] == 25
    assert [each["amount"] for each in user.sheet.character.journal] == [30, -15]


@story
def test_a_refusal_names_the_field_and_keeps_what_was_typed(user):
    user.start("cairn", name="Ann", gold=10)
    user.click("Gold", "Lose")
    assert "Enter a number first." in user.text
    user.type("Amount", "11")
    user.click("Lose")
    assert "Gold: -1 is not between" in user.text
    assert (user.typed("Amount"), user.sheet["gold"]) == ("11", 10)


@story
def test_enter_sets_the_maximum_of_a_track(user):
    user.start("cairn", name="Ann")
    user.click("Regain or lose STR", "Full STR")
    user.type("Amount", "12")
    user.enter()
    assert (user.sheet["str_max"], user.in_form) == (12, True)
    assert user.typed("Amount") == ""


@story
def test_a_weapon_asks_for_its_skill(user):
    user.start("precursor", name="Ann")
    user.click("Add a skill", "Archery", "Add a weapon", "Bow")
    assert "Which skill does it use?" in user.text
    user.click("Archery")
    assert (user.sheet["weapons"][0]["skill"], user.in_form) == ("Archery", False)


@story
def test_no_row_is_added_until_it_has_a_name(user):
    user.start("rpg", name="Ann")
    user.click("Add a treasure", "Add")
    assert "Enter a name first." in user.text
    user.close()
    assert (user.sheet["treasures"], user.sheet.character.journal) == ((), ())
    user.click("Add a treasure")
    user.type("Name", "Ring")
    user.enter()
    assert [each["item"] for each in user.sheet.character.journal] == ["Ring"]


@story
def test_a_rows_details_count_at_once(user):
    user.start("rpg", name="Ann", treasures=["Ring", "Rope"])
    defense = user.sheet["defense"]
    user.click("Details of Ring")
    user.type("Description", "Always wet.")
    user.click("Add an effect", "Defense", "Defense: one more")
    assert user.sheet["defense"] == defense + 2
    user.click("Worn or in use", "Done")
    assert (user.sheet["defense"], user.in_form) == (defense, False)
    user.click("Details of Rope", "Remove")
    assert [(row["name"], row["$description"]) for row in user.sheet["treasures"]] == [
        ("Ring", "Always wet.")
    ]


@story
def test_a_suggestions_typed_name_adds_the_suggestion(user):
    user.start("rpg", name="Ann")
    user.click("Add a treasure", "Red Elixir", "Add a treasure")
    user.type("Name", " red  ELIXIR")
    user.enter()
    clicked, typed = user.sheet["treasures"]
    assert typed["kind"] == clicked["kind"] != ""
