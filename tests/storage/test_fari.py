"""Fari's characters: what each part becomes, and what is said about the rest."""

import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp import languages
from sheetapp.i18n import Problem
from sheetapp.model.actions.preview import preview
from sheetapp.storage.fari.markup import plain
from sheetapp.view.sheet.buttons import outlook
from tests.storage.fari_files import (
    SAMPLES,
    block,
    boxes,
    character,
    ferryman,
    imported,
    page,
    written,
)
from tests.support import options_for, play

PIXEL = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGA"
    "WjR9awAAAABJRU5ErkJggg=="
)


def filled_in(sheet):
    return {key: value for key, value in sheet.character.values.items() if value}


@pytest.fixture
def opened(tmp_path):
    def opened(document, name="wren.fari.json"):
        (sheet,), warnings = imported(written(tmp_path, document, name))
        return sheet, warnings

    return opened


@pytest.mark.parametrize("version", range(1, 7))
def test_every_version_gives_the_same_character_of_the_same_game(version):
    (sheet,), warnings = imported(SAMPLES / f"version-{version}.fari.json")
    assert filled_in(sheet) == {
        "name": "Odo",
        "high_concept": "Lamplighter of the docks",
        "sure_foot": "Never slips",
        "fate_points": 2,
        "fate_points_max": 3,
        "text_notes": "Owes a ladder",
        "physical_2": True,
        "mild": "Singed",
        "climb": 3,
    }
    # A new id would part the characters imported from now on from those that players have.
    assert (sheet.game.id, warnings) == ("fari-f5fa79f26b9b", [])
    assert play(sheet, "roll_4df_climb", (1, 1, 0, -1)).first.total == 4


def test_the_shape_counts_and_not_the_version_or_the_files_name(opened):
    old = json.loads((SAMPLES / "version-3.fari.json").read_text("utf-8"))
    del old["fariType"]
    assert opened(old | {"version": 1}, "download (2).txt")[0]["climb"] == 3


def test_each_kind_of_block_keeps_its_value(opened):
    sheet, warnings = opened(ferryman())
    assert filled_in(sheet) == {
        "name": "Wren",
        "might": 2,
        "luck": 4,
        "luck_max": 3,
        "age_on": True,
        "age": 31,
        "cuts": 2,
        "tide": 1,
        "moods_afraid": True,
        "story": "Born aboard.\nSalt & tar, señor",
        "chart": "https://example.org/chart?a=1&copy=2",
        "has_sworn_the_long_oath": True,
    }
    assert warnings == []


def test_a_skill_and_a_pool_are_added_up_and_have_odds_once_there_is_a_goal(opened):
    sheet, _ = opened(ferryman())
    assert play(sheet, "oar", (8, 1, 2)).first.total == 11
    assert play(sheet, "roll_2d6_might", (1, 1)).success is None
    assert play(sheet, "roll_2d6_might", (1, 1), target=5).success is False
    action = sheet.game.action("roll_2d6_might")
    odds = preview(action, sheet, options_for(sheet, action.key, {"target": 12}))
    assert odds.chance == Fraction(1, 6)


def test_a_coin_and_a_deck_of_54_are_drawn_from(opened):
    sheet, _ = opened(character(block("DicePool", "Omen", commands=["coin", "card"])))
    assert "Tails" in str(play(sheet, "omen_coin", (2,)).outcome)
    assert "Joker" in str(play(sheet, "omen_card", (54,)).outcome)


def test_a_draw_shows_its_die_but_no_average_of_places_in_a_table(opened):
    sheet, _ = opened(character(block("DicePool", "Omen", commands=["coin", "1d6"])))
    seen = [outlook(sheet.game.action(key), sheet, {}) for key in ("omen", "omen_coin")]
    shown = [(str(each.formula), str(each.average)) for each in seen]
    assert shown == [("1d6", "avg 3.5"), ("1d2", "")]


