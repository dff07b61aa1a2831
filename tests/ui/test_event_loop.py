"""The faults that the monkey (tests/desktop/monkey) has found."""

import logging
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication

from sheetapp.cli import main
from tests.ui.player import NO_KEYS, settle


def test_opening_a_pdf_writes_nothing_to_the_terminal(fighter, tmp_path, monkeypatch, capsys):
    pdf = tmp_path / "out.pdf"
    fighter.workspace.save_all()
    assert main(["export", str(fighter.path), "-o", str(pdf)]) == 0
    # Without pytest's own handlers, as in the app.
    monkeypatch.setattr(logging.root, "handlers", [])
    fighter.drop(pdf)
    assert "Already in your library" in fighter.notices
    assert capsys.readouterr().err == ""


# Windows sees through the printer that this test pretends to have.
@pytest.mark.qt_log_ignore("Cannot be used on non-native printers", extend=True)
@pytest.mark.parametrize(
    ("keys", "dialogs"),
    [("Return", 1), ("Return Return", 1), ("Return Escape", 0)],
)
def test_keys_typed_ahead_ask_for_a_printer_once_and_only_while_open(
    fighter, monkeypatch, keys, dialogs
):
    asked = []

    def ask(dialog):
        asked.append(dialog)
        settle()
        return 0

    monkeypatch.setattr(QPrintDialog, "exec", ask)
    monkeypatch.setattr(QPrinter, "printerName", lambda _: "Any")
    fighter.press("Ctrl+P")
    button = fighter.find("Print…")
    for key in keys.split():
        # Not QTest, which would handle other events between the keys.
        press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key[f"Key_{key}"], NO_KEYS)
        QApplication.sendEvent(button, press)
    QApplication.processEvents()
    assert len(asked) == dialogs


def test_a_popover_that_has_closed_takes_no_second_click(fighter):
    fighter.click("Add a treasure")
    lantern = fighter.find("Lantern")
    lantern.click()
    lantern.click()
    assert len(fighter.sheet["treasures"]) == 1


def test_a_window_that_is_still_open_when_python_exits_prints_nothing(tmp_path):
    script = (
        "import pathlib, sys; from PySide6.QtWidgets import QApplication; "
        "from tests.ui.player import Player; "
        "app = QApplication([]); player = Player(pathlib.Path(sys.argv[1]))"
    )
    ended = subprocess.run(
        [sys.executable, "-c", script, str(tmp_path)],
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[2],
        check=True,
    )
    assert "Traceback" not in ended.stderr
