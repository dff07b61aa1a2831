"""From a change in the game editor to the repainted sheet with its new odds, offscreen.

In large games, it times each step from opening the editor to Done.
"""

import os
import statistics
import tempfile
from functools import partial
from itertools import count, cycle
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from sheetapp.editor.commands import Select, Set
from sheetapp.editor.parts import AddPart
from sheetapp.play.commands.players import Undo
from sheetapp.ui.application.app import QT_ARGUMENTS
from sheetapp.ui.deferring import AFTER_LAUNCH
from sheetapp.ui.editor.tabs import TABS
from tests.benchmarks.bench_window import milliseconds
from tests.editor.large_games import large_game
from tests.ui.editor.author import Author
from tests.ui.player import settle

BARS = {"cairn": "100 ms", "ironsworn": "250 ms"}
TIMES = 30
LARGE = {
    "500 fields": large_game(500),
    "9,000 rows of tables": large_game(8, tables=18),
    "2,970 fields on 27 pages": large_game(2970, pages=27),
    "2,970 fields on one page": large_game(2970),
}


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


def large_steps(author, source):
    """Each step once, because a second time would find its text in a cache."""
    author.home.games.install(source, None)
    author.workspace.look_at_files()
    author.workspace.new(author.client.catalog["vast"])
    QTest.qWait(2 * AFTER_LAUNCH)
    yield "opening", milliseconds(partial(author.client.edit_asked.emit, "vast"))
    window, editor = author.editor_window, author.editor
    window.client.do(Select(("fields", "skill_0")))
    settle()
    box = author.find("Name", QLineEdit, within=author.inspector)
    box.setFocus()
    yield "the slowest key", max(milliseconds(partial(QTest.keyClicks, box, e)) for e in "mith")
    yield "taking the keys in", milliseconds(editor.catch_up)
    yield "a new stat", milliseconds(partial(window.client.do, AddPart("stat")))
    for tab in ("text", "printed", "new_characters"):
        yield (
            f"turning to {TABS[tab][0]}",
            milliseconds(partial(window.turn_to, tab)),
        )
    yield "Done", milliseconds(window.close)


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
        for size, source in LARGE.items():
            for step, taken in large_steps(author, source):
                rows.append((f"In the editor, with {size}: {step}", f"{taken:.0f} ms", ""))
        author.leave()
    return rows
