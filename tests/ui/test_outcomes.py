"""The odds of each verdict, on buttons and in the chart, and dice in named groups."""

from sheetapp.dice import Die, Face
from sheetapp.ui.tray.chart import ChartWidget
from sheetapp.ui.widgets.dice_view import DiceView
from tests.ui import everything


def figures(button):
    return [str(share.figure) for share in button.content.shares]


def test_a_roll_with_no_single_chance_gives_each_verdicts_and_follows_its_stat(player):
    button = everything.start(player).find("Act: Nerve")
    assert figures(button) == ["28", "44", "28%"]
    assert button.accessibleDescription() == "2d6+1. Miss 28%, Weak hit 44%, Strong hit 28%"
    player.pip("Nerve", 3)
    assert figures(button) == ["8", "33", "58%"]
    player.hover(button)
    assert "Miss 8%<br>Weak hit 33%<br>Strong hit 58%" in button.toolTip()


def test_a_single_chance_stays_one_figure_and_plain_success_has_no_strip(player):
    player.start("precursor")
    check = player.find("Perception").content
    assert (check.end, check.shares, len(check.strip) > 4) == ("42%", (), True)
    player.start("cairn")
    assert player.find("Save: STR").content.strip == ()


def test_the_chart_has_a_legend_and_stacks_verdicts_that_share_a_total(player):
    everything.start(player).click("Dare")
    player.roll("Dare: Wits", 4, 3, 9)
    card = player.window.tray.result
    assert {"At a price", "Daring", "Danger"} <= {*player.words(card)}
    assert any(words.startswith("At a price 4") for words in player.words(card))
    assert all(all(column.parts) for column in card.findChild(ChartWidget).columns)
    assert {dice.accessibleName() for dice in card.findChildren(DiceView)} == {
        "d6 (Daring): 4",
        "d10 (Danger): 3, d10 (Danger): 9",
    }


def test_a_total_that_counts_as_another_says_so(player):
    everything.start(player).click("Dare")
    player.roll("Dare: Wits", 6, 7, 9)
    assert {"8 counts as 7", "Trouble"} <= {*player.words(player.window.tray.result)}


def test_real_dice_are_asked_for_by_their_group(player):
    everything.start(player).click("I throw real dice", "Dare", "Dare: Nerve")
    assert "What does your d6 (Daring) show?" in player.words()
    player.click("5")
    assert "What does your d10 (Danger) show?" in player.words()
    player.click("2", "3")
    assert "Clean" in player.words(player.window.tray.result)


def test_a_roll_that_can_end_only_one_way_names_it(player):
    everything.start(player).click("Modifier", "9", "Set")
    assert figures(player.find("Act: Nerve")) == ["Certain: Strong hit"]


def test_a_die_shows_all_the_digits_of_its_face(player):
    def picture(value):
        return DiceView([Face(Die(3000), value)], 40, "teal").grab().toImage()

    assert picture(17) != picture(1797) != picture(1798)
