"""From a change in the game editor to the repainted sheet with its new odds, offscreen."""

import os
import statistics
import tempfile
from itertools import count, cycle
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from sheetapp.editor.commands import Select, Set
from sheetapp.editor.parts import AddPart
from sheetapp.play.commands.players import Undo
from sheetapp.ui.application.app import QT_ARGUMENTS
from tests.benchmarks.bench_window import milliseconds
from tests.ui.editor.author import Author

BARS = {"cairn": "100 ms", "ironsworn": "250 ms"}
TIMES = 30


def changes(author):
    """Each change gives a text that the editor has not seen, so that no cache holds its game."""
    editor, do, numbers = author.editor, author.editor_window.client.do, count(1)
    fields, actions = editor.data.keys(("fields",)), editor.data.keys(("actions",))
    stat, roll = next(
        (("fields", stat), ("actions", key))
        for key in actions
        for stat in editor.data.items(("actions", key, "for"))
        if stat in fields
    )
    dice = editor.data.get((*roll, "roll"))
    first = (*roll, "roll", len(dice) - 1) if isinstance(dice, list) else (*roll, "roll")
    notation, bonuses = editor.data.get(first), cycle(range(1, 4))

    def throw():
        do(Set(first, f"{notation} + {next(bonuses)}" + " " * next(numbers)))

    do(Select(roll))
    yield "a roll's dice", [milliseconds(throw) for _ in range(TIMES)]
    do(Select(stat))
    rename = lambda: do(Set((*stat, "label"), f"Stat {next(numbers)}"))  # noqa: E731
    yield "a name", [milliseconds(rename) for _ in range(TIMES)]
    added = []
    for _ in range(TIMES):
        added.append(milliseconds(lambda: do(AddPart("stat"))))
        do(Undo())
    yield "a new stat", added


def measure():
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
    qInstallMessageHandler(lambda *_: None)
    _app, rows = QApplication(["sheetapp", *QT_ARGUMENTS]), []
    with tempfile.TemporaryDirectory() as scratch:
        author = Author(Path(scratch))
        for game, bar in BARS.items():
            author.edit_a_copy_of(game)
            name = author.client.catalog[game].name
            for change, times in changes(author):
                figure = f"{statistics.median(times):.0f} ms"
                rows.append((f"In the editor, {change} in {name}: median", figure, bar))
            author.click("Done")
        author.leave()
    return rows
