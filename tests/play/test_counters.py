"""The player's own counters."""

import pytest

from sheetapp.model.values.counters import MOST_COUNTERS
from sheetapp.play.commands.characters import SetLock, SwitchGame
from sheetapp.play.commands.counters import AddCounter, AddToCounter, ChangeCounter, RemoveCounter
from sheetapp.play.commands.effects import PassTime
from sheetapp.play.commands.players import Undo
from sheetapp.view.sheet.effect_suggestions import COUNTERS
from sheetapp.view.sheet.stat_block import stat_block


def shown(gm):
    return [f"{each.name} {each.text}" for each in gm.views.sheet().extras.counters]


def test_a_counter_is_made_counted_changed_and_removed_under_the_lock(gm, fighter):
    gm.do(SetLock(key := fighter.key, True))
    assert gm.do(AddCounter(key, {"name": "Arrows", "value": 20, "max": 20})) == "Add Arrows"
    assert gm.do(AddCounter(key, {})) == "Add Counter"
    arrows, other = (each.id for each in fighter.sheet.counters)
    assert gm.do(AddToCounter(key, arrows, -3)) == "Arrows: 17/20"
    assert gm.do(ChangeCounter(key, arrows, {"max": None})) == "Edit Arrows"
    assert [gm.do(ChangeCounter(key, other, {"name": n}, 1)) for n in ("T", "Tea")][1] == "Edit Tea"
    assert stat_block(fighter.sheet).endswith("\nArrows: 17\nTea: 0")
    gm.do(Undo())
    assert gm.do(RemoveCounter(key, other)) == "Remove Counter"
    assert fighter.character.counters == ({"name": "Arrows", "game": "rpg", "value": 17},)
    gm.refused(AddToCounter(key, other, 1), "no longer on the sheet")
    gm.do(SwitchGame(key, "stage"))
    assert shown(gm) == []


@pytest.mark.parametrize(
    ("value", "most", "amount", "then"),
    [
        *[(2, 5, 9, 5), (2, 5, -9, 0), (0, 5, -1, 0), (0, 0, 1, 0), (2, None, 10**7, 10**6)],
        *[(7, 5, 1, 7), (7, 5, -1, 6), (-2, 5, -1, -2), (-2, 5, 1, -1)],
    ],
)
def test_a_step_stops_at_nothing_and_at_the_maximum(gm, value, most, amount, then):
    ann = gm.load("rpg", counters=[{"value": value, "max": most}])
    gm.do(AddToCounter(ann.key, 0, amount))
    assert (ann.sheet.counters[0].value, len(ann.done)) == (then, then != value)


@pytest.mark.parametrize("game", ["rpg", "stage"])
def test_a_rest_refills_those_that_say_so_and_takes_nothing_away(gm, game):
    counters = [
        {"name": "Luck", "value": 0, "max": 3, "refills": True},
        {"name": "Arrows", "value": 1, "max": 3},
        {"name": "Favours", "value": -1, "refills": True},
        {"name": "Gift", "value": 5, "max": 3, "refills": True},
    ]
    ann = gm.load(game, counters=counters)
    assert gm.views.sheet().extras.needs_rest == (game == "stage")
    gm.roll(ann, "rest_camp") if game == "rpg" else gm.do(PassTime(ann.key, "rest"))
    assert shown(gm) == ["Luck 3/3", "Arrows 1/3", "Favours −1", "Gift 5/3"]


def test_a_value_that_cannot_be_read_is_named_and_only_replaced_on_purpose(gm):
    odd = {"name": "Luck", "value": "some", "max": 3, "refills": True}
    ann = gm.load("rpg", counters=[odd])
    assert [*map(str, ann.sheet.problems)] == ['Luck: value: "some" is not a whole number']
    gm.refused(AddToCounter(ann.key, 0, 1), "is not a whole number")
    gm.do(PassTime(ann.key, "rest"))
    assert ann.character.counters == (odd,)
    gm.refused(ChangeCounter(ann.key, 0, {"max": -1}), "Maximum: -1 is not between 0 and 1000000")
    gm.do(ChangeCounter(ann.key, 0, {"value": 2}))
    assert (shown(gm), ann.sheet.problems) == (["Luck 2/3"], [])


def test_counters_past_the_limit_are_named_and_kept(gm):
    ann = gm.load("rpg", counters=["Tea"] * MOST_COUNTERS)
    gm.refused(AddCounter(ann.key, {}), "A sheet holds at most 100 counters.")
    bo = gm.load("rpg", counters=["Tea"] * (MOST_COUNTERS + 1))
    gm.do(AddToCounter(bo.key, 0, 1))
    assert (ann.sheet.problems, len(shown(gm)), len(bo.character.counters)) == ([], 100, 101)
    assert [*map(str, bo.sheet.problems)] == [
        "A sheet holds at most 100 counters. The rest stay in the file, and do not count."
    ]


def test_every_offer_can_be_taken(gm, fighter):
    for offer in COUNTERS:
        gm.do(AddCounter(fighter.key, {**offer.values, "name": str(offer.label)}))
    assert shown(gm) == ["Arrows 20/20", "Torches 3", "Rations 3", "Favours 0", "Luck 3/3"]
