"""Starts the window."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from sheetapp import __version__
from sheetapp.assets import asset
from sheetapp.play.files.launch import Launch
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.application.crashes import CrashHandler
from sheetapp.ui.application.signals import quit_on_signals
from sheetapp.ui.application.single_instance import SingleInstance
from sheetapp.ui.client import Client
from sheetapp.ui.main_window.window import Window

# The one style that takes the theme's colours on every system.
QT_ARGUMENTS = ("-style", "fusion")


class _FinderEvents(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and isinstance(window := self.parent(), Window):
            window.take_files([Path(event.file())])
        return False


def application() -> QApplication:
    app = QApplication([*sys.argv[:1], *QT_ARGUMENTS])
    app.setApplicationName("Sheetapp")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("sheetapp")
    return app


def run(launch: Launch) -> None:
    instance = SingleInstance(launch.data)
    if not instance.claim(launch.files):
        return
    app = application()
    app.setWindowIcon(QIcon(str(asset("resources", "sheetapp.svg"))))
    client = Client(launch)
    workspace = client.workspace
    sys.excepthook = CrashHandler(workspace)
    appearance = Appearance(client, launch.language)
    for path in launch.files:
        client.opener.open(path)
    window = open_window(client, appearance)
    client.opener.recovery.offer_unsaved()
    window.restore_layout()
    window.show()
    client.watcher.look_soon()
    instance.handed.connect(window.take_files)
    instance.listen()
    if sys.platform == "darwin":
        app.installEventFilter(_FinderEvents(window))
    if sys.platform == "win32":
        # Windows sends no signals to a windowed program, so there is no need to poll for them.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    else:
        quit_on_signals(app)
    app.commitDataRequest.connect(lambda _: workspace.save_all())
    app.exec()
    if window.isVisible():
        # A signal ended the event loop, so the window's `closeEvent` never ran.
        window.remember_layout()
        client.end_play()
        workspace.save_all()
    instance.release()
    dismantle(window)


def open_window(client: Client, appearance: Appearance) -> Window:
    """Builds the window, on the character that was asked for or else as it was left."""
    asked_for = client.mine.shown
    if asked_for is None:
        client.opener.reopen_last()
    if client.stores.has_party and client.party_keeper and asked_for:
        client.show_table(False)
    return Window(client, appearance)


def dismantle(window: Window) -> None:
    """Deletes the widgets before the client, so that they cannot outlive the state they show."""
    window.hide()
    for each in (window, window.client):
        each.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
