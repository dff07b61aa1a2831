import pypdfium2
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.values import WriteText
from tests.ui.player import LEFT, NO_KEYS, settle
from tests.ui.table import acting, add_foes, health, rows, seat

WARDED = """
format = 1
id = "warded"
name = "Warded"
[fields]
hp = { type = "track", default = 6 }
[actions.hurt]
refuse = [{ when = "hp > 0", text = "Warded" }]
lose = { hp = "amount" }
[party]
harm = "hurt"
"""


def test_three_rounds_of_rage_precognition_grace(table):
    table.roll("Roll initiative", 6, 1, 4, 2)
    assert list(rows(table)) == ["Brannock", "Ilse", "goblin 1", "goblin 2"]
    table.click("Axe")
    table.roll("No target", 4, 4, 5)
    table.click("Apply to…", "goblin 1", "Next turn", "Next turn")
    assert (health(table)["goblin 1"], acting(table)) == ("0/6", ("Round 1", "goblin 2"))
    table.click("d6")
    table.roll("Throw", 6)
    table.click("Apply to…", "Brannock")
    assert health(table)["Brannock"] == "5/8"

    table.roll("Next turn", 1, 6, 3)
    assert (list(rows(table))[:3], acting(table)) == (
        ["Ilse", "goblin 2", "Brannock"],
        ("Round 2", "Ilse"),
    )
    table.click("White Magic")
    table.roll("Brannock", 3, 3, 6, 6)
    table.click("Next turn", "Next turn")
    assert health(table)["Brannock"] == "8/8"

    table.roll("Next turn", 6, 1, 1)
    table.click("Roll for Ilse")
    table.roll("Black Magic", 3, 3, 3, 2)
    assert table.find("7 damage").accessibleDescription() == "2 targets, 1 a friend"
    table.click("7 damage")
    assert acting(table) == ("Round 3", "Ilse")
    assert health(table) == {"Ilse": "8/8", "goblin 2": "0/6", "Brannock": "4/8", "goblin 1": "0/6"}


def test_escape_cancels_the_drag_of_a_row_and_a_click_on_its_name_opens_it(player):
    seat(player, "stage", {"name": "Grusk"}, {"name": "Wren"})
    wren, above = rows(player)["Wren"], QPoint(120, -30)
    QTest.mousePress(wren, LEFT, NO_KEYS, QPoint(120, 20))
    QTest.mouseMove(wren, above)
    QTest.keyClick(wren.keyboardGrabber(), Qt.Key.Key_Escape)
    QTest.mouseRelease(wren, LEFT, NO_KEYS, above)
    settle()
    assert list(rows(player)) == ["Grusk", "Wren"]
    assert player.client.mine.at_table
    QTest.mouseClick(wren, LEFT, NO_KEYS, QPoint(120, 20))
    assert (player.client.mine.at_table, player.sheet.title) == (False, "Wren")


def test_three_rounds_of_stage(player):
    boon = {"boons": [{"name": "Brawling"}]}
    seat(player, "stage", {"name": "Grusk", **boon}, {"name": "Wren"})
    add_foes(player, "guard")
    assert not player.all("Roll initiative")
    assert not player.all("Rest")
    guard = rows(player)["guard"]
    QTest.mousePress(guard, LEFT, NO_KEYS, QPoint(10, 20))
    QTest.mouseMove(guard, QPoint(10, -guard.y()))
    QTest.mouseRelease(guard, LEFT, NO_KEYS, QPoint(10, -guard.y()))
    settle()
    assert list(rows(player)) == ["guard", "Grusk", "Wren"]
    for round_ in (1, 2, 3):
        player.click("Next turn")
        assert acting(player) == (f"Round {round_}", "guard")
        player.click("Harm or heal Wren")
        player.keypad(1, "Damage")
        player.click("Next turn", "Roll for Grusk")
        player.click("Brawling")
        player.roll("guard", 2, 5, 1)
        player.click("Next turn")
    assert health(player) == {"guard": "3/6", "Grusk": "6/6", "Wren": "3/6"}
    assert "Wounded" in player.words()
    player.click("Contest", within=player.window.desk)
    player.click("Grusk", "Brawling best of 2d6", "Wren")
    player.roll("Task 1d6−1", 2, 4, 5)
    assert "Tie · Nobody wins" in player.log[0]
    player.roll("Roll again", 2, 4, 6)
    assert "Wren wins" in player.log[0]


