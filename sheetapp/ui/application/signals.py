"""Ctrl+C and a shutdown end the event loop, so that all is saved first."""

import os
import signal
import sys

from PySide6.QtCore import QCoreApplication, QSocketNotifier, QTimer

_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_LOOK_MS = 500


def quit_on_signals(app: QCoreApplication) -> None:
    """Python handles a signal only while its own code runs, so Qt has to call some."""
    heard: list[int] = []

    def look() -> None:
        if heard:
            app.exit(0)

    if sys.platform == "win32":
        # Qt cannot watch a pipe on Windows, so a timer polls.
        timer = QTimer(app)
        timer.timeout.connect(look)
        timer.start(_LOOK_MS)
    else:
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        QSocketNotifier(reader, QSocketNotifier.Type.Read, app).activated.connect(look)
    for each in (getattr(signal, name) for name in _ENDINGS if hasattr(signal, name)):
        if signal.getsignal(each) is not signal.SIG_IGN:
            signal.signal(each, lambda number, _: heard.append(number))
