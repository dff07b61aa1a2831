import json
import os
import subprocess
import sys
import time

import pytest
from PySide6.QtGui import QImage

from sheetapp import languages
from sheetapp.assets import asset
from sheetapp.cli import main
from sheetapp.cli.qt_diagnosis import install_advice
from tests.support import CATALOG


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for game in CATALOG.ids:
        (tmp_path / game).write_bytes(asset("resources", "examples", f"{game}.sheet").read_bytes())
    yield
    languages.speak("en")


@pytest.fixture
def run(capsys):
    def printed(line):
        assert main(line.split()) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in line else out

    return printed


def program(*arguments, **environment):
    command = [sys.executable, "-X", "importtime", "-m", "sheetapp", *arguments]
    bare = {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    return subprocess.run(
        command,
        env=bare | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=60,
    )


@pytest.mark.parametrize("game", CATALOG.ids)
def test_a_seed_gives_the_same_character_in_any_language(run, tmp_path, game):
    run(f"new {game} -o a --random --seed 4")
    run(f"--lang de new {game} --random -o=b --seed=4")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    shown = run("show a --json")
    kits = ["$kits"] if CATALOG[game].kits else []
    assert list(shown["values"]) == [*(field.key for field in CATALOG[game].fields), *kits]
    assert shown["values"]["name"] in run("show a")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "roll 4d6kh3 + 1 --dice 1,6,4,3",
            {"dice": [1, 6, 4, 3], "total": 14, "success": None, "results": {}},
        ),
        (
            "roll 2dF --dice -1,0 --target 0",
            {"dice": [-1, 0], "total": -1, "success": False, "results": {}},
        ),
        (
            "roll --dice 2 --json -- -1d4",
            {"dice": [2], "total": -2, "success": None, "results": {}},
        ),
        (
            "roll black_magic --sheet rpg --dice 5,4,2,5 --with enemies=1",
            {
                "dice": [5, 4, 2, 5],
                "total": 10,
                "success": True,
                "results": {"damage": 6, "targets": 2, "allies_hit": 1},
                "changes": [{"key": "black_used", "before": 1, "after": 2}],
            },
        ),
        (
            "roll rest_camp --sheet rpg",
            {
                "dice": [],
                "total": None,
                "success": None,
                "results": {"healing": 1},
                "changes": [
                    {"key": "black_used", "before": 1, "after": 0},
                    {"key": "damage_taken", "before": 3, "after": 2},
                ],
            },
        ),
        ("odds 2d6 --target 7", {"success": "7/12", "min": 2, "max": 12, "mean": "7/1"}),
        (
            "odds d6! --target 7",
            {"success": pytest.approx(1 / 6), "min": 1, "max": None, "mean": pytest.approx(4.2)},
        ),
        (
            "odds melee --sheet rpg",
            {
                "success": "13/18",
                "outcomes": [
                    {"verdict": "Snake eyes", "chance": "1/36"},
                    {"verdict": "Miss", "chance": "1/4"},
                    {"verdict": "Hit", "chance": "1235/1944"},
                    {"verdict": "Critical", "chance": "169/1944"},
                ],
            },
        ),
        (
            "odds task --sheet stage --with boon=haggling --with=difficulty=roll",
            {
                "success": "125/216",
                "outcomes": [
                    {"verdict": "Failure", "chance": "91/216"},
                    {"verdict": "Success", "chance": "125/216"},
                ],
            },
        ),
    ],
)
def test_json(run, line, expected):
    assert run(line if "--json" in line else f"{line} --json") == expected


