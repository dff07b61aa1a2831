"""Whole commands, timed from outside: with many games installed, and backing up a large library."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from sheetapp.assets import asset
from tests.benchmarks.characters import fill_library, install_games

RUNS = 15
OTHER_CHECKOUT = os.environ.get("SHEETAPP_COMPARE_WITH")


def seconds(words, data, checkout=None):
    command, start = (
        [sys.executable, "-m", "sheetapp", *words, "--data-dir", data],
        time.perf_counter(),
    )
    subprocess.run(command, cwd=checkout, check=True, capture_output=True)
    return time.perf_counter() - start


def ratio(ours, theirs):
    turns = [(seconds(*ours), seconds(*theirs)) for _ in range(RUNS)]
    one, other = map(statistics.median, zip(*turns, strict=True))
    return f"{one / other:.2f}× ({one:.3f} s against {other:.3f} s)"


def commands(folder):
    install_games(games := folder / "games")
    examples = Path(OTHER_CHECKOUT or asset("resources").parent, "resources", "examples")
    for title, *words in (
        ("roll d6", "roll", "d6"),
        ("show", "show", examples / "rpg.sheet"),
        ("show, for a game from a file", "show", examples / "ironsworn.sheet"),
    ):
        plain = words, folder / "none"
        yield f"{title}, with 60 large games against none", ratio((words, games), plain), "1.15×"
        if OTHER_CHECKOUT:
            other = *plain, OTHER_CHECKOUT
            yield f"{title}, against the other checkout", ratio(plain, other), "1.25×"


def backups(folder):
    fill_library(folder / "old" / "characters", 1000)
    took = seconds(["backup", "-o", archive := folder / "all.zip"], folder / "old")
    size = archive.stat().st_size / 1e6
    yield "Backing up 1,000 characters with portraits", f"{took:.1f} s ({size:.0f} MB)", ""
    for title in ("Restoring them", "Restoring them again, which adds nothing"):
        yield title, f"{seconds(['restore', archive], folder / 'new'):.1f} s", ""


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        return [*commands(Path(scratch)), *backups(Path(scratch))]
