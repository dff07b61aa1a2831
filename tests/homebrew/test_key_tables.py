"""The schema's labels, help and defaults are complete and true, and the reference shows them."""

import subprocess
import sys

import pytest

from sheetapp.homebrew.schema import GAME, kinds
from sheetapp.homebrew.schema.kinds import Findings
from sheetapp.homebrew.schema.labels import SECTIONS, keys_of, types_of
from sheetapp.homebrew.source.node import GameFile, Node
from tests.homebrew.key_tables import PAGE, page


def test_the_page_of_keys_is_that_of_the_schema():
    assert PAGE.read_text("utf-8") == page(), "run python -m tests.homebrew.key_tables"


@pytest.mark.parametrize("section", SECTIONS)
def test_each_key_has_help_and_a_default_that_it_accepts(section):
    keys = keys_of(section)
    assert keys
    assert [key.name for key in (*keys.values(), *types_of(section).values()) if not key.help] == []
    findings = Findings()
    for key in (key for key in keys.values() if key.default is not None):
        key.kind.repaired(Node(GameFile("", "", str), key.default, (key.name,)), findings)
    assert findings.mistakes == []


def tables_in(kind):
    match kind:
        case kinds.ListOf(inner) | kinds.Entries(inner):
            yield from tables_in(inner)
        case kinds.Either(by_type, otherwise):
            for each in (*by_type.values(), otherwise):
                yield from tables_in(each)
        case kinds.Typed(types, common):
            for keys in types.values():
                yield from tables_in(kinds.TableKind({**common, **keys}))
        case kinds.TableKind(keys):
            yield {*keys}
            for each in keys.values():
                yield from tables_in(each)


def test_each_table_of_the_schema_is_a_section():
    sections = [keys_of(each).keys() for each in SECTIONS]
    assert [keys for keys in tables_in(GAME) if not any(keys <= e for e in sections)] == []


def test_loading_a_game_loads_neither_the_labels_nor_the_warnings():
    code = "import sys, sheetapp.games as g; g.catalog()['cairn']; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sheetapp.homebrew.schema" in loaded
    assert not {"sheetapp.homebrew.schema.labels", "sheetapp.homebrew.review"} & {*loaded}
