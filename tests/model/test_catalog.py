"""Which game a character is played with."""

import pytest

from sheetapp import games
from sheetapp.i18n import Problem
from sheetapp.model.values.character import Character

OLD = 'format = 1\nid = "mine"\nname = "Mine"\n[fields]\njob = { type = "text" }'
NEW = OLD.replace('"text"', '"number"')


@pytest.fixture
def catalog():
    catalog = games.catalog()
    catalog.installed["mine"] = catalog.load_homebrew(NEW, "mine.toml")
    return catalog


def test_an_installed_game_comes_before_a_carried_one(catalog):
    character = Character("mine", games={"mine": OLD})
    assert [each.sheet(character).game.source for each in (catalog, games.catalog())] == [NEW, OLD]


def test_a_carried_game_counts_only_under_its_own_id(catalog):
    assert games.catalog().find_if_known("mine", {"mine": OLD})
    assert not catalog.find_if_known("other", {"other": OLD})
    with pytest.raises(Problem, match=r"“other” is not installed\. These are: .*rpg.*, mine$"):
        catalog.find("other")


def test_a_character_carries_the_homebrew_of_its_sheets_and_no_other(catalog):
    carried = {"mine": OLD, "theirs": "a", "rpg": "b", "unused": "c"}
    character = Character("rpg", other_sheets={"mine": {}, "theirs": {}}, games=carried)
    assert catalog.with_sources(character).games == {"mine": NEW, "theirs": "a"}
    blanks = [catalog[game].sheet().character for game in ("mine", "rpg")]
    assert blanks == [Character("mine", games={"mine": NEW}), Character("rpg")]


@pytest.mark.parametrize("shown", ["mine", "rpg"])
def test_every_sheet_is_fitted_to_an_edited_game(catalog, shown):
    old = Character("mine", {"job": "Cook"}, "", {"rpg": {"gold": 1}}, games={"mine": OLD})
    new = catalog.up_to_date(old.switched_to(shown))
    assert new.switched_to("mine").values == {"former_job": "Cook"}
    assert (new.switched_to("rpg").values, catalog.up_to_date(new) is new) == ({"gold": 1}, True)


@pytest.mark.parametrize(("game", "is_kept"), [("ironsworn", True), ("cairn", False)])
def test_homebrew_keeps_an_id_that_was_built_in_only_later(catalog, game, is_kept):
    source = OLD.replace("mine", game)
    character = Character(game, {"job": "Cook"}, games={game: source})
    assert (catalog.sheet(character).game.source == source) is is_kept
    assert (catalog.with_sources(character) is character) is is_kept
    assert catalog[game].name != "Mine"


def test_installed_homebrew_takes_the_place_of_a_game_that_was_built_in_only_later(catalog):
    bundled = catalog["ironsworn"]
    assert catalog.sheet(bundled.sheet().character).game is bundled
    catalog.installed["ironsworn"] = catalog.load_homebrew(OLD.replace("mine", "ironsworn"), "")
    assert (catalog["ironsworn"].name, catalog.ids.count("ironsworn")) == ("Mine", 1)


def test_a_cover_is_the_same_whether_or_not_its_game_is_loaded(catalog):
    assert catalog.covers() == [game.cover for game in catalog]
    catalog.installed["ironsworn"] = catalog.load_homebrew(OLD.replace("mine", "ironsworn"), "")
    own = [(cover.id, cover.name) for cover in catalog.covers() if cover.is_homebrew]
    assert own == [("ironsworn", "Mine"), ("mine", "Mine")]
