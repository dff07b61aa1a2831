import re
from pathlib import Path
from random import Random

import pytest

from sheetapp.homebrew import load
from sheetapp.homebrew.schema import GAME, kinds
from tests.homebrew.support import HEAD_2, SOURCES

DOCS = Path(__file__).parents[2] / "docs"


def examples(page):
    return re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_guides_game_loads_after_every_step():
    steps = examples("homebrew.md")
    games = [load("".join(steps[: done + 1]), "guide") for done in range(len(steps))]
    assert games[-1].random_values(Random(0))["pack"]


@pytest.mark.parametrize("example", examples("homebrew-reference.md"))
def test_each_example_in_the_reference_loads(example):
    assert load(HEAD_2 + example, "reference").id == "test"


def words_of(kind, is_new=False):
    """Each key and fixed word of the schema, and whether format 2 brought it."""
    match kind:
        case kinds.New(inner):
            yield from words_of(inner, True)
        case kinds.OneOf(words):
            yield from ((word, is_new) for word in words)
        case kinds.ListOf(inner) | kinds.Entries(inner):
            yield from words_of(inner, is_new)
        case kinds.Either(by_type, otherwise):
            for each in (*by_type.values(), otherwise):
                yield from words_of(each, is_new)
        case kinds.TableKind(keys):
            for key, inner in keys.items():
                yield key, is_new or isinstance(inner, kinds.New)
                yield from words_of(inner, is_new)
        case kinds.Typed(types, common, new):
            yield "type", is_new
            for name, keys in types.items():
                yield name, is_new or name in new
                yield from words_of(kinds.TableKind({**common, **keys}), is_new or name in new)


REFERENCE = (DOCS / "homebrew-reference.md").read_text("utf-8")
SCHEMA_WORDS = set(words_of(GAME))


def test_the_reference_has_every_word_of_the_schema():
    written = {
        w
        for code in re.findall(r"`[^`\n]+`|## \[.*", REFERENCE)
        for w in re.findall(r"[\w-]+", code)
    }
    assert {word for word, _ in SCHEMA_WORDS} - written == set()


def test_the_schema_has_every_key_that_the_reference_lists_and_agrees_on_its_format():
    listed = []
    for section in re.split(r"(?m)^(?=##+ )", REFERENCE):
        is_new = "²" in section.split("\n")[0] or section.startswith("### Boxes")
        for table in re.findall(r"(?m)^\| (?:Key|A card's key|`type`) .*\n((?:\|.*\n)+)", section):
            for cell in re.findall(r"(?m)^\| (`.*?) \|", table):
                listed += [
                    (key, is_new or bool(mark)) for key, mark in re.findall(r"`(\w+)`(²?)", cell)
                ]
    assert len(listed) > 90
    assert set(listed) - SCHEMA_WORDS == set()


def test_the_starters_suggested_layout_works():
    before, heading, layout = SOURCES["starter"].partition("# [layout]")
    game = load(before + re.sub(r"(?m)^# ", "", heading + layout), "starter")
    assert game.layout.subtitle == ("calling",)
