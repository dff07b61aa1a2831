"""The other side of a fight: foes that attack, targets, conditions and newcomers."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from sheetapp.dice import random_faces
from sheetapp.play.commands.parties import RenameParty
from sheetapp.ui.party.acting_card import ActingCard
from sheetapp.ui.party.seats import SeatsArea
from tests.support import CATALOG
from tests.ui.player import settle
from tests.ui.table import acting, add_foes, health, rows, seat

# These follow from others, or are for a new character or for rows that the example lacks.
UNOFFERED = {
    "cairn": {
        "blast", "cast", "critical_save", "resolve", "scar", "scar_bone", "scar_change_dex",
        "scar_change_str", "scar_change_wil", "scar_growth_dex", "scar_growth_wil", "scar_head",
        "scar_hp", "scar_place", "scar_save", "scar_will",
        "roll_abilities", "roll_dex", "roll_hp", "roll_str", "roll_wil",
    },
    "24xx": {"break_armor", "repair"},
    "fate-accelerated": {"mark_stress"},
    "ironsworn": {
        "lose_momentum", "lose_supply", "pay_cost", "repay_harm", "repay_momentum", "repay_stress",
        "repay_supply", "resist_harm", "resist_stress", "harm_companion", "rally_companion",
    },
}  # fmt: skip
ENDINGS = {"No foe is left standing.", "The whole party is down."}


def first_attack(player):
    buttons = player.window.findChild(ActingCard).buttons.findChildren(QAbstractButton)
    return next(each for each in buttons if each.isVisible() and each.content.detail)


def next_turn(player):
    player.click("Next turn")
    # Fate asks whether the conflict is mental before it sets the order.
    if player.roller.waiting:
        player.click("No")


@pytest.mark.parametrize("game", CATALOG.ids)
def test_a_fight_to_the_finish_takes_at_most_three_clicks_an_attack_and_no_formula(player, game):
    player.workspace.new_example(player.home.catalog[game])
    hero = player.sheet.character.name
    player.dice = random_faces(Random(5))
    player.menu("View", "Party Table")
    player.click("Add characters", hero)
    add_foes(player, "thug ×2")
    clicks, struck = [], set()
    while not ENDINGS & {*player.words()}:
        next_turn(player)
        _, attacker = acting(player)
        standing = [name for name, row in rows(player).items() if row.view.acts]
        victim = next(name for name in standing if (name == hero) != (attacker == hero))
        before, logged = player.clicks, len(player.log)
        player.click(first_attack(player).accessibleName(), victim)
        clicks.append(player.clicks - before)
        attack = player.client.session.log.entries[len(player.log) - logged - 1]
        assert (attack.who, attack.targets) == (attacker, (victim,))
        assert (player.all("Apply to…"), player.roller.waiting) == ([], None)
        struck.update(each.name for each in attack.changes if each.result)
        assert len(clicks) < 200
    assert set(clicks) == {2}
    assert {name.split()[0] for name in struck} == {hero.split()[0], "thug"}
    assert player.client.session.log.notations == []


def test_a_foe_out_of_its_turn_attacks_in_three_clicks_and_can_be_critical(table):
    before = table.clicks
    table.click("Roll for goblin 1", "Attack")
    table.roll("Brannock", 4, 4, 6, 5, 5, 2)
    assert (table.clicks - before, health(table)["Brannock"]) == (3, "2/8")
    assert table.log[0].startswith("20:15 goblin 1 · Attack → Brannock: Critical · 9 damage")
    assert "Brannock · 6 damage Wounds 8 → 2" in " ".join(table.words(table.window.tray))
    table.click("Undo")
    assert health(table)["Brannock"] == "8/8"


def test_a_target_that_is_chosen_first_is_in_the_odds_and_the_gm_can_overrule(player):
    seat(player, "precursor", {"name": "Oru", "armor": 2})
    add_foes(player, "jaguar")
    player.roll("Roll initiative", 1, 2, 5, 5)
    assert player.odds("Attack") == "2d6+2 72% damage 2d6+1"
    player.click("Roll for Oru")
    player.roll("Dodge", 6, 5)
    player.click("Target", "Oru")
    assert player.odds("Attack") == "2d6+2 28% damage 2d6+1 − 2 Armor"
    player.roll("Attack", 4, 4)
    assert "4 + 4 + 1 + 1 = 10, needs 11" in player.log[0]
    assert player.find("Attack").accessibleDescription().startswith("2d6 8%")
    player.click("Actions this round: one less", "Options", "Success Number", "8")
    player.roll("Attack", 3, 3, 2, 2)
    assert health(player)["Oru"] == "21/24"


def test_in_cairn_a_hit_is_told_in_the_games_words(player):
    axe = {"name": "Axe", "damage": "d8"}
    seat(player, "cairn", {"name": "Wenna", "base_hp": 4, "inventory": [axe]})
    add_foes(player, "hound", "Armor: one more")
    player.click("Roll for hound", "Attack")
    player.roll("Wenna", 4)
    told = "A scar · 4 damage · A bone breaks. Resolve it once mended."
    assert f"{told} HP 4 → 0 Broken limb added" in " ".join(player.words(player.window.tray))
    player.click("Roll for Wenna", "Axe")
    assert player.find("hound").accessibleDescription() == "3/3 · Armor 1 avg 3.5"
    player.roll("hound", 8, 19)
    assert (
        player.log[0].splitlines()[0]
        == "20:15 hound · Damage: Critical damage · 7 damage · If alone, it checks morale"
    )
    assert "No foe is left standing." in player.words()


def test_every_action_of_a_sheet_is_reached_from_its_row(player):
    for game in player.home.catalog:
        player.workspace.new_example(game)
        name = player.sheet.character.name
        wanted = {each.action for each in player.client.views.sheet().buttons_anywhere()}
        player.client.show_table(True, game.id)
        settle()
        player.click("Add characters", name, f"Roll for {name}")
        offered = player.client.table_views.actions(rows(player)[name].view.id).actions
        assert all(player.all(str(each.title)) for each in offered)
        assert {each.button.action for each in offered} == wanted
        assert {action.key for action in game.actions} - wanted == UNOFFERED.get(game.id, set())
        player.press("Esc")


def test_an_action_that_needs_an_amount_asks_for_it_at_the_row(table):
    table.click("Roll for Ilse", "Take damage")
    table.keypad(5, "Take damage")
    assert health(table)["Ilse"] == "4/8"


def test_a_wizard_on_the_foes_side_counts_the_goblins_as_friends(table):
    table.click("More for Ilse", "Change sides", "Roll for Ilse")
    table.roll("Black Magic", 3, 3, 5, 2)
    reach = [table.find(answer).accessibleDescription() for answer in ("9 damage", "6 damage")]
    assert reach == ["2 targets, 1 a friend", "5 targets, 2 of them friends"]
    table.click("6 damage")
    assert list(health(table).values()) == ["5/8", "8/8", "1/6", "1/6"]
    assert "Black Magic 1/2" in str(rows(table)["Ilse"].view.details)


def test_a_newcomer_throws_alone_and_takes_its_place(table):
    table.roll("Roll initiative", 6, 1, 4, 2)
    table.dice.will_show(3)
    add_foes(table, "ogre")
    assert list(rows(table)) == ["Brannock", "Ilse", "goblin 1", "ogre", "goblin 2"]
    assert (acting(table), table.log[0].splitlines()[0]) == (
        ("Round 1", "Brannock"),
        "20:15 ogre · Initiative: 3",
    )


def test_the_gm_adds_and_ends_conditions_at_a_row_and_they_outlast_a_restart(table):
    table.click("Conditions of goblin 1", "Cursed", "Conditions of goblin 1")
    table.type("Another condition", "Prone")
    table.click("Add")
    table.restart()
    assert "Cursed −1, Prone" in table.words()
    table.click("Conditions of goblin 1", "End Cursed −1")
    assert "Prone" in table.words()


def test_a_quick_foe_is_changed_by_its_form_or_on_its_sheet_and_stays_out_of_the_library(table):
    table.click("More for goblin 1", "Change its numbers", "Wounds: one more", "OK")
    table.click("Open goblin 1")
    table.type("Melee weapon", "Cleaver")
    table.restart()
    table.menu("View", "Party Table")
    table.click("Roll for goblin 1")
    assert (health(table)["goblin 1"], bool(table.all("Cleaver"))) == ("7/7", True)
    assert table.library == ["Brannock.sheet", "Ilse.sheet"]


def test_the_acting_row_stays_in_view_however_the_list_is_scrolled(table):
    add_foes(table, "rat ×40")
    table.dice = random_faces(Random(1))
    table.click("Roll initiative")
    area = table.window.findChild(SeatsArea)

    def is_in_view():
        settle()
        name = f"{acting(table)[1]} · Acts now"
        shown = [w for w in area.findChildren(QWidget) if w.accessibleName().startswith(name)]
        return any(w.visibleRegion().boundingRect() == w.rect() for w in shown)

    for _ in range(20):
        table.click("Next turn")
        assert is_in_view()
        assert area.pinned is None
    for end in (0, area.verticalScrollBar().maximum()):
        area.verticalScrollBar().setValue(end)
        assert is_in_view()
        assert area.pinned


def test_gold_and_an_item_are_handed_out_as_one_step(table):
    table.click("Loot", "Gold")
    table.keypad(101, "Set")
    table.click("Hand over an item", "Red Elixir", "Ilse")
    assert "Shares: 51 + 50" in table.words()
    table.click("Hand out")

    def purses():
        sheets = [rows(table)[name].view.sheet for name in ("Brannock", "Ilse")]
        return [(sheet["gold"], len(sheet["treasures"])) for sheet in sheets]

    assert purses() == [(51, 0), (50, 1)]
    table.click("Undo")
    assert purses() == [(0, 0), (0, 0)]


def test_a_foes_name_is_never_markup(table):
    name = "<b>A&B</b> <img src=x>"
    add_foes(table, name)
    table.dice = random_faces(Random(1))
    table.click("Roll initiative", f"More for {name}", "Save to the bestiary", "Prepare")
    table.click("From the foes at the table")
    table.type("Name of the encounter", name)
    table.type("Notes", name * 40)
    table.click(f"Start {name}")
    labels = [label for label in table.window.findChildren(QLabel) if name in label.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert not [w for w in table.window.findChildren(QWidget) if "<img" in w.toolTip()]


@pytest.mark.parametrize("game", CATALOG.ids)
def test_the_table_and_its_preparation_fit_the_narrowest_window(player, game):
    player.workspace.new_example(player.home.catalog[game])
    player.dice = random_faces(Random(1))
    player.menu("View", "Party Table")
    player.resize(400, 768)
    player.click("Add characters", player.sheet.character.name)
    add_foes(player, "thug")
    next_turn(player)
    player.click("Prepare", "From the foes at the table")
    for _ in range(2):
        areas = [a for a in player.window.desk.findChildren(QScrollArea) if a.isVisible()]
        assert {area.horizontalScrollBar().maximum() for area in areas} == {0}
        player.click("Back to the table" if player.all("Back to the table") else "Prepare")
    assert player.window.width() == 400


def test_a_long_party_name_gives_way_to_the_round(table):
    table.do(RenameParty("The Company of the Salt Road"))
    table.dice = random_faces(Random(1))
    table.click("Next turn")
    table.resize(400, 768)
    (title,) = [each for each in table.window.findChildren(QLabel) if each.text() == "Round 1"]
    assert (title.width() >= title.sizeHint().width(), table.window.width()) == (True, 400)


@pytest.mark.parametrize("typed", ["Goblin x2", "Goblin ×2", "2x Goblin", "2 × Goblin"])
def test_how_many_follows_a_count_in_the_name_and_changes_it(player, typed):
    seat(player, "rpg", {"name": "Ann"})
    player.click("Add foes", "How many: one more", "How many: one more", "How many: one more")
    player.box("Name").setText(typed)
    player.click("How many: one more")
    assert player.box("Name").text() == "Goblin ×3"
    player.click("Add")
    assert [*rows(player)] == ["Ann", "Goblin 1", "Goblin 2", "Goblin 3"]
