import gc

import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel, QListView

from sheetapp.play.commands.players import RollInSecret
from sheetapp.play.commands.rolls import StartRoll
from sheetapp.storage.app_files.log_entries import MOST_ENTRIES
from sheetapp.ui.tray.chart import ChartWidget
from sheetapp.ui.tray.result_body import ResultBody
from sheetapp.ui.widgets.dice_view import DiceView
from tests.play.support import Client
from tests.ui.player import LEFT, NO_KEYS, settle


def tray_words(player):
    return player.words(player.window.tray)


def reading(player):
    return player.find("Reading", QLabel).text()


def test_a_roll_shows_its_faces_arithmetic_verdict_and_chart(fighter, qtbot):
    fighter.roll("Rage test", 2, 5)
    assert {"Rage test", "Success", "+ 2 =", "9", "needs 8"} <= set(tray_words(fighter))
    dice = fighter.window.tray.findChild(DiceView)
    qtbot.waitUntil(lambda: [face.value for face in dice.showing] == [2, 5])
    columns = fighter.window.tray.findChild(ChartWidget).columns
    assert [column.lowest for column in columns if column.parts[-1]] == list(range(8, 15))
    assert fighter.log == ["20:15 Brannock · Rage test: Success\n  Test: 2 + 5 + 2 = 9, needs 8"]


def test_without_tumbling_the_faces_show_at_once(fighter):
    fighter.menu("Dice", "Dice Tumble")
    fighter.roll("Rage test", 1, 1)
    assert [face.value for face in fighter.window.tray.findChild(DiceView).showing] == [1, 1]
    assert "Snake eyes" in tray_words(fighter)


def test_a_roll_that_cannot_be_made_says_why(fighter):
    assert fighter.find("Black Magic").content.detail == "Needs a Black Tome"
    fighter.click("Ranged attack")
    assert "Needs a ranged weapon" in tray_words(fighter)
    assert fighter.log == []


def test_the_modifier_moves_the_odds_and_lasts_one_roll_unless_pinned(fighter):
    fighter.click("Modifier: one more", "Modifier: one more")
    assert fighter.odds("Axe") == "2d6+4 92%"
    fighter.roll("Rage test", 2, 2)
    assert fighter.odds("Axe") == "2d6+2 72%"
    fighter.click("Modifier: one less", "Keep Modifier for every roll")
    fighter.roll("Rage test", 2, 2)
    assert fighter.odds("Axe") == "2d6+1 58%"


def test_black_magic_offers_both_outcomes_and_is_spent_once_answered(mage):
    mage.roll("Black Magic", 3, 3, 5, 2)
    assert mage.find("9 damage").accessibleDescription() == "2 targets"
    assert mage.find("6 damage").accessibleDescription() == "5 targets"
    assert mage.sheet["black_used"] == 0
    mage.click("6 damage")
    assert (mage.sheet["black_used"], mage.status) == (
        1,
        "Black Magic: Success · 6 damage · 5 targets",
    )


def test_a_choice_waits_through_other_rolls_and_a_failed_spell_is_not_spent(mage):
    mage.roll("Black Magic", 1, 2)
    mage.roll("Black Magic", 3, 3, 5, 2)
    mage.roll("Initiative", 4)
    assert (mage.sheet["black_used"], "Initiative: 8" in mage.log[0]) == (0, True)
    mage.click("6 damage")
    assert (mage.sheet["black_used"], "6 damage · 5 targets" in tray_words(mage)) == (1, True)


@pytest.mark.parametrize("how", ["by the button", "by quitting"])
def test_a_success_is_spent_though_it_is_abandoned(mage, how):
    mage.roll("Black Magic", 3, 3, 5, 2)
    mage.click("Abandon the roll") if how == "by the button" else mage.restart()
    assert (mage.sheet["black_used"], "[abandoned]" in mage.log[0]) == (1, True)


def test_undo_marks_the_roll_and_redo_throws_nothing(mage):
    mage.pip("Wounds", 1)
    mage.roll("White Magic", 4, 4, 1, 1)
    mage.click("Undo")
    assert (mage.sheet["wounds"], mage.sheet["white_used"]) == (1, 0)
    assert "[undone]" in mage.log[0]
    mage.click("Redo")
    assert (mage.sheet["wounds"], mage.sheet["white_used"]) == (7, 1)
    assert "[undone]" not in mage.log[0]


def test_amending_keeps_the_dice_and_takes_back_the_changes(mage):
    mage.pip("Wounds", 1)
    mage.roll("White Magic", 1, 2)
    mage.click("Change the roll")
    mage.roll("This roll’s modifier: one more", 1, 1)
    assert (mage.sheet["wounds"], mage.sheet["white_used"]) == (7, 1)
    mage.click("This roll’s modifier: one less")
    assert (mage.sheet["wounds"], mage.sheet["white_used"]) == (1, 0)
    assert not mage.workspace.current.undone
    mage.click("This roll’s modifier: one more")
    assert mage.sheet["wounds"] == 7
    (entry,) = mage.log
    assert "[amended]" in entry


