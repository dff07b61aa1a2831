"""Where a launch's time goes. Takes a data folder, and prints milliseconds by phase as JSON."""

import json
import os
import sys
from pathlib import Path
from time import perf_counter

phases = {}
last = perf_counter()


def done(phase):
    global last
    phases[phase] = (perf_counter() - last) * 1000
    last = perf_counter()


def main():
    from sheetapp import games
    from sheetapp.cli import qt_start
    from sheetapp.play.files.launch import Launch
    from sheetapp.storage.disk.folders import DataFolder

    done("importing the model, the dice, play and the files")
    qt_start.prepare(needs_display=True)
    from PySide6 import QtCore, QtWidgets  # noqa: F401

    done("importing PySide, as an empty window does")
    QtCore.Qt.AlignmentFlag  # noqa: B018 (naming it is what builds it)
    done("PySide building the enums of `Qt`")
    from sheetapp.ui.application import app

    done("importing the window, and PySide building the classes that it names")
    application = app.application()
    client = app.Client(Launch(DataFolder(Path(sys.argv[1])), games.catalog()))
    appearance = app.Appearance(client)
    client.opener.reopen_last()
    done("the display, fonts, style, game and character")
    window = app.open_window(client, appearance)
    done("building the widgets")
    window.show()
    while not window._painted:
        application.processEvents()
    done("laying out and painting")
    print(json.dumps(phases), flush=True)
    os._exit(0)


main()
