"""What a table's result puts on a sheet."""

import pytest

from sheetapp.model.party.table_finds import finds_of
from sheetapp.model.tables.table import Thing
from tests.support import CATALOG


@pytest.mark.parametrize(
    ("text", "items", "gold"),
    [
        ("12 gold.", [], 12),
        ("12 gold and 3 gold coins", [], 15),
        ("A battered chest holding Crown, and 12 gold", ["Crown"], 12),
        ("Crown for 50 gold", ["Crown"], 0),
        ("Crown · Cost: 50 gold", ["Crown"], 0),
        ("A ring worth 50 gold", ["A ring worth 50 gold"], 0),
        ("A map and 12 gold", ["A map and 12 gold"], 0),
        ("Roll twice: 12 gold + 7 gold", [], 19),
        ("Roll twice: Chalk + Crown and 7 gold", ["Crown", "Chalk"], 7),
    ],
)
def test_all_that_came_up_is_given_and_a_price_is_not(text, items, gold):
    things = [Thing("Crown", {"name": "Crown"})] if "Crown" in text else []
    finds, money = finds_of(CATALOG["rpg"], text, things)
    assert ([each.values["name"] for each in finds], money) == (
        items,
        {"gold": gold} if gold else {},
    )
