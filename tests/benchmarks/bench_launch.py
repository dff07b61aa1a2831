"""Launches on a real X display, timed from outside until the window's last corner is painted."""

import compileall
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from sheetapp.storage.disk.folders import DataFolder
from sheetapp.ui.theme import LIGHT
from tests.benchmarks.characters import fill_library, install_games
from tests.compendium.packs import install_many
from tests.packaging.screen import ended_afterwards

RUNS = 15
FROZEN = Path(__file__).parents[2] / "dist" / "sheetapp" / "sheetapp"
OTHER_CHECKOUT = os.environ.get("SHEETAPP_COMPARE_WITH")
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
window.show()
app.exec()
"""


class Framebuffer:
    """Xvfb's screen as a file. It is black wherever no window has painted."""

    def __init__(self, folder):
        self._path = folder / "Xvfb_screen0"

    def colour_at(self, x, y):
        with self._path.open("rb", buffering=0) as screen:
            screen.seek(-4 * (1366 * (768 - y) - x), os.SEEK_END)
            return f"#{screen.read(3)[::-1].hex()}"

    def is_painted(self):
        return self.colour_at(700, 760) != "#000000"

    def shows_the_tray(self):
        return self.colour_at(1100, 360) == LIGHT["card"]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "the window never came or never went"
        time.sleep(0.002)


def status(process, key):
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return int(next(line for line in lines if line.startswith(key)).split()[1])


def launch(command, environment, screen, idle=0, checkout=None):
    wait_until(lambda: not screen.is_painted())
    start = time.perf_counter()
    with ended_afterwards(subprocess.Popen(command, env=environment, cwd=checkout)) as process:
        wait_until(screen.is_painted)
        figures = {"sheet": time.perf_counter() - start}
        wait_until(lambda: EMPTY_WINDOW in command or screen.shows_the_tray())
        figures["docks"] = time.perf_counter() - start
        time.sleep(2 if idle else 0.7)
        before = status(process, "voluntary_ctxt_switches")
        time.sleep(idle)
        figures["wakeups"] = status(process, "voluntary_ctxt_switches") - before
        return figures | {"memory": status(process, "VmHWM") / 1024}


def data_with(folder, count):
    return data_left_at(folder, fill_library(folder / "characters", count))


def data_with_example(folder, example):
    (folder / "characters").mkdir(parents=True)
    return data_left_at(folder, shutil.copy(example, folder / "characters"))


def data_left_at(folder, last):
    (folder / "settings.json").write_text(json.dumps({"last_character": str(last)}))
    return ["--data-dir", str(folder)]


def measure():
    if not shutil.which("Xvfb"):
        return [("Launch", "not measured: needs Linux with Xvfb", "")]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        one, many = data_with(folder / "one", 1), data_with(folder / "many", 1000)
        app = [sys.executable, "-m", "sheetapp"]
        commands = {
            "empty": [sys.executable, "-c", EMPTY_WINDOW],
            "one": app + one,
            "many": app + many,
            "packs": app + data_with(folder / "packs", 1),
            "games": app + data_with(folder / "games", 1),
            "none, games": [*app, "--data-dir", folder / "none, games"],
            "none": [*app, "--data-dir", folder / "none"],
        }
        install_many(DataFolder(folder / "packs"))
        for name in ("games", "none, games"):
            install_games(folder / name)
        if FROZEN.exists():
            commands["frozen"] = [FROZEN, *one]
        examples = []
        if OTHER_CHECKOUT:
            compileall.compile_dir(Path(OTHER_CHECKOUT, "sheetapp"), quiet=1)
            commands["other"] = app + data_with(folder / "other", 1)
            commands["other, none"] = [*app, "--data-dir", folder / "other, none"]
            # Theirs, since only an older file opens in both.
            examples = sorted(Path(OTHER_CHECKOUT, "resources", "examples").glob("*.sheet"))
        for example in examples:
            for name in (example.name, f"other, {example.name}"):
                commands[name] = app + data_with_example(folder / name, example)
        x_server = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1366x768x24",
            "-noreset",
            "-fbdir",
            scratch,
        ]
        with ended_afterwards(subprocess.Popen(x_server, stdout=subprocess.PIPE)) as server:
            environment = {
                **os.environ,
                "DISPLAY": f":{int(server.stdout.readline())}",
                "QT_QPA_PLATFORM": "xcb",
            }
            screen = Framebuffer(folder)
            checkouts = {name: OTHER_CHECKOUT for name in commands if name.startswith("other")}
            turns = [
                {
                    name: launch(command, environment, screen, checkout=checkouts.get(name))
                    for name, command in commands.items()
                }
                for _ in range(RUNS + 1)
            ]
            wakeups = launch(commands["one"], environment, screen, idle=5)["wakeups"]
            profile = [sys.executable, "-m", "tests.benchmarks.launch_phases", folder / "one"]
            profiles = [
                json.loads(subprocess.check_output(profile, env=environment)) for _ in range(RUNS)
            ]

    def compared(name, base, which, unit):
        # The first turn only warms the disk cache.
        ours, theirs = (
            statistics.median(turn[each][which] for turn in turns[1:]) for each in (name, base)
        )
        return f"{ours / theirs:.2f}× ({ours:.3g} {unit} against {theirs:.3g} {unit})"

    frozen = (
        compared("frozen", "one", "sheet", "s")
        if FROZEN.exists()
        else "not measured: no build in dist/"
    )
    side_by_side = [
        (f"{title}, against the other checkout", compared(*what), bar)
        for title, *what, bar in (
            ("Launch to a painted sheet", "one", "other", "sheet", "s", "1.25×"),
            ("Until the docks are filled", "one", "other", "docks", "s", "none"),
            ("Launch to the start page", "none", "other, none", "sheet", "s", "1.25×"),
            *(
                (f"Launch to {each.name}", each.name, f"other, {each.name}", "sheet", "s", "1.25×")
                for each in examples
            ),
            ("Peak memory", "one", "other", "memory", "MiB", "none"),
        )
        if OTHER_CHECKOUT
    ]
    return [
        *side_by_side,
        (
            "Launch to a painted sheet, against an empty window",
            compared("one", "empty", "sheet", "s"),
            "2.0×",
        ),
        (
            "The same, until the docks are filled too",
            compared("one", "empty", "docks", "s"),
            "none",
        ),
        ("Peak memory, against the same", compared("one", "empty", "memory", "MiB"), "1.7×"),
        (
            "Launch with 1,000 characters, against one",
            compared("many", "one", "sheet", "s"),
            "1.1×",
        ),
        (
            "Launch with 20,000 entries in packs, against none",
            compared("packs", "one", "docks", "s"),
            "1.0×",
        ),
        (
            "Launch with 60 large games, against none",
            compared("games", "one", "sheet", "s"),
            "1.15×",
        ),
        (
            "The same, to the start page",
            compared("none, games", "none", "sheet", "s"),
            "1.15×",
        ),
        (
            "Launch to the start page, against a sheet",
            compared("none", "one", "sheet", "s"),
            "none",
        ),
        ("The frozen app's launch, against the source's", frozen, "1.2×"),
        ("Wake-ups in 5 s of idling", str(wakeups), "0"),
        *(
            (f"In a launch: {phase}", f"{statistics.median(p[phase] for p in profiles):.0f} ms", "")
            for phase in profiles[0]
        ),
    ]
