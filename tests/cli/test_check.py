import json

import pytest

from sheetapp.assets import asset
from sheetapp.cli import main
from tests.homebrew.support import HEAD_2

CAIRN = asset("resources", "games", "cairn.toml").read_text("utf-8")


@pytest.fixture
def check(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "game.toml"
        if content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        code = main(["check", str(path), "--lang", "en", "--data-dir", str(tmp_path), *flags])
        printed = capsys.readouterr()
        return code, json.loads(printed.out) if flags else printed

    return run


def test_a_sound_game_has_empty_lists(check):
    assert check(CAIRN, "--json") == (0, {"mistakes": [], "warnings": []})


def test_mistakes_exit_2_and_are_listed_by_line(check):
    body = "[derived]\nx = 'y'\n[fields]\nz = 'nubmer'\n"
    code, found = check("\ufeff" + (HEAD_2 + body).replace("\n", "\r\n"), "--json")
    assert (code, found["warnings"]) == (2, [])
    assert [(each["line"], len(each)) for each in found["mistakes"]] == [(5, 2), (7, 2)]
    assert found["mistakes"][1]["text"].endswith("Did you mean “number”?")


@pytest.mark.parametrize(
    ("content", "line"), [(HEAD_2 + "\ntagline = oops", 5), (None, 1), (b"", 1), (b"\x89PNG\0", 1)]
)
def test_a_file_that_cannot_be_read_is_one_mistake(check, content, line):
    code, found = check(content, "--json")
    assert (code, [each["line"] for each in found["mistakes"]]) == (2, [line])


def test_a_changed_copy_of_a_bundled_game_is_warned_of_its_id(check):
    code, found = check(CAIRN + "\n# Mine\n", "--json")
    (warning,) = found["warnings"]
    assert (code, CAIRN.split("\n")[warning["line"] - 1]) == (0, 'id = "cairn"')


def test_without_json_a_mistake_names_file_key_and_line(check):
    code, printed = check(HEAD_2 + "[derived]\nx = 'y'\n")
    assert (code, printed.out) == (2, "")
    assert "game.toml, derived.x.formula, line 5: There is no “y”" in printed.err


def test_warnings_alone_exit_0(check):
    source = HEAD_2 + "[actions.a]\nroll = 'd6'\noutcomes = [\n{ when = '7+', verdict = 'Wow' },\n]"
    code, found = check(source, "--json")
    assert (code, found["mistakes"], [each["line"] for each in found["warnings"]]) == (0, [], [7])
    code, printed = check(source)
    assert (code, printed.out) == (0, "Test loads, with 1 warning.\n")
    assert "line 7: A: “Wow” can never come up." in printed.err