def test_three_rounds_of_precursor(player):
    spear = {"weapons": [{"name": "Spear", "damage": "2d6"}], "dexterity": 2, "armor": 2}
    members = (
        {"name": "Oru", **spear},
        {"name": "Kesi", "dexterity": 2},
        {"name": "Zimri", "dexterity": 2, "spirit": 1},
    )
    seat(player, "precursor", *members)
    add_foes(player, "jaguar", "Armor: one more")
    # All reach 8. DE puts the jaguar last and SP Zimri first; two pairs of d20 part the others.
    player.roll("Roll initiative", 3, 3, 3, 3, 3, 3, 3, 4, 9, 9, 4, 15)
    assert list(rows(player)) == ["Zimri", "Kesi", "Oru", "jaguar"]
    for round_ in (1, 2, 3):
        player.click("Next turn", "Next turn")
        assert acting(player) == (f"Round {round_}", "Oru")
        player.click("Spear")
        player.roll("jaguar", 4, 5, 1, 2)
        player.click("Next turn", "Harm or heal Oru")
        player.keypad(5, "Damage")
        player.roll("Next turn", *([1, 2, 2, 2, 2, 3, 6, 6] if round_ == 3 else []))
    assert (health(player)["jaguar"], health(player)["Oru"]) == ("9/24", "15/24")
    assert acting(player) == ("Round 4", "jaguar")


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ((3, 3, 5, 5), "Oru wins"),
        ((3, 3, 5, 6), "Kesi wins"),
        ((1, 1, 1, 2), "Kesi wins"),
        ((1, 1, 1, 1), "Nobody wins"),
    ],
)
def test_in_precursor_the_actor_wins_a_tie_and_a_natural_two_loses(player, faces, result):
    seat(player, "precursor", {"name": "Oru", "strength": 4}, {"name": "Kesi"})
    player.click("Contest", within=player.window.desk)
    player.click("Oru", "Strength 2d6+4", "Kesi")
    player.roll("Strength 2d6", *faces)
    assert result in player.log[0]


def test_armor_comes_off_once_even_when_the_attacker_named_it(player):
    seat(player, "precursor", {"name": "Oru", "weapons": [{"name": "Club"}]})
    add_foes(player, "jaguar", "Armor: one more", "Armor: one more")
    player.click("Options", "Target’s armor", "2", "Roll for Oru", "Club")
    player.roll("No target", 4, 4, 5)
    player.click("Apply to…", "jaguar")
    assert health(player)["jaguar"] == "21/24"


def test_black_magic_makes_the_caster_pick_friends_and_one_undo_takes_it_all_back(table):
    table.start("rpg", name="Pim", grace=1, rage=3)
    table.click("Party Table", "Add characters", "Pim", "Roll for Ilse")
    table.roll("Black Magic", 3, 3, 3, 1)
    table.click("5 damage", "Apply to…")
    assert "Pick 1 friend" in table.words()
    assert not table.all("Ilse")
    table.click("Pim")
    assert list(health(table).values()) == ["8/8", "8/8", "2/6", "2/6", "4/8"]
    table.click("Open Pim", "Undo", "Party Table")
    assert list(health(table).values()) == ["8/8", "8/8", "6/6", "6/6", "8/8"]
    assert rows(table)["Ilse"].view.sheet["black_used"] == 0
    table.click("Apply to…", "Brannock")
    assert (rows(table)["Ilse"].view.sheet["black_used"], health(table)["Brannock"]) == (
        1,
        "6/8",
    )


def test_a_shared_step_is_undone_beneath_a_later_edit_on_a_sheet(table):
    table.pip("Brannock · Wounds", 2)
    table.pip("Ilse · Wounds", 2)
    table.click("Rest")
    table.roll("Rest at an inn", 3, 5)
    assert list(health(table).values())[:2] == ["5/8", "7/8"]
    table.click("Open Brannock", "Shield", "Party Table", "Undo")
    assert list(health(table).values())[:2] == ["2/8", "2/8"]
    table.click("Open Brannock")
    assert table.sheet["shield"]


def test_rows_and_sheets_follow_each_other_and_a_click_opens_the_sheet(table):
    table.pip("Brannock · Wounds", 3)
    QTest.mouseClick(rows(table)["Brannock"], LEFT, NO_KEYS, QPoint(120, 15))
    settle()
    assert table.figure("Wounds").text() == "3"
    table.click("Plate", "Party Table")
    assert "Defense 4" in str(rows(table)["Brannock"].view.details)


def test_a_member_switched_to_another_game_keeps_its_place_and_sheet(table):
    table.click("Open Brannock", "Game")
    table.menu("Precursor")
    table.click("Party Table", "Harm or heal Brannock")
    table.keypad(5, "Damage")
    assert health(table)["Brannock"] == "6/8"
    table.restart()
    assert (table.saved["game"], table.saved["other_sheets"]["rpg"]["damage_taken"]) == (
        "precursor",
        2,
    )


def test_the_fight_survives_a_restart_and_a_missing_member(table):
    brannock = table.data.library / "Brannock.sheet"
    table.roll("Roll initiative", 6, 1, 4, 2)
    table.pip("goblin 2 · Wounds", 4)
    table.window.close()
    table.leave()
    brannock.rename(brannock.with_suffix(".away"))
    table.launch()
    assert health(table) == {"Brannock": "", "Ilse": "8/8", "goblin 1": "6/6", "goblin 2": "4/6"}
    assert "Missing" in table.words()
    table.click("Next turn")
    assert acting(table) == ("Round 1", "Ilse")
    brannock.with_suffix(".away").rename(brannock.with_name("Renamed.sheet"))
    table.workspace.look_at_files()
    assert health(table)["Brannock"] == "8/8"


