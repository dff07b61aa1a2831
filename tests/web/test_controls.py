"""What a tap on a phone's pips and toggles stores."""

import pytest

from tests.web.support import elements

POOL = """
format = 2
id = "pool"
name = "Pool"
actions.attempt = { pool = "highest", roll = "3d6" }
"""


def tap_mark(phone, name, number):
    marks = [each for each in elements(phone.find(name, "less", "more")) if "tap" in each[1]]
    phone.send(marks[number - 1][1]["tap"])


@pytest.mark.parametrize(("pip", "rage"), [(1, 1), (2, 1), (3, 3)])
def test_a_pip_sets_its_number_and_the_last_full_one_empties(table, pip, rage):
    assert table.brannock.sheet["rage"] == 2
    tap_mark(table.one, "Rage", pip)
    assert table.brannock.sheet["rage"] == rage


def test_the_cells_of_a_track_set_what_is_left(table):
    left = []
    for cell in (3, 3, 1, 1, 4):
        tap_mark(table.one, "Wounds", cell)
        left.append(table.brannock.sheet.left("damage_taken"))
    assert left == [3, 2, 1, 0, 4]


def test_a_toggle_goes_on_and_off(table):
    states = []
    for _ in range(3):
        table.one.tap("Shield")
        states.append(table.brannock.sheet["shield"])
    assert states == [True, False, True]


def test_the_strip_strikes_out_the_dice_that_a_pool_does_not_count(host):
    game = host.session.catalog.load_homebrew(POOL, "pool.toml")
    host.session.catalog.installed[game.id] = game
    host.share(ann := host.open("pool", name="Ann"))
    (phone := host.phone(ann)).tap("Attempt", dice=[2, 5, 4])
    dice = [each for each in elements(phone.tree("strip")) if each[0].startswith("span.die.")]
    assert [each[2] for each in dice if "dropped" not in each[0]] == ["5"]
    assert len(dice) == 3
