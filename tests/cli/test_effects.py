"""Effects on the command line, from the file that docs/developers/interface.md describes."""

import json

import pytest

from sheetapp.cli import main

FILE = """{
  "format": 1, "game": "rpg", "values": {"grace": 1},
  "effects": [
    {"name": "Ring of protection", "game": "rpg", "adds": {"defense": 1}},
    {"name": "Blessed", "game": "rpg", "on": false, "adds": {"roll:*": 1}},
    {"name": "Sword +1", "game": "rpg", "adds": {"roll:melee": 1, "melee_bonus": 1}}
  ],
  "journal": [{"date": "2026-03-07", "title": "The salt road", "text": "Met the ferryman."}]
}"""
ARMED = FILE.replace('"grace": 1', '"grace": 1, "melee_weapon": "Sword"')


@pytest.fixture
def run(tmp_path, capsys):
    def printed(content, line):
        if content:
            printed.path.write_text(content)
        assert main([str(printed.path) if w == "FILE" else w for w in line.split()]) == 0
        out, printed.warned = capsys.readouterr()
        return json.loads(out) if "--json" in line else out

    printed.path = tmp_path / "ann.sheet"
    return printed


def test_show_gives_the_sums_and_the_stored_values_and_the_records_as_they_are(run):
    shown, written = run(FILE, "show FILE --json"), json.loads(FILE)
    assert (shown["derived"]["defense"], shown["derived"]["melee_bonus"]) == (2, 1)
    assert (shown["effects"], shown["journal"]) == (written["effects"], written["journal"])
    shown = run(FILE.replace('"defense"', '"grace"'), "show FILE --json")
    assert (shown["values"]["grace"], shown["derived"]["grace_total"], run.warned) == (1, 2, "")
    assert "\nRing of protection: Defense +1\n" in run(FILE, "show FILE")


@pytest.mark.parametrize(
    ("on", "action", "chance"),
    [
        *[("false", "melee", "7/12"), ("false", "test_rage", "5/12")],
        *[("true", "melee", "13/18"), ("true", "test_rage", "7/12")],
    ],
)
def test_odds_count_those_that_are_on(run, on, action, chance):
    content = ARMED.replace("false", on)
    assert run(content, f"odds {action} --sheet FILE --json")["success"] == chance


def test_a_roll_adds_them_to_its_modifier_and_its_damage(run):
    line = "roll melee --sheet FILE --dice 3,2,4 --with modifier=2"
    assert run(ARMED, f"{line} --json") == {
        "dice": [3, 2, 4],
        "total": 8,
        "success": True,
        "results": {"damage": 5},
        "changes": [],
    }
    assert run(ARMED, line).count("(Sword +1)") == 2


def test_only_apply_ends_an_effect_and_it_keeps_all_the_rest(run):
    once = FILE.replace('"on": false', '"ends": "roll"').replace('"defense"', '"luck"')
    line = "roll test_grace --sheet FILE --dice 3,3 --json"
    totals = [run(once, line), run("", f"{line} --apply"), run("", line)]
    assert [each["total"] for each in totals] == [8, 8, 7]
    expected, after = json.loads(once), json.loads(run.path.read_text())
    expected["effects"][1]["on"] = False
    assert after == {**expected, "id": after["id"]}


@pytest.mark.parametrize(
    "line", ["show FILE", "odds test_rage --sheet FILE", "roll rest_camp --sheet FILE --apply"]
)
def test_a_key_that_the_game_lacks_is_named_on_standard_error(run, line):
    run(FILE.replace('"defense"', '"luck"'), line)
    assert "Ring of protection: luck: " in run.warned