def test_a_row_moves_by_keyboard(table):
    table.find("Move goblin 1").setFocus()
    table.press("Up")
    table.press("Up")
    assert next(iter(rows(table))) == "goblin 1"


def test_real_dice_are_asked_for_by_name(table):
    table.click("I throw real dice", "Roll initiative", "2", within=table.window)
    assert "Ilse" in table.words(table.window.tray)
    table.roll("Throw for me", 1, 1, 1)
    assert acting(table) == ("Round 1", "Ilse")


@pytest.mark.parametrize(("foes", "fits_one_page"), [(0, True), (40, True), (98, False)])
def test_the_party_prints_its_sheets_and_a_summary_for_the_gm(table, tmp_path, foes, fits_one_page):
    if foes:
        add_foes(table, f"rat ×{foes}")
    table.click("Print the party", "Export PDF…")
    table.choose_file(tmp_path / "party.pdf")
    with pypdfium2.PdfDocument(tmp_path / "party.pdf") as pdf:
        _, _, *summary = [page.get_textpage().get_text_bounded() for page in pdf]
    assert (len(summary) == 1) == fits_one_page
    assert all(name in " ".join(summary) for name in rows(table))


def test_a_lone_player_is_not_shown_the_party(fighter):
    assert not fighter.all("Party Table")
    fighter.click("Random Character")
    assert fighter.all("Party Table")


def test_the_options_in_force_reach_whoever_rolls_at_the_table(player):
    seat(player, "precursor", {"name": "Oru"}, {"name": "Kesi"})
    player.click("Options", "Waited", "Roll for Oru")
    player.roll("Strength", 4, 5)
    assert "4 + 5 − 1 = 8" in player.log[0]
    assert "Oru" in player.words(player.window.tray.result)


def test_each_side_of_a_contest_can_add_its_rank(player):
    seat(player, "stage", {"name": "Grusk"}, {"name": "Wren", "rank": 2})
    player.click("Contest", within=player.window.desk)
    player.click("Grusk", "Task 1d6", "Wren", "Occupation")
    player.roll("Task 1d6", 4, 3)
    assert "Wren wins" in player.log[0]


def test_removing_the_last_to_act_does_not_repeat_the_round(table):
    table.roll("Roll initiative", 6, 1, 4, 2)
    table.click("Next turn", "Next turn", "Next turn", "More for goblin 2", "Remove from the table")
    table.roll("Next turn", 6, 1, 4)
    assert acting(table) == ("Round 2", "Brannock")


def test_the_tables_undo_takes_the_latest_thing_done_there_and_marks_the_log(table):
    table.roll("Roll initiative", 6, 1, 4, 2)
    table.click("Roll for Ilse")
    table.roll("Black Magic", 3, 3, 1, 1)
    table.click("Undo")
    assert (rows(table)["Ilse"].view.sheet["black_used"], acting(table)[0]) == (0, "Round 1")
    table.click("Undo")
    assert ["[undone]" in entry for entry in table.log] == [True, True]
    table.click("Redo", "Redo")
    assert rows(table)["Ilse"].view.sheet["black_used"] == 1


def test_a_turn_passing_does_not_block_a_members_own_undo(table):
    table.roll("Roll initiative", 6, 1, 4, 2)
    table.pip("Brannock · Wounds", 3)
    table.click("Next turn", "Open Brannock", "Undo")
    assert table.sheet["wounds"] == 8


def test_a_hit_can_still_be_applied_after_taking_damage(table):
    table.click("Open Brannock", "Axe")
    table.roll("No target", 4, 4, 2)
    table.click("Take damage")
    table.keypad(5, "Take damage")
    table.click("Apply to…", "goblin 1", "Party Table")
    assert (health(table)["Brannock"], health(table)["goblin 1"]) == ("6/8", "3/6")


def test_a_file_copied_by_hand_is_a_member_of_its_own(table):
    original = table.data.library / "Brannock.sheet"
    original.with_name("Twin.sheet").write_text(original.read_text().replace("Brannock", "Twin"))
    table.click("Add characters", "Twin")
    table.pip("Twin · Wounds", 2)
    table.restart()
    assert (health(table)["Brannock"], health(table)["Twin"]) == ("8/8", "2/8")


def test_a_member_who_was_just_renamed_is_not_offered_again(table):
    member = next(iter(table.client.session.party.members.values()))
    table.do(WriteText(member.key, Address("name"), "Brann the Bold"))
    table.click("Add characters")
    assert not table.all("Brann the Bold")
    assert not table.all("Brannock")
    assert list(rows(table)) == ["Brann the Bold", "Ilse", "goblin 1", "goblin 2"]


def test_a_target_that_refuses_harm_is_named_with_its_reason(player, tmp_path):
    game = tmp_path / "warded.toml"
    game.write_text(WARDED, "utf-8")
    player.drop(game)
    seat(player, "warded", {"name": "Ann"})
    player.box("Dice notation").setText("d6")
    player.roll("Throw", 4)
    player.click("Apply to…", "Ann")
    assert any("Ann: Warded" in each for each in player.words())
    player.press("Esc")
    assert health(player) == {"Ann": "6/6"}
