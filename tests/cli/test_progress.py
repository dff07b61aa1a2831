"""Progress in a terminal, and Ctrl+C."""

import sys

import pytest

from sheetapp.cli import main, progress
from tests.compendium.datasworn import write_book
from tests.storage.fari_files import ferryman, written


@pytest.fixture(params=["table", "Datasworn", "Fari"])
def command(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    (tmp_path / "a.csv").write_text("1,Rats\n2,Bats\n", "utf-8")
    written(tmp_path, {"fariType": "full", "characters": [ferryman()]}, "all.json")
    return {
        "table": ["import", "a.csv", "--game", "rpg", "-o", "out.pack"],
        "Datasworn": ["import", str(write_book(tmp_path)), "--game", "ironsworn", "-o", "out.pack"],
        "Fari": ["import", "all.json", "-o", "out"],
    }[request.param]


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_shows_progress(command, capsys, monkeypatch, is_terminal):
    with monkeypatch.context() as patch:
        patch.setattr(sys.stderr, "isatty", lambda: is_terminal)
        assert main(command) == 0
    assert ("Reading the file… 0%" in capsys.readouterr().err) == is_terminal


def test_ctrl_c_writes_nothing(command, capsys, monkeypatch, tmp_path):
    def interrupt(_line):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(sys.stderr, "isatty", lambda: True)
        patch.setattr(progress, "_rewrite_line", interrupt)
        assert main(command) == 2
    assert capsys.readouterr().err == "sheetapp: Cancelled. Nothing has changed.\n"
    assert [*tmp_path.glob("out*")] == []
