import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.dice import random_faces
from sheetapp.model.actions.action import Refused
from sheetapp.model.actions.offers import Taken
from sheetapp.model.actions.roll import Roll
from sheetapp.model.sheet.changes import apply
from tests.homebrew.support import GAMES, after, cells
from tests.support import ScriptedDice, play, shown_verdicts

GAME = GAMES["ironsworn"]
VERDICTS = "Miss", "Weak hit", "Strong hit"


@pytest.mark.parametrize(("edge", "adds", "momentum"), [(2, 0, 2), (4, 3, 2), (1, 0, -4)])
def test_the_odds_are_those_of_the_books_rule(edge, adds, momentum):
    chances = Counter()
    for die, first, second in product(range(1, 7), range(1, 11), range(1, 11)):
        score = min(10, (0 if die == -momentum else die) + edge + adds)
        chances[VERDICTS[(score > first) + (score > second)]] += Fraction(1, 600)
    sheet = GAME.sheet({"edge": edge, "momentum": momentum})
    assert shown_verdicts(sheet, "face_danger_edge", modifier=adds) == chances


def test_debilities_lower_the_most_momentum_and_its_reset():
    sheet = GAME.sheet({"momentum": 10, "wounded": True, "cursed": True, "maimed": True})
    assert (sheet["momentum"], sheet["momentum_reset"]) == (7, 0)


@pytest.mark.parametrize(
    ("rank", "ticks"),
    [("troublesome", 12), ("dangerous", 8), ("formidable", 4), ("extreme", 2), ("epic", 1)],
)
def test_a_milestone_marks_progress_by_rank(rank, ticks):
    sheet = GAME.sheet({"vows": [{"name": "Oath", "rank": rank}]})
    assert after(sheet, "reach_milestone", vows="Oath")["vows"][0]["progress"] == ticks


@pytest.mark.parametrize(
    ("faces", "experience", "status"),
    [([5, 5], 3, "fulfilled"), ([5, 6], 2, "fulfilled"), ([6, 9], 0, "sworn")],
)
def test_a_progress_roll_counts_full_boxes_and_no_modifier(faces, experience, status):
    sheet = GAME.sheet({"vows": [{"name": "Oath", "rank": "formidable", "progress": 27}]})
    done = after(sheet, "fulfill_vow", faces, vows="Oath", modifier=3)
    assert (done["experience"], done["vows"][0]["status"]) == (experience, status)


def test_a_strong_strike_deals_one_more_and_marks_only_the_target():
    foes = [{"name": "Wolf"}, {"name": "Crow", "target": False}]
    done = after(GAME.sheet({"iron": 3, "foes": foes}), "strike_iron", [4, 1, 2])
    assert (cells(done, "foes", "progress"), done["initiative"]) == (
        [("Wolf", 24), ("Crow", 0)],
        True,
    )


def test_harm_past_health_comes_off_momentum_and_a_miss_costs_one_more():
    done = after(GAME.sheet({"health_lost": 4}), "endure_harm", [1, 9, 9], amount=3)
    assert (done["health"], done["momentum"]) == (0, -1)


@pytest.mark.parametrize(("face", "answer"), [(25, "No"), (26, "Yes")])
def test_the_oracle_says_yes_from_the_number_of_its_odds(face, answer):
    assert str(play(GAME.sheet(), "ask_oracle", [face], odds="likely").verdict) == answer


STRONG, WEAK, MISS = [5, 1, 1], [5, 1, 10], [1, 10, 10]
ROWS = {"vows": [{"name": "Oath"}], "journeys": [{"name": "Pass"}], "foes": [{"name": "Wolf"}]}
ROWS["assets"] = [{"name": "Hound", "health": 4}]
TRACKS = "health", "spirit", "supply", "momentum"


def played(values, action, faces=(), offers=(), **options):
    """The roll after taking these offers, and the sheet that it leaves."""
    sheet = GAME.sheet({**ROWS, **values})
    roll = play(sheet, action, faces, **options)
    for key in offers:
        (offer,) = (each for each in roll.offers if each.id.key == key)
        roll = roll.with_offer(Taken(offer.id)).played(ScriptedDice())
        while roll.question:
            roll = roll.with_answer(roll.question.answers[0].key).played(ScriptedDice())
    return roll, apply(sheet, roll.outcome.changes)


