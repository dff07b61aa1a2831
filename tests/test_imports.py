"""An import inside a function is allowed only at the door of a feature that loads on first use."""

import ast
import subprocess
import sys
from pathlib import Path

import sheetapp

DOORS = {
    "Qt": [
        "PySide6",
        "sheetapp.cli.export",
        "sheetapp.cli.qt_diagnosis",
        "sheetapp.cli.serve",
        "sheetapp.cli.window",
        "sheetapp.ui.application.app",
        "sheetapp.ui.application.screenshot",
        "sheetapp.ui.dialogs.failure",
    ],
    "games": [
        "sheetapp.cli.check",
        "sheetapp.homebrew",
        "tomllib",
    ],
    "telling a mistake in a game": [
        "difflib",
        "sheetapp.homebrew.source.lines",
        "sheetapp.homebrew.source.syntax",
    ],
    "characters without a window": ["sheetapp.cli.characters", "sheetapp.cli.importing"],
    "rolling without a window": ["sheetapp.cli.rolling"],
    "drawing for a party without a window": ["sheetapp.cli.party_bags"],
    "finding the system's data folder": ["platformdirs"],
    "text that another program saved": ["charset_normalizer"],
    "parts that few sheets have": [
        "sheetapp.forms.action_texts",
        "sheetapp.ui.forms.table_watcher",
        "sheetapp.ui.sheet.bag",
        "sheetapp.ui.sheet.extras.chips",
    ],
    "making a roll": [
        "sheetapp.dice.reading",
        "sheetapp.forms.rolls.acting",
        "sheetapp.forms.rolls.menu",
        "sheetapp.view.rolls.roll",
    ],
    "merging two edits": [
        "diff_match_patch",
        "sheetapp.model.merging.characters",
        "sheetapp.model.merging.selective_undo",
        "sheetapp.model.merging.things",
    ],
    "copying a stat block": ["sheetapp.view.sheet.stat_block"],
    "printing a game from a file": [
        "sheetapp.homebrew.layout.outcome_chart",
        "sheetapp.homebrew.layout.teaching",
    ],
    "the start page or a sheet": ["sheetapp.ui.panels.welcome", "sheetapp.ui.sheet.page"],
    "importing a pack": [
        "sheetapp.cli.import_pack",
        "sheetapp.cli.show_pack",
        "sheetapp.play.files.pack_installer",
        "sheetapp.storage.packs.datasworn",
    ],
    "backups": ["sheetapp.cli.backup", "sheetapp.ui.dialogs.backups"],
    "saving": ["filelock"],
    "PDFs and Fari": [
        "sheetapp.storage.fari",
        "sheetapp.storage.pdf.reading",
    ],
    "panels that the first paint does not need": [
        "sheetapp.forms.rolls.next_roll",
        "sheetapp.ui.journal.page",
        "sheetapp.ui.panels.library_panel",
        "sheetapp.ui.panels.rules_panel",
        "sheetapp.ui.tray.drawer",
        "sheetapp.ui.tray.strip",
        "sheetapp.ui.tray.tray",
    ],
    "dialogs": [
        "sheetapp.forms.sheet.extras",
        "sheetapp.forms.sheet.rows",
        "sheetapp.forms.sheet.suggestions",
        "sheetapp.forms.tables",
        "sheetapp.play.files.evening_export",
        "sheetapp.ui.dialogs.about",
        "sheetapp.ui.dialogs.manual",
        "sheetapp.ui.dialogs.paper_dialog",
        "sheetapp.ui.dialogs.shortcuts",
        "sheetapp.ui.dialogs.unsaved",
        "sheetapp.ui.dialogs.version_dialog",
        "sheetapp.ui.forms.parts",
        "sheetapp.ui.portraits.picker",
    ],
    "the compendium": ["sheetapp.ui.compendium.window"],
    "the game editor": ["sheetapp.ui.editor.opening"],
    "the party table": [
        "sheetapp.forms.rolls.aiming",
        "sheetapp.play.acting.delivery",
        "sheetapp.play.commands.fights",
        "sheetapp.play.commands.things",
        "sheetapp.play.files.party_keeper",
        "sheetapp.play.seating",
        "sheetapp.play.table_views",
        "sheetapp.ui.party.page",
        "sheetapp.view.party.fight",
    ],
    "the server and Discord": [
        "sheetapp.ui.sharing.discord_dialog",
        "sheetapp.ui.sharing.indicator",
        "sheetapp.ui.sharing.share_dialog",
        "sheetapp.web.discord.feed",
        "sheetapp.web.sharing",
    ],
}


def modules_imported_in_functions(path):
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    functions = (each for each in nodes if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef))
    for node in {node for function in functions for node in ast.walk(function)}:
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_each_door_has_one_import_inside_a_function_and_there_is_no_other():
    files = Path(sheetapp.__file__).parent.rglob("*.py")
    found = [module for path in files for module in modules_imported_in_functions(path)]
    assert sorted(found) == sorted(module for modules in DOORS.values() for module in modules)


def test_no_module_behind_a_door_is_loaded_some_other_way_before_a_sheet_is_shown():
    needed = ["sheetapp.cli.window", "sheetapp.ui.application.app", "sheetapp.ui.sheet.page"]
    code = f"import sys, {', '.join(needed)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    behind_doors = {module for modules in DOORS.values() for module in modules}
    assert behind_doors.intersection(loaded) == {"PySide6", *needed}


def test_reading_our_own_character_does_not_load_the_library_that_guesses_encodings(tmp_path):
    example = Path(sheetapp.__file__).parents[1] / "resources" / "examples" / "cairn.sheet"
    code = "import sys, sheetapp.cli; assert sheetapp.cli.main() == 0; print(*sys.modules)"
    command = [sys.executable, "-c", code, "show", example, "--data-dir", tmp_path]
    loaded = subprocess.check_output(command).split()
    assert b"sheetapp.storage.disk.text" in loaded
    assert b"charset_normalizer" not in loaded
