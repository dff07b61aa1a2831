import pytest

from sheetapp.model.actions.options import MODIFIER
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.characters import SwitchGame
from sheetapp.play.commands.players import ClearLog, PinOption, SetOption, Show, Undo, UseRealDice
from sheetapp.play.commands.rolls import (
    Abandon,
    Amend,
    Answer,
    GiveFace,
    RollAgain,
    RollNotation,
    StartRoll,
    ThrowTheRest,
)
from sheetapp.play.commands.values import AddRow, ChangeTrack, RemoveRow, SetValue, WriteText
from sheetapp.play.core.events import Topic
from tests.play.support import homebrew


def test_a_roll_is_shown_said_and_logged(gm, fighter):
    assert gm.roll(fighter, "test_rage", 2, 5) == "Rage test: Success"
    assert gm.log == ["20:15 Brannock · Rage test: Success\n  Test: 2 + 5 + 2 = 9, needs 8"]
    assert {topic for topic, _ in gm.heard} == {Topic.ROLL, Topic.LOG, Topic.ATTENTION}
    assert fighter.undoable is None


def test_a_refused_roll_spends_no_option(gm, fighter):
    gm.do(SetOption("modifier", 2))
    gm.refused(StartRoll(fighter.key, "ranged", {}), "Ranged attack: Needs a ranged weapon")
    gm.refused(StartRoll(fighter.key, "fly", {}), "has no action")
    gm.refused(StartRoll(fighter.key, "take_damage", {}), "“amount” is needed")


def test_options_last_one_roll_that_takes_them_unless_pinned(gm, fighter):
    gm.do(SetOption("modifier", 2))
    gm.roll(fighter, "rest_camp")
    assert gm.roll(fighter, "initiative", 1) == "Initiative: 5"
    assert gm.roll(fighter, "initiative", 1) == "Initiative: 3"
    gm.do(SetOption("modifier", -1))
    gm.do(PinOption("modifier", True))
    assert [gm.roll(fighter, "initiative", 1) for _ in range(2)] == ["Initiative: 2"] * 2
    gm.do(SetOption("modifier", None))
    assert (gm.mine.next_roll.values, gm.mine.next_roll.pinned) == ({}, set())


def test_options_exclude_each_other_and_lapse_with_their_row_or_character(gm, fighter):
    wren = gm.open("stage", edges=["Tall", "Quick"])
    for key, value in (("difficulty", 3), ("against", 4), ("edge", 1)):
        gm.do(SetOption(key, value))
    gm.do(RemoveRow(wren.key, "edges", 0))
    in_force = [str(each.text) for each in gm.views.options() if each.in_force]
    assert in_force == ["Edge: Quick", "Contest: 4"]
    gm.do(RemoveRow(wren.key, "edges", 1))
    assert gm.mine.next_roll.values == {"against": 4}
    gm.do(Show(fighter.key))
    assert gm.mine.next_roll.values == {}
    gm.refused(SetOption("against", 4), "not on offer")


def test_a_choice_waits_through_other_rolls(gm, mage):
    gm.roll(mage, "black_magic", 3, 3, 5, 2)
    gm.roll(mage, "initiative", 4)
    assert str(gm.views.earlier_choice().question.text) == "Which die is the damage?"
    gm.refused(StartRoll(mage.key, "black_magic", {}), "Finish the one that is waiting")
    gm.refused(Answer("both"), "not on offer")
    assert gm.do(Answer("low")) == "Black Magic: Success · 6 damage · 5 targets"
    assert (mage.sheet["black_used"], gm.views.earlier_choice(), gm.mine.choices) == (1, None, ())
    gm.refused(Answer("low"), "No roll is waiting")


