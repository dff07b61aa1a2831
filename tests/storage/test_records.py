"""Effects, counters and the journal in a character's file."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.dice import random_faces
from sheetapp.i18n import Problem
from sheetapp.model.actions.roll import Roll
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.secrets import with_records_of, without_secrets
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import ListField, NumberField
from sheetapp.model.values.records import PARTS
from sheetapp.play.files.new_characters import example_path
from sheetapp.storage.characters import codec
from sheetapp.structs import replace
from sheetapp.view.sheet.journal import journal_view
from sheetapp.view.sheet.search import contents
from sheetapp.view.sheet.sheet import sheet_view
from sheetapp.view.sheet.stat_block import stat_block
from tests.support import CATALOG

SAMPLE = Path(__file__).parent / "samples" / "format-1" / "campaign.sheet"


def read(document):
    return codec.decode(json.dumps(document).encode(), CATALOG)


def saved(character):
    return json.loads(codec.encode(character, CATALOG))


def test_a_campaign_of_format_1_opens_whole_and_is_written_back_the_same():
    sheet = CATALOG.sheet(read(document := json.loads(SAMPLE.read_bytes())))
    assert (sheet["defense"], sheet["speed"], sheet.problems) == (4, 8, [])
    assert stat_block(sheet).splitlines()[-6:] == [
        *("Ring of protection: Defense +1", "Hasted: Speed +2 · 2 rounds"),
        *("Poisoned: until a rest", "Grey cloak: Defense +2", "Luck: 1/3", "Torches: 4"),
    ]
    titles = [str(entry.title) for entry in journal_view(sheet)[0]]
    assert titles == ["+1 Grey cloak", "+50 Gold", "The salt road"]
    assert saved(sheet.character) == document


@pytest.mark.parametrize("part", PARTS)
def test_a_character_with_nothing_else_is_not_blank_and_one_with_none_writes_no_key(part):
    assert not read({"game": "rpg", part: [{}]}).is_blank
    assert part not in saved(read({"game": "rpg", part: []}))


WORDS = "name game on adds ends rounds rounds_passed defence value max refills"
WORDS += " date title text key amount item gold roll rest turn 2026-03-07 rpg"
LEAVES = st.one_of(
    st.sampled_from([None, True, False, -999, 999, 10**30, "\ud800", *WORDS.split()]),
    st.integers(-3, 3),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text(max_size=3),
)
KEYS = st.sampled_from(WORDS.split())
JSON = st.recursive(
    LEAVES, lambda v: st.lists(v, max_size=2) | st.dictionaries(KEYS, v, max_size=3), max_leaves=4
)


def records_for(game):
    """Mostly such as count, since noise alone would seldom reach a sum."""
    keys = [key for key, f in game.declared.items() if isinstance(f, NumberField)]
    keys += [each.key for each in game.derived] + [f"roll:{each.key}" for each in game.actions]
    amounts = st.sampled_from([-999, -7, -1, 1, 999]) | JSON
    adds = st.dictionaries(st.sampled_from([*keys, "roll:*", "notes"]), amounts, min_size=1)
    noise = st.dictionaries(KEYS, JSON, max_size=4)
    return noise | st.builds(lambda rest, adds: {**rest, "adds": adds}, noise, adds)


@pytest.mark.parametrize("game", list(CATALOG), ids=CATALOG.ids)
@settings(max_examples=25)
@given(data=st.data())
def test_any_json_opens_is_shown_and_played_and_is_saved_back_unchanged(game, data):
    document, record = saved(read(json.loads(example_path(game).read_bytes()))), records_for(game)
    for part in PARTS:
        document[part] = data.draw(st.lists(record, min_size=1, max_size=2))
    for field in game.fields:
        if isinstance(field, ListField) and document["values"].get(field.key):
            document["values"][field.key][0]["$effect"] = data.draw(record | JSON)
    sheet = CATALOG.sheet(read(document))
    assert json.dumps(saved(sheet.character), sort_keys=True) == json.dumps(
        document, sort_keys=True
    )
    view = sheet_view(sheet)
    shown = [stat_block(sheet), *sheet.problems, contents(sheet).words, *sheet.advice().values()]
    shown += [text for each in view.extras.effects for text in (each.title, each.summary)]
    shown += [entry.title for entry in journal_view(sheet, wanted="")[0]]
    assert all(isinstance(str(text), str) for text in shown)
    for button in view.rolls():
        try:
            roll = Roll(game.action(button.action), sheet, button.options)
            assert button.asks or roll.played(random_faces(Random(1))).lines is not None
        except Problem:
            continue
    later = apply(
        sheet, [*effect_expiry.after_round_alone(sheet), *effect_expiry.at_rest(sheet)]
    ).character
    assert (later.journal, len(later.counters)) == (
        sheet.character.journal,
        len(document["counters"]),
    )


@given(st.sampled_from(PARTS), JSON)
def test_what_is_no_list_of_records_is_kept_whole_inside_one(part, raw):
    character = read({"game": "rpg", part: raw})
    assert stat_block(CATALOG.sheet(character))
    main = "text" if part == "journal" else "name"
    items = raw if isinstance(raw, list) else [] if raw is None else [raw]
    kept = [each if isinstance(each, dict) else {main: each} for each in items]
    assert (saved(character).get(part, []), read(saved(character))) == (kept, character)


def test_a_bare_text_is_a_name_or_an_entrys_text():
    kept = saved(read({"game": "rpg", **dict.fromkeys(PARTS, "Tea")}))
    assert [kept[part] for part in PARTS] == [[{"name": "Tea"}]] * 2 + [[{"text": "Tea"}]]


def test_a_row_without_secrets_keeps_its_description_and_what_its_effect_does():
    row = {"name": "Cloak", "$description": "Grey", "$effect": {"on": False}}
    given = {**row, "$effect": {"on": False, "copy": "A secret"}, "copy": "A secret"}
    assert without_secrets(CATALOG["rpg"].fields, {"treasures": [given]}) == {"treasures": (row,)}


def test_a_page_that_comes_back_brings_its_games_records_and_new_entries():
    ring, far, old = {"name": "Ring", "from": "x"}, {"game": "stage"}, {"text": "Old", "from": "x"}
    ours = Character("rpg", effects=(ring, far), counters=(ring,), journal=(old,))
    same = Character("rpg", effects=({"name": "Ring"},), journal=({"text": "Old"},))
    assert with_records_of(same, ours) == ours
    assert with_records_of(Character("rpg", counters=({},)), ours).counters == ({},)
    theirs = Character("rpg", effects=({"name": "Belt"},), journal=({"text": "New"},))
    assert with_records_of(theirs, ours) == replace(
        ours, effects=(far, {"name": "Belt"}), journal=(old, {"text": "New"})
    )
