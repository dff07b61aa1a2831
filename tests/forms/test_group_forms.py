"""Everyone rolls and Harm or heal, from their forms to the log."""

from random import Random

import pytest

from sheetapp import games
from sheetapp.dice import random_faces
from sheetapp.forms.form import FormContext
from sheetapp.forms.party.everyone import ASKED, EVERYONE_ROLLS, asked_of
from sheetapp.forms.party.harm import HARM_OR_HEAL
from sheetapp.model.values.character import Character
from sheetapp.play.commands.attacks import HarmOrHeal
from sheetapp.play.commands.everyone import EveryoneRolls, StopWaiting, ThrowAsked
from sheetapp.play.commands.fights import NextTurn
from sheetapp.play.commands.players import SetOption, TakeBackRoll, Undo, UseRealDice
from sheetapp.play.commands.rolls import Amend, Answer, GiveFace, RollAgain, RollNotation
from sheetapp.play.commands.seats import AddFoes, AddMember
from tests.forms.test_party_forms import OpenForms, buttons_in
from tests.play.party.test_guests import join, public
from tests.play.support import FIGHTER, MAGE, homebrew, in_force, table_of


def party_of(game, *members):
    gm = table_of(game)
    gm.seat(*(gm.open(game, **values) for values in members))
    return gm


@pytest.fixture
def gm():
    return party_of("rpg", FIGHTER, MAGE)


def member(gm, name):
    return gm.session.party.member(gm.seat_id(name))


def click(gm, source, *names, faces=(), **draft):
    forms = OpenForms(gm, source.build)
    forms.draft |= draft
    gm.dice.will_show(*faces)
    forms.click(*names)
    assert gm.dice.faces == []
    return forms


def labels(gm, source):
    form = OpenForms(gm, source.build).form
    return [str(each.name or each.label) for each in buttons_in(form.parts)]


def result(gm, title):
    (entry,) = (
        e for e in gm.session.log.entries if (str(e.who), str(e.what)) == ("Everyone", title)
    )
    return str(entry.headline), {str(each.name): str(each.result) for each in entry.changes}


def test_one_result_lists_who_passed_with_their_own_effects(gm):
    gm.give(member(gm, "Ilse"), "Blessed", {"roll:*": 2}, ends="roll")
    click(gm, EVERYONE_ROLLS, "Grace test", faces=(3, 2, 3, 2))
    verdicts = {"Brannock": "Failure", "Ilse": "Success"}
    assert result(gm, "Grace test") == ("1 of 2 passed", verdicts)
    assert (len(gm.log), in_force(member(gm, "Ilse"))) == (1, [])
    gm.do(Undo())
    assert in_force(member(gm, "Ilse")) == ["Blessed"]
    assert "Those who failed" not in labels(gm, HARM_OR_HEAL)


def test_those_who_failed_are_ticked_until_the_gm_rolls_something_else(gm):
    click(gm, EVERYONE_ROLLS, "Grace test", faces=(3, 2, 6, 2))
    click(gm, HARM_OR_HEAL, "1d6", "Damage", faces=(4,))
    assert gm.health == {"Brannock": "5/8", "Ilse": "8/8"}
    gm.refused(OpenForms(gm, HARM_OR_HEAL.build).form.default.command, "Pick who")
    click(gm, HARM_OR_HEAL, "Those who failed", "2", "Heal")
    assert gm.health["Brannock"] == "7/8"


@pytest.mark.parametrize("game", games.catalog().ids)
def test_every_test_of_every_game_passes_or_fails(game):
    gm = table_of(game, dice=random_faces(Random(1)))
    for seed in "ab":
        values = {**gm.game.random_values(Random(seed)), "name": seed}
        gm.do(AddMember(gm.session.open(Character(game, values, seed)).key))
    forms = OpenForms(gm, EVERYONE_ROLLS.build)
    forms.draft["all tests"] = "1"
    tests = [*buttons_in(forms.form.parts)][2:]
    assert tests
    for place, test in enumerate(tests):
        forms.stack = [EVERYONE_ROLLS.build]
        forms.click(str(test.name or test.label), *(["4"] if test.click.opens else []))
        while waiting := gm.mine.waiting:
            gm.do(Answer(waiting.roll.question.answers[0].key))
        latest = gm.session.latest_tests[gm.session.party.id]
        passed = [each.passed for each in latest.results.values()]
        if latest.step.states:
            gm.do(Undo())
        assert None not in passed or (place > 2 and passed != [None, None]), test.label


