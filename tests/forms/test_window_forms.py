"""What only the window does with a form: its keyboard, and its kept drafts."""

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.values import SetValue
from tests.forms.users import WindowUser


@pytest.fixture
def user(qtbot, tmp_path):
    made = WindowUser(tmp_path / "data")
    made.start("rpg", name="Ann", gold=10, treasures=["Ring"])
    yield made
    made.gm.leave()


def test_tab_follows_the_layout_after_a_line_is_added(user):
    user.click("Details of Ring", "Add an effect", "Defense")
    user.gm.box("Description").setFocus()
    reached = []
    for _ in range(9):
        user.gm.press("Tab")
        reached.append(user.gm.front.focusWidget().accessibleName())
    assert reached == [
        *("Defense: one less", "Defense", "Defense: one more", "Remove Defense"),
        *("Add an effect", "Worn or in use", "Save to the compendium", "Remove", "Done"),
    ]


def test_a_picker_opens_on_its_search_and_tab_leads_to_its_first_chip(user):
    user.click("Add a treasure")
    assert user.gm.front.focusWidget().accessibleName() == "Name"
    user.gm.press("Tab")
    user.gm.press("Tab")
    assert user.gm.front.focusWidget().accessibleName() == "Red Elixir"


def test_a_form_follows_play_and_keeps_its_refusal_until_the_next_edit(user):
    user.click("Gold", "Gain")
    user.gm.do(SetValue(user.character.key, Address("gold"), 7))
    assert {"Now 7", "Enter a number first."} <= {*user.gm.words()}
    user.click("3")
    assert "Enter a number first." not in user.text
