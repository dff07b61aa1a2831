"""A trap, the encounter's notes and a Dodge, through the window's own widgets."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from sheetapp.play.commands.attacks import HarmOrHeal
from sheetapp.play.commands.preparing import AddEncounter, ChangeEncounter, StartEncounter
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.party.notes_card import NotesCard
from sheetapp.ui.party.page import ThingsCard
from tests.ui.player import LEFT, NO_KEYS, settle
from tests.ui.table import add_foes, health, seat

NOTES = "<b>A pit</b> &amp; spikes: fall for 1d6.\n<img src='x'> The chest holds 3d6+2 gold."


def start_encounter(player, notes):
    player.do(AddEncounter())
    (encounter,) = player.client.session.preparation.encounters(player.client.game)
    player.do(ChangeEncounter(encounter.id, {"name": "The pit", "notes": notes}))
    player.do(StartEncounter(encounter.id))
    settle()
    return player.window.findChild(NotesCard)


def test_a_trap_takes_five_clicks_and_its_harm_one_undo(table):
    before, clicks = health(table), table.clicks
    table.click("Everyone rolls")
    table.roll("Grace test", 2, 3, 6, 5)
    table.click("Harm or heal", "1d6")
    table.roll("Damage", 5)
    assert (table.clicks - clicks, health(table)) == (5, before | {"Brannock": "6/8"})
    table.press("Ctrl+Z")
    assert health(table) == before


def test_ticks_left_before_a_test_do_not_take_the_place_of_those_who_failed(table):
    before = health(table)
    table.click("Harm or heal", "Ilse")
    # A click outside the form closes it like this, and keeps its draft.
    QWidget.close(table.front)
    settle()
    table.click("Everyone rolls")
    table.roll("Grace test", 2, 3, 6, 5)
    table.click("Harm or heal", "1d6")
    table.roll("Damage", 5)
    assert health(table) == before | {"Brannock": "6/8"}


def test_a_die_from_the_notes_is_applied_to_all_who_failed(table):
    text, before = start_encounter(table, NOTES).text, health(table)
    table.click("Everyone rolls")
    table.roll("Grace test", 2, 3, 1, 2)
    table.dice.will_show(5)
    place = text.place_of(*text.dice[0][1:]).center().toPoint()
    QTest.mouseClick(text.viewport(), LEFT, NO_KEYS, place)
    settle()
    table.click("Apply to…", "Those who failed")
    assert health(table) == before | {"Brannock": "6/8", "Ilse": "4/8"}
    table.press("Ctrl+Z")
    assert health(table) == before


def test_the_focus_stays_at_the_table_when_a_fight_ends_or_starts(table):
    table.click("Prepare", "From the foes at the table")
    table.type("Name of the encounter", "Ambush")
    table.click("Back to the table")
    table.dice.will_show(1, 2, 3, 4)
    for name in ("End the fight", "Start Ambush"):
        table.find(name).setFocus()
        table.press("Space")
        assert (table.all(name), table.window.focusWidget()) == ([], table.find("Parties"))


def test_a_trap_takes_six_clicks_in_a_game_that_needs_a_difficulty(player):
    seat(player, "stage", {"name": "Ann"}, {"name": "Bo"})
    clicks = player.clicks
    player.click("Everyone rolls", "Task")
    player.roll("4", 2, 6)
    player.click("Harm or heal", "1", "Damage")
    assert (player.clicks - clicks, health(player)) == (6, {"Ann": "5/6", "Bo": "6/6"})


def test_the_notes_stay_text_and_their_dice_roll_by_mouse_and_by_keyboard(table):
    text = start_encounter(table, NOTES).text
    assert " ".join(text.toPlainText().split()).replace(" .", ".") == " ".join(NOTES.split())
    table.dice.will_show(1, 2, 3)
    place = text.place_of(*text.dice[1][1:]).center().toPoint()
    QTest.mouseClick(text.viewport(), LEFT, NO_KEYS, place)
    assert str(table.client.mine.roll.roll.headline) == "8"
    table.dice.will_show(4)
    text.setFocus()
    table.press("Shift+Tab")
    table.press("Return")
    assert str(table.client.mine.roll.roll.headline) == "4"


def test_the_notes_go_when_the_gm_moves_on(table):
    card = start_encounter(table, NOTES)
    assert card.isVisible()
    table.click("Move on")
    assert not card.isVisible()


def test_a_dodge_is_offered_beside_its_target(player):
    seat(player, "precursor", {"name": "Ann", "weapons": [{"name": "Club"}]})
    add_foes(player, "wolf")
    player.roll("Roll initiative", 6, 6, 1, 1)
    player.click("Club")
    player.roll("wolf: Dodge", 6, 5)
    player.roll("wolf", 5, 5)
    assert "needs 12" in str(player.client.mine.roll.roll.lines[0])


def test_an_amount_that_is_typed_after_ticking_a_name_is_kept(table):
    table.click("Harm or heal", "1d6", "Brannock")
    for key in "12":
        QTest.keyClick(table.front.focusWidget(), key)
    assert table.front.view.draft["harm amount"] == "12"


def test_harming_everyone_rebuilds_a_form_no_more_often_than_harming_two(table):
    rebuilt, counts = [], []
    table.window.findChild(ThingsCard).findChild(FormView).rebuilt.connect(
        lambda: rebuilt.append(1)
    )
    seats = [each.id for each in table.client.session.party.state.seats]
    for harmed in (seats[:2], seats[:2], seats):
        rebuilt.clear()
        table.do(HarmOrHeal(harmed, "damage", 1, ["$unprotected"]))
        counts.append(len(rebuilt))
    assert counts[2] == counts[1] > 0