def test_amending_keeps_edits_made_since(mage):
    mage.roll("White Magic on a friend", 2, 2, 3, 3)
    mage.click("Gold: one more", "Change the roll", "This roll’s modifier: one less")
    assert (mage.sheet["white_used"], mage.sheet["gold"]) == (0, 1)


def test_roll_again_is_one_key(fighter):
    fighter.roll("Grace test", 1, 2)
    fighter.dice.will_show(6, 5)
    fighter.press("R")
    assert "6 + 5 + 1 = 12" in fighter.log[0]


def test_a_double_click_rolls_once(fighter):
    fighter.dice.will_show(3, 4)
    button, spot = fighter.find("Rage test"), QPointF(20, 10)
    kinds = QEvent.Type
    for kind in (
        kinds.MouseButtonPress,
        kinds.MouseButtonRelease,
        kinds.MouseButtonDblClick,
        kinds.MouseButtonRelease,
    ):
        QApplication.sendEvent(button, QMouseEvent(kind, spot, spot, LEFT, LEFT, NO_KEYS))
    assert len(fighter.log) == 1


def test_real_dice_are_asked_for_by_click_or_key_through_a_critical(fighter):
    fighter.click("I throw real dice", "Axe", "4", "4")
    fighter.press("7")
    assert "A d6 cannot show “7”." in tray_words(fighter)
    for key in "65562":
        fighter.press(key)
    assert "Axe: Critical · 16 damage [real dice]" in fighter.log[0]


def test_a_real_d20_waits_for_a_second_digit_only_where_one_could_follow(fighter):
    fighter.click("I throw real dice", "d20", "d20", "Throw")
    for key in "173":
        fighter.press(key)
    assert "17 + 3 = 20" in fighter.log[0]


def test_a_pool_is_built_by_mouse_with_one_modifier_and_a_target(fighter):
    fighter.click("d6", "d6", "d8", "Modifier: one more", "Modifier: one more", "Goal")
    fighter.keypad(22, "Set")
    assert fighter.box("Dice notation").text() == "2d6+1d8"
    assert "5 to 22 · average 13.5 · <1% to reach 22" in reading(fighter)
    fighter.roll("Throw", 6, 6, 8)
    assert "Success · total 22" in fighter.log[0]


def test_a_mistake_is_pointed_at_and_its_fix_is_one_click(fighter):
    fighter.type("Dice notation", "2d6>=7")
    assert "2d6 ▸ >=7 ◂" in reading(fighter)
    fighter.click("2d6")
    assert "58% to reach 7" in reading(fighter)


def test_costly_odds_are_declined_and_the_roll_is_still_made(fighter):
    fighter.type("Dice notation", "1000d10000kh500")
    assert "500 to 5000000" in reading(fighter)
    fighter.roll("Throw", *[7] * 1000)
    assert "3500" in tray_words(fighter)
    assert fighter.window.tray.findChild(ChartWidget) is None


def test_history_and_favourites_outlast_a_restart(fighter):
    fighter.type("Dice notation", "3d4")
    fighter.roll("Throw", 1, 2, 3)
    fighter.click("Save as a favourite")
    fighter.type("Name", "Darts")
    fighter.click("Add")
    fighter.restart()
    assert fighter.saved["favourites"] == [{"name": "Darts", "expr": "3d4"}]
    fighter.roll("Darts", 4, 4, 4)
    assert "Darts: 12" in fighter.log[0]
    fighter.press("Ctrl+D")
    fighter.press("Up")
    assert fighter.box("Dice notation").text() == "3d4"


def test_the_log_is_copied_oldest_first_and_cleared_with_a_way_back(fighter):
    fighter.roll("Initiative", 2)
    fighter.roll("Initiative", 5)
    fighter.menu("Dice", "Copy the Log")
    assert QApplication.clipboard().text() == "\n".join(reversed(fighter.log))
    fighter.menu("Dice", "Clear the Log")
    assert fighter.log == []
    fighter.click("Bring Back")
    assert len(fighter.log) == 2


def test_rolling_on_and_on_piles_nothing_up(fighter):
    initiative = StartRoll(fighter.workspace.current.key, "initiative", {})
    fighter.roll("Initiative", 1)
    gc.collect()  # Earlier tests' widgets must not go in between.
    widgets = len(QApplication.allWidgets())
    fighter.dice.will_show(*[3] * (MOST_ENTRIES + 5))
    while fighter.dice.faces:
        fighter.do(initiative)
    settle()
    assert (len(fighter.log), len(QApplication.allWidgets())) == (MOST_ENTRIES, widgets)


