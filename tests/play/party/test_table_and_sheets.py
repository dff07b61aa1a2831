"""What the table sets on its members' sheets, and a member who is switched to another game."""

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import HarmOrHeal
from sheetapp.play.commands.characters import SetLock, SwitchGame
from sheetapp.play.commands.fights import EndFight
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import Show, Undo
from sheetapp.play.commands.rolls import Amend, Answer
from sheetapp.play.commands.seats import AddFoes, AddMember
from sheetapp.play.commands.values import AddToValue, SetHouseRule, SetValue
from tests.play.support import Client

RULE = "spell_criticals"


def rule_by_seat(gm):
    return [each.sheet[RULE] for each in gm.session.party.everyone()]


def shown_rules(gm):
    return {field.key: is_on for field, is_on in gm.views.house_rules()}


def guest_of(gm, character):
    guest = Client(gm.session, characters=[character], party=gm.session.party)
    guest.do(Show(character.key))
    return guest


def test_a_house_rule_at_the_table_is_for_everyone_and_is_one_step(table):
    table.do(SetHouseRule(RULE, False))
    assert (rule_by_seat(table), shown_rules(table)[RULE]) == ([False] * 4, False)
    table.do(Undo())
    assert (rule_by_seat(table), shown_rules(table)[RULE]) == ([True] * 4, True)


def test_those_who_join_take_the_tables_house_rules_also_after_the_fight(table):
    table.do(SetHouseRule(RULE, False))
    table.do(EndFight())
    late = table.open("rpg", name="Late")
    table.do(ShowTable(True, "rpg"))
    table.do(AddMember(late.key))
    table.do(AddFoes({"name": "bat"}))
    assert rule_by_seat(table) == [False] * 4


def test_the_table_shows_its_own_games_rules_whatever_sheet_was_open(table):
    table.open("stage", name="Other")
    assert shown_rules(table) == {}
    table.do(ShowTable(True, "rpg"))
    assert shown_rules(table) == {RULE: True, "adjust_all_precog_rolls": True}


def test_once_the_table_has_a_rule_no_one_sheet_departs_from_it(table, mage):
    table.do(SetHouseRule(RULE, False))
    change = SetValue(mage.key, Address(RULE), True)
    guest_of(table, mage).refused(change, "for the GM")
    table.do(Show(mage.key))
    table.do(change)
    assert rule_by_seat(table) == [True] * 4


@pytest.fixture
def switched(table, mage):
    table.do(Show(mage.key))
    table.do(SwitchGame(mage.key, "precursor"))
    table.do(ShowTable(True, "rpg"))
    return mage


def test_a_switched_members_row_says_so_and_still_acts_in_the_partys_game(table, switched):
    row = next(each for each in table.views.fight().combatants if each.name == "Ilse")
    assert "Sheet turned to Precursor" in str(row.details)
    table.attack("Ilse", "", 6, 6, 2, 2, title="Black Magic")
    table.give(switched, "Blessed", {"defense": 1})
    assert table.health["goblin 1"] == "1/6"
    assert (table.combatant("Ilse").sheet["defense"], switched.sheet.game.id) == (2, "precursor")


def test_a_switched_members_phone_plays_the_partys_game(table, switched):
    guest = guest_of(table, switched)
    table.do(HarmOrHeal([switched.id], "damage", 4))
    assert (guest.views.sheet().game.id, guest.views.turned_to()) == ("rpg", "Precursor")
    guest.roll(switched, "black_magic", 6, 6, 1, 2)
    guest.do(Answer("high"))
    guest.do(AddToValue(switched.key, Address("gold"), 5))
    guest.do(Amend(-20))
    guest.do(SetLock(switched.key, True))
    sheet = table.combatant("Ilse").sheet
    assert [sheet[key] for key in ("wounds", "gold", "black_used")] == [5, 5, 0]
    assert (switched.character.locked_sheets, switched.character.own_values) == (("rpg",), {})


def test_a_switched_members_player_can_undo_beneath_the_gms_step(table, switched):
    guest = guest_of(table, switched)
    guest.do(AddToValue(switched.key, Address("gold"), 5))
    table.do(HarmOrHeal([switched.id], "damage", 4))
    guest.do(Undo())
    sheet = table.combatant("Ilse").sheet
    assert (sheet["gold"], sheet["wounds"], switched.sheet.game.id) == (0, 5, "precursor")
