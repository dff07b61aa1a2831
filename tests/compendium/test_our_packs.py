"""The packs that ship with the app."""

from random import Random

import pytest

from sheetapp.dice import random_faces
from sheetapp.model.compendium.entries import entry_values
from sheetapp.model.compendium.problems import pack_problems
from sheetapp.model.compendium.tables import Shelf
from sheetapp.model.party.table_finds import finds_of
from sheetapp.model.tables.drawing import Drawing, thrower_of
from sheetapp.play.core.compendium import Compendium
from tests.support import CATALOG


def pack_of(game):
    (pack,) = Compendium(lambda key: CATALOG[key]).packs(game, is_guest=False)
    return pack


@pytest.mark.parametrize("game", ["rpg", "stage", "precursor"])
def test_each_fits_its_game_and_is_marked_as_ours(game):
    pack = pack_of(game)
    assert [*pack_problems(CATALOG[game], pack)] == []
    assert "Sheetapp" in pack.name
    assert "unofficial" in pack.credit


def test_a_treasure_works_once_it_is_carried():
    game, entries = CATALOG["rpg"], {each.name: each for each in pack_of("rpg").entries}
    helm = entry_values(game, entries["Tortoise helm"])
    sheet = game.sheet({"treasures": (helm,)})
    assert (len(entries), sheet["defense"], sheet["speed"]) == (30, 2, 4)


def test_the_hoard_gives_gold_or_a_treasure_and_can_give_any_of_them():
    pack, found = pack_of("rpg"), set()
    table, throw = Shelf((), [pack]).table(pack.id, "treasure"), thrower_of(random_faces(Random(0)))
    for _ in range(800):
        drawing = Drawing(throw)
        items, money = finds_of(CATALOG["rpg"], str(drawing.draw(table)), drawing.things)
        assert len(items) == len(drawing.things)
        assert items or 3 <= money["gold"] <= 36
        found |= {each.values["name"] for each in items}
    assert found == {each.name for each in pack.entries}


def test_precursor_s_weapons_have_the_numbers_of_the_rules():
    listed = CATALOG["precursor"].declared["weapons"].suggestions
    by_name = {str(each.label).lower(): each.values for each in listed}
    for entry in (each for each in pack_of("precursor").entries if each.list_key == "weapons"):
        own = by_name[entry.description.removeprefix("Counts as a ").removesuffix(".")]
        assert entry.columns == {key: own[key] for key in ("damage", "attack", "defense")}
