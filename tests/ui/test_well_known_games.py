"""The core rule of each of seven games, played with the mouse."""

from pathlib import Path

import pytest

FILES = Path(__file__).parents[1] / "homebrew" / "games"


def start(player, file, game, **values):
    player.drop(FILES / f"{file}.toml")
    player.start(game, name="Ann", **values)


def verdict(player):
    return str(player.roller.roll.roll.verdict)


def test_world_of_dungeons_gives_a_class_its_skill_and_turns_a_miss_once_a_day(player):
    start(player, "dungeons", "world-of-dungeons", dex=1, abilities=[{"name": "Lucky"}])
    player.click("Class", "Thief")
    assert [row["name"] for row in player.sheet["skills"]] == ["Stealth"]
    player.roll("Risk: DEX", 1, 2)
    player.click("Turn a miss · Lucky")
    assert verdict(player) == "Partial success"
    player.roll("Risk: DEX", 1, 2)
    assert (verdict(player), player.all("Turn a miss · Lucky")) == ("Miss", [])


def test_fate_invokes_aspects_after_the_throw(player):
    aspects = [{"name": "Smoke", "kind": "boost", "free_invokes": 1}]
    player.start("fate-accelerated", name="Ann", clever=1, aspects=aspects)
    player.roll("Overcome: Clever", -1, 0, 0, 0)
    assert verdict(player) == "Failure"
    player.click("Invoke")
    assert (verdict(player), player.sheet["fate_points"]) == ("Tie", 2)
    player.click("Offers", "Free invoke · Smoke")
    assert (verdict(player), player.sheet["aspects"]) == ("Success", ())
    assert "Great" in player.log[0]
    player.click("Take a hit")
    player.keypad(4, "Take a hit")
    assert (player.sheet["stress_2"], player.box("Mild (2)").text()) == (True, "To be named")


def test_blades_pushes_for_a_die_and_resists_with_stress(player):
    start(player, "blades", "blades-in-the-dark")
    player.pip("Prowl", 1)
    player.click("Extra die", "Push")
    player.roll("Exert: Prowl", 6, 6)
    assert (verdict(player), player.sheet["stress"]) == ("Critical", 2)
    player.roll("Resist: Prowess", 3)
    assert player.sheet["stress"] == 5


def test_risus_loses_a_die_with_a_round(player):
    start(player, "risus", "risus", cliches=[{"name": "Viking", "rating": 2}])
    player.roll("Fight: Viking", 1, 2, 4, 4, 4)
    assert (verdict(player), player.odds("Viking").split()[0]) == ("Lost", "1d6")
    assert player.window.desk.page.area.horizontalScrollBar().maximum() == 0


def test_mausritter_fills_a_slot_with_an_injury(player):
    start(player, "mausritter", "mausritter")
    player.dice.will_show(20)
    player.click("Take damage")
    player.keypad(5, "Take damage")
    assert (player.sheet["hp"], player.sheet["str"], player.sheet["down"]) == (0, 6, True)
    assert "Slots 1/10" in player.words()
    assert player.odds("Save: STR").startswith("best of 2d20")


@pytest.mark.parametrize(("burns", "result"), [(False, ("Miss", 8)), (True, ("Strong hit", 3))])
def test_ironsworn_burns_momentum(player, burns, result):
    player.start("ironsworn", name="Ann", iron=2)
    player.mark("Momentum", 15)
    player.click("Face danger")
    player.roll("Face danger: Iron", 1, 5, 7)
    player.click(*["Burn momentum"] * burns)
    assert (verdict(player), player.sheet["momentum"]) == result


def test_year_zero_pushes_and_pays_for_each_one(player):
    skills, gear = [{"name": "Might", "level": 1}], [{"name": "Bar", "quality": 2}]
    start(player, "year_zero", "year-zero", skills=skills, gear=gear)
    player.click("Gear", "Bar")
    assert player.odds("Might") == "6s in 6d6 67%"
    player.roll("Might", 1, 3, 4, 1, 1, 2)
    assert (verdict(player), player.sheet["strength"]) == ("Failure", 3)
    player.roll("Push", 1, 6, 2, 5)
    sheet = player.sheet
    assert verdict(player) == "Success"
    assert (sheet["strength"], sheet["willpower"], sheet["gear"][0]["bonus"]) == (1, 2, 1)


def test_ironsworn_asks_what_pays_for_foraging_at_the_lowest_momentum(player):
    player.start("ironsworn", name="Ann", momentum=-6, supply_lost=3)
    player.roll("Resupply", 5, 1, 10)
    player.click("+1 supply, −1 momentum", "Spirit")
    assert [player.sheet[key] for key in ("supply", "momentum", "spirit")] == [3, -6, 4]
    assert "1 momentum owed · −1 Spirit" in player.log[0]
