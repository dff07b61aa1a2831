import json
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sheetapp.i18n import Problem
from sheetapp.storage.app_files.party_file import PartyFile
from sheetapp.storage.app_files.roll_log import RollLog
from sheetapp.storage.app_files.settings import Settings
from sheetapp.storage.characters import codec
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.structs import replace
from sheetapp.view.sheet.stat_block import stat_block
from tests.support import CATALOG

SAMPLES = Path(__file__).parent / "samples" / "format-1"
CLEAN = {"name": "Zoë", "rage": 2, "armor": "chain", "shield": True, "notes": "one\ntwo"}


def text(**values):
    return json.dumps(
        {"format": 1, "game": "rpg", "values": CLEAN | values}, ensure_ascii=False, indent=1
    )


def read(data):
    return codec.decode(data if isinstance(data, bytes) else data.encode(), CATALOG)


def test_a_character_of_format_1_opens_whole_and_is_written_back_the_same():
    data = (SAMPLES / "character.sheet").read_bytes()
    character = read(data)
    assert (CATALOG.sheet(character)["wounds"], character.other_sheets["stage"]["rank"]) == (7, 2)
    assert json.loads(codec.encode(character, CATALOG)) == json.loads(data)


def test_the_data_folder_of_format_1_opens():
    data = DataFolder(SAMPLES)
    assert Settings(data)["theme"] == "dark"
    assert (
        RollLog(data).entries[0].plain_text
        == "20:15 Ann · Rage test: Success [real dice]\n  Test: 2 + 5 + 2 = 9, needs 8"
    )
    log = RollLog(data)
    (evening,) = log.evenings.days()
    assert log.evenings.read(evening) == ([replace(log.entries[0], party="rpg")], [])
    assert [seat.name for seat in PartyFile(data).fights["rpg"].seats] == ["Ann", "goblin"]


@pytest.mark.parametrize(
    "data",
    [
        *(text().encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        text(notes="one\r\ntwo").replace("\n", "\r\n"),
        text(rage="2", armor="Chain ", shield="yes", gold=None),
        text(rage=2.0, armor="scale", shield=1, precog=""),
        text(rage=" +2", shield="TRUE").replace('"rpg"', '"RPG "').replace(": 1,", ': "1",', 1),
    ],
)
def test_files_as_people_save_them_give_the_same_character(data):
    assert read(data) == read(text())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (text(rage="lots"), 'values.rage: "lots" is not a whole number'),
        (text(gold="1.000"), 'values.gold: "1.000" is not a whole number'),
        (text(rage=2.5), "2.5 is not a whole number"),
        (text(rage=True), "true is not a whole number"),
        (text(rage=10**6), "1000000 is not between −99 and 99"),
        (text(armor="mithril"), "not one of: cloth, leather, chain, plate"),
        (text(treasures=[{}, {"count": []}]), r"values.treasures\[1\].count"),
        (text(treasures=[{}] * 5001), "more than 5000 rows"),
        (text(name="x" * 2001), "longer than 2000 characters"),
        (text()[:60], "cut off at line 5"),
        (text().replace('"rpg",', '"rpg"'), "line 4, column 2"),
        (text().replace('"format": 1', '"format": 2'), "format 2, from a newer Sheetapp"),
        (text().replace("rpg", "gurps"), "“gurps” is not installed"),
        (text(odd=float("nan")), "not a number"),
        ('{"a": 1' + "0" * 5000 + "}", "number that is too large"),
        ('{"a":' + "[" * 100_000, "nested more than 50"),
        (text() + " " * 20_000_000, "larger than 20 MB"),
        ("", "empty"),
        ("[]", "not a Sheetapp character"),
    ],
    ids=lambda value: value[:30] if len(value) < 60 else "",
)
def test_what_cannot_be_read_gets_its_place_and_cause(data, message):
    with pytest.raises(Problem, match=message):
        read(data)


def test_keys_are_written_in_one_order_whichever_came_first():
    backwards = json.dumps({"values": dict(reversed(CLEAN.items())), "game": "rpg"})
    assert codec.encode(read(backwards), CATALOG) == codec.encode(read(text()), CATALOG)


KEYS = st.sampled_from(
    sorted({f.key for game in CATALOG for f in game.fields} | {"level", "kind", "rpg"})
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 30) | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)
DOCUMENTS = st.fixed_dictionaries(
    {"game": st.sampled_from(CATALOG.ids), "values": st.dictionaries(KEYS, JSON, max_size=4)},
    optional=dict.fromkeys(["other_sheets", "favourites", "games", "id", "mystery"], JSON),
)


@given(st.binary(max_size=40) | DOCUMENTS.map(lambda document: json.dumps(document).encode()))
@example(b'{"game": "rpg", "values": {"name": "\\ud800"}}')
@example(b"{\0\0")
def test_any_bytes_give_a_clear_error_or_a_character_that_survives_a_save(data):
    try:
        character = read(data)
    except Problem as problem:
        message = str(problem.text)
    else:
        message = stat_block(CATALOG.sheet(character))
        assert read(codec.encode(character, CATALOG)) == CATALOG.with_sources(character)
    assert message
