"""One launch of the app, with the monkey inside its event loop."""

import faulthandler
import random
import sys
import traceback

from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

HANG_SECONDS = 60
TICK_MS = 2


def complain(_kind, _context, message: str) -> None:
    stack = "".join(traceback.format_stack(limit=12)[:-1])
    print(f"Qt: {message}\n{stack}", file=sys.stderr)


def watch_for_a_hang() -> None:
    """Each call starts the count again."""
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)


def keep_off_the_network() -> None:
    from sheetapp.web import addresses
    from sheetapp.web.discord import api

    addresses.own_addresses = dict
    api.API = "unreachable:"


def run(seed: str, last_step: int) -> int:
    event_loop = QApplication.exec

    def event_loop_with_monkey(app: QApplication) -> int:
        # Only now. PySide builds a class when it is first named, in the locale of that moment.
        from tests.desktop.monkey.life import live

        qInstallMessageHandler(complain)
        keep_off_the_network()
        life = live(random.Random(seed), last_step)
        # A timer goes on inside modal loops. It never waits for the app, so it is not re-entered.
        ticks, pulse = QTimer(), QTimer()
        ticks.timeout.connect(lambda: next(life, None))
        ticks.start(TICK_MS)
        pulse.timeout.connect(watch_for_a_hang)
        pulse.start(1000)
        status = event_loop()
        ticks.stop()
        life.close()
        return status

    class SeededDice(random.Random):
        def __init__(self) -> None:
            super().__init__(seed)

    QApplication.exec = event_loop_with_monkey
    random.SystemRandom = SeededDice
    random.seed(seed)
    watch_for_a_hang()
    from sheetapp.cli import main

    return main([])


if __name__ == "__main__":
    sys.exit(run(sys.argv[1], int(sys.argv[2])))