@pytest.mark.parametrize("spell", ["black", "white"])
@pytest.mark.parametrize("way", ["abandon", "roll on", "switch game"])
def test_a_successful_cast_is_spent_however_it_is_left(gm, mage, spell, way):
    gm.do(UseRealDice(True))
    gm.roll(mage, f"{spell}_magic")
    for face in (3, 3):
        gm.do(GiveFace(face))
    ways = {
        "abandon": Abandon(),
        "roll on": StartRoll(mage.key, "initiative", {}),
        "switch game": SwitchGame(mage.key, "stage"),
    }
    gm.do(ways[way])
    rpg = gm.session.catalog["rpg"]
    assert (mage.sheet.for_game(rpg)[f"{spell}_used"], len(mage.done)) == (1, 1)
    assert "[real dice, abandoned]" in gm.log[0]


def test_a_cast_that_is_abandoned_before_its_verdict_costs_nothing(gm, mage):
    gm.do(UseRealDice(True))
    gm.roll(mage, "black_magic")
    gm.do(GiveFace(6))
    gm.do(Abandon())
    assert (mage.undoable, gm.mine.waiting) == (None, None)


def test_real_dice_are_checked_and_the_rest_can_be_thrown(gm, fighter):
    gm.do(UseRealDice(True))
    gm.roll(fighter, "melee")
    gm.refused(GiveFace(7), "A d6 cannot show “7”")
    gm.do(GiveFace(4))
    assert [face.value for face in gm.views.latest_roll().view.wanted.so_far] == [4]
    assert gm.do(ThrowTheRest(), 4, 3) == "Axe: Hit · 5 damage"
    gm.refused(GiveFace(1), "No roll is waiting")


def test_amending_replaces_the_rolls_step_and_entry_and_keeps_spare_dice(gm, mage):
    gm.do(ChangeTrack(mage.key, "damage_taken", 1))
    gm.roll(mage, "white_magic", 1, 2)
    gm.do(Amend(1), 1, 1)
    assert (mage.sheet["wounds"], len(mage.done)) == (7, 2)
    gm.do(Amend(0))
    assert (mage.sheet["wounds"], len(mage.done), len(mage.undone)) == (1, 1, 0)
    gm.do(Amend(1))
    (entry,) = gm.log
    assert (mage.sheet["wounds"], "[amended]" in entry) == (7, True)


def test_taking_back_a_roll_keeps_later_edits_to_the_same_number(gm, mage):
    gm.do(ChangeTrack(mage.key, "damage_taken", 0))
    gm.roll(mage, "white_magic", 2, 2, 1, 1)
    gm.do(ChangeTrack(mage.key, "damage_taken", -2, relative=True))
    gm.do(Amend(-1))
    assert (mage.sheet["wounds"], mage.sheet["white_used"]) == (-2, 0)
    gm.do(Undo())
    assert (mage.sheet["wounds"], "Success" in gm.log[0], gm.mine.roll.can_amend) == (4, True, True)


def test_taking_back_a_roll_never_overwrites_a_list_that_was_edited_since():
    gear = '[fields.gear]\ntype = "list"\ncolumns = { uses = { type = "number", default = 3 } }'
    gm, ann = homebrew(
        gear + '\n[actions.use]\nfor = "gear"\nroll = "d6"\nlose = { this.uses = 1 }'
    )
    gm.do(AddRow(ann.key, "gear"))
    (row,) = ann.sheet.rows("gear")
    gm.roll(ann, "use", 3, gear=row)
    gm.do(WriteText(ann.key, Address("gear", row, "name"), "Lamp"))
    gm.refused(Amend(1), "Gear has been edited since that roll")


def test_undo_marks_the_roll_and_ends_amending_until_it_is_redone(gm, mage):
    gm.roll(mage, "white_magic", 4, 4, 1, 1)
    gm.do(Undo())
    assert (mage.sheet["white_used"], "[undone]" in gm.log[0]) == (0, True)
    gm.refused(Amend(1), "no longer be amended")
    gm.do(Undo(redo=True))
    assert (mage.sheet["white_used"], "[undone]" in gm.log[0]) == (1, False)


