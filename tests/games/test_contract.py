"""What holds for every game. Its page is held to the same in tests/paper."""

import re
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sheetapp
from sheetapp.assets import asset
from sheetapp.dice import random_faces
from sheetapp.model.actions.action import Refused
from sheetapp.model.actions.options import RowField
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.game import layout
from sheetapp.model.sheet.changes import apply
from sheetapp.model.values.character import SHARED_KEYS
from sheetapp.model.values.fields import ListField, TrackField
from sheetapp.storage.characters import codec
from sheetapp.view.sheet.sheet import sheet_view
from tests.support import CATALOG, blocks_of, verdicts_by_every_face

seeds = st.integers(0, 2**32)
pytestmark = pytest.mark.parametrize("game", list(CATALOG), ids=CATALOG.ids)


def example(game):
    return CATALOG.sheet(
        codec.decode(asset("resources", "examples", f"{game.id}.sheet").read_bytes(), CATALOG)
    )


def test_every_field_and_action_is_laid_out(game):
    placed = {*SHARED_KEYS[:2], *game.layout.subtitle, *game.rules.house_rules}
    actions = set()
    for block in blocks_of(game):
        placed |= {getattr(block, "key", ""), getattr(block, "extra", "")}
        if isinstance(block, layout.Track):
            placed.add(game.find(block.key, TrackField).size)
        if isinstance(block, layout.Button):
            actions.add(block.action)
        if isinstance(block, layout.ListBlock):
            actions |= {block.roll, *(button.action for button in (*block.buttons, *block.more))}
    assert {field.key for field in game.fields} - placed == set()
    # A game from a file may have an action that only follows another.
    assert game.source or {action.key for action in game.actions} - actions == set()


def test_every_icon_exists(game):
    lists = [field for field in game.fields if isinstance(field, ListField)]
    choices = [
        c for field in lists for column in field.columns for c in getattr(column, "choices", ())
    ]
    named = [game, *game.actions, *game.packages, *choices, *blocks_of(game)]
    icons = {getattr(each, "icon", "") for each in named} - {""}
    assert [icon for icon in icons if not asset("resources", "icons", f"{icon}.svg").exists()] == []


@given(seed=seeds)
def test_a_random_character_is_named_legal_and_round_trips(game, seed):
    sheet = game.sheet(game.random_values(Random(seed)))
    assert sheet["name"]
    assert sheet.advice() == {}
    assert (
        codec.decode(codec.encode(sheet.character, CATALOG), CATALOG).values
        == sheet.character.values
    )
    if game.packages:
        taken = [
            p for p in game.packages if all(str(sheet[k]) == str(v) for k, v in p.values.items())
        ]
        assert len(taken) == 1


@given(seed=seeds)
def test_every_action_ends_and_leaves_a_character_that_can_be_saved(game, seed):
    random, sheet = Random(seed), example(game)
    for action in game.actions:
        options = {}
        for option in action.options:
            if isinstance(option.field, RowField):
                options[option.key] = random.randrange(len(sheet[option.field.rows]))
            elif option.required:
                options[option.key] = random.randrange(30)
        roll = Roll(action, sheet, options)
        try:
            while (roll := roll.played(random_faces(random))).question:
                roll = roll.with_answer(random.choice(roll.question.answers).key)
        except Refused:
            continue
        else:
            after = apply(sheet, roll.outcome.changes).character
            assert codec.decode(codec.encode(after, CATALOG), CATALOG).values == after.values


def test_the_odds_shown_are_those_of_trying_every_face(game):
    def chance(roll):
        roll = roll.played(None)
        if roll.success is not None:
            return Fraction(roll.success)
        if len(roll.faces) == 6:
            return Fraction(1)  # Six sixes in a row have long passed any target here.
        return sum(chance(roll.with_face(face)) for face in roll.wanted.die.faces) / len(
            roll.wanted.die.faces
        )

    sheet = example(game)
    extra = {"difficulty": "roll", "target": 15} if not game.source else {}
    checked = 0
    for each in sheet_view(sheet).rolls():
        action = game.action(each.action)
        options = {
            **{k: v for k, v in extra.items() if k != "target" or game.id == "precursor"},
            **each.options,
        }
        shown, roll = preview(action, sheet, options), Roll(action, sheet, options)
        if shown.chance is not None:
            assert shown.chance == chance(roll), each.title
            checked += 1
        elif game.source and len(shown.outcomes) > 1:
            verdicts = {str(verdict.words): share for verdict, share in shown.outcomes}
            assert verdicts == verdicts_by_every_face(roll), each.title
            checked += 1
    assert checked


def test_no_code_outside_games_names_it(game):
    package = Path(sheetapp.__file__).parent
    own = {game.id, game.name, *(field.key for field in game.fields if "_" in field.key)}
    pattern = "|".join(f"[\"']{re.escape(word)}[\"']" for word in own)
    # Datasworn is Ironsworn's own data format, so its reader has to name that game.
    allowed = {"games", "datasworn"} if game.id == "ironsworn" else {"games"}
    files = package.rglob("*.py")
    outside = [path for path in files if allowed.isdisjoint(path.relative_to(package).parts)]
    assert [path.name for path in outside if re.search(pattern, path.read_text("utf-8"))] == []


def test_the_manual_has_its_rulings_and_names(game):
    docs = Path(__file__).parents[2] / "docs"
    manual = (docs / "games.md").read_text("utf-8")
    keys = (docs / "developers" / "game-keys.md").read_text("utf-8")
    names = (
        []
        if game.source
        else [f"`{each.key}`" for each in (*game.fields, *game.derived, *game.actions)]
    )
    assert [text for text in map(str, game.rules.rulings) if text not in manual] == []
    assert [name for name in names if name not in keys] == []
