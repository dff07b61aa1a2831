import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel, QSlider, QWidget

from sheetapp.ui.sheet.explanation import Explanation
from sheetapp.ui.sheet.figure import Figure
from sheetapp.ui.sheet.lists.table_row import TableRow
from sheetapp.ui.widgets.layouts import CardFrame
from tests.ui.player import NO_KEYS, settle


def test_derived_values_follow_each_edit(fighter):
    fighter.click("Plate", "Shield")
    shown = [fighter.figure(name).text() for name in ("Defense", "Adjusted Precog", "Speed")]
    assert shown == ["5", "−2", "4"]
    fighter.click("Leather")
    assert fighter.figure("Ranged damage").text() == "1d6+1"
    assert fighter.status == "Armor: Leather armor"


@pytest.mark.parametrize("by", ["hover", "focus"])
def test_a_derived_value_explains_its_sum(fighter, by):
    defense = fighter.figure("Defense")
    fighter.hover(defense) if by == "hover" else defense.setFocus(Qt.FocusReason.TabFocusReason)
    bubble = Explanation.of(defense)
    assert bubble.isVisible()
    assert bubble.lines == [("Grace", "1"), ("Chain armor", "+2"), ("Defense", "3")]


def test_a_figure_that_appears_under_the_pointer_explains_itself_once_it_has_a_value(fighter):
    page = fighter.window.desk.page
    figure = Figure(page.binding)
    figure.setParent(page)
    figure.show()
    fighter.hover(figure)
    bubble = Explanation.of(figure)
    assert not bubble.isVisible()
    figure.show_view(page.binding.view.health.size)
    assert bubble.isVisible()
    assert bubble.lines[-1][1] == "8"


def test_hovering_an_armor_or_a_pip_previews_and_changes_nothing(fighter):
    before = fighter.sheet
    fighter.hover(fighter.find("Cloth"))
    assert fighter.figure("Defense").imagined == "1"
    assert fighter.find("Precog test").content.end == "42% → 72%"
    QApplication.sendEvent(fighter.find("Cloth"), QEvent(QEvent.Type.Leave))
    assert fighter.figure("Defense").imagined == ""
    rage = fighter.find("Rage", QSlider)
    fighter.hover(rage, rage.centre_of(3))
    assert fighter.figure("Maximum Wounds").imagined == "10"
    assert fighter.find("Axe").content.end == "72% → 83%"
    assert fighter.sheet is before


def test_packages_replace_one_another(fighter):
    fighter.click("Black Wizard", "White Wizard", "Black Wizard")
    assert (fighter.sheet["black_magic"], fighter.sheet["white_magic"]) == (1, 0)
    fighter.click("Archer")
    keys = ("black_magic", "armor", "melee_weapon", "ranged_weapon")
    assert [fighter.sheet[key] for key in keys] == [0, "leather", "", "Bow"]
    fighter.click("Undo")
    assert fighter.sheet["melee_weapon"] == "Staff"


def test_the_lock_freezes_creation_and_leaves_play_free(fighter):
    fighter.click("Lock for Play")
    fighter.pip("Rage", 3)
    fighter.click("Plate", "Shield")
    fighter.type("Name", "Nobody")
    fighter.pip("Wounds", 5)
    assert not fighter.all("Warrior")
    found = [fighter.sheet[key] for key in ("rage", "armor", "name", "shield", "wounds")]
    assert found == [2, "plate", "Brannock", True, 5]


def test_tracks_and_counters_gain_and_lose_amounts(fighter):
    fighter.click("Gold")
    fighter.keypad(250, "Gain")
    fighter.click("Gold")
    fighter.keypad(40, "Lose")
    fighter.click("Harm or heal")
    fighter.keypad(19, "Harm")
    assert (fighter.sheet["gold"], fighter.sheet["wounds"]) == (210, -11)
    assert "Dead" in fighter.words()
    fighter.click("Harm or heal")
    fighter.keypad(99, "Heal")
    assert fighter.sheet["wounds"] == 8


def test_an_amount_past_the_limit_is_refused_with_the_limit(fighter):
    fighter.click("Gold")
    fighter.keypad(9999999999, "Gain")
    assert "is not between −1000000000 and 1000000000" in " ".join(fighter.words())
    assert fighter.sheet["gold"] == 0


