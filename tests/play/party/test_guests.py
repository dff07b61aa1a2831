"""What a guest may see, undo and write while others play too."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.i18n import Problem
from sheetapp.model.merging.texts import merged
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import ApplyToTargets, HarmOrHeal
from sheetapp.play.commands.counters import AddCounter
from sheetapp.play.commands.fights import RollInitiative
from sheetapp.play.commands.journal import AddEntry, ChangeEntry
from sheetapp.play.commands.parties import NewParty
from sheetapp.play.commands.players import RollInSecret, Show, Undo, UseRealDice
from sheetapp.play.commands.rolls import RollAgain, RollNotation
from sheetapp.play.commands.values import AddRow, AddToValue, RemoveRow, WriteText
from sheetapp.storage.app_files.log_entries import entry_to_json, log_from_json
from tests.play.support import Client, table_of

GOLD, NOTES = Address("gold"), Address("notes")


def join(gm, character):
    guest = Client(gm.session, characters=[character], party=gm.session.party)
    guest.do(Show(character.key))
    return guest


def public(gm):
    """The earliest first."""
    entries = (each.in_public for each in reversed(gm.session.log.entries))
    return [each.chat_text for each in entries if each]


@pytest.fixture
def guest(table, fighter):
    return join(table, fighter)


def test_a_members_roll_is_public_with_all_its_working(table, fighter, guest):
    guest.roll(fighter, "melee", 4, 4, 3)
    assert public(table) == [table.session.log.entries[0].chat_text]
    assert "4 + 4 + 2 = 10" in public(table)[0]


def test_of_a_foes_attack_players_get_dice_and_verdict_and_no_sum(table, guest):
    table.attack("goblin 1", "Brannock", 5, 4, 3)
    assert public(table) == [
        "goblin 1 · Attack → Brannock: Hit · 4 damage\n"
        "  5, 4, 3\n"
        "  Brannock: 3 damage · Wounds 8 → 5"
    ]


def test_a_guest_is_not_told_what_a_foes_protection_took_off(table, fighter, guest):
    guest.roll(fighter, "melee", 4, 4, 3)
    amount = guest.mine.roll.impact.amount
    said = guest.do(ApplyToTargets([table.seat_id("goblin 1")]))
    assert table.health["goblin 1"] == f"{6 - amount + 1}/6"
    assert said == f"Axe · goblin 1: {amount} damage"
    (told,) = guest.views.latest_roll().view.changes
    assert (str(told.subject), str(told.remark), told.after) == ("goblin 1", f"{amount} damage", "")
    assert public(table)[0].splitlines()[-1] == f"  goblin 1: {amount} damage"


def test_only_the_gm_applies_a_free_roll_to_several(table, guest):
    both = ApplyToTargets([table.seat_id("goblin 1"), table.seat_id("goblin 2")])
    guest.do(RollNotation("1d6"), 4)
    with pytest.raises(Problem, match="not on offer"):
        guest.do(both)
    table.do(RollNotation("1d6"), 3)
    table.do(both)
    assert (table.health["goblin 1"], table.health["goblin 2"]) == ("4/6", "4/6")


def test_a_foes_save_is_thrown_by_the_app_and_never_shown_to_the_guest_who_caused_it():
    gm = table_of("cairn")
    hero = gm.open("cairn", name="Ann", hp=3)
    gm.seat(hero, foes="wolf", health=1)
    guest = join(gm, hero)
    guest.do(RollNotation("1d6"), 4)
    guest.do(UseRealDice(True))
    guest.do(ApplyToTargets([gm.seat_id("wolf")]), 1)
    assert (guest.mine.waiting, guest.mine.roll.purpose.of_group) == (None, False)
    assert public(gm)[1] == "wolf · Damage: 4 damage"


def test_initiative_with_foes_names_only_who_goes_first(table):
    table.do(RollInitiative(), 6, 1, 2, 3)
    assert public(table) == ["Party · Initiative: Brannock goes first"]


def test_an_attack_that_is_told_a_foes_defences_is_veiled():
    gm = table_of("precursor")
    hero = gm.open("precursor", name="Ann", weapons=[{"name": "Club", "damage": "1d6"}])
    gm.seat(hero, foes="wolf", protection=2)
    gm.dice.will_show(*[3] * 9)
    gm.attack("Ann", "wolf")
    assert any("=" in line for line in gm.log)
    assert not any("=" in line for line in public(gm))


def test_nothing_that_is_rolled_in_secret_is_public_even_when_it_lands_later(table, guest):
    guest.refused(RollInSecret(True), "the GM")
    table.do(RollInSecret(True))
    table.do(RollNotation("1d6"), 4)
    table.do(RollAgain({}), 5)
    table.do(RollInSecret(False))
    table.do(ApplyToTargets([table.seat_id("Brannock")]))
    assert (len(table.log), public(table)) == (2, [])
    assert all("[in secret]" in line for line in table.log)
    table.do(RollNotation("1d6"), 2)
    assert len(public(table)) == 1


def test_what_is_public_of_a_roll_is_kept_in_the_log_and_an_older_roll_is_not_public(table):
    table.do(RollNotation("1d6"), 4)
    table.do(HarmOrHeal([table.seat_id("goblin 1")], "damage", 3))
    entries = table.session.log.entries
    stored = json.loads(json.dumps([entry_to_json(each) for each in entries]))
    assert log_from_json({"rolls": stored, "history": []})[0] == entries
    del stored[0]["public"]
    assert log_from_json({"rolls": stored, "history": []})[0][0].in_public is None


def test_a_guest_stays_with_their_party_while_the_gm_turns_to_another(table, fighter, guest):
    goblin, party = table.seat_id("goblin 1"), table.session.party
    table.do(NewParty("Fridays"))
    guest.roll(fighter, "melee", 4, 4, 3)
    guest.do(ApplyToTargets([goblin]))
    assert party.combatant(party.seat(goblin)).health[0] < 6
    assert {each.party for each in table.session.log.entries} == {party.id}


def test_a_guest_undoes_their_own_steps_beneath_the_gms(table, fighter, guest):
    table.do(AddRow(fighter.key, "treasures", 6))
    guest.do(AddToValue(fighter.key, GOLD, 5))
    guest.do(RemoveRow(fighter.key, "treasures", fighter.sheet["treasures"][0].id))
    guest.do(AddCounter(fighter.key, {"name": "Arrows"}))
    table.do(HarmOrHeal([fighter.id], "damage", 3))
    table.do(AddRow(fighter.key, "treasures", 1))
    table.do(AddCounter(fighter.key, {"name": "Doom"}))
    health, later = table.health, fighter.sheet["treasures"][0]
    for _ in range(4):
        guest.do(Undo())
    assert [each.name for each in fighter.sheet.counters] == ["Doom"]
    assert (fighter.sheet["treasures"][0]["name"], fighter.sheet["treasures"][1]) == (
        "Lantern",
        later,
    )
    assert (fighter.sheet["gold"], table.health) == (0, health)


def test_a_guest_takes_back_a_hit_although_the_foe_has_changed_again(table, fighter, guest):
    goblin = table.seat_id("goblin 1")
    guest.roll(fighter, "melee", 4, 4, 1)
    guest.do(ApplyToTargets([goblin]))
    guest.do(Undo())
    assert table.health["goblin 1"] == "6/6"
    guest.do(Undo(redo=True))
    assert table.health["goblin 1"] != "6/6"
    table.do(HarmOrHeal([goblin], "damage", 2))
    guest.do(Undo())
    assert table.health["goblin 1"] == "5/6"


def test_a_text_that_another_has_changed_since_is_not_taken_back(table, fighter, guest):
    guest.do(WriteText(fighter.key, NOTES, "mine"))
    table.do(WriteText(fighter.key, NOTES, "mine, and the GM's"))
    guest.refused(Undo(), "Someone has changed the same thing since")


def test_a_roll_that_is_taken_back_is_marked_in_the_log(table, mage):
    guest = join(table, mage)
    guest.roll(mage, "white_magic", 4, 4, 1, 1)
    table.do(AddToValue(mage.key, GOLD, 5))
    guest.do(Undo())
    assert (mage.sheet["white_used"], mage.sheet["gold"]) == (0, 5)
    assert "[undone]" in table.log[0]


def test_two_who_write_in_one_text_at_once_lose_no_word(table, fighter, guest):
    table.do(WriteText(fighter.key, NOTES, "Owes the ferryman."))
    table.do(WriteText(fighter.key, NOTES, "Cursed. Owes the ferryman."))
    guest.do(WriteText(fighter.key, NOTES, "Owes the ferryman 3 gold.", 1, "Owes the ferryman."))
    assert fighter.sheet["notes"] == "Cursed. Owes the ferryman 3 gold."
    table.do(AddEntry(fighter.key))
    entry = fighter.character.journal[0].id
    table.do(ChangeEntry(fighter.key, entry, {"text": "Rain. "}))
    guest.do(ChangeEntry(fighter.key, entry, {"text": "Wolves."}, 1, ""))
    assert fighter.character.journal[0]["text"] == "Rain. Wolves."


@given(st.text("abc ", max_size=30), st.data())
def test_a_merge_keeps_what_each_has_typed(base, data):
    def edited(typed):
        start, end = sorted(data.draw(st.integers(0, len(base))) for _ in range(2))
        return base[:start] + typed + base[end:]

    ours, theirs = edited("XX"), edited("Y🎲")
    both = merged(base, ours, theirs)
    assert ("XX" in both, "Y🎲" in both) == (True, True)
    assert merged(base, ours, base) == merged(base, base, ours) == merged(base, ours, ours) == ours
