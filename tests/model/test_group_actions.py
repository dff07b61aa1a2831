"""Initiative, contests, rests and harm, with no table."""

import pytest

from sheetapp.dice import pool
from sheetapp.model.actions.action import Action, Answer, Impact, Outcome, Refused, ask
from sheetapp.model.actions.roll import Roll
from sheetapp.model.actions.throws import Goal, Throw
from sheetapp.model.game.party_rules import ContestRule, PartyRules
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Seat
from sheetapp.model.party.group_actions import contest_between, impact_on, initiative_for, rest_for
from sheetapp.model.party.quick_foes import quick_foe
from sheetapp.model.sheet.changes import Add
from sheetapp.structs import replace
from tests.support import CATALOG, ScriptedDice

PRECURSOR = CATALOG["precursor"]


def one(name, game=PRECURSOR, **values):
    return Combatant(Seat(name, name), game.sheet({"name": name, **values}))


def foe(name, game=PRECURSOR, **values):
    return Combatant(Seat(name, name, "foes", kept={}), quick_foe(game, {"name": name, **values}))


def played(action, *faces):
    roll = Roll(action, PRECURSOR.sheet()).played(dice := ScriptedDice(*faces))
    assert dice.faces == []
    return roll


def words(roll):
    return [f"{roll.title}: {roll.headline}", *map(str, roll.lines)]


def test_a_tie_is_thrown_for_by_those_who_are_still_tied():
    action = initiative_for([one(name) for name in "ABC"], PRECURSOR.party.initiative)
    roll = played(action, *[3] * 6, 5, 9, 5, 1, 2)
    assert list(roll.outcome.results.items()) == [("B", 6), ("C", 6), ("A", 6)]
    assert words(roll)[:2] == ["Initiative: B goes first", "A: 3 + 3 = 6"]
    assert words(roll)[-2:] == ["A · Tie: 1", "C · Tie: 2"]


def test_stats_settle_a_tie_and_a_foes_bonus_stands_in_for_the_first():
    everyone = [one("A", spirit=-1), foe("rat", bonus=0), one("B", spirit=1), foe("cat", bonus=1)]
    roll = played(initiative_for(everyone, PRECURSOR.party.initiative), *[3] * 7, 2)
    assert list(roll.outcome.results.items()) == [("cat", 6), ("B", 6), ("rat", 6), ("A", 6)]


@pytest.mark.parametrize(
    ("faces", "actor_wins_ties", "headline", "mark"),
    [
        ((3, 3), True, "A wins", ""),
        ((3, 3), False, "Tie · Nobody wins", "tie"),
        ((3, 4), False, "B wins", ""),
        ((6, 1), False, "B wins", ""),
        ((1, 6), False, "A wins", ""),
        ((6, 6), True, "Nobody wins", ""),
    ],
)
def test_a_contest_goes_to_the_higher_who_does_not_fumble(faces, actor_wins_ties, headline, mark):
    def push(_sheet, _options):
        yield Throw("Push", pool(1, 6), goal=Goal(4, fumble=6))
        return Outcome()

    sides = ((one(name).sheet, Action("push", "Push", push), {}) for name in "AB")
    roll = played(contest_between(*sides, ContestRule((), actor_wins_ties)), *faces)
    assert words(roll)[:2] == [f"Contest: {headline}", f"A · Push: {faces[0]}"]
    assert (roll.mark, "A fumbles, and cannot win" in words(roll)) == (mark, faces[0] == 6)


def test_each_is_asked_by_name_and_one_who_cannot_rest_holds_up_nobody():
    def nap(sheet, _options):
        if sheet.title == "A":
            raise Refused("Not tired")
        where = yield from ask("where", "Where?", Answer("bed", "Bed"))
        return Outcome(summary=where, changes=(Add("hits", 1),))

    roll = played(rest_for([one("A"), one("B")], Action("nap", "Nap", nap)))
    assert str(roll.question.text) == "B · Where?"
    roll = roll.with_answer("bed").played(None)
    assert words(roll) == ["Nap: 1 rested", "A: Not tired", "B: bed"]
    assert roll.outcome.results == {"B": (Add("hits", 1),)}


def test_a_rest_that_says_nothing_gives_no_line_to_a_bare_name():
    silent = Action("nap", "Nap", lambda _sheet, _options: Outcome())
    assert words(played(rest_for([one("A"), one("B")], silent))) == ["Nap: 2 rested"]


def test_healing_stops_at_full_health():
    roll = played(
        impact_on([one("A", damage_taken=2), one("B")], Impact("healing", 5), None, False)
    )
    assert words(roll) == ["Healing: A: 2 healed; B: 0 healed", "A: 22 + 2 = 24", "B: 24 + 0 = 24"]


def test_protection_takes_damage_down_to_nothing_and_no_further():
    bare = one("A", replace(PRECURSOR, party=PartyRules()), armor=9)
    rat = foe("rat", replace(PRECURSOR, party=PartyRules(protection="armor")), protection=3)
    roll = played(impact_on([rat, bare], Impact("damage", 2), None, False))
    assert words(roll) == ["Damage: rat: 0 damage; A: 2 damage", "rat: 2 − 3 = −1, so 0", "A: 2"]
    assert {seat: each.changes for seat, each in roll.outcome.results.items()} == {
        "rat": (Add("damage_taken", 0),),
        "A": (Add("damage_taken", 2),),
    }


def test_a_members_own_steps_bear_their_name():
    roll = played(impact_on([one("A", armor=1)], Impact("damage", 3), None, False))
    assert words(roll)[1] == "A · Damage taken: 3 − 1 = 2"


def test_healing_takes_nothing_from_one_who_has_more_than_all():
    warded = one("A", damage_taken=-2)
    results = played(impact_on([warded], Impact("healing", 3), None, False)).outcome.results
    assert {seat: each.changes for seat, each in results.items()} == {
        "A": (Add("damage_taken", 0),)
    }
