"""Searching packs."""

from sheetapp.model.compendium.pack import Entry, Pack, PackTable
from sheetapp.structs import replace
from sheetapp.view.compendium.search import TABLES, search
from sheetapp.view.compendium.words import excerpt


def entry(name, **more):
    return Entry(**{"list_key": "gear", "name": name, **more})


PACK = Pack(
    id="one",
    game="searched",
    name="One",
    entries=(
        entry("Torch", description="Gives FIRE and light."),
        entry("Ring of fire"),
        entry("Oil", tags=("Fire",), description="Slippery."),
        entry("Fireball", list_key="spells"),
        entry("Fire\nÉpée"),
        entry("Rope", description="x" * 200 + " fire"),
    ),
    tables=(PackTable(name="Omens", collection="Fire"),),
)


def names(wanted, kinds=("gear",), most=9, pack=PACK):
    found, has_more = search([pack], kinds, wanted, most)
    return [each.item.name for each in found] + ["…"] * has_more


def test_the_start_of_a_name_goes_before_its_rest_and_tags_and_those_before_the_text():
    assert names("fire") == ["Fire\nÉpée", "Ring of fire", "Oil", "Torch", "Rope"]
    assert names("fire", most=3) == ["Fire\nÉpée", "Ring of fire", "Oil", "…"]
    assert names("fire", [TABLES, "spells"]) == ["Fireball", "Omens"]


def test_every_word_must_match_somewhere_whatever_its_case_or_accents():
    assert names("slippery OIL") == ["Oil"]
    assert names("epee fire") == ["Fire\nÉpée"]
    assert (names("fire rope"), names("fire candle")) == (["Rope"], [])
    assert names(" ", most=2) == ["Torch", "Ring of fire", "…"]


def test_a_result_shows_the_part_of_a_long_text_that_was_found():
    text = "An old rope. " + "It is very long. " * 20 + "It binds Trolls."
    assert excerpt(text, "a troll") == "…It is very long. It binds Trolls."
    assert excerpt(text, "rope") == excerpt(text, "") == text[:130].rstrip() + "…"


def test_the_search_follows_an_edit_and_its_undoing():
    assert names("torch") == ["Torch"]
    edited = replace(PACK, entries=(entry("Candle"), *PACK.entries[1:]))
    assert (names("torch", pack=edited), names("candle", pack=edited)) == ([], ["Candle"])
    assert (names("torch"), names("candle")) == (["Torch"], [])
