"""S.T.A.G.E. and Precursor at the table, and the switch between games."""

import gc
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from sheetapp.model.values.fields import ListField, TrackField
from sheetapp.play.files import new_characters
from sheetapp.ui.widgets.dice_view import DiceView
from tests.support import CATALOG
from tests.ui.player import settle

every_game = pytest.mark.parametrize("game", CATALOG.ids)


@pytest.fixture
def grusk(player):
    player.click("Example: S.T.A.G.E.")
    return player


@pytest.fixture
def tayanna(player):
    player.click("Example: Precursor")
    return player


def switch(player, name):
    player.click("Game")
    player.menu(name)


def test_a_boon_rolls_with_the_options_in_force_and_shows_the_dropped_die(grusk):
    grusk.click("Options", "Occupation", "Edge", "Orc strength", "Difficulty", "4")
    assert grusk.find("Haggling").accessibleDescription() == "best of 2d8 + 1 86%"
    grusk.roll("Haggling", 2, 7)
    faces = grusk.window.tray.findChild(DiceView).faces
    assert [(face.value, face.dropped) for face in faces] == [(2, True), (7, False)]
    assert "Haggling + Orc strength: Success" in grusk.log[0]
    assert grusk.roller.next_roll.values == {}


def test_the_tray_says_when_wounds_cost_a_die(grusk):
    grusk.click("Take a hit", "Take a hit")
    assert "Wounded" in grusk.words()
    grusk.roll("Climbing", 4)
    assert "Wounds cost the boon’s die" in grusk.words()


def test_a_tied_contest_offers_another_throw_against_a_new_total(grusk):
    grusk.click("Options", "Difficulty", "Throw a d6", "Contest", "4")
    grusk.roll("Bad liar", 4, 6)
    assert "Tie" in grusk.words()
    grusk.click("Roll again")
    grusk.roll("2", 3, 5)
    assert "Success" in grusk.words()


def test_a_hidden_secret_is_nowhere_on_screen_or_in_the_stat_block(grusk):
    grusk.click("Hide the secret")
    grusk.restart()
    grusk.menu("Edit", "Copy Stat Block")
    assert grusk.box("Secret").text() == ""
    assert "Grusk" in QApplication.clipboard().text()
    assert "throne" not in QApplication.clipboard().text()
    grusk.click("Show the secret")
    assert "throne" in grusk.box("Secret").text()


def test_an_option_for_a_row_lapses_when_rows_go(grusk):
    grusk.click("Options", "Edge", "Orc strength", "Details of Orc strength", "Remove")
    assert grusk.find("Haggling").content.detail == "best of 2d6"


def test_an_attack_shows_margin_degree_and_damage_step_by_step(tayanna):
    tayanna.click("Options", "Earlier actions", "1", "Success Number", "15", "Target’s armor", "3")
    tayanna.roll("Bow", 6, 6, 6, 2, 3, 4)
    assert tayanna.log[0].splitlines() == [
        "20:15 Tayanna · Bow: Excellent success · 42 damage",
        "  Attack: 6 + 6 + 6! + 2 + 4 + 5 + 1 − 2 = 28, needs 15",
        "  Margin: 28 − 15 = 13",
        "  Weapon + ST: 3 + 4 + 2 = 9",
        "  Times the degree: 9 × 5 = 45",
        "  Less armor: 45 − 3 = 42",
    ]


def test_a_skill_rolls_with_another_stat(tayanna):
    tayanna.click("Options", "Stat", within=tayanna.window.tray)
    tayanna.click("Spirit")
    tayanna.roll("Tracking", 2, 2)
    assert "Tracking + Spirit: Marginal success" in tayanna.log[0]


def test_improving_a_skill_works_while_locked(tayanna):
    tayanna.click("Lock for Play", "Details of Dodge")
    tayanna.roll("Improve Dodge", 3)
    assert (tayanna.sheet["skills"][2]["trained"], tayanna.sheet["experience"]) == (1, 1)


def test_a_weapon_from_the_table_asks_for_its_skill(tayanna):
    tayanna.click("Add a weapon", "Trident", "Spears")
    assert tayanna.find("Trident").content.caption == "damage 2d10+2 · Spears · defense +1"


def test_a_renamed_skill_keeps_its_weapons_and_takes_no_others(tayanna):
    tayanna.click("Details of Archery")
    tayanna.type("Name", "Spears thrown")
    assert [weapon["skill"] for weapon in tayanna.sheet["weapons"]] == ["Spears thrown", "Spears"]