def test_values_names_and_the_language_do_not_change_the_game_but_a_label_does(opened):
    first = opened(ferryman())[0].game.id
    with languages.speaking("de"):
        assert opened(ferryman(might="-1", name="Tam", id="d"))[0].game.id == first
    renamed = json.loads(json.dumps(ferryman()).replace("Might", "Brawn"))
    assert opened(renamed)[0].game.id != first


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>One</p><p>Two<br/>three</p>", "One\nTwo\nthree"),
        ("<ul><li>Rope</li><li>Hook</li></ul>", "• Rope\n• Hook"),
        ("<ol><li><p>Up</p><ul><li>Rope</li></ul></li><li>On</li></ol>", "1. Up\n  • Rope\n2. On"),
        ("10<sup>2</sup> <strike>Owes Tam</strike><o:p></o:p>", "10^2 ~~Owes Tam~~"),
        ('<a href="www.example.org/a b">Map</a>', "Map (https://www.example.org/a%20b)"),
        ('<a href="obsidian://open">Vault</a> <a href="#top">Up</a>', "Vault (obsidian://open) Up"),
        ("?a=1&copy=2 &copy;", "?a=1&copy=2 ©"),
        ("&lt;b&gt; &nbsp;&eacute;", "<b>  é"),
        ("a < b, said <Name>", "a < b, said <Name>"),
        ('<a href="https://example.org/">the map</a>', "the map (https://example.org/)"),
    ],
)
def test_html_becomes_plain_text(markup, text):
    assert plain(markup) == text


@pytest.mark.parametrize(
    ("value", "number"), [("2d6", 0), ("-2*", -2), ("12.5", 12), ("1,000", 0), ("9" * 30, 0)]
)
@pytest.mark.parametrize("kind", ["Numeric", "Skill", "PointCounter"])
def test_what_is_no_whole_number_is_named_and_splits_no_game(opened, kind, value, number):
    sheet, warnings = opened(character(block(kind, "Coin", value)))
    said = f"Coin: It was “{value}”, and is now {number}."
    assert (sheet["coin"], warnings) == (number, [f"Wren: {said.replace('now -', 'now −')}"])
    assert value in sheet.character.journal[0]["text"]
    assert sheet.game.id == opened(character(block(kind, "Coin", "3")))[0].game.id


@pytest.mark.parametrize(("value", "kept"), [("Blue\nglow", "Blue\nglow"), ([1, "é"], '[1, "é"]')])
def test_a_block_of_an_unknown_kind_keeps_its_value(opened, value, kept):
    assert opened(character(block("Hologram", "Aura", value)))[0]["aura"] == kept


@pytest.mark.parametrize(
    ("lossy", "said"),
    [
        (block("SlotTracker", "X", boxes(0, 1, 0, 1)), "They were in: 2, 4"),
        (block("Image", "X", "https://example.org/a.png"), "is not fetched"),
        (block("DicePool", "X", commands=["1d6", "tarot"]), "“tarot” cannot be thrown"),
        (block("Skill", "X", "4", commands=["1d6"], hideModifier=True), 'hidden number was "4"'),
        (block("Skill", "X", "long " * 20 + "end", hideModifier=True), 'long end"'),
        (block("DicePool", "X", commands=["1d6"] * 120), "“120d6”, and is now 100d6"),
        (block("SlotTracker", "X", boxes(0, 0, 1, labels=["", "", "Arm"])), "They were in: 3 Arm"),
        (block("Hologram", "X", {"a": 1}), "kept as text"),
    ],
)
def test_what_is_not_carried_over_is_named_now_and_in_the_journal(opened, lossy, said):
    sheet, (warning,) = opened(character(lossy, group="Tuesdays"))
    assert warning.startswith("Wren: X: ")
    assert said in warning
    assert said in str(sheet.character.journal)
    assert "Tuesdays" in str(sheet.character.journal)


def test_a_picture_inside_the_file_becomes_the_portrait(opened):
    assert opened(character(block("Image", "Face", PIXEL)))[0]["portrait"] == PIXEL


def test_so_does_one_that_was_pasted_into_a_text(opened):
    sheet, _ = opened(character(block("Text", "Past", f'A <img alt="map" src="{PIXEL}">.')))
    assert (sheet["past"], sheet["portrait"]) == ("A map.", PIXEL)


def test_a_page_with_nothing_but_a_title_stays(opened):
    sheet, _ = opened(character(pages=[page("Front", {"Body": []}), page("To do")]))
    assert [str(each.title) for each in sheet.game.layout.pages] == ["Front", "To do"]


def test_a_character_keeps_its_name_and_does_not_give_it_to_the_game(opened):
    assert str(opened(ferryman(name="Wren Ashby"))[0].game.name) == "Fari: Body, Hurt, Past"
    assert opened(ferryman(name="The Template"))[0]["name"] == "The Template"


