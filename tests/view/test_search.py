import pytest

from sheetapp.play.files.listing import Summary
from sheetapp.storage.characters import codec
from sheetapp.view.sheet.search import searchable
from tests.support import CATALOG

WREN = {
    "game": "stage",
    "values": {
        "name": "Wren",
        "secret": "Poisoner",
        "notes": "Owes\nthe  Baron",
        "equipment": "Lantern",
        "boons": [{"name": "Strong", "$description": "Like an ox"}],
    },
    "effects": ["Blessed"],
    "counters": ["Favours"],
    "journal": [{"title": "Café", "text": "The ferryman"}, {"key": "x", "item": "Rope"}],
}


def summary(document):
    return Summary.of(CATALOG.sheet(codec.from_json(document, CATALOG)))


@pytest.mark.parametrize(
    ("wanted", "place"),
    [
        *[("owes", "Notes"), ("wren BARON", "Notes"), ("lant", "Equipment"), ("wren", "")],
        *[("strong", "Boons"), ("ox", "Boons"), ("blessed", "Effects"), ("favours", "Counters")],
        *[("cafe", "Journal"), ("férry", "Journal"), ("rope", "Journal"), ("dragon", "")],
    ],
)
def test_a_word_is_found_with_its_place(wanted, place):
    assert str(summary(WREN).found_in(searchable(wanted).split())) == place


@pytest.mark.parametrize("hidden", [False, True])
def test_a_secret_is_never_searched(hidden):
    assert "poison" not in repr(summary({**WREN, "secrets_hidden": hidden})).lower()


def test_a_row_with_no_name_is_found_by_its_kind():
    found = summary({"game": "rpg", "values": {"treasures": [{"kind": "red_elixir"}]}})
    assert str(found.found_in(["elixir"])) == "Treasures"