def test_a_weapon_says_when_its_skill_is_gone_or_its_damage_unreadable(tayanna):
    tayanna.click("Details of Archery", "Remove")
    assert "DE alone" in tayanna.find("Bow").content.caption
    tayanna.click("Details of Bow")
    tayanna.type("Damage", "2d")
    tayanna.press("Esc")
    assert tayanna.find("Bow").content.muted


def test_switching_there_and_back_loses_nothing(fighter):
    before = fighter.sheet.character
    switch(fighter, "Precursor")
    assert "The Rage Precognition Grace sheet is kept" in fighter.notices
    fighter.click("Strength: one more")
    assert fighter.notices == ""
    fighter.restart()
    assert (fighter.sheet["name"], fighter.sheet["strength"]) == ("Brannock", 1)
    switch(fighter, "Rage")
    assert fighter.sheet.character.values == before.values
    fighter.click("Undo")
    assert fighter.sheet.game.id == "precursor"


def test_the_banner_offers_a_new_character_instead(fighter):
    brannock = fighter.workspace.current
    switch(fighter, "S.T.A.G.E.")
    fighter.click("New Character Instead")
    assert (brannock.character.game, fighter.sheet.game.id, fighter.sheet["name"]) == (
        "rpg",
        "stage",
        "",
    )
    fighter.click("New Character")
    assert fighter.sheet.game.id == "stage"


def test_switching_abandons_a_roll_that_waits(mage):
    mage.roll("Black Magic", 3, 3, 5, 2)
    switch(mage, "Precursor")
    assert "[abandoned]" in mage.log[0]
    assert not mage.all("9 damage")


def test_switching_on_and_on_piles_up_no_widgets(fighter):
    def tour(times):
        for turn in range(times):
            fighter.workspace.switch_game(fighter.home.catalog[CATALOG.ids[turn % 3]])
        settle()
        return len(QApplication.allWidgets())

    gc.collect()  # Earlier tests' widgets must not go in between.
    assert tour(3) == tour(201)


@every_game
@pytest.mark.parametrize("start", ["New", "Random"])
def test_a_new_character_fits_the_usual_window_without_scrolling(player, game, start, monkeypatch):
    monkeypatch.setattr(new_characters, "Random", lambda: Random(1))
    player.click(f"{start}: {CATALOG[game].name}")
    page = player.window.desk.page.area
    assert player.window.size().toTuple() == (1366, 768)
    assert (page.verticalScrollBar().maximum(), page.horizontalScrollBar().maximum()) == (0, 0)


@every_game
def test_every_list_takes_a_row_of_ones_own_with_all_its_columns(player, game):
    player.click(f"New: {CATALOG[game].name}")
    for field in (each for each in CATALOG[game].fields if isinstance(each, ListField)):
        player.turn_to(str(field.add_label))
        player.click(str(field.add_label))
        player.type("Name", "x")
        player.press("Return")
        if player.front is player.window:
            player.click("Details of x")
        optional = [column for column in field.columns if column.key in field.rules]
        usual = [column for column in field.columns if column not in optional]
        assert [column.key for column in usual if not player.all(str(column.label))] == []
        for label in {str(each.label) for each in optional if isinstance(each, TrackField)}:
            player.click(f"Add {label}")
            assert player.all(f"{label}: one less")
        assert player.sheet[field.key][0]["name"] == "x"
        player.click("Remove")
        assert player.sheet[field.key] == ()


def test_each_sheet_has_a_lock_of_its_own(fighter):
    fighter.click("Lock for Play")
    switch(fighter, "Precursor")
    assert fighter.all("Add a skill")
    fighter.restart()
    fighter.click("Switch Back")
    assert not fighter.all("Warrior")


def test_the_header_takes_each_games_type(fighter):
    families = []
    for name in ("S.T.A.G.E.", "Precursor", "Rage Precognition Grace"):
        switch(fighter, name)
        families.append(fighter.box("Name").fontInfo().family())
    assert families == ["Limelight", "Oswald", "Cinzel"]


@every_game
def test_the_name_is_whole_on_every_page(player, game):
    player.click(f"Example: {CATALOG[game].name}")
    for tabs in player.all("Pages of the sheet"):
        tabs.setCurrentIndex(tabs.count() - 1)
    settle()
    settle()
    name = player.box("Name")
    assert name.fontMetrics().horizontalAdvance(name.text()) + 4 <= name.width()
