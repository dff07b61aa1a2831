"""Rolls are made from drop-downs, and the file says what a person would have written."""

from random import Random

import pytest

from sheetapp.editor.commands import Select
from sheetapp.forms import form as parts
from sheetapp.i18n import Problem
from tests.editor.rolls.support import Author
from tests.homebrew.support import SOURCES

FIELDS = """
[fields]
brawn = { type = "number", signed = true }
heart = { type = "number", signed = true }
grit = { type = "track", default = 5 }
luck = { type = "boxes", max = 3, empties = true }
pack = { type = "list", columns.damage = { type = "die", sides = [0, 6, 8] } }
"""
MOVE = f"""{FIELDS}
[actions.act]
for = ["brawn", "heart"]
roll = "2d6 + this"
outcomes = [
  {{ when = "10+", verdict = "Triumph", tone = "good" }},
  {{ when = "7-9", verdict = "At a price", tone = "warning" }},
  {{ verdict = "Trouble", tone = "bad" }},
]
"""
ENDS = [f"Result {n}: {end}" for n in (1, 2, 3) for end in ("from", "to")]
READ = "How the dice are read"


@pytest.fixture
def author():
    return Author(MOVE, brawn=2)


def conditions(author):
    return [each.get("when") for each in author.raw["outcomes"]]


def test_the_grid_shows_each_results_range_and_odds(author):
    assert author.shown(*ENDS) == ["10", "", "7", "9", "", "6"]
    assert author.odds == ["42%", "42%", "17%"]
    author.click("Try it for", "Heart +0")
    assert author.odds == ["17%", "42%", "42%"]


@pytest.mark.parametrize(
    ("box", "text", "ends"),
    [
        ("Result 1: from", "12", ["12", "", "7", "11", "", "6"]),
        ("Result 2: to", "10", ["11", "", "7", "10", "", "6"]),
        ("Result 2: from", "-1", ["10", "", "-1", "9", "", "-2"]),
        ("Result 3: to", "4", ["10", "", "5", "9", "", "4"]),
    ],
)
def test_a_range_takes_its_neighbour_along(author, box, text, ends):
    author.type(box, text)
    author.editor.do(Select(author.editor.selection))
    assert author.shown(*ENDS) == ends


def test_a_ladder_that_rises_works_alike():
    author = Author("""
        [actions.act]
        roll = "d20"
        outcomes = [
          { when = "total <= 2", verdict = "A" },
          { when = "3-4", verdict = "B" }, { verdict = "C" },
        ]
    """)
    author.type("Result 1: to", "3")
    author.type("Result 3: from", "12")
    assert author.shown(*ENDS) == ["", "3", "4", "11", "12", ""]


def test_a_result_is_added_named_and_given_a_change(author):
    author.click("Another result")
    author.type("Result 3: Name", "Close")
    author.click("Result 4: What happens", "Lose…", "Grit")
    author.type("Result 4: Change 1: Amount", "2")
    assert author.raw["outcomes"][2:] == [
        {"when": "6+", "verdict": "Close", "tone": "warning"},
        {"verdict": "Trouble", "tone": "bad", "lose": {"grit": 2}},
    ]


@pytest.mark.parametrize(
    ("reading", "settings", "bounds"),
    [
        ("against a target", {"roll": "2d6 + this", "at_least": 8}, ["success"]),
        ("under a stat", {"roll": "2d6", "at_most": "this"}, ["success"]),
        ("and take the best", {"roll": "{this}d6", "pool": "highest", "empty": 2}, ["6+", "4+"]),
        ("and take the lowest", {"roll": "{this}d6", "pool": "lowest", "empty": 2}, ["1-", "3-"]),
        ("and count successes", {"roll": "{this}d6", "pool": "5+", "empty": 1}, ["2+", "1+"]),
    ],
)
def test_another_reading_keeps_the_results_and_can_be_taken_back(author, reading, settings, bounds):
    author.click(READ, reading)
    assert {k: v for k, v in author.raw.items() if k not in ("for", "outcomes")} == settings
    assert (conditions(author), author.shown(READ)) == ([*bounds, None], [reading])
    author.click(READ, "and add them up")
    assert (author.raw["roll"], conditions(author)) == (
        "2d6 + this",
        [*["10+", "7+"][-len(bounds) :], None],
    )


def test_the_best_result_is_the_plain_success_and_a_near_miss_keeps_its_change(author):
    author.click("Result 2: What happens", "Lose…", "Grit")
    author.click(READ, "under a stat")
    assert conditions(author) == ["success", "margin >= -1", None]
    assert author.raw["outcomes"][0]["verdict"] == "Triumph"


def test_advantage_follows_the_usual_dice(author):
    author.click("An option", "Advantage and disadvantage", "Die", "d20")
    author.type("Number of dice", "1")
    author.click("Add to the total", "A number")
    rolls = [each["roll"] if isinstance(each, dict) else each for each in author.raw["roll"]]
    assert rolls == ["2d20kh1 + this + 1", "2d20kl1 + this + 1", "d20 + this + 1"]


