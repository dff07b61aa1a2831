"""Several players at one table."""

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import ApplyToTargets
from sheetapp.play.commands.characters import SwitchGame
from sheetapp.play.commands.fights import NextTurn
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import ClearLog, SetOption, Show, Undo, UseRealDice
from sheetapp.play.commands.rolls import Answer, GiveFace, StartRoll
from sheetapp.play.commands.values import AddRow, AddToValue, WriteText
from tests.play.support import Client

GOLD = Address("gold")


@pytest.fixture
def guest(gm, mage):
    guest = Client(gm.session, language="de", characters=[mage])
    guest.do(Show(mage.key))
    return guest


def test_each_has_their_own_roll_options_and_dice(gm, fighter, mage, guest):
    guest.do(SetOption("modifier", 3))
    guest.do(UseRealDice(True))
    guest.roll(mage, "black_magic")
    assert gm.roll(mage, "initiative", 1) == "Initiative: 5"
    for face in (1, 2, 5, 2):
        guest.do(GiveFace(face))
    gm.refused(Answer("high"), "No roll is waiting")
    guest.do(Answer("high"))
    assert (mage.sheet["black_used"], gm.mine.roll.roll.action.key) == (1, "initiative")


def test_what_is_picked_is_stored_in_the_pickers_language(gm, mage, guest):
    for client in (guest, gm):
        client.do(AddRow(mage.key, "treasures", 6))
    assert [row["name"] for row in mage.sheet["treasures"]] == ["Laterne", "Lantern"]


def test_a_guest_has_their_own_character_and_not_the_table(table, fighter, mage, guest):
    for command in (
        AddToValue(fighter.key, GOLD, 1),
        StartRoll(fighter.key, "initiative", {}),
        Show(fighter.key),
        ShowTable(),
        NextTurn(),
        ClearLog(),
    ):
        guest.refused(command, "for another player")
    assert guest.views.member_sheet(fighter.id) is None
    guest.roll(mage, "black_magic", 3, 3, 1, 1)
    guest.do(ApplyToTargets([table.seat_id("goblin 1")]))
    assert table.health["goblin 1"] == "2/6"


def test_two_who_edit_one_sheet_lose_neither_edit_and_a_guest_undoes_only_theirs(gm, mage, guest):
    guest.do(WriteText(mage.key, Address("notes"), "a", 1))
    gm.do(AddToValue(mage.key, GOLD, 5))
    guest.do(WriteText(mage.key, Address("notes"), "ab", 1))
    guest.do(AddToValue(mage.key, GOLD, 2))
    assert (mage.sheet["gold"], mage.sheet["notes"]) == (7, "ab")
    assert [guest.do(Undo()) for _ in range(4)] == [
        "Undone: Gold: 7",
        "Undone: Edit Notes",
        "",
        "",
    ]
    assert (mage.sheet["gold"], mage.sheet["notes"]) == (5, "")


def test_the_gms_undo_leaves_a_guests_roll(gm, mage, guest):
    guest.roll(mage, "white_magic", 4, 4, 1, 1)
    assert (gm.do(Undo()), mage.sheet["white_used"]) == ("", 1)


def test_a_roll_whose_sheet_another_switches_away_is_dropped_and_paid_for(gm, mage, guest):
    guest.roll(mage, "black_magic", 3, 3, 5, 2)
    gm.do(SwitchGame(mage.key, "stage"))
    assert (guest.mine.rolls, mage.character.other_sheets["rpg"]["black_used"]) == ((), 1)


def test_a_guest_whose_character_closes_is_not_shown_anothers(gm, fighter, mage, guest):
    gm.session.close(mage)
    assert (guest.mine.shown, gm.mine.shown) == (None, fighter)
