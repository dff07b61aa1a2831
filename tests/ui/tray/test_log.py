"""The log's lines, the room that the result leaves them, and a roll's way into the journal."""

import random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QListView

from sheetapp import games
from sheetapp.i18n import Problem
from sheetapp.model.actions.options import RowField
from sheetapp.play.commands.characters import AddFavourite
from sheetapp.play.commands.rolls import Answer, RollNotation, StartRoll
from sheetapp.ui.tray.chart import ChartWidget
from tests.ui.player import LEFT, NO_KEYS, settle

INTO_JOURNAL = "Put the roll in the journal"


def log_of(player):
    return player.find("Roll log", QListView)


def rolls_in_view(player):
    log = log_of(player)
    seen = log.viewport().visibleRegion().boundingRect()
    rows = (log.visualRect(log.model().index(row)) for row in range(log.model().rowCount()))
    return sum(seen.top() <= each.top() and 0 < each.bottom() <= seen.bottom() for each in rows)


def click_line(player, row):
    log = log_of(player)
    spot = log.visualRect(log.model().index(row)).topLeft()
    spot.setX(40)
    spot.setY(spot.y() + 10)
    QTest.mouseClick(log.viewport(), LEFT, NO_KEYS, spot)
    settle()


def place_of(player, name):
    button = player.find(name)
    return button.mapToGlobal(button.rect().center()).toTuple()


def every_roll(sheet):
    for action in sheet.game.actions:
        options = {each.key: 9 for each in action.options if each.required}
        for option in action.options:
            if isinstance(option.field, RowField) and option.required:
                options[option.key] = next(iter(sheet.rows(option.field.rows)), None)
        yield action.key, options


@pytest.mark.parametrize("game", [*games.catalog()], ids=lambda game: game.id)
def test_six_rolls_stay_in_view_after_every_roll_of_every_game(player, game):
    player.click(f"Example: {game.name}")
    player.resize(1366, 768)
    dice, hero, made = random.Random(1), player.workspace.current, 0
    player.dice = lambda die: dice.choice(die.faces)
    player.do(AddFavourite(hero.key, "Darts", "3d4", None))
    for _ in range(6):
        player.do(RollNotation("12d6"))
    for action, options in every_roll(hero.sheet):
        before = hero.character
        try:
            player.do(StartRoll(hero.key, action, options))
            while player.roller.waiting:
                player.do(Answer(player.roller.waiting.roll.question.answers[0].key))
        except Problem:
            continue
        settle()
        made += 1
        assert rolls_in_view(player) >= 6, action
        if hero.character != before:
            player.click("Undo")
    assert made >= 3


def test_a_line_opens_and_closes_by_click_and_by_key(mage):
    mage.pip("Wounds", 1)
    mage.roll("White Magic", 4, 4, 1, 1)
    mage.roll("Initiative", 2)
    log = log_of(mage)
    assert (mage.words(log), log.sizeHintForRow(1)) == ([], log.sizeHintForRow(0))
    click_line(mage, 1)
    assert {"Wounds", "1", "→", "7"} <= {*mage.words(log)}
    assert any("Healing: 1 + 1 + 4 = 6" in each for each in mage.words(log))
    mage.press("Return")
    assert mage.words(log) == []
    mage.press("Up")
    mage.press("Space")
    assert "Initiative: 2 + 4 = 6" in mage.words(log)
    mage.press("Tab")
    mage.press("Space")
    assert [each["title"] for each in mage.sheet.character.journal] == ["Initiative"]


def test_an_opened_line_follows_its_roll(fighter):
    fighter.roll("Rage test", 2, 3)
    click_line(fighter, 0)
    fighter.click("Change the roll", "This roll’s modifier: one more")
    fighter.press("Esc")
    fighter.roll("Initiative", 2)
    assert "Test: 2 + 3 + 2 + 1 = 8, needs 8" in fighter.words(log_of(fighter))


def test_a_results_changes_are_aligned_on_their_arrows(mage):
    mage.pip("Wounds", 1)
    mage.roll("White Magic", 4, 4, 1, 1)
    labels = mage.window.tray.result.findChildren(QLabel)
    arrows = [each.x() for each in labels if each.isVisible() and each.text() == "→"]
    assert (len(arrows), len({*arrows})) == (2, 1)


def test_the_working_folds_only_where_room_is_short(player):
    player.click("Example: Precursor")
    player.resize(1366, 600)
    player.roll("Bow", 6, 6, 6, 2, 3, 4)
    card = player.window.tray.result
    assert "Times the degree" not in player.words(card)
    player.click("Working and odds")
    assert "Times the degree" in player.words()
    assert player.front.findChild(ChartWidget).isVisible()
    player.press("Esc")
    player.resize(1366, 1100)
    assert "Times the degree" in player.words(card)


def test_a_result_goes_into_the_journal_in_one_click_and_one_undo_step(mage):
    mage.pip("Wounds", 1)
    mage.roll("White Magic", 4, 4, 1, 1)
    mage.click(INTO_JOURNAL)
    (entry,) = mage.sheet.character.journal
    assert (entry["date"], entry["title"]) == ("2026-03-07", "White Magic")
    assert {"Cast: 4 + 4 + 4 = 12, needs 8", "Wounds 1 → 7"} <= {*entry["text"].splitlines()}
    mage.click("Undo")
    assert (mage.sheet.character.journal, mage.sheet["wounds"]) == ((), 7)


def test_a_roll_of_an_earlier_evening_goes_into_the_journal(fighter):
    fighter.roll("Rage test", 2, 5)
    fighter.roll("Initiative", 2)
    fighter.restart()
    click_line(fighter, 1)
    fighter.click(INTO_JOURNAL, within=log_of(fighter))
    (entry,) = fighter.sheet.character.journal
    assert entry["text"] == "Success\nTest: 2 + 5 + 2 = 9, needs 8"


def test_the_plus_of_amending_stays_put_while_a_miss_becomes_a_hit(fighter):
    fighter.roll("Axe", 1, 2)
    fighter.dice.will_show(4)
    again, places = place_of(fighter, "Roll again"), set()
    fighter.click("Change the roll")
    for _ in range(11):
        places.add(place_of(fighter, "This roll’s modifier: one more"))
        fighter.click("This roll’s modifier: one more")
    QApplication.activePopupWidget().close()
    assert ("Hit" in fighter.log[0], len(places), place_of(fighter, "Roll again")) == (
        True,
        1,
        again,
    )


def test_a_result_does_not_stay_for_another_character_and_game(fighter):
    fighter.roll("Rage test", 2, 5)
    fighter.start("cairn", name="Wenna")
    assert "Rage test" not in fighter.words(fighter.window.tray.result)


def test_one_character_meets_few_controls(player):
    player.click("Example: S.T.A.G.E.")
    buttons = player.window.tray.findChildren(QAbstractButton)
    assert [each.accessibleName() for each in buttons if each.isVisible()] == [
        *("Modifier: one less", "Modifier", "Modifier: one more", "Options"),
        *("d4", "d6", "d8", "d10", "d12", "d20", "d%", "Roll on a table", "Throw"),
    ]
