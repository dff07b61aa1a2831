"""What a player may do about a throw, once it has fallen."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.ui import everything
from tests.ui.player import settle
from tests.ui.table import seat


@pytest.fixture
def ann(player):
    return everything.start(player, traits=[{"name": "Stubborn"}, {"name": "Quick"}])


def verdict(player):
    return str(player.roller.roll.roll.verdict)


def test_an_offer_says_what_it_brings_is_paid_for_and_can_be_undone(ann):
    ann.roll("Act: Nerve", 2, 2)
    offer = ann.find("Spend luck")
    assert offer.content.end == "Weak hit"
    assert "+2" in offer.accessibleDescription()
    assert "On offer: Spend luck" in ann.window.tray.result.accessibleDescription()
    ann.click("Spend luck", "Spend luck")
    assert (verdict(ann), ann.sheet["luck"], ann.all("Spend luck")) == ("Weak hit", 1, [])
    ann.click("Undo", "Undo")
    assert (verdict(ann), ann.sheet["luck"]) == ("Miss", 3)


def test_an_offer_for_several_rows_is_one_button_that_asks_which(ann):
    ann.roll("Act: Nerve", 2, 3)
    ann.click("Draw on a trait", "Draw on a trait · Quick")
    assert verdict(ann) == "Weak hit"
    assert ann.all("Draw on a trait · Stubborn")
    assert not ann.all("Draw on a trait · Quick")


def test_dice_are_chosen_by_clicking_them(ann):
    ann.roll("Act: Nerve", 1, 3)
    ann.click("Second chance")
    assert not ann.find("d6: 1").isEnabled()
    assert not ann.find("Throw again").isEnabled()
    ann.click("d6: 3")
    ann.roll("Throw again", 6)
    assert (verdict(ann), ann.sheet["stress"]) == ("Weak hit", 1)


def test_with_real_dice_only_the_chosen_are_asked_for_again(ann):
    ann.click("I throw real dice", "Act: Wits", "2", "4", "Second chance", "d6: 2", "Throw again")
    assert "What does your d6 show?" in ann.words()
    ann.click("6")
    assert verdict(ann) == "Strong hit"


def test_the_strip_has_the_offers_while_the_tray_is_away(ann):
    ann.resize(420, 768)
    ann.roll("Act: Nerve", 2, 2)
    ann.click("Offers", "Spend luck")
    assert "Weak hit" in ann.words(ann.window.desk.strip)
    ann.roll("Recall: Lore", 0, 0, 0, 0)
    assert not ann.all("Offers")


def test_a_list_of_offers_does_not_outlast_the_widgets_that_it_is_for(ann):
    ann.resize(420, 768)
    ann.roll("Act: Nerve", 1, 3)
    ann.click("Offers")
    ann.appearance.choose("theme", "dark")
    settle()
    assert QApplication.activePopupWidget() is None
    ann.click("Offers", "Second chance")
    assert ann.find("d6: 3").isEnabled()


def test_the_keyboard_alone_takes_an_offer(ann):
    ann.roll("Act: Nerve", 2, 2)
    ann.press("F6")
    ann.press("Return")
    assert (verdict(ann), ann.sheet["luck"]) == ("Weak hit", 2)


def test_a_roll_from_the_party_table_has_its_odds_and_its_makers_offers(player):
    player.drop(everything.PATH)
    seat(player, "everything", {"name": "Ann"}, {"name": "Bo"})
    player.click("Roll for Ann")
    assert "Weak hit 44%" in player.find("Act: Nerve").accessibleDescription()
    player.roll("Act: Nerve", 2, 2)
    player.click("Spend luck")
    luck = {str(m.title): m.sheet["luck"] for m in player.client.session.party.members.values()}
    assert (verdict(player), luck) == ("Weak hit", {"Ann": 2, "Bo": 3})