POOL = """
[actions.hit]
roll = "{2 + modifier}d6kh1"
then = "wound"
[actions.wound]
roll = "d6"
"""


def test_a_replay_never_gives_one_throws_face_to_another():
    gm, ann = homebrew(POOL)
    gm.roll(ann, "hit", 2, 3, 6)

    def faces():
        return [[f.value for f in each.rolled.faces] for each in gm.mine.roll.roll.throws]

    gm.do(Amend(1), 1)
    assert faces() == [[2, 3, 1], [6]]
    gm.do(Amend(-1))
    assert faces() == [[2], [6]]


def test_a_replay_never_gives_one_dies_face_to_another_kind():
    gm, ann = homebrew('[actions.hit]\nroll = "d{8 + 2 * modifier} + d4"')
    gm.roll(ann, "hit", 8, 3)
    assert gm.do(Amend(-1), 5) == "Hit: 8"
    assert gm.do(Amend(0)) == "Hit: 11"


def test_what_a_first_move_cost_stays_when_its_follow_up_is_abandoned():
    gm, ann = homebrew(
        '[fields]\nluck = { type = "number" }\n' + POOL.replace("then", "lose = { luck = 1 }\nthen")
    )
    gm.do(UseRealDice(True))
    gm.roll(ann, "hit")
    for command in (GiveFace(1), GiveFace(1), Abandon()):
        gm.do(command)
    assert ann.sheet["luck"] == -1


SETTING = """
[fields]
hp = { type = "track", default = 6 }
luck = { type = "number" }
[actions.go]
"""


@pytest.mark.parametrize("order", ["hp_max = 2, hp = 2", "hp = 2, hp_max = 2"])
def test_homebrew_sets_a_track_to_what_it_says(order):
    gm, ann = homebrew(SETTING + f"set = {{ {order} }}")
    gm.roll(ann, "go")
    assert ann.sheet.gauge("hp_lost") == "2/2"


def test_homebrew_sets_after_it_gains():
    gm, ann = homebrew(SETTING + "gain = { luck = 1 }\nset = { luck = 0 }")
    gm.roll(ann, "go")
    assert ann.sheet["luck"] == 0


@pytest.mark.parametrize(("word", "verdict"), [("", "Failure"), ('verdict = "Botch"', "Botch")])
def test_a_homebrew_fumble_has_the_games_word_or_is_a_failure(word, verdict):
    fumble = f'[[actions.hit.outcomes]]\nwhen = "natural == 1"\nmark = "fumble"\n{word}'
    gm, ann = homebrew(f'[actions.hit]\nroll = "d20"\n{fumble}')
    assert (gm.roll(ann, "hit", 1), gm.session.log.entries[0].tone) == (f"Hit: {verdict}", "bad")


def test_rolling_again_uses_the_sheet_as_it_is_and_the_same_row(gm):
    oru = gm.open("precursor", skills=["Dodge", "Swim"])
    gm.refused(RollAgain({}), "no roll to repeat")
    gm.roll(oru, "check", 3, 3, skill=1, target=9)
    gm.do(Amend(1))
    gm.do(RemoveRow(oru.key, "skills", 0))
    gm.do(SetValue(oru.key, Address("skills", 1, "level"), 4))
    gm.do(RollAgain({}), 2, 2)
    assert "Swim: Marginal success" in gm.log[0]
    assert "2 + 2 + 4 + 1 = 9, needs 9" in gm.log[0]
    gm.do(RemoveRow(oru.key, "skills", 1))
    gm.refused(RollAgain({}), "no longer on the sheet")


def test_a_waiting_roll_changes_its_own_row_or_is_refused(gm):
    oru = gm.open("precursor", experience=5, skills=["A", "B", "B"])
    gm.do(UseRealDice(True))
    gm.roll(oru, "improve", skill=2)
    gm.do(RemoveRow(oru.key, "skills", 0))
    gm.do(GiveFace(8))
    assert [row["trained"] for row in oru.sheet["skills"]] == [0, 1]
    gm.roll(oru, "improve", skill=1)
    gm.do(RemoveRow(oru.key, "skills", 1))
    gm.refused(GiveFace(8), "no longer on the sheet")