def test_drinking_and_studying_use_up_the_treasure_in_one_step(fighter):
    fighter.click("Add a treasure", "Red Elixir", "Add a treasure", "Black Tome")
    fighter.click("Count")
    fighter.keypad(1, "Gain")
    fighter.click("Drink Red Elixir", "Study Black Tome")
    assert [fighter.sheet[key] for key in ("rage_total", "wounds", "black_magic")] == [3, 10, 1]
    assert [row["count"] for row in fighter.sheet["treasures"]] == [1]
    fighter.click("Undo")
    assert (len(fighter.sheet["treasures"]), fighter.sheet["black_magic"]) == (2, 0)


def test_either_rest_brings_back_casts(mage):
    mage.pip("Black Magic", 2)
    mage.pip("Wounds", 2)
    mage.click("Rest")
    mage.click("Rest in camp")
    assert (mage.sheet["wounds"], mage.sheet["black_used"]) == (3, 0)
    mage.dice.will_show(4)
    mage.click("Rest")
    mage.click("Rest at an inn")
    assert mage.sheet["wounds"] == 7


def test_typing_is_one_step_of_the_characters_own_undo(fighter):
    fighter.click("Shield")
    fighter.type("Notes", "Two words")
    fighter.press("Ctrl+Z")
    assert (fighter.box("Notes").text(), fighter.sheet["shield"]) == ("", True)
    fighter.press("Ctrl+Z")
    assert (fighter.sheet["shield"], fighter.status) == (False, "Undone: Shield: yes")
    fighter.press("Ctrl+Shift+Z")
    fighter.press("Ctrl+Y")
    assert fighter.sheet["notes"] == "Two words"


def test_typing_that_cancels_itself_out_leaves_no_step(fighter):
    fighter.type("Notes", "a")
    fighter.press("Backspace")
    assert [*fighter.workspace.current.done, *fighter.workspace.current.undone] == []


@pytest.mark.parametrize("game", ["rpg", "stage", "precursor"])
def test_the_wheel_changes_nothing(player, game):
    player.workspace.new_example(player.home.catalog[game])
    settle()
    before = player.sheet
    for widget in player.window.desk.findChildren(QWidget):
        for turn in (120, -120, -120):
            wheel = QWheelEvent(
                QPointF(5, 5), QPointF(5, 5), QPoint(), QPoint(0, turn),
                Qt.MouseButton.NoButton, NO_KEYS, Qt.ScrollPhase.NoScrollPhase, False,
            )  # fmt: skip
            QApplication.sendEvent(widget, wheel)
    assert player.sheet is before


def test_house_rules_are_switched_in_the_rules_panel(fighter):
    fighter.click("Rules")
    assert any("Jeff Moore" in words for words in fighter.words())
    assert fighter.find("Initiative").content.detail == "1d6"
    fighter.click("Armor affects every Precog roll")
    assert fighter.find("Initiative").content.detail == "1d6+1"


def test_a_players_text_is_never_markup(player):
    name = "<b>A&B</b> <img src=x>"
    player.start("rpg", name=name, melee_weapon=name, treasures=[{"name": name}])
    player.roll(name, 1, 2)
    player.menu("Character", "Delete")
    labels = [label for label in player.window.findChildren(QLabel) if name in label.text()]
    assert labels
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert not [w for w in player.window.findChildren(QWidget) if "<img" in w.toolTip()]


def test_huge_values_make_no_huge_sheet(player):
    player.start("precursor", hits=9999, skills=[{"name": f"Skill {n}"} for n in range(5000)])
    assert len(player.window.findChildren(TableRow)) == 100
    assert player.find("4900 more rows")
    assert player.find("Hits", QSlider).width() < 900


def test_cards_stack_in_a_narrow_window(fighter):
    fighter.window.docks.library.hide()
    fighter.window.resize(420, 600)
    settle()
    rage, grace = (
        fighter.find(name).mapTo(fighter.window, QPoint()) for name in ("Rage test", "Grace test")
    )
    assert rage.x() == grace.x()
    assert fighter.window.desk.page.area.horizontalScrollBar().maximum() == 0


def test_a_wide_card_lines_up_with_the_two_above_it(fighter):
    cards = fighter.window.desk.page.findChildren(CardFrame)
    edges = {card.mapTo(fighter.window, QPoint()).x() for card in cards}
    assert (len(cards), len(edges)) == (5, 3)


def test_a_click_on_a_stored_maximum_sets_it_with_enter(player):
    player.start("cairn", name="Ann")
    player.figure("Full STR").setFocus()
    for key in ("Return", "1", "2", "Return"):
        player.press(key)
    assert (player.sheet["str_max"], player.sheet["str"]) == (12, 12)
