import json

import pytest

from sheetapp.cli import main
from tests.storage.fari_files import ferryman, written


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = written(tmp_path, ferryman(theme={"primaryColor": "#123456"}))
    before = path.read_bytes()
    yield
    assert path.read_bytes() == before


def test_the_character_carries_its_game_and_what_is_lost_is_named(capsys):
    assert main(["import", "wren.fari.json", "-o", "w.sheet"]) == 0
    assert "colours and fonts are not carried over" in capsys.readouterr().err
    assert main(["roll", "roll_2d6_might", "--sheet", "w.sheet", "--dice", "3,4", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["total"] == 9


@pytest.mark.parametrize("output", ["mine.sheet", "wren.fari.json"])
def test_it_never_writes_over_a_file(tmp_path, output):
    (tmp_path / "mine.sheet").write_text("mine", "utf-8")
    assert main(["import", "wren.fari.json", "-o", output]) == 2
    assert (tmp_path / "mine.sheet").read_text("utf-8") == "mine"


def test_a_roll_is_not_applied_to_faris_own_file(capsys):
    assert main(["roll", "oar", "--sheet", "wren.fari.json", "--apply"]) == 2
    assert "import it first" in capsys.readouterr().err


def test_a_backup_of_one_goes_into_a_folder_too(tmp_path):
    written(tmp_path, {"fariType": "full", "characters": [ferryman()]}, "all.json")
    assert main(["import", "all.json", "-o", "all"]) == 0
    assert (tmp_path / "all" / "Wren.sheet").is_file()


def test_a_backup_goes_into_a_folder_under_safe_names(tmp_path, capsys):
    people = [ferryman(), ferryman(id="d"), ferryman(id="e", name="../Tam")]
    written(tmp_path, {"fariType": "full", "characters": people}, "all.json")
    assert main(["import", "all.json", "-o", "one.sheet"]) == 2
    assert "Give a folder" in capsys.readouterr().err
    assert main(["import", "all.json", "-o", "all"]) == 0
    assert [path.parent.name for path in tmp_path.rglob("*.sheet")] == ["all"] * 3