def tracks(sheet):
    return tuple(sheet[key] for key in TRACKS)


MOVES = [
    each.key
    for each in GAME.actions
    if each.has_verdict
    and not each.accepts("amount")
    and each.key not in ("ask_oracle", "pay_cost", "forsake_vow")
]


@pytest.mark.parametrize("action", MOVES)
@pytest.mark.parametrize(("dice", "had"), [([1, 1], False), ([1, 10], True), ([10, 10], True)])
def test_every_move_takes_initiative_on_a_strong_hit_and_else_loses_it(action, dice, had):
    rows = {key: [{**each[0], "progress": 20}] for key, each in ROWS.items()}
    row = {key: each[0]["name"] for key, each in ROWS.items() if GAME.action(action).accepts(key)}
    is_progress = action in ("fulfill_vow", "reach_destination", "end_fight", "write_epilogue")
    faces = dice if is_progress else [4, *dice]
    _, done = played({**rows, "bonds": 20, "initiative": had}, action, faces, **row)
    assert done["initiative"] is (dice == [1, 1])


@pytest.mark.parametrize(
    ("action", "faces", "offers", "options", "owed"),
    [
        ("resupply", WEAK, ["forage", "forage"], {}, 2),
        ("face_danger_edge", WEAK, [], {"cost": "momentum"}, 1),
        ("heal", WEAK, [], {"patient": True}, 1),
        ("swear_vow", MISS, [], {}, 2),
        ("resist_harm", MISS, [], {}, 1),
        ("resist_stress", MISS, [], {}, 1),
    ],
)
def test_momentum_below_its_floor_is_owed_from_another_track(action, faces, offers, options, owed):
    values = {"momentum": -6, "supply_lost": 3}
    roll, done = played(values, action, faces, offers, momentum_debt="spirit", **options)
    assert (done["momentum"], done["spirit"]) == (-6, 5 - owed)
    assert f"{owed} momentum owed · −{owed} Spirit" in str(roll.headline)


@pytest.mark.parametrize(
    ("debt", "left"),
    [("health", (0, 0, 1)), ("spirit", (0, 0, 1)), ("supply", (0, 1, 0)), ("progress", (1, 2, 2))],
)
def test_a_debt_empties_the_chosen_track_first(debt, left):
    values = {"momentum": -5, "health_lost": 4, "spirit_lost": 3, "supply_lost": 3}
    roll, done = played(values, "lose_momentum", amount=5, momentum_debt=debt)
    assert (tracks(done), done["unprepared"]) == ((*left, -6), debt == "supply")
    assert str(roll.headline).endswith("or fight: 4") is (debt == "progress")


@pytest.mark.parametrize(("action", "left"), [("endure_harm", (0, 3)), ("endure_stress", (3, 0))])
def test_harm_and_stress_past_both_floors_are_owed_before_the_roll(action, left):
    lost = "health_lost" if action == "endure_harm" else "spirit_lost"
    roll, done = played({lost: 4, "momentum": -5}, action, [5, 1, 10], amount=4)
    assert (str(roll.verdict), tracks(done)) == ("Weak hit", (*left, 5, -6))


@pytest.mark.parametrize(
    ("momentum", "debt", "left"),
    [(2, "momentum", (5, 5, 0, 1)), (2, "spirit", (5, 4, 0, 2)), (-6, "momentum", (4, 5, 0, -6))],
)
def test_supply_below_its_floor_is_owed_from_another_track(momentum, debt, left):
    values = {"supply_lost": 5, "unprepared": True, "momentum": momentum}
    roll, done = played(values, "undertake_journey", [5, 1, 10], journeys="Pass", supply_debt=debt)
    assert tracks(done) == left
    assert "1 supply owed" in str(roll.headline)


