"""Explains why Qt cannot start on Linux. Qt itself would abort and blame the wrong library."""

from __future__ import annotations

import os
import sys

from sheetapp.i18n import Problem, Text


def prepare(needs_display: bool) -> None:
    """Call this before importing Qt. The search for a cause starts only when Qt fails."""
    if sys.platform != "linux":
        return
    if not needs_display:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        from PySide6 import QtCore, QtGui
    except ImportError as error:
        raise Problem(_explain(error, [])) from None
    held_back: list[str] = []

    def handle(kind: QtCore.QtMsgType, _context: QtCore.QMessageLogContext, message: str) -> None:
        if QtGui.QGuiApplication.primaryScreen() is not None:
            if needs_display or not message.startswith("This plugin does not support"):
                print(message, file=sys.stderr)
            return
        held_back.append(message)
        if kind == QtCore.QtMsgType.QtFatalMsg:
            print(f"sheetapp: {_explain(None, held_back)}", file=sys.stderr, flush=True)
            os._exit(2)

    QtCore.qInstallMessageHandler(handle)


def _explain(error: ImportError | None, messages: list[str]) -> Text:
    from sheetapp.cli.qt_diagnosis import explain

    return explain(error, messages)
