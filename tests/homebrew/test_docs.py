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
    steps = examples("homebrew-text.md")
    games = [load("".join(steps[: done + 1]), "guide") for done in range(len(steps))]
    assert games[-1].random_values(Random(0))["pack"]


@pytest.mark.parametrize("example", examples("homebrew-reference.md"))
def test_each_example_in_the_reference_loads(example):
    assert load(HEAD_2 + example, "reference").id == "test"


def words_of(kind):
    """Each key and fixed word of the schema."""
    match kind:
        case kinds.OneOf(words):
            yield from words
        case kinds.ListOf(inner) | kinds.Entries(inner):
            yield from words_of(inner)
        case kinds.Either(by_type, otherwise):
            for each in (*by_type.values(), otherwise):
                yield from words_of(each)
        case kinds.TableKind(keys):
            for key, inner in keys.items():
                yield key
                yield from words_of(inner)
        case kinds.Typed(types, common):
            yield "type"
            for name, keys in types.items():
                yield name
                yield from words_of(kinds.TableKind({**common, **keys}))


REFERENCE = (DOCS / "homebrew-reference.md").read_text("utf-8")
SCHEMA_WORDS = set(words_of(GAME))


def test_the_reference_has_every_word_of_the_schema():
    written = {
        w
        for code in re.findall(r"`[^`\n]+`|## \[.*", REFERENCE)
        for w in re.findall(r"[\w-]+", code)
    }
    assert SCHEMA_WORDS - written == set()


def test_the_schema_has_every_key_that_the_reference_lists():
    listed = []
    for table in re.findall(r"(?m)^\| (?:Key|A card's key|`type`) .*\n((?:\|.*\n)+)", REFERENCE):
        for cell in re.findall(r"(?m)^\| (`.*?) \|", table):
            listed += re.findall(r"`(\w+)`", cell)
    assert len(listed) > 90
    assert set(listed) - SCHEMA_WORDS == set()


def test_the_starters_suggested_layout_works():
    before, heading, layout = SOURCES["starter"].partition("# [layout]")
    game = load(before + re.sub(r"(?m)^# ", "", heading + layout), "starter")
    assert game.layout.subtitle == ("calling",)