def test_a_cost_after_burning_comes_off_the_reset_momentum():
    _, done = played({"momentum": 8}, "face_danger_edge", [1, 5, 10], ["burn"], cost="momentum")
    assert tracks(done) == (5, 5, 5, 1)


@pytest.mark.parametrize(
    ("values", "action", "said"),
    [
        ({"momentum": 9}, "gather_information", "Strong hit · +1 Momentum"),
        ({"momentum": 10}, "gather_information", "Strong hit"),
        ({"health_lost": 1, "wounded": True}, "heal", "Strong hit · +1 Health, −Wounded"),
        ({"supply_lost": 1}, "resupply", "Strong hit · +1 Supply"),
    ],
)
def test_a_result_tells_what_changed(values, action, said):
    assert str(played({**values, "initiative": True}, action, STRONG)[0].headline) == said


def test_nobody_forages_for_more_than_they_can_carry():
    roll, _ = played({"supply_lost": 1}, "resupply", WEAK, ["forage"])
    assert "forage" not in [offer.id.key for offer in roll.offers]


@pytest.mark.parametrize(("stat", "total"), [("heart", 5), ("iron", 4), ("shadow", 4)])
def test_a_bond_helps_to_compel_only_with_heart(stat, total):
    assert played({}, f"compel_{stat}", [3, 1, 1], bond=True)[0].first.total == total


def test_giving_up_a_new_vow_costs_no_momentum():
    assert played({}, "swear_vow", MISS, ["give_up"])[1]["momentum"] == 2


@pytest.mark.parametrize(
    ("action", "faces", "rows", "column", "value"),
    [
        ("fulfill_vow", [1, 1], "vows", "status", "fulfilled"),
        ("forsake_vow", WEAK, "vows", "status", "forsaken"),
        ("reach_destination", [1, 10], "journeys", "arrived", True),
        ("end_fight", [10, 10], "foes", "fight_over", True),
    ],
)
def test_a_finished_row_is_kept_and_cannot_be_finished_again(action, faces, rows, column, value):
    row = {"name": "Mine", "progress": 20, "$description": "For my sister"}
    _, done = played({rows: [row]}, action, faces, **{rows: "Mine"})
    assert cells(done, rows, "$description", column) == [("Mine", "For my sister", value)]
    with pytest.raises(Refused):
        play(done, action, faces, **{rows: "Mine"})


def test_a_foe_whose_fight_is_over_is_no_target():
    _, done = played({}, "end_fight", [10, 10], foes="Wolf")
    assert after(done, "strike_iron", STRONG)["foes"][0]["progress"] == 0


@pytest.mark.parametrize("action", ["heal", "make_camp", "sojourn"])
def test_the_dead_do_not_recover(action):
    with pytest.raises(Refused, match="dead"):
        played({"dead": True}, action)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.fixed_dictionaries(
        {
            "momentum": st.sampled_from([-6, -5, 2, 9, 10]),
            **{f"{key}_lost": st.sampled_from([0, 4, 5]) for key in TRACKS[:3]},
        }
    ),
    st.sampled_from([*MOVES, "endure_harm", "endure_stress"]),
    st.randoms(use_true_random=False),
)
def test_the_changes_that_any_move_tells_add_up_to_what_changed(values, key, random):
    sheet, action = GAME.sheet({**ROWS, **values}), GAME.action(key)
    options = {rows: sheet[rows][0].id for rows in ROWS} | {"amount": random.randint(1, 5)}
    roll = Roll(action, sheet, action.accepted_options(options)).played(
        dice := random_faces(random)
    )
    while roll.question or (roll.offers and random.random() < 0.7):
        if roll.question:
            roll = roll.with_answer(random.choice(roll.question.answers).key).played(dice)
        else:
            offer = random.choice(roll.offers)
            roll = roll.with_offer(Taken(offer.id, offer.places[:1])).played(dice)
    done, said = apply(sheet, roll.outcome.changes), str(roll.headline).replace("−", "-")
    told = [sum(map(int, re.findall(rf"([-+]\d+) {each.title()}", said))) for each in TRACKS]
    assert told == [done[each] - sheet[each] for each in TRACKS]