def test_an_attack_for_each_weapon_rolls_its_damage_after_a_hit():
    author = Author(FIELDS + '[actions.act]\nroll = "d20 + brawn"')
    author.click("For", "Pack", "Done", "Rows: When", "Damage", READ, "against a target")
    author.click("Target: Choose", "A number that the player can change")
    author.click("Result 1: What happens", "Roll for damage", "Edit Damage")
    assert author.raw == {
        "label": "Damage",
        "for": "pack",
        "only": "this.damage >= 1",
        "roll": "d{this.damage}",
        "text": "{total} damage",
        "deals": "total",
    }
    author.click("Act")
    assert author.odds == ["45%", "55%"]


def test_a_pool_gets_dice_to_tick_a_stat_to_roll_under_and_an_also():
    author = Author(FIELDS + '[actions.act]\nroll = "d6"', brawn=3)
    author.click(READ, "and count successes", "Success: Comparison", "is at most")
    author.click("Success: Face: Choose", "Brawn", "Dice that the player picks")
    author.type("Group 1: Name", "Prepared")
    author.click("Also, when…", "dice showing…", "Also 1: When: Face: Choose", "Brawn")
    author.click("Also 1: What happens", "Say something")
    author.type("Also 1: Change 1: Text", "Ask a question")
    assert (author.raw["pool"], author.odds) == ("face <= brawn", ["50%", "50%"])
    assert [*author.raw["dice"].values()] == [{"label": "Prepared", "pick": True}]
    assert author.raw["also"] == [{"when": "count(dice = brawn) >= 1", "text": "Ask a question"}]


def test_an_offer_costs_points_and_leaves_with_its_last_roll(author):
    author.click("An offer", "Add to the total")
    author.type("Offer 1: Effect: Amount", "2")
    (offer,) = author.editor.data.get(("offers",)).values()
    assert offer == {"label": "Add to the total", "pay": {"luck": 1}, "add": 2}
    author.click("Offer 1: Remove")
    assert not author.editor.data.get(("offers",))


def test_a_roll_that_loses_its_stats_goes_on_with_the_last(author):
    author.click("For", "Brawn", "Heart")
    assert author.raw["roll"] == "2d6 + heart"
    author.click("Heart", "Brawn")
    assert (author.raw["roll"], author.raw["for"]) == ("2d6 + this", ["heart", "brawn"])


def test_try_it_tells_the_verdict_the_changes_and_what_an_offer_would_do(author):
    author.click("Result 3: What happens", "Lose…", "Grit", "An offer", "Add to the total")
    author.draft["try/faces"] = "1 5"
    author.click("die 5", "3")
    told = ["+ 2 =", "6", "Trouble", "Grit 5 → 4 · Add to the total would make it At a price"]
    assert (author.words(author.tried), author.editor.sample.sheet["grit"]) == (told, 5)


def test_what_the_form_cannot_show_is_kept_and_leads_to_the_text():
    author = Author(MOVE + 'counts_as = "min(11, total)"  # Capped.\n')
    author.type("Result 1: Name", "Glory")
    assert 'counts_as = "min(11, total)"  # Capped.' in author.editor.source
    author.click("Show in the text")
    assert author.editor.wanted_in_text == ("actions", "act", "counts_as")


def test_a_copy_of_another_roll_is_changed_on_its_own():
    author = Author(MOVE + '[actions.copy]\nlike = "act"\nroll = "d12"', "copy")
    author.click("Change it on its own")
    assert (author.raw["roll"], conditions(author)) == ("d12", ["10+", "7-9", None])


@pytest.mark.parametrize("name", SOURCES)
def test_every_roll_offer_and_option_of_a_game_has_its_form(name):
    author = Author(SOURCES[name], head="")
    for section in ("actions", "offers", "options"):
        for key in author.editor.data.keys((section,)):
            author.editor.do(Select((section, key)))
            assert author.parts
    assert author.editor.source == SOURCES[name]


@pytest.mark.parametrize("seed", range(6))
def test_any_clicks_make_a_game_or_are_refused_in_words(seed):
    author, random, sources = Author(MOVE), Random(seed), set()
    for _ in range(120):
        if author.editor.selection[:1] != ("actions",) and random.random() < 0.3:
            author.editor.do(Select(("actions", next(iter(author.editor.data.keys(("actions",)))))))
        buttons = [each for each in author.parts if isinstance(each, parts.Button) and each.click]
        buttons = [each for each in buttons if each.icon != "trash-2"]
        try:
            author.perform(random.choice(buttons).click if buttons else parts.Click(closes=1))
        except Problem:
            author.menu = None
        sources.add(author.editor.source)
    assert len(sources) > 10