def test_whoever_lacks_a_skill_rolls_its_stat_against_the_same_difficulty():
    skill = {"name": "Climbing", "stat": "strength", "level": 3}
    gm = party_of("precursor", {"name": "Ann", "skills": [skill]}, {"name": "Bo", "strength": 2})
    click(gm, EVERYONE_ROLLS, "Climbing", faces=(4, 3, 4, 3), target="10")
    assert result(gm, "Climbing")[1] == {"Ann": "Marginal success", "Bo": "Failure"}
    assert "4 + 3 + 2 = 9" in " ".join(gm.lines)


def test_a_homebrew_roll_with_no_verdict_asks_for_a_goal():
    gm, ann = homebrew('[fields]\nwits = { type = "number" }\n[actions.spot]\nroll = "d20 + wits"')
    gm.seat(ann)
    forms = click(gm, EVERYONE_ROLLS, "Spot")
    forms.draft["amount/difficulty/other"] = "12"
    gm.dice.will_show(11)
    forms.click("Set")
    assert result(gm, "Spot") == ("0 of 1 passed", {"Ann": "Failure"})


def test_the_next_rolls_modifier_counts_for_all_and_real_dice_are_asked_for(gm):
    gm.do(SetOption("modifier", 2))
    gm.do(UseRealDice(True))
    click(gm, EVERYONE_ROLLS, "Grace test")
    for face in (3, 2, 2, 2):
        gm.do(GiveFace(face))
    assert result(gm, "Grace test")[1] == {"Brannock": "Success", "Ilse": "Failure"}


def test_a_foes_result_and_working_stay_with_the_gm(gm):
    gm.do(AddFoes({"name": "ogre", "rage.": 17}))
    click(gm, EVERYONE_ROLLS, "ogre", "Rage test", faces=(3, 3) * 3)
    assert result(gm, "Rage test")[1]["ogre"] == "Success"
    (told,) = public(gm)
    assert ("2 of 3 passed" in told, "17" in told, "ogre" in told) == (True, False, False)


@pytest.fixture
def guest(gm):
    guest = join(gm, member(gm, "Ilse"))
    click(gm, EVERYONE_ROLLS, "Grace test", faces=(6, 6), asked=gm.seat_id("Ilse"))
    return guest


def request_to(guest):
    return asked_of(FormContext(guest.session, guest.player))


def test_a_player_throws_their_own_while_play_goes_on(gm, guest):
    assert result(gm, "Grace test")[0] == "1 of 1 passed · 1 still to throw"
    assert labels(gm, ASKED) == ["Throw for Ilse", "Stop waiting"]
    gm.do(NextTurn(), 6, 1)
    gm.do(RollNotation("d6"), 1)
    assert str(request_to(guest).label) == "Grace test"
    guest.do(request_to(guest).click.command, 3, 2)
    assert result(gm, "Grace test") == ("1 of 2 passed", {"Brannock": "Success", "Ilse": "Failure"})
    assert (request_to(guest), labels(gm, ASKED)) == (None, [])


def test_amending_changes_an_answer_but_a_second_throw_does_not(gm, guest):
    guest.do(ThrowAsked(guest.mine.shown.key), 3, 2)
    guest.do(Amend(2))
    assert str(gm.mine.roll.roll.headline) == "2 of 2 passed"
    guest.do(RollAgain({}), 1, 1)
    guest.refused(ThrowAsked(guest.mine.shown.key), "No roll is waiting")
    assert result(gm, "Grace test")[0] == "2 of 2 passed"


WAITING = "1 of 1 passed · 1 still to throw", {"Brannock": "Success"}
FAILED = "1 of 2 passed", {"Brannock": "Success", "Ilse": "Failure"}


