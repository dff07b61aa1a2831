"""Seven light games that need tables, pools, stepping dice or tokens.

Their rules were checked against the SRDs of Breathless and Trophy, the damage table of Troika's
book and a summary of its SRD, and the Foundry systems of Mörk Borg and Cthulhu Dark. For FU, only
the order of the faces was found, and for Maze Rats only how a character is made, both second-hand.
"""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from sheetapp.homebrew.review import review
from sheetapp.play.commands.rolls import TakeOffer
from tests.homebrew.support import GAMES, LIGHT_GAMES, SOURCES, after, cells, client_with
from tests.support import play, shown_verdicts

BREATHLESS, CTHULHU, FU, MAZE_RATS, MORK_BORG, TROIKA, TROPHY = map(GAMES.get, LIGHT_GAMES)
FU_BEST_FIRST = {6: "Yes, and", 4: "Yes", 2: "Yes, but", 5: "No, but", 3: "No", 1: "No, and"}


def by_every_face(sides, verdict):
    """The chance of each verdict, by a rule that is written here and not read from the game."""
    falls = list(product(*(range(1, each + 1) for each in sides)))
    counted = Counter(verdict(*faces) for faces in falls)
    return {words: Fraction(count, len(falls)) for words, count in counted.items()}


def odds(sheet, action, **options):
    return {words: p for words, p in shown_verdicts(sheet, action, **options).items() if p}


def offers(client):
    return {str(each.title): each.id for each in client.views.latest_roll().view.offers}


@pytest.mark.parametrize("name", LIGHT_GAMES)
def test_the_checker_has_nothing_to_say(name):
    report = review(SOURCES[name])
    assert (report.mistakes, report.warnings) == ((), ())


@pytest.mark.parametrize(("rating", "lost", "sides"), [("d12", 0, 12), ("d10", 2, 6), ("d4", 0, 4)])
def test_breathless_throws_the_present_size(rating, lost, sides):
    sheet = BREATHLESS.sheet({"bash_max": rating, "bash_lost": lost})
    words = ["Failure"] * 2 + ["At a cost"] * 2 + ["Success"] * 8
    assert odds(sheet, "check_bash") == by_every_face([sides], lambda face: words[face - 1])


def test_breathless_dice_shrink_to_a_d4_until_you_catch_your_breath():
    sheet = BREATHLESS.sheet({"dash_max": "d8"})
    sizes = [(sheet := after(sheet, "check_dash", [1]))["dash"] for _ in range(3)]
    sheet = after(after(sheet, "stunt", [12]), "loot", [9, 2])
    assert (sizes, cells(sheet, "backpack", "die")) == ([6, 4, 4], [("Flare gun", "d10")])
    rested = after(sheet, "catch_your_breath")
    assert (rested["dash"], rested["loot_die"], rested["stunt_used"]) == (8, 12, False)


@pytest.mark.parametrize(("expert", "risk", "doom"), list(product([False, True], repeat=3)))
def test_cthulhu_dark_reads_the_highest_die_against_the_failure_die(expert, risk, doom):
    def verdict(*faces):
        best = max(faces[: 1 + expert + risk])
        if doom and faces[-1] > best:
            return "Failure"
        return {6: "Too much", 5: "Something extra", 4: "Competent"}.get(best, "Barely")

    shown = odds(CTHULHU.sheet(), "attempt", expert=expert, risk=risk, doom=doom)
    assert shown == by_every_face([6] * (1 + expert + risk + doom), verdict)


@pytest.mark.parametrize(("faces", "insight"), [([3, 4, 6], 2), ([3, 4, 1], 1), ([4, 4], 1)])
def test_cthulhu_dark_tests_insight_only_if_its_die_is_highest_alone(faces, insight):
    assert after(CTHULHU.sheet(), "attempt", faces, risk=True)["insight"] == insight


@pytest.mark.parametrize(("bargain", "dark"), list(product([False, True], repeat=2)))
def test_trophy_dark_reads_the_highest_die(bargain, dark):
    words = ["Failure"] * 3 + ["Complication"] * 2 + ["Success"]
    expected = by_every_face([6] * (1 + bargain + dark), lambda *faces: words[max(faces) - 1])
    assert odds(TROPHY.sheet(), "risk", bargain=bargain, dark=dark) == expected


def test_trophy_dark_adds_dark_dice_until_one_is_highest_and_tells_the_ruin():
    client, own = client_with(TROPHY, {"ruin": 4})
    client.roll(own, "risk", 2)
    client.do(TakeOffer(offers(client)["Add a dark die"]), 3, 1)
    assert own.sheet["ruin"] == 4
    client.do(TakeOffer(offers(client)["Add a dark die"]), 5, 2, 5)
    assert (own.sheet["ruin"], offers(client)) == (5, {})
    assert "Ruin 4 → 5" in client.session.log.entries[0].chat_text


