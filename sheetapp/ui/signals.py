"""Ctrl+C and a shutdown end the event loop, so that all is saved first."""

import signal

from PySide6.QtCore import QCoreApplication, QTimer

_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_LOOK_MS = 250


def quit_on_signals(app: QCoreApplication) -> None:
    heard: list[int] = []
    for each in (getattr(signal, name) for name in _ENDINGS if hasattr(signal, name)):
        if signal.getsignal(each) is not signal.SIG_IGN:
            signal.signal(each, lambda number, _: heard.append(number))
    # Python hears of a signal only when Qt runs some of its code.
    timer = QTimer(app, interval=_LOOK_MS)
    timer.timeout.connect(lambda: heard and app.exit(0))
    timer.start()