@pytest.mark.parametrize("ends_an_effect", [False, True])
def test_the_result_follows_the_undo_and_redo_of_an_answer(gm, guest, ends_an_effect):
    if ends_an_effect:
        gm.give(member(gm, "Ilse"), "Cursed", {"roll:*": -1}, ends="roll")
    guest.do(ThrowAsked(guest.mine.shown.key), 3, 2)
    guest.do(Undo())
    assert (result(gm, "Grace test"), str(request_to(guest).label)) == (WAITING, "Grace test")
    guest.do(Undo(redo=True))
    assert (result(gm, "Grace test"), request_to(guest)) == (FAILED, None)
    guest.do(Undo())
    guest.do(ThrowAsked(guest.mine.shown.key), 6, 6)
    assert str(gm.mine.roll.roll.headline) == "2 of 2 passed"


def test_the_result_follows_the_gm_taking_an_answer_back(gm, guest):
    guest.do(ThrowAsked(guest.mine.shown.key), 3, 2)
    gm.do(TakeBackRoll(guest.mine.roll.number))
    assert (result(gm, "Grace test"), labels(gm, ASKED)[0]) == (WAITING, "Throw for Ilse")
    gm.do(Undo())
    assert result(gm, "Grace test") == FAILED


def test_an_answer_is_undone_after_a_later_test_has_begun(gm, guest):
    guest.do(ThrowAsked(guest.mine.shown.key), 3, 2)
    gm.do(EveryoneRolls([("test_rage", {})], [gm.seat_id("Brannock")]), 6, 6)
    guest.do(Undo())
    assert (result(gm, "Grace test")[0], request_to(guest)) == ("1 of 1 passed", None)
    guest.do(Undo(redo=True))
    assert result(gm, "Grace test") == FAILED


def test_a_mistyped_face_of_an_answer_is_undone_and_given_again(gm, guest):
    guest.do(UseRealDice(True))
    for command in (ThrowAsked(guest.mine.shown.key), GiveFace(3), GiveFace(2), Undo()):
        guest.do(command)
    assert result(gm, "Grace test") == WAITING
    guest.do(GiveFace(6))
    assert result(gm, "Grace test")[0] == "2 of 2 passed"


def test_the_gm_throws_for_a_player_and_their_failure_is_ticked(gm, guest):
    click(gm, ASKED, "Throw for Ilse", faces=(2, 3))
    click(gm, HARM_OR_HEAL, "3", "Damage")
    assert (gm.health, request_to(guest)) == ({"Brannock": "8/8", "Ilse": "6/8"}, None)


def test_only_the_gm_asks_and_withdraws(gm, guest):
    guest.refused(StopWaiting(), "for the GM")
    guest.refused(EveryoneRolls([("test_rage", {})], [gm.seat_id("Ilse")]), "for the GM")
    guest.refused(ThrowAsked(member(gm, "Brannock").key), "another player")
    click(gm, ASKED, "Stop waiting")
    assert (result(gm, "Grace test")[0], request_to(guest)) == ("1 of 1 passed", None)


@pytest.mark.parametrize(
    ("game", "values", "left"),
    [
        ("rpg", {"grace": 2, "rage": 2}, ("7/8", "5/8")),
        ("precursor", {"armor": 2}, ("23/24", "21/24")),
        ("cairn", {"inventory": [{"name": "Mail", "armor": 2, "in_use": True}]}, ("2/3", "0/3")),
    ],
)
def test_harm_to_several_is_one_step_with_or_without_protection(game, values, left):
    gm = party_of(game, {"name": "Ann", **values}, {"name": "Bo", **values})
    before = gm.health
    for draft, expected in zip(({}, {"$unprotected": "True"}), left, strict=True):
        click(gm, HARM_OR_HEAL, "The party", "1d4", "Damage", faces=(3,), **draft)
        assert gm.health == {"Ann": expected, "Bo": expected}
        gm.do(Undo())
        assert gm.health == before


def test_no_protection_also_leaves_out_what_an_effect_adds(gm):
    gm.give(member(gm, "Ilse"), "Ward", {"defense": 3})
    click(gm, HARM_OR_HEAL, "Ilse", "3", "Damage", **{"$unprotected": "True"})
    assert (gm.health["Ilse"], member(gm, "Ilse").sheet["defense"]) == ("5/8", 4)


@pytest.mark.parametrize(("typed", "reason"), [("", "Enter a number"), ("-3", "0"), ("2d", "d")])
def test_an_amount_that_cannot_be_read_harms_nobody(gm, typed, reason):
    gm.refused(HarmOrHeal([gm.seat_id("Ilse")], "damage", typed), reason)
