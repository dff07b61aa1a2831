"""The GM and the guests each undo and redo their own steps, and keep everyone else's."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.dice import random_faces
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import ApplyToTargets
from sheetapp.play.commands.counters import AddCounter, AddToCounter
from sheetapp.play.commands.effects import RemoveEffect
from sheetapp.play.commands.fights import NextTurn
from sheetapp.play.commands.loot import HandOutLoot
from sheetapp.play.commands.players import Show, TakeBackRoll, Undo, UseRealDice
from sheetapp.play.commands.rolls import GiveFace
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.commands.values import AddRow, AddToValue, SetValue, WriteText
from tests.play.party.test_guests import join
from tests.play.support import FIGHTER, Client, new_session

GOLD, NOTES = Address("gold"), Address("notes")
REDO = Undo(redo=True)


@pytest.fixture
def guest(table, fighter):
    return join(table, fighter)


def test_the_gms_undo_leaves_a_players_later_note(table, fighter, guest):
    table.do(Show(fighter.key))
    table.do(SetValue(fighter.key, Address("shield"), True))
    guest.do(WriteText(fighter.key, NOTES, "Owes Ilse"))
    table.do(Undo())
    assert (fighter.sheet["shield"], fighter.sheet["notes"]) == (False, "Owes Ilse")
    guest.do(WriteText(fighter.key, NOTES, "Owes Ilse 3 gold"))
    table.do(REDO)
    assert (fighter.sheet["shield"], fighter.sheet["notes"]) == (True, "Owes Ilse 3 gold")


def test_a_step_that_touched_several_is_undone_beneath_a_players(table, fighter, mage, guest):
    table.do(HandOutLoot({"gold": 10}, [fighter.id, mage.id], []))
    guest.do(AddToValue(fighter.key, GOLD, 2))
    table.do(Undo())
    assert (fighter.sheet["gold"], mage.sheet["gold"]) == (2, 0)
    assert [note["amount"] for note in fighter.character.journal] == [2]


def test_a_guests_counted_action_is_undone_after_the_turn_has_passed(gm):
    hero = gm.open("precursor", name="Ash")
    gm.seat(hero, foes="drone")
    guest, party = join(gm, hero), gm.session.party
    gm.do(NextTurn(), 6, 5, 1, 2)
    guest.roll(hero, "perception", 1, 2)
    gm.do(NextTurn())
    assert party.seat(hero.id).actions == 1
    guest.do(Undo())
    assert (party.seat(hero.id).actions, gm.acting[1]) == (0, "drone")
    gm.do(Undo())
    assert (party.seat(hero.id).actions, gm.acting[1]) == (0, "Ash")


def pass_turns(gm, count):
    gm.player.dice = random_faces(Random(1))
    for _ in range(count):
        gm.do(NextTurn())


@pytest.mark.parametrize("turns", [1, 2, 9])
def test_an_effect_is_taken_back_although_turns_have_counted_it(table, fighter, guest, turns):
    guest.give(fighter, "Hasted", {"grace": 1}, ends="rounds", rounds=2)
    pass_turns(table, turns)
    counted = fighter.character.effects
    guest.do(Undo())
    assert fighter.character.effects == ()
    guest.do(REDO)
    assert fighter.character.effects == counted


def test_a_turn_is_undone_although_its_effect_has_been_removed(table, fighter, guest):
    hasted = guest.give(fighter, "Hasted", {"grace": 1}, ends="rounds", rounds=2)
    pass_turns(table, 1)
    guest.do(RemoveEffect(fighter.key, hasted))
    table.do(Undo())
    assert (table.session.party.state.round, fighter.character.effects) == (0, ())


def test_a_spell_that_a_rest_has_given_back_is_not_given_back_twice(table, mage):
    guest = join(table, mage)
    guest.roll(mage, "white_magic", 4, 4, 1, 1)
    table.do(AddToValue(mage.key, Address("white_used"), -1))
    guest.refused(Undo(), "Someone has changed the same thing since")


def test_a_row_that_another_has_filled_in_is_not_taken_back(table, fighter, guest):
    table.do(Show(fighter.key))
    table.do(AddRow(fighter.key, "treasures"))
    row = fighter.sheet["treasures"][0].id
    guest.do(WriteText(fighter.key, Address("treasures", row, "name"), "Heirloom"))
    table.refused(Undo(), "the same thing has been changed since: Brannock")


def test_two_who_type_at_once_each_undo_all_of_their_own_words(table, fighter, guest):
    table.do(Show(fighter.key))
    table.do(WriteText(fighter.key, NOTES, "Start.\nMiddle.\nEnd."))
    for first, last in zip("Cursed now. ", " Owes a lot.", strict=True):
        head, tail = fighter.sheet["notes"].split("Start.")
        table.do(WriteText(fighter.key, NOTES, f"{head}{first}Start.{tail}", 1))
        guest.do(WriteText(fighter.key, NOTES, fighter.sheet["notes"] + last, 1))
    table.do(Undo())
    assert fighter.sheet["notes"] == "Start.\nMiddle.\nEnd. Owes a lot."
    guest.do(Undo())
    table.do(REDO)
    assert fighter.sheet["notes"] == "Cursed now. Start.\nMiddle.\nEnd."


def test_the_gm_takes_back_a_players_hit_from_the_log_and_can_undo_that(table, fighter, guest):
    guest.roll(fighter, "melee", 4, 4, 1)
    guest.do(ApplyToTargets([table.seat_id("goblin 1")]))
    hurt, take_back = table.health["goblin 1"], TakeBackRoll(guest.mine.roll.number)
    guest.refused(take_back, "for the GM")
    table.do(take_back)
    assert (table.health["goblin 1"], "[undone]" in table.log[0]) == ("6/6", True)
    table.refused(take_back, "nothing that can be taken back")
    assert guest.do(Undo()) == ""
    table.do(Undo())
    assert (table.health["goblin 1"], "[undone]" in table.log[0]) == (hurt, False)
    assert hurt != "6/6"


def test_undo_takes_back_a_real_dies_face_and_not_an_earlier_step(gm, mage):
    gm.do(AddToValue(mage.key, GOLD, 5))
    gm.do(UseRealDice(True))
    gm.roll(mage, "white_magic")
    for face in (4, 1):
        gm.do(GiveFace(face))
    gm.do(Undo())
    assert [face.value for face in gm.mine.waiting.roll.faces] == [4]
    while gm.mine.waiting:
        gm.do(GiveFace(4))
    thrown = len(gm.mine.roll.roll.faces)
    assert mage.sheet["white_used"] == 1
    for left in reversed(range(thrown)):
        gm.do(Undo())
        assert (len(gm.mine.waiting.roll.faces), mage.sheet["white_used"]) == (left, 0)
    while gm.mine.waiting:
        gm.do(GiveFace(5))
    assert ["undone" in each.tags for each in gm.session.log.entries][:2] == [False, True]
    assert (mage.sheet["white_used"], mage.sheet["gold"]) == (1, 5)


moves = st.sampled_from(["gold", "counter", "line", "row", "undo", "undo", "redo"])


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 2), moves, st.sampled_from([-1, 1, 1, 7])), max_size=30))
def test_the_sheet_holds_exactly_the_steps_that_their_makers_have_not_undone(script):
    gm = Client(new_session())
    hero = gm.open("rpg", **FIGHTER, gold=500, notes="gm:\nann:\nbo:\n")
    gm.seat(hero)
    gm.do(AddCounter(hero.key, {"name": "Doom", "value": 500}))
    hero.done.clear()
    gm.do(Show(hero.key))
    clients = [gm, join(gm, hero), join(gm, hero)]
    done, undone = [[], [], []], [[], [], []]
    for number, (who, move, amount) in enumerate(script):
        client = clients[who]
        if move in ("undo", "redo"):
            client.do(Undo(move == "redo"))
            source, target = (done, undone) if move == "undo" else (undone, done)
            target[who] += [source[who].pop()] if source[who] else []
        else:
            lines = hero.sheet["notes"].split("\n")
            lines[who] += f" word{number}"
            commands = {
                "gold": AddToValue(hero.key, GOLD, amount),
                "counter": AddToCounter(hero.key, hero.sheet.counters[0].id, amount),
                "line": WriteText(hero.key, NOTES, "\n".join(lines)),
                "row": AddRow(hero.key, "treasures"),
            }
            client.do(commands[move])
            done[who].append((move, f"word{number}" if move == "line" else amount))
            undone[who].clear()

        def made(kind, players=(0, 1, 2)):
            return [value for each in players for move, value in done[each] if move == kind]

        notes = [note["amount"] for note in hero.character.journal if note["key"] == "gold"]
        assert hero.sheet["gold"] - 500 == sum(made("gold")) == sum(notes)
        assert hero.sheet.counters[0].value - 500 == sum(made("counter"))
        assert len(hero.sheet["treasures"]) == len(made("row"))
        written = [line.split()[1:] for line in hero.sheet["notes"].splitlines()]
        assert written == [made("line", [each]) for each in range(3)]


def test_a_new_step_at_the_table_ends_the_gms_redo_but_not_a_players(table, fighter, mage, guest):
    table.do(HandOutLoot({"gold": 10}, [mage.id], []))
    guest.do(AddToValue(fighter.key, GOLD, 2))
    gold = mage.sheet["gold"], fighter.sheet["gold"]
    table.do(Undo())
    guest.do(Undo())
    assert table.session.next_step(table.player, redo=True)
    table.do(AddFoes({"name": "Rat"}))
    assert table.session.next_step(table.player, redo=True) is None
    guest.do(REDO)
    assert (mage.sheet["gold"] + 10, fighter.sheet["gold"]) == gold