def test_a_template_names_its_game(opened):
    sheet, _ = opened(ferryman(name="River Folk Template", id=None))
    assert (str(sheet.game.name), sheet["name"]) == ("River Folk", "River Folk")


def test_a_backup_gives_every_character_that_can_be_read(tmp_path):
    broken = character(name="Mab", pages=[{"rows": 7}])
    backup = {
        "fariType": "full",
        "characters": [ferryman(), broken, "x", ferryman(name="Tam", id="d")],
    }
    sheets, warnings = imported(written(tmp_path, backup | {"scenes": [{}, {}]}))
    assert [each["name"] for each in sheets] == ["Wren", "Tam"]
    assert warnings == [
        "Mab is left out: its “rows” are damaged",
        "Unnamed is left out: it has no pages, so it is not one of Fari’s characters",
        "2 scenes or sets of index cards are left out.",
    ]


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"fariType": "scene", "name": "The docks"}, "it is a scene"),
        ({"fariType": "index-card-template"}, "an index card"),
        ({"fariType": "full", "characters": []}, "holds no character"),
        ({"fariType": "full", "characters": [{"id": 1}] * 1001}, "more than 1,?000 characters"),
        ({"fariType": "character"}, "it has no pages"),
        ([1, 2], "it has no pages"),
        (character(pages="none"), "its “pages” are damaged"),
        (character(*[block("Text", "A", "")] * 2001), "more than 2,?000 blocks"),
        (character(pages=[page("A", {"B": []})] * 31), "more than 30 pages"),
    ],
)
def test_a_file_that_is_no_character_is_refused_with_its_cause(tmp_path, document, cause):
    with pytest.raises(Problem, match=f"wren.fari.json.*{cause}"):
        imported(written(tmp_path, document))


def test_a_file_that_was_cut_short_says_where(tmp_path):
    path = written(tmp_path, ferryman())
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(Problem, match="line 1"):
        imported(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_is_the_same(opened, tmp_path, encoding):
    text = json.dumps(ferryman(), ensure_ascii=False, indent=2)
    (path := tmp_path / "wren.json").write_text(text, encoding, newline="\r\n")
    assert imported(path)[0][0].character == opened(ferryman())[0].character


def test_the_largest_character_opens(opened):
    skills = [block("Skill", f"Skill {n}", str(n), commands=["1d20"]) for n in range(900)]
    texts = [block("Text", "Same", str(n)) for n in range(1100)]
    sheet, _ = opened(character(*skills, *texts))
    assert (sheet["skill_899"], sheet["same_1100"]) == (899, "1099")


WORDS = st.text(max_size=12) | st.sampled_from(
    ["name", "Notes", "d6", "{x}", '"""\\', "hp max", "this", "roll 1", "a" * 300, "b c. " * 700]
)
ANYTHING = st.none() | st.booleans() | st.integers() | st.floats(-2, 2) | WORDS
KINDS = "Text InfoText Numeric Skill DicePool PointCounter SlotTracker Image Link Separator"
TICKS = st.lists(st.fixed_dictionaries({"label": WORDS, "checked": st.booleans()}), max_size=4)
FLAGS = "checked width max helperText hideModifier asClock hasLabel hideDivider isMainPointCounter"
COMMANDS = st.lists(st.sampled_from(["1dF", "4dF", "2d6", "1d100", "coin", "card", "x"]))
META = st.fixed_dictionaries(
    {}, optional={"commands": COMMANDS | ANYTHING, **dict.fromkeys(FLAGS.split(), ANYTHING)}
)
BLOCKS = st.fixed_dictionaries(
    {"type": st.sampled_from(KINDS.split())},
    optional={"label": WORDS, "value": ANYTHING | TICKS, "meta": META},
)


@settings(max_examples=150)
@given(st.lists(BLOCKS, max_size=5), WORDS)
def test_any_blocks_open_and_roll_and_no_text_is_lost(tmp_path_factory, blocks, title):
    path = tmp_path_factory.getbasetemp() / "any.fari.json"
    path.write_text(json.dumps(character(pages=[page(title, {title: blocks})])), "utf-8")
    (sheet,), _ = imported(path)
    for each in blocks:
        if each["type"] == "Text" and isinstance(each.get("value"), str):
            assert plain(each["value"]) in ("", *sheet.character.values.values())
    for action in sheet.game.actions:
        assert preview(action, sheet, options_for(sheet, action.key, {})) is not None