def test_what_throws_nothing_does_not_displace_a_hit(gm, fighter):
    gm.roll(fighter, "melee", 4, 4, 2)
    gm.roll(fighter, "take_damage", amount=3)
    assert (gm.mine.roll.roll.title, len(gm.log), fighter.sheet["wounds"]) == ("Axe", 2, 6)


def test_typed_notation_is_remembered_and_a_favourite_is_not(gm):
    assert gm.do(RollNotation("2d6", 7), 3, 4) == "2d6: Success · total 7"
    gm.do(RollNotation("d4", name="Dart"), 1)
    gm.do(RollNotation("2#d6", 4), 1, 5)
    gm.do(RollNotation("2d6"), 1, 1)
    assert (gm.session.log.notations, gm.log[0][:9]) == (["2#d6", "2d6"], "20:15 2d6")
    assert gm.session.log.entries[1].tone == "warning"


def test_a_cleared_log_comes_back_as_it_would_be_by_now(gm, mage):
    gm.roll(mage, "white_magic", 4, 4, 1, 1)
    gm.do(ClearLog())
    gm.do(Undo())
    gm.roll(mage, "initiative", 1)
    gm.do(ClearLog(bring_back=True))
    assert ["[undone]" in entry for entry in gm.log] == [False, True]


def test_an_option_that_is_unpinned_lasts_one_more_roll(gm, fighter):
    for command in (
        SetOption("modifier", 2),
        PinOption("modifier", True),
        PinOption("modifier", False),
    ):
        gm.do(command)
    assert [gm.roll(fighter, "initiative", 1) for _ in range(2)] == [
        "Initiative: 5",
        "Initiative: 3",
    ]


def test_the_start_page_has_a_modifier_and_dice_of_its_own(gm, fighter):
    assert gm.do(RollNotation("d6", name="Dart"), 1) == "Dart: 1"
    gm.do(Show(None))
    gm.do(SetOption("modifier", 2))
    gm.do(RollNotation("d6"), 1)
    assert gm.log == ["20:15 d6: 3\n  1d6: 1 + 2 = 3", "20:15 Brannock · Dart: 1\n  1d6: 1"]


def test_options_stay_with_the_shown_character_while_another_rolls(gm, fighter, mage):
    gm.do(SetOption("modifier", 2))
    assert (gm.roll(fighter, "initiative", 1), gm.mine.next_roll.values) == (
        "Initiative: 3",
        {"modifier": 2},
    )


def test_rolling_again_takes_a_changed_option_and_pays_again(gm, mage):
    oru = gm.open("precursor", name="Oru", skills=["Dodge", "Swim"])
    gm.roll(oru, "check", 3, 3, skill=0)
    gm.do(RollAgain({"skill": "swim"}), 3, 3)
    assert gm.log[0].startswith("20:15 Oru · Swim")
    gm.roll(mage, "black_magic", 3, 3, 1, 1)
    gm.do(RollAgain({}), 3, 3, 1, 1)
    assert mage.sheet["black_used"] == 2


def test_one_waiting_roll_is_abandoned_or_all(gm, mage):
    for everything, left in ((False, 1), (True, 0)):
        gm.do(UseRealDice(False))
        if not gm.mine.waiting:
            gm.roll(mage, "black_magic", 3, 3, 5, 2)
            gm.refused(GiveFace(1), "No roll is waiting")
        gm.do(UseRealDice(True))
        gm.roll(mage, "initiative")
        gm.do(Abandon(everything))
        assert sum(each.is_waiting for each in gm.mine.rolls) == left
    assert gm.do(Undo()) == "Undone: Black Magic: abandoned"
    assert (mage.sheet["black_used"], "[abandoned, undone]" in gm.log[1]) == (0, True)
    gm.do(Undo(redo=True))
    assert "[abandoned]" in gm.log[1]


