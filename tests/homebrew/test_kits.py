"""Kits by hand, and all that a random character can draw."""

from collections import Counter
from random import Random

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.kits import KITS
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.values import AddRow, SetValue, WriteText
from sheetapp.storage.characters import codec
from tests.homebrew.support import cells, client_with, game_2

BODY = """
[tables]
tricks = ["Juggle", "Vanish"]
tools = ["Saw", "Awl", "Rope"]
finds = [{ name = "Gem", chances = 1 }, { chances = 6 }, { from = "tools", chances = 3 }]
kit = [{ from = "tools", all = true }]
pasts = [{ name = "Farmer", chances = 2 }, "Sailor"]
[fields]
wits = "number"
calling = { type = "choice", choices = ["Fighter", "Thief"] }
origin = "text"
past = "text"
weapon = "die"
mail = { type = "choice", choices = { cloth = 0, chain = 3, plate = 6 } }
diary = { type = "text", long = true }
gear = { type = "list", columns = { level = { type = "number", max = 2 }, size = "die" } }
[kits.calling]
fighter = { set.weapon = 10, add_row = { gear = "Sword", diary = "Served" } }
thief = { gain.wits = 2, add_row.gear = ["Picks", "Rope"], random.gear = { tricks = 1 } }
[kits.origin."The Moor"]
gain.wits = 1
"""
GAME = game_2(BODY)


def made(lines, times=1):
    game = game_2(BODY + "[random]\n" + lines)
    return [game.sheet(game.random_values(Random(seed))) for seed in range(times)]


def test_a_kit_is_given_in_one_step_and_taken_back_by_the_next():
    client, own = client_with(GAME, {"wits": 1, "diary": "Born"})
    assert own.sheet["calling"] == "none"
    client.do(SetValue(own.key, Address("calling"), "fighter"))
    assert (own.sheet["weapon"], own.sheet["diary"], cells(own.sheet, "gear")) == (
        "d10",
        "Born\nServed",
        [("Sword",)],
    )
    client.do(SetValue(own.key, Address("calling"), "thief"))
    assert (own.sheet["weapon"], own.sheet["diary"], own.sheet["wits"]) == ("d4", "Born", 3)
    assert cells(own.sheet, "gear") == [("Picks",), ("Rope",)]
    client.do(Undo())
    client.do(Undo())
    assert own.character.values == {"wits": 1, "diary": "Born"}


def test_what_the_player_has_changed_stays_also_after_saving():
    client, own = client_with(GAME)
    client.do(SetValue(own.key, Address("calling"), "thief"))
    client.do(SetValue(own.key, Address("gear", own.sheet["gear"][0].id, "level"), 1))
    client.do(SetValue(own.key, Address("wits"), 5))
    client.do(AddRow(own.key, "gear"))
    catalog = client.session.catalog
    own = client.session.open(codec.decode(codec.encode(own.character, catalog), catalog))
    client.do(SetValue(own.key, Address("calling"), None))
    assert (own.sheet["wits"], cells(own.sheet, "gear")) == (3, [("Picks",), ("",)])


def test_what_a_kit_did_to_the_players_own_rows_is_taken_back_too():
    game = game_2("""
[fields]
calling = { type = "choice", choices = ["Monk", "Thief"] }
gear = { type = "list", columns = { level = "number", metal = "toggle" } }
[kits.calling]
monk = { gain = { gear.level = 1 }, remove_rows = { gear = "gear.metal" } }
""")
    gear = [{"name": "Staff"}, {"name": "Rope"}, {"name": "Mail", "metal": True}]
    client, own = client_with(game, {"gear": gear})
    client.do(SetValue(own.key, Address("calling"), "monk"))
    assert cells(own.sheet, "gear", "level") == [("Staff", 1), ("Rope", 1)]
    client.do(SetValue(own.key, Address("gear", own.sheet["gear"][1].id, "level"), 5))
    catalog = client.session.catalog
    own = client.session.open(codec.decode(codec.encode(own.character, catalog), catalog))
    client.do(SetValue(own.key, Address("calling"), "thief"))
    assert cells(own.sheet, "gear", "level") == [("Staff", 0), ("Rope", 5), ("Mail", 0)]


