"""Picking and searching with 20,000 entries installed, offscreen. `bench_launch` has the launch."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sheetapp.storage.disk.folders import DataFolder
from sheetapp.ui.compendium.window import CompendiumWindow
from tests.benchmarks.bench_window import milliseconds
from tests.compendium.packs import install_many
from tests.ui.player import LEFT, Player

RUNS = 7
TYPED = "elas mo"


def keys(box):
    """Types a search and takes it back, key by key."""
    pressed = [*TYPED, *[Qt.Key.Key_Backspace] * len(TYPED)]
    return [milliseconds(partial(QTest.keyClick, box, key)) for key in pressed]


def one_run(folder):
    """In a process of its own, so that the first opening finds nothing read or cached."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(lambda *_: None)
    app, player = QApplication([]), Player(Path(folder))
    player.resize(1366, 768)
    player.start("rpg", name="Ann")
    add = partial(QTest.mouseClick, player.find("Add a treasure"), LEFT)
    # The window does this by itself, a moment after it shows a sheet.
    figures = {"read": milliseconds(partial(player.window.client.session.compendium.of, "rpg"))}
    figures |= {"first": milliseconds(add), "keys": keys(player.box("Name"))}
    player.press("Esc")
    figures["again"] = milliseconds(add)
    player.press("Esc")
    figures["window"] = milliseconds(partial(player.menu, "View", "Compendium"))
    player.window = player.window.findChild(CompendiumWindow)
    figures["window keys"] = keys(player.box("Search the compendium"))
    print(json.dumps(figures), flush=True)
    app.quit()


def measure():
    with tempfile.TemporaryDirectory() as folder:
        install_many(DataFolder(Path(folder)))
        command = [sys.executable, "-m", "tests.benchmarks.bench_compendium", folder]
        runs = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]

    def median(name):
        return f"{statistics.median(run[name] for run in runs):.0f} ms"

    def slowest_key(name):
        each_key = zip(*(run[name] for run in runs), strict=True)
        return f"{max(map(statistics.median, each_key)):.1f} ms"

    return [
        ("Reading 20,000 entries, once, just after the sheet is shown", median("read"), "none"),
        ("The picker then opens for the first time", median("first"), "100 ms"),
        ("The picker opens again", median("again"), "100 ms"),
        ("The slowest key of a search in the picker", slowest_key("keys"), "16 ms"),
        ("The Compendium window opens", median("window"), "none"),
        ("The slowest key of a search there", slowest_key("window keys"), "16 ms"),
    ]


if __name__ == "__main__":
    one_run(sys.argv[1])