def test_a_roll_with_no_dice_yet_is_not_marked_as_amended(gm, fighter):
    gm.do(UseRealDice(True))
    gm.roll(fighter, "initiative")
    gm.do(Amend(2))
    assert (gm.do(GiveFace(1)), gm.mine.roll.tags) == ("Initiative: 5", {"real"})


def test_undoing_an_amended_roll_takes_back_all_of_it(gm, mage):
    gm.roll(mage, "white_magic", 4, 4, 1, 1)
    gm.do(Amend(1))
    gm.do(Undo())
    assert (mage.sheet["white_used"], gm.mine.roll.tags) == (0, {"amended", "undone"})


def test_a_switch_of_game_spares_other_characters_rolls(gm, fighter, mage):
    gm.roll(mage, "black_magic", 3, 3, 5, 2)
    gm.do(SwitchGame(fighter.key, "stage"))
    gm.do(SwitchGame(mage.key, "rpg"))
    assert gm.mine.waiting.character is mage


def test_clearing_the_log_empties_it_and_is_told(gm, fighter):
    gm.roll(fighter, "initiative", 1)
    gm.do(ClearLog())
    assert (gm.log, gm.heard) == ([], ((Topic.LOG, None),))


def test_a_spell_that_waits_for_its_dice_cannot_be_cast_again(gm, mage):
    gm.do(UseRealDice(True))
    gm.roll(mage, "white_magic")
    for face in (3, 3):
        gm.do(GiveFace(face))
    gm.refused(StartRoll(mage.key, "white_magic", {}), "White Magic: Finish the one")


def test_a_rolls_step_and_its_taking_back_are_named_after_it(gm, mage):
    said = gm.roll(mage, "white_magic", 2, 2, 1, 1)
    assert str(mage.undoable.label) == said
    gm.do(SetValue(mage.key, Address("gold"), 1))
    gm.do(Amend(-1))
    assert str(mage.undoable.label) == "Take back: White Magic"


def test_an_earlier_choice_is_dropped_and_the_latest_roll_kept_when_its_game_is_left(
    gm, fighter, mage
):
    gm.roll(mage, "black_magic", 3, 3, 5, 2)
    gm.do(Show(fighter.key))
    gm.roll(fighter, "initiative", 1)
    gm.do(SwitchGame(mage.key, "stage"))
    assert [each.character for each in gm.mine.rolls] == [fighter]


def test_a_roll_is_abandoned_even_if_what_it_was_to_spend_has_gone():
    gear = '[fields.gear]\ntype = "list"\ncolumns = { uses = { type = "number", default = 3 } }'
    gm, ann = homebrew(gear + POOL.replace("then", 'for = "gear"\nlose = { this.uses = 1 }\nthen'))
    gm.do(AddRow(ann.key, "gear"))
    (row,) = ann.sheet.rows("gear")
    gm.do(UseRealDice(True))
    gm.roll(ann, "hit", gear=row)
    for command in (GiveFace(1), GiveFace(1), RemoveRow(ann.key, "gear", row), Abandon()):
        gm.do(command)
    assert (gm.mine.waiting, ann.sheet["gear"]) == (None, ())


def test_abandoning_is_for_one_roll_unless_it_says_all(gm, fighter, mage):
    gm.roll(mage, "black_magic", 4, 4, 2, 5)
    gm.do(UseRealDice(True))
    gm.roll(fighter, "melee")
    gm.do(Abandon())
    assert gm.mine.waiting.character is mage


def test_an_amount_may_be_nothing_and_a_modifier_is_shown_with_its_sign(gm, fighter):
    gm.roll(fighter, "take_damage", amount=0)
    assert (fighter.undoable, MODIFIER.show(fighter.sheet, 999)) == (None, "+999")