def test_a_text_has_its_kit_while_it_has_those_words():
    client, own = client_with(GAME)
    wits = []
    for text in ("the moo", "the moor", "the moors"):
        client.do(WriteText(own.key, Address("origin"), text, run_id=1))
        wits.append(own.sheet["wits"])
    assert (wits, GAME.declared["origin"].suggestions) == ([0, 1, 0], ("The Moor",))


@pytest.mark.parametrize(
    "record",
    [
        3,
        {"calling": []},
        {
            "calling": {
                "gear": {"rows": 1},
                "wits": {"added": "x"},
                "gone": {},
                "weapon": {"was": [], "became": "d4"},
            }
        },
    ],
)
def test_a_damaged_record_stops_no_kit(record):
    client, own = client_with(GAME, {KITS: record})
    client.do(SetValue(own.key, Address("calling"), "thief"))
    assert own.sheet["wits"] == 2


def test_a_random_character_gets_its_kits_last_and_no_row_twice():
    sheets = made("wits = '3'\ngear = { tools = 2 }", 20)
    assert {(s["calling"], s["origin"], s["wits"], len(s["gear"])) for s in sheets} == {
        ("fighter", "The Moor", 4, 3),
        ("thief", "The Moor", 6, 5),
    }
    for sheet in made("calling = 'thief'\ngear = { tools = 3 }", 5):
        assert sorted(
            row["name"] for row in sheet["gear"] if row["name"] not in ("Juggle", "Vanish")
        ) == ["Awl", "Picks", "Rope", "Saw"]


@pytest.mark.parametrize(
    ("line", "key", "shares"),
    [
        ("mail = { cloth = 3, plate = 1 }", "mail", {"cloth": 3 / 4, "plate": 1 / 4}),
        ("mail = 'd6'", "mail", {"cloth": 2 / 6, "chain": 3 / 6, "plate": 1 / 6}),
        ("calling = 'd4'", "calling", {"fighter": 1 / 4, "thief": 3 / 4}),
        ("calling = 'any'", "calling", {"fighter": 1 / 2, "thief": 1 / 2}),
        ("past = { Monk = 1, Cook = 4 }", "past", {"Monk": 1 / 5, "Cook": 4 / 5}),
        ("past = { table = 'pasts' }", "past", {"Farmer": 2 / 3, "Sailor": 1 / 3}),
        ("past = { table = 'pasts', roll = 'd4' }", "past", {"Farmer": 1 / 2, "Sailor": 1 / 2}),
    ],
)
def test_a_value_is_drawn_by_its_chances(line, key, shares):
    drawn = Counter(sheet[key] for sheet in made(line, 400))
    assert {value: count / 400 for value, count in drawn.items()} == pytest.approx(shares, abs=0.07)


def test_a_row_is_drawn_by_its_chances():
    drawn = Counter(
        sheet["gear"][-1]["name"] for sheet in made("calling = 'fighter'\ngear.finds = 1", 400)
    )
    shares = {"Sword": 0.6, "Gem": 0.1, "Saw": 0.1, "Awl": 0.1, "Rope": 0.1}
    assert {name: count / 400 for name, count in drawn.items()} == pytest.approx(shares, abs=0.05)


@pytest.mark.parametrize(
    ("line", "column", "values"),
    [
        ("'gear.level' = [2, 1]", "level", [0, 0, 1, 2]),
        ("'gear.level' = 7", "level", [1, 2, 2, 2]),
        ("'gear.level' = 'd1'", "level", [1, 1, 1, 1]),
        ("'gear.size' = 1", "size", ["d4", "d4", "d4", "d6"]),
    ],
)
def test_values_are_dealt_to_rows(line, column, values):
    sheets = made(f"calling = 'fighter'\ngear.tools = 3\n{line}", 12)
    assert [sorted(row[column] for row in sheet["gear"]) for sheet in sheets] == [values] * 12


def test_one_entry_can_give_several_rows():
    (sheet,) = made("calling = 'fighter'\ngear.kit = 2")
    assert cells(sheet, "gear") == [("Sword",), ("Saw",), ("Awl",), ("Rope",)]
