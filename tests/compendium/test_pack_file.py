"""The format of a pack."""

import json

import pytest

from sheetapp.cli import main
from sheetapp.i18n import Problem
from sheetapp.model.compendium.pack import MOST_ENTRIES, Entry, Pack
from sheetapp.storage.packs.pack_file import decode, encode, read_pack
from tests.compendium.packs import BARROW, write_pack


def test_the_sample_opens_whole_and_is_written_as_it_was_read():
    pack = read_pack(BARROW)
    assert [each.id for each in pack.entries] == ["flame-tongue", "grave-wine", "épée-of-ash"]
    written, sample = json.loads(encode(pack)), json.loads(BARROW.read_text("utf-8"))
    sample["entries"][2]["id"] = "épée-of-ash"
    assert written == sample


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_editors_encoding_gives_the_same_pack(encoding):
    assert decode(BARROW.read_text("utf-8").encode(encoding)) == read_pack(BARROW)


def test_entries_of_one_name_get_different_ids():
    entries = [{"list": "a", "name": "Rope"}] * 3 + [{"id": "rope-2", "list": "a", "name": "B"}]
    pack = decode(json.dumps({"game": "rpg", "name": "My gear", "entries": entries}).encode())
    assert pack.id == "my-gear"
    assert [each.id for each in pack.entries] == ["rope", "rope-3", "rope-4", "rope-2"]


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"format": 2}, "from a newer Sheetapp"),
        ({"entries": [{"list": "a", "name": "A", "descripton": ""}]}, "descripton"),
        ({"entries": [{"list": "a", "name": 3}]}, "entries[0].name"),
        ({"entries": [{"list": "a", "name": "A" * 2001}]}, "2000"),
        ({"entries": [{"list": "a", "name": "\ud800"}]}, "does not fit"),
        ({"entries": [{"id": "hoard", "list": "a", "name": "A"}]}, "“hoard” is used twice"),
        ({"foes": [{"character": {"a": json.loads("[" * 30 + "]" * 30)}}]}, "nested more than"),
    ],
)
def test_a_damaged_pack_is_named_with_its_cause(tmp_path, changed, cause):
    with pytest.raises(Problem) as caught:
        read_pack(write_pack(tmp_path / "bad.pack", **changed))
    assert "bad.pack" in str(caught.value.text)
    assert cause in str(caught.value.text)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b'{"game": "rpg",\n"na', "cut off at line 2"), (b"[]", "not a pack")],
)
def test_what_is_no_pack_is_refused(content, cause):
    with pytest.raises(Problem) as caught:
        decode(content)
    assert cause in str(caught.value.text)


def test_nothing_is_written_that_could_not_be_read():
    entries = tuple(Entry(id=str(n), list_key="a", name="A") for n in range(MOST_ENTRIES + 1))
    with pytest.raises(Problem):
        encode(Pack(game="rpg", name="Big", entries=entries))


def test_show_prints_a_pack_and_names_what_its_game_cannot_use(tmp_path, capsys):
    entries = [
        {"list": "spells", "name": "Sleep"},
        {"list": "treasures", "name": "Ring", "columns": {"count": "many"}},
        {"list": "treasures", "name": "Hat", "columns": {"size": 3}, "effect": {"adds": {"x": 1}}},
    ]
    path = write_pack(tmp_path / "a.pack", entries=entries, foes=[], texts=[], tables=[])
    assert main(["show", str(path), "--json", "--data-dir", str(tmp_path), "--lang", "en"]) == 0
    out, errors = capsys.readouterr()
    shown = json.loads(out)
    assert (shown["game"], shown["tables"]) == ("rpg", [])
    assert [each["name"] for each in shown["entries"]] == ["Sleep", "Ring", "Hat"]
    for cause in ("no list “spells”", "Ring: count", "no column “size”", "Hat: x"):
        assert cause in errors
    assert main(["show", str(BARROW), "--data-dir", str(tmp_path), "--lang", "en"]) == 0
    assert "3 entries · 2 tables · 1 foe" in capsys.readouterr().out