def test_only_apply_changes_the_file(run):
    run("roll take_damage --sheet rpg --with amount=5")
    run("roll take_damage --sheet rpg --with amount=5 --with ignore_defense=true --apply")
    assert run("show rpg --json")["derived"]["wounds"] == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new rpg -o stage", "exists already"),
        ("new chess -o x", "rpg, stage, precursor"),
        ("new rpg -o no/such/x", "no such file or folder"),
        ("new rpg -o .", "exists already"),
        ("new rpg", "required: -o"),
        ("show nothing", "Cannot read nothing"),
        ("show .", "it is a folder"),
        ("roll 5d10>7", "5d10>=8"),
        ("roll -1d6", "put -- before"),
        ("roll melee", "needs --sheet"),
        ("roll fly --sheet rpg", "no action “fly”"),
        ("roll melee --sheet rpg --dice 6", "Too few dice"),
        ("roll rest_inn --sheet rpg --dice 1,2 --apply", "Too many dice"),
        ("roll melee --sheet rpg --dice 7,1", "cannot show “7”"),
        ("roll melee --sheet rpg --with luck=1", "no option “luck”"),
        ("roll melee --sheet rpg --with modifier=lots", 'modifier: "lots"'),
        ("roll take_damage --sheet rpg --apply", "“amount” is needed"),
        ("roll white_magic --sheet rpg --apply", "Needs a White Tome"),
        ("roll task --sheet stage --with boon=Flying", "“Flying” is not on the sheet"),
        ("roll task --sheet stage --with difficulty=3 --with against=3", "not both"),
        ("odds initiative --sheet rpg", "no verdict"),
        ("export -o x.pdf", "--blank GAME"),
        ("check rpg", "rpg"),
        ("--lang xx show rpg", "en, de, es, fr, pt_BR"),
    ],
)
def test_a_mistake_exits_2_names_its_cause_and_changes_nothing(capsys, tmp_path, line, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert (cause in printed.err, printed.out) == (True, ""), printed.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_export_needs_no_display_and_show_reads_its_pdf_without_qt(run):
    assert (
        program("export", "stage", "-o", "a.pdf", "--hide-secrets", "--paper=letter").returncode
        == 0
    )
    shown = program("show", "a.pdf", "--json", "--lang", "fr")
    assert json.loads(shown.stdout)["values"] == run("show stage --json")["values"] | {"secret": ""}
    assert "PySide6" not in shown.stderr


def test_a_screenshot_is_the_usual_window_and_writes_nothing_else(tmp_path):
    done = program("precursor", "--screenshot", "out.jpg")
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert QImage(str(tmp_path / "out.jpg")).size().toTuple() == (1366, 768)
    assert not (tmp_path / "data").exists()


def test_a_lone_sheet_loads_nothing_for_other_uses():
    loaded = program("precursor", "--screenshot", "out.png").stderr
    assert "sheetapp.games.precursor" in loaded
    others = "games.stage", "homebrew", "ui.party", "paper.output", "storage.fari", "web"
    unwanted = [*(f"sheetapp.{each}" for each in others), "pypdf", "websockets"]
    assert [name for name in unwanted if name in loaded] == []


def test_the_start_page_lists_the_bundled_files_without_loading_them():
    loaded = program("--data-dir", "empty", "--screenshot", "out.png").stderr
    assert "sheetapp.ui.panels.welcome" in loaded
    assert "sheetapp.homebrew" not in loaded


@pytest.mark.skipif(sys.platform != "linux", reason="Windows and macOS always have a display")
def test_with_no_display_the_window_says_so_and_does_not_abort():
    done = program()
    assert (done.returncode, "There is no display" in done.stderr) == (2, True)


def test_missing_libraries_come_with_the_line_that_installs_them():
    advice = str(install_advice(["libxcb-icccm.so.4", "libxcb-shape.so.0"]))
    assert "sudo apt install libxcb-icccm4 libxcb-shape0" in advice


def test_a_second_launch_hands_its_file_to_the_first(tmp_path):
    def last_character():
        settings = tmp_path / "data" / "settings.json"
        return (
            json.loads(settings.read_text()).get("last_character", "") if settings.exists() else ""
        )

    def wait_for(name):
        deadline = time.monotonic() + 30
        while name not in last_character():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    with subprocess.Popen(
        [sys.executable, "-m", "sheetapp", "rpg"], stderr=subprocess.DEVNULL
    ) as first:
        try:
            wait_for("Ysolde")
            assert program("stage", QT_QPA_PLATFORM="offscreen").returncode == 0
            wait_for("Grusk")
        finally:
            first.kill()


def test_rolls_that_are_applied_at_once_all_count(run):
    before = run("show precursor --json")["values"]["damage_taken"]
    harm = "roll take_damage --sheet precursor --with amount=1 --with ignore_armor=true --apply"
    command = [sys.executable, "-m", "sheetapp", *harm.split()]
    racing = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(8)]
    assert [each.wait(120) for each in racing] == [0] * 8
    assert run("show precursor --json")["values"]["damage_taken"] == before + 8


def test_piped_output_is_utf_8_whatever_the_code_page():
    shown = program("roll", "1d4-9", "--dice", "1", PYTHONIOENCODING="cp1252")
    assert "1 − 9 = −8" in shown.stdout