@pytest.mark.parametrize(("helps", "hinders"), [(0, 0), (2, 0), (1, 1), (0, 1), (1, 3)])
def test_fu_keeps_the_best_or_the_worst_answer(helps, hinders):
    def verdict(*faces):
        keep = min if helps >= hinders else max
        return FU_BEST_FIRST[keep(faces, key=list(FU_BEST_FIRST).index)]

    shown = odds(FU.sheet(), "beat_the_odds", helps=helps, hinders=hinders)
    assert shown == by_every_face([6] * (1 + abs(helps - hinders)), verdict)


@pytest.mark.parametrize("advantage", [False, True])
def test_maze_rats_avoids_danger_on_ten(advantage):
    def verdict(*faces):
        return "Success" if sum(sorted(faces)[-2:]) + 1 >= 10 else "Failure"

    shown = odds(MAZE_RATS.sheet({"dex": 1}), "danger_dex", advantage=advantage)
    assert shown == by_every_face([6] * (2 + advantage), verdict)


def test_maze_rats_names_a_spell_from_tables_within_a_table():
    sheet = after(MAZE_RATS.sheet({"spell_slots": 1}), "new_spell", [5, 3, 6])
    assert cells(sheet, "spells") == [("Frost Wheel",)]


def test_maze_rats_looks_up_the_level_and_doubles_damage_on_two_sixes():
    assert [MAZE_RATS.sheet({"xp": xp})["level"] for xp in (1, 2, 41, 99)] == [1, 2, 6, 7]
    sheet = MAZE_RATS.sheet({"gear": [{"name": "Spear", "weapon": "heavy"}]})
    assert play(sheet, "attack", [6, 6], gear="Spear", foe_armor=8).outcome.impact.amount == 10


def test_mork_borg_looks_each_ability_up_from_3d6():
    made = [MORK_BORG.random_values(Random(seed)) for seed in range(400)]
    keys = "agility", "presence", "strength", "toughness"
    found = Counter(values.get(key, 0) for values in made for key in keys)
    assert set(found) == set(range(-3, 4))
    assert found[0] / found.total() == pytest.approx(104 / 216, abs=0.04)
    assert any(values.get("agility") != values.get("presence") for values in made)


@pytest.mark.parametrize(("armor", "needed"), [("light", 11), ("medium", 13), ("heavy", 15)])
def test_mork_borg_armor_hinders_agility(armor, needed):
    expected = by_every_face([20], lambda face: "Success" if face >= needed else "Failure")
    assert odds(MORK_BORG.sheet({"agility": 1, "armor": armor}), "slip_agility") == expected


def test_mork_borg_worn_armor_stops_less_and_zero_hit_points_break_you():
    worn = after(MORK_BORG.sheet({"armor": "medium"}), "defend", [1])
    roll = play(worn, "take_damage", [2, 3, 1], amount=6)
    assert after(worn, "take_damage", [2], amount=5)["hp"] == 1
    assert "Hours left: 1" in str(roll.outcome.summary)


def test_troika_versus_has_mighty_blows_and_fumbles():
    def verdict(a, b, c, d):
        mine, foe = a + b, c + d
        for special, own, theirs in ((12, "Mighty blow", "Lose"), (2, "Fumble", "Win")):
            if (mine == special) != (foe == special) and {mine, foe} != {2, 12}:
                return own if mine == special else theirs
        if {mine, foe} == {2, 12}:
            return "Mighty blow" if mine == 12 else "Fumble"
        return "Win" if mine + 6 > foe + 7 else "Tie" if mine + 6 == foe + 7 else "Lose"

    sheet = TROIKA.sheet({"skills": [{"name": "Sneak", "rank": 2}]})
    assert odds(sheet, "versus", skills="Sneak") == by_every_face([6] * 4, verdict)


@pytest.mark.parametrize(
    ("weapon", "armour", "row"),
    [
        ("sword", 0, [4, 6, 6, 6, 6, 8]),
        ("sword", 2, [4, 4, 4, 6, 6, 6]),
        ("maul", 2, [1, 1, 2, 3, 6, 12]),
    ],
)
def test_troika_reads_damage_by_weapon_and_roll(weapon, armour, row):
    sheet = TROIKA.sheet({"gear": [{"name": "It", "weapon": weapon, "pierces": weapon == "maul"}]})
    strikes = (play(sheet, "strike", [face], gear="It", foe_armour=armour) for face in range(1, 7))
    assert [each.outcome.impact.amount for each in strikes] == row


def test_troika_goes_to_the_oops_table_on_two_sixes():
    sheet = TROIKA.sheet({"skills": [{"name": "Jolt", "cost": 2}]})
    roll = play(sheet, "cast", [6, 6, 3, 1, 4, 5], skills="Jolt")
    assert (str(roll.verdict), str(roll.outcome.summary)) == ("Oops!", "It rains 9 eels")
