import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.model.merging.characters import merge_characters
from sheetapp.model.merging.texts import merged_if_apart, moved_places
from sheetapp.storage.characters import codec
from tests.support import CATALOG

ROPE, TORCH, KEY = ({"name": name} for name in ("Rope", "Torch", "Key"))
DAY = {"date": "2026-03-07", "title": "", "text": "Rain."}


def character(parts):
    return codec.from_json({"game": "rpg", **parts}, CATALOG)


def values(**stored):
    return {"values": stored}


def loot(*rows):
    return values(treasures=rows)


def gained(gold, *amounts):
    notes = [{"game": "rpg", "key": "gold", "amount": each} for each in amounts]
    return {"values": {"gold": gold}, "journal": notes}


MERGING = {
    "fields": (values(), values(rage=1), values(grace=2), values(rage=1, grace=2)),
    "the same edit": (gained(1), gained(5, 4), gained(5, 4), gained(5, 4)),
    "cells of a row": (
        loot(ROPE),
        loot(ROPE | {"count": 2}),
        loot({"name": "Silk cord"}),
        loot({"name": "Silk cord", "count": 2}),
    ),
    "a row removed, another edited": (
        loot(ROPE, TORCH),
        loot(TORCH),
        loot(ROPE, TORCH | {"count": 3}),
        loot(TORCH | {"count": 3}),
    ),
    "rows moved and added": (
        loot(ROPE, TORCH),
        loot(TORCH, ROPE),
        loot(ROPE, TORCH, KEY),
        loot(TORCH, ROPE, KEY),
    ),
    "namesakes": (
        loot(ROPE, ROPE | {"count": 5}),
        loot(ROPE, ROPE | {"count": 5, "$description": "Wet"}),
        loot(ROPE | {"count": 5}),
        loot(ROPE | {"count": 5, "$description": "Wet"}),
    ),
    "an effect": (
        {"effects": [{"name": "Blessed", "adds": {"rage": 1}}]},
        {"effects": [{"name": "Blessed", "adds": {"rage": 2}}]},
        {"effects": [{"name": "Blessed", "adds": {"rage": 1, "grace": 1}, "on": False}]},
        {"effects": [{"name": "Blessed", "adds": {"rage": 2, "grace": 1}, "on": False}]},
    ),
    "a journal entry": (
        {"journal": [DAY]},
        {"journal": [DAY | {"text": "Rain. Wolves."}]},
        {"journal": [DAY | {"title": "The road", "text": "Cold. Rain."}, {"text": "Sun"}]},
        {"journal": [DAY | {"title": "The road", "text": "Cold. Rain. Wolves."}, {"text": "Sun"}]},
    ),
    "a switch of game": (
        values(name="Ann", rage=1),
        {
            "game": "cairn",
            "values": {"name": "Ann", "gold": 3},
            "other_sheets": {"rpg": {"rage": 1}},
        },
        values(name="Bo", rage=2),
        {
            "game": "cairn",
            "values": {"name": "Bo", "gold": 3},
            "other_sheets": {"rpg": {"rage": 2}},
        },
    ),
    "the rest": (
        {"locked_sheets": ["stage"]},
        {"locked_sheets": ["rpg", "stage"], "favourites": [ROPE], "mine": 1},
        {"secrets_hidden": True, "favourites": [KEY], "theirs": 2},
        {"locked_sheets": ["rpg"], "secrets_hidden": True, "favourites": [KEY, ROPE]}
        | {"mine": 1, "theirs": 2},
    ),
}
CONFLICTING = {
    "a number": (gained(1), gained(5, 4), gained(7, 6)),
    "a name": (values(name="Tam"), values(name="Sir Tam"), values(name="Tam the Bold")),
    "a word": (values(notes="a red door"), values(notes="a blue door"), values(notes="a big door")),
    "a row edited and removed": (loot(ROPE, KEY), loot(ROPE | {"count": 2}, KEY), loot(KEY)),
    "a text that would be too long": tuple(
        values(race_job=text) for text in (" a ", "b" * 1500 + " a ", " a " + "c" * 1500)
    ),
}


@pytest.mark.parametrize("case", MERGING)
def test_different_edits_merge(case):
    *three, both = map(character, MERGING[case])
    assert merge_characters(*three, CATALOG) == (both, False)


@pytest.mark.parametrize("case", CONFLICTING)
def test_a_conflict_is_told_and_theirs_stands(case):
    base, ours, theirs = map(character, CONFLICTING[case])
    merged = merge_characters(base, ours.with_values({"rage": 3}), theirs, CATALOG)
    assert merged == (theirs.with_values({"rage": 3}), True)


def test_a_default_that_is_written_out_is_no_edit():
    three = map(character, (values(), values(rage=2), values(rage=0, gold=1)))
    assert merge_characters(*three, CATALOG) == (character(values(rage=2, gold=1)), False)


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "both"),
    [
        ("one two three", "1 two three", "one two 3", "1 two 3"),
        ("Rope", "Rope\nKey", "Rope\nTorch", "Rope\nTorch\nKey"),
        ("a b c", "x b y", "x b c", "x b y"),
        ("", "mine", "theirs", None),
        ("1d6", "2d6", "1d8", None),
        ("a long tale ends", "a ends", "a long sad tale ends", None),
    ],
)
def test_edits_of_one_text_merge_if_they_are_apart(base, ours, theirs, both):
    assert merged_if_apart(base, ours, theirs) == both


@given(*[st.text("ab \n", max_size=20)] * 2)
def test_a_text_that_only_one_has_edited_is_that_edit(base, new):
    assert merged_if_apart(base, new, base) == merged_if_apart(base, base, new) == new


def test_a_place_stays_by_its_words_when_the_text_changes_on_both_sides():
    old, new = "The middle part", "First. The middle part, and a long ending"
    assert moved_places([4, 10, 15], old, new) == [11, 17, 22]