def test_the_menu_copies_the_whole_log_whatever_is_selected(fighter):
    fighter.roll("Initiative", 2)
    log = fighter.find("Roll log", QListView)
    log.setCurrentIndex(log.model().index(0))
    fighter.roll("Initiative", 5)
    fighter.menu("Dice", "Copy the Log")
    assert QApplication.clipboard().text() == "\n".join(reversed(fighter.log))


@pytest.mark.parametrize(
    ("game", "picker", "key"),
    [
        ("precursor", "Success Number", "target"),
        ("precursor", "Target’s armor", "armor"),
        ("stage", "Difficulty", "difficulty"),
        ("rpg", "Enemies", "enemies"),
        ("rpg", "Modifier", "modifier"),
    ],
)
def test_a_number_can_be_typed_into_every_picker(player, game, picker, key):
    player.start(game, name="Oru")
    player.click(*([] if game == "rpg" else ["Options"]), picker)
    for each in ("1", "1", "Return"):
        player.press(each)
    assert player.roller.next_roll.values == {key: 11}


def test_a_single_flat_die_has_no_chart(fighter):
    fighter.roll("Initiative", 3)
    assert fighter.window.tray.findChild(ChartWidget) is None


@pytest.mark.parametrize("width", [1366, 683])
def test_a_difficulty_is_given_after_the_throw(player, width):
    player.click("Example: S.T.A.G.E.")
    player.resize(width, 768)
    player.roll("Haggling", 2, 5)
    player.click("This roll: Difficulty", "4")
    assert player.log == ["20:15 Grusk · Haggling: Success\n  Task: 5 (2 dropped), must beat 4"]


def test_a_dodge_stands_on_the_portrait_until_it_is_clicked_away(player):
    player.click("Example: Precursor")
    player.roll("Dodge", 3, 4, index=1)
    player.click("Dodge 13")
    assert (player.all("Dodge 13"), player.sheet.effects) == ([], ())


def test_the_log_filters_by_character_and_party(fighter):
    fighter.roll("Initiative", 1)
    fighter.press("Ctrl+T")
    fighter.click("Add characters", "Brannock")
    fighter.start("rpg", name="Ilse")
    fighter.roll("Initiative", 2)
    log = fighter.find("Roll log", QListView).model()
    for chosen, who in [("Ilse", ["Ilse"]), ("Party · RPG", ["Brannock"])]:
        fighter.click("Whose rolls", chosen)
        assert [log.index(row).data().split()[1] for row in range(log.rowCount())] == who
    fighter.click("Whose rolls", "Everyone")
    assert log.rowCount() == 2


def test_a_wrong_face_is_undone_and_enter_after_the_last_die_does_nothing(fighter):
    fighter.click("I throw real dice")
    fighter.find("Initiative").setFocus()
    for keys in ("Space", "6", "Ctrl+Z", "2", "Return", "Return"):
        fighter.press(keys)
    assert fighter.roller.waiting is None
    assert ["undone" in line for line in fighter.log] == [False, True]
    assert [face.value for face in fighter.roller.roll.roll.faces] == [2]


def test_the_modifiers_plus_stays_under_the_pointer(fighter):
    plus, places = fighter.find("Modifier: one more"), set()
    for _ in range(11):
        places.add(plus.mapTo(fighter.window, plus.rect().center()).toTuple())
        fighter.click("Modifier: one more")
    assert len(places) == 1


def test_real_dice_and_rolling_in_secret_outlast_a_restart(fighter):
    fighter.click("I throw real dice")
    fighter.do(RollInSecret(True))
    fighter.restart()
    assert (fighter.roller.real_dice, fighter.roller.in_secret) == (True, True)


def test_the_gm_takes_back_a_guests_roll_from_the_log(fighter):
    session, hero = fighter.workspace.session, fighter.workspace.current
    assert not fighter.all("Take back the selected roll")
    guest = Client(session, characters=[hero])
    guest.roll(hero, "take_damage", amount=6)
    log = fighter.find("Roll log", QListView)
    log.setCurrentIndex(log.model().index(0))
    assert fighter.sheet["damage_taken"]
    fighter.click("Take back the selected roll")
    assert (fighter.sheet["damage_taken"], "[undone]" in fighter.log[0]) == (0, True)


def test_a_scroll_bar_that_comes_and_goes_folds_the_result_only_once(fighter, monkeypatch):
    """Folding for each width can toggle the bar again, until the stack overflows."""
    fighter.roll("Initiative", 3)
    card, widths = fighter.window.tray.result, []
    monkeypatch.setattr(ResultBody, "fold_to", lambda _, width, __: not widths.append(width))
    whole = card.width()
    for width in (whole - 10, whole, whole - 10, whole, whole + 40):
        card.resize(width, card.height())
    assert widths == [whole - 34, whole + 16]
