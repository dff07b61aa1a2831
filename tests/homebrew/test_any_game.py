"""Whatever loads is safe to play, and whatever does not says why."""

import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.assets import asset
from sheetapp.dice import random_faces
from sheetapp.games import FROM_FILES
from sheetapp.homebrew import describe, load, texts
from sheetapp.i18n import Message, Problem
from sheetapp.model.actions.offers import Taken
from sheetapp.model.actions.options import RowField
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.layout import Button, Entry, ListBlock, Stat, Track
from sheetapp.model.game.look import ICONS
from sheetapp.model.sheet.changes import apply
from sheetapp.model.values.fields import (
    ChoiceField,
    ListField,
    NumberField,
    ToggleField,
    read_values,
)
from sheetapp.storage.characters import codec
from sheetapp.view.rolls.roll import Seen, roll_view
from sheetapp.view.sheet.stat_block import stat_block
from tests.homebrew.support import GAMES, SOURCES, check
from tests.support import blocks_of


def legal_value(field, random):
    match field:
        case NumberField():
            return random.choice([field.minimum, field.maximum, field.default])
        case ChoiceField():
            return random.choice(field.choices).key
        case ToggleField():
            return random.random() < 0.5
        case ListField():
            return [{column.key: legal_value(column, random) for column in field.columns}]
        case RowField():
            return 0
    return ""


def exercise(game, random):
    made = game.random_values(random)
    assert read_values(game.fields, made) == made
    extreme = {field.key: legal_value(field, random) for field in game.fields}
    for sheet in map(game.sheet, (made, extreme)):
        (
            sheet.derived_values(),
            sheet.advice(),
            stat_block(sheet),
            game.health and sheet.left(game.health),
        )
        for action in game.actions:
            options = {o.key: legal_value(o.field, random) for o in action.options}
            # Odds for a modifier that adds hundreds of dice would only slow the test.
            preview(action, sheet, options | {"modifier": 0})
            changed = sheet
            with suppress(Problem):
                roll = Roll(action, sheet, options).played(random_faces(random))
                str(roll.title), str(roll.headline), list(map(str, roll.lines))
                while roll.offers:
                    offer = random.choice(roll.offers)
                    roll = roll.with_offer(Taken(offer.id, offer.places[:1])).played(
                        random_faces(random)
                    )
                    seen = Seen(roll.title, roll.headline, offers=roll.offers)
                    str(roll_view(roll, seen, is_waiting=False, of_group=False).announcement)
                changed = apply(sheet, roll.outcome.changes)
            read_values(game.fields, changed.character.values)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_can_be_played_with_random_and_extreme_characters(name):
    for seed in range(5):
        exercise(GAMES[name], Random(seed))


ODD_VALUES = ["[]", "{}", '""', "0", "-1", "1.5", "true", "[[]]", "[{}]", "1979-05-27", '"d{0}"']


def mutated(source, random):
    """Most slips leave the file as TOML, so that they reach the checks behind the parser."""
    source = re.sub(r"(?m)^#.*\n", "", source)
    spot = random.choice(
        list(re.finditer(r'(?<== )("[^"\n]*"|-?\w+|\[[^][]*\]|\{[^{}]*\})', source))
    )
    new = random.choice(ODD_VALUES)
    match random.randrange(4):
        case 0:
            spot, new = random.choice(list(re.finditer(r".*\n", source))), ""
        case 1:
            spot, other = random.sample(list(re.finditer(r"\b[a-z_]+\b", source)), 2)
            new = other[0]
        case 2:
            new = random.choice(re.findall(r'"[^"\n]*"', source))
    return source[: spot.start()] + new + source[spot.end() :]


def loads_safely_or_is_refused(source, random):
    try:
        game = check(source, "odd.toml")
    except Problem as problem:
        return str(problem).startswith("odd.toml")
    exercise(game, random)
    return True


@settings(max_examples=300)
@given(st.sampled_from(list(SOURCES)), st.integers(0, 10**9))
def test_a_slip_in_a_file_gives_a_safe_game_or_a_mistake(name, seed):
    random = Random(seed)
    assert loads_safely_or_is_refused(mutated(SOURCES[name], random), random)


@given(st.text(st.characters()))
def test_any_text_gives_a_game_or_a_mistake(text):
    assert loads_safely_or_is_refused(text, Random(0))


@pytest.mark.parametrize("name", GAMES)
def test_every_field_and_action_has_a_place_on_the_sheet(name):
    game = GAMES[name]
    blocks = blocks_of(game)
    shown = {block.key for block in blocks if isinstance(block, Entry | Stat | ListBlock | Track)}
    shown |= {game.declared[key].size for key in shown if key in game.track_keys}
    assert {f.key for f in game.fields} - shown == {"name", "portrait", *game.layout.subtitle}
    tables = [block for block in blocks if isinstance(block, ListBlock)]
    buttons = [b for b in blocks if isinstance(b, Button)] + [
        b for t in tables for b in (*t.buttons, *t.more)
    ]
    buttons += game.layout.setup
    taken = {button.action for button in buttons} | {table.roll for table in tables}
    follow_ups = set(re.findall(r'then = "(\w+)"', SOURCES[name]))
    shown_too = {
        key
        for key in follow_ups
        if f'"{key}"' in SOURCES[name].partition("[layout]")[2].partition("[party]")[0]
    }
    assert {action.key for action in game.actions} - taken == follow_ups - shown_too


def test_every_icon_that_a_game_may_name_ships():
    assert [icon for icon in ICONS if not asset("resources", "icons", f"{icon}.svg").exists()] == []


@pytest.mark.parametrize("name", FROM_FILES)
def test_a_bundled_game_has_an_example_in_good_order(name):
    catalog = Catalog({name: lambda: GAMES[name]}, load)
    character = codec.decode(asset("resources", "examples", f"{name}.sheet").read_bytes(), catalog)
    assert set(character.values) <= set(GAMES[name].declared)
    assert catalog.sheet(character).advice() == {}


def test_only_a_translated_game_marks_its_words():
    source = SOURCES["cairn"]
    assert type(GAMES["cairn"].declared["gold"].label) is str
    assert load(source, "cairn", translated=True).declared["gold"].label == Message("Gold", {})
    found = set(texts(source))
    assert {"Gold", "Saves", "{damage} damage", "Halberd", "Alchemist"} <= found
    assert not {"Wenna Rook", "Cairn", "d20", "mountain"} & found


def test_a_game_keeps_its_source_and_describes_itself():
    assert GAMES["heist"].source == SOURCES["heist"]
    assert str(describe(GAMES["heist"])).startswith("Heist (heist) is sound.")
