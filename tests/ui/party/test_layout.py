"""Where things stand on the party table's page."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton

from sheetapp.dice import random_faces
from sheetapp.ui.party.acting_card import ActingCard
from sheetapp.ui.party.heading import Heading
from sheetapp.ui.party.seats import SeatsArea
from tests.support import CATALOG
from tests.ui.table import add_foes, rows, seat

WITCH = """
format = 1
id = "witch"
name = "Witch"
[fields]
hp = { type = "track", default = 6 }
mana = { type = "track", default = 3 }
[actions.sneak]
roll = "2d6"
[actions.ward]
pay = { mana = 1 }
[actions.stab]
roll = "1d6"
deals = "total"
"""


def place(player, widget):
    return QRect(widget.mapTo(player.window, QPoint()), widget.size())


def buttons(widget):
    return [each for each in widget.findChildren(QAbstractButton) if each.isVisible()]


def on_the_card(player):
    return [each.accessibleName() for each in buttons(player.window.findChild(ActingCard).buttons)]


def columns(player, name):
    headings = player.window.findChild(SeatsArea).headings.cells
    cells = rows(player)[name].cells
    assert place(player, headings).left() == place(player, cells).left()
    return dict(zip(headings.texts, cells.texts, strict=True))


def begin(player):
    player.dice = random_faces(Random(1))
    player.click("Next turn")
    # Fate asks whether the conflict is mental before it sets the order.
    if player.roller.waiting:
        player.click("No")


@pytest.mark.parametrize("game", CATALOG.ids)
def test_twelve_combatants_and_all_their_columns_are_in_view_on_a_laptop(player, game):
    player.resize(1366, 768)
    seat(player, game, {"name": "Ann"})
    add_foes(player, "rat ×11")
    begin(player)
    whole = [row.visibleRegion().boundingRect() == row.rect() for row in rows(player).values()]
    assert whole == [True] * 12
    assert len(columns(player, "Ann")) == len(player.client.views.fight().columns)


def test_a_narrower_table_keeps_the_protection_and_the_row_menu_has_the_rest(table):
    assert columns(table, "goblin 1") == {
        "Rage": "1", "Adjusted Precog": "0", "Grace": "0", "Defense": "1", "Speed": "6",
        "Black Magic": "", "White Magic": "",
    }  # fmt: skip
    table.resize(680, 768)
    assert columns(table, "goblin 1") == {"Defense": "1"}
    table.click("More for goblin 1")
    assert any("Speed 6" in words for words in table.words())


@pytest.mark.parametrize("width", [1366, 900, 400])
def test_no_button_of_the_heading_moves_or_takes_anothers_place(player, width):
    player.resize(width, 768)
    player.click("Run a game", "Rage Precognition Grace")
    heading, places = player.window.findChild(Heading), {}

    def look():
        for each in buttons(heading):
            if (name := each.accessibleName()) != "Parties":
                assert places.setdefault(name, place(player, each)) == place(player, each), name
                assert each.width() >= each.sizeHint().width(), name

    look()
    add_foes(player, "rat")
    look()
    begin(player)
    look()
    player.click("End the fight")
    look()
    assert {"Everyone rolls", "Harm or heal", "Rest", "Share", "End the fight"} < places.keys()
    player.click("Prepare")
    back = place(player, player.find("Back to the table"))
    assert not [name for name in ("Next turn", "End the fight") if places[name].intersects(back)]


def test_the_rows_stay_put_as_the_turn_passes(table):
    begin(table)
    area, seen = table.window.findChild(SeatsArea), set()
    for _ in range(4):
        seen.add(place(table, area).top())
        table.click("Next turn")
    assert len(seen) == 1


def test_the_party_rests_only_between_fights(table):
    begin(table)
    assert not table.find("Rest").isEnabled()
    table.click("End the fight")
    assert table.find("Rest").isEnabled()


def test_the_acting_card_has_a_spell_and_a_potion_before_a_second_weapon(player):
    player.click("Example: Rage Precognition Grace", "Random Character", "Party Table")
    player.click("Add characters", "Ysolde Marsh")
    player.press("Esc")
    begin(player)
    assert on_the_card(player) == ["Longsword", "Sling", "Black Magic", "Drink Red Elixir"]
    player.resize(620, 768)
    assert on_the_card(player) == ["Longsword", "Black Magic", "Drink Red Elixir"]
    player.click("Drink Red Elixir")
    assert columns(player, "Ysolde Marsh") == {}
    assert rows(player)["Ysolde Marsh"].view.shown.cells["rage_total"] == "3"
    assert on_the_card(player) == ["Longsword", "Sling", "Black Magic"]


def test_a_homebrew_spell_is_on_the_acting_card(player, tmp_path):
    (game := tmp_path / "witch.toml").write_text(WITCH, "utf-8")
    player.drop(game)
    seat(player, "witch", {"name": "Ann"})
    begin(player)
    assert on_the_card(player) == ["Stab", "Ward"]
    player.click("Ward")
    assert columns(player, "Ann") == {"Mana": "2"}


def test_the_menu_of_actions_is_grouped_and_improving_comes_last(player):
    skills = [{"name": "Archery"}, {"name": "Stealth"}]
    seat(player, "precursor", {"name": "Oru", "skills": skills, "weapons": [{"name": "Club"}]})
    begin(player)
    player.click("More", within=player.window.findChild(ActingCard))
    headings = ["Attacks and healing", "Rolls", "Harm and rest", "Everything else"]
    assert player.words()[1:5] == headings
    names = [each.accessibleName() for each in buttons(player.front)]
    wanted = ["Club", "Archery", "Stealth", "Take damage", "Improve Archery", "Improve Stealth"]
    assert [name for name in names if name in wanted] == wanted


def test_a_gm_runs_a_game_from_the_start_page_and_the_list_of_characters_steps_aside(player):
    library = player.window.docks.library
    player.click("Run a game", "Cairn")
    assert "An empty table for Cairn" in player.words()
    assert (library.isVisible(), player.library) == (False, [])
    add_foes(player, "rat")
    assert "An empty table for Cairn" not in player.words()
    player.click("Open rat")
    assert library.isVisible()
