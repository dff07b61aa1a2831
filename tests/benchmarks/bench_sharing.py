"""A table of 50 combatants, shared on loopback, with the window at the party table."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from sheetapp.dice import random_faces
from sheetapp.play.commands.attacks import SetHealth
from sheetapp.play.commands.fights import RollInitiative
from sheetapp.play.commands.seats import AddFoes
from sheetapp.web import static
from tests.benchmarks.bench_window import milliseconds, seat
from tests.ui.player import Player
from tests.web.network import aside, get, greeted, socket_to

SEATS = 8


def idle_until(is_over, step=50):
    """In Qt's own loop, which wakes as it does in the app."""
    loop, timer = QEventLoop(), QTimer()
    timer.timeout.connect(lambda: is_over() and loop.quit())
    timer.start(step)
    loop.exec()


def p95(figures):
    return statistics.quantiles(figures, n=20)[-1]


def table(player, clients):
    seat(player, SEATS)
    player.do(AddFoes({"name": "goblin", "health": 8}, 50 - SEATS))
    player.dice = random_faces(Random(1))
    player.do(RollInitiative())
    sharing, party = player.client.share(), player.client.session.party
    sharing.settings.host, sharing.settings.port = "127.0.0.1", 0
    sharing.start(party)
    *own, watch = map(sharing.shared.url, sharing.shared.links)
    # Half of a crowd is on the seats' links, and half watches.
    urls = own if clients == SEATS else own * (clients // 2 // SEATS) + [watch] * (clients // 2)
    command = [sys.executable, "-m", "tests.benchmarks.phones"]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as phones,
        ThreadPoolExecutor(1) as pool,
    ):
        phones.stdin.write(json.dumps([urls, SEATS]).encode())
        phones.stdin.close()
        idle_until((line := pool.submit(phones.stdout.readline)).done)
        taps = p95(json.loads(line.result())) * 1000
        seats, amounts, edits = cycle(party.state.seats), cycle([3, 4, 5]), []
        # At a steady pace, the autosave would fall on every fourth edit.
        for pause in Random(1).choices(range(60, 200), k=150):
            edits.append(milliseconds(lambda: player.do(SetHealth(next(seats).id, next(amounts)))))
            idle_until(lambda: True, pause)
        size = first_load(own[0])
        sharing.stop()
    bars = ("100 ms", "16 ms") if clients == SEATS else ("none", "none")
    yield (
        f"{clients} clients: a tap reaches every screen, 95th percentile",
        f"{taps:.0f} ms",
        bars[0],
    )
    yield (
        f"{clients} clients: an edit in the window, 95th percentile",
        f"{p95(edits):.1f} ms",
        bars[1],
    )
    if clients == SEATS:
        yield "The first load of a phone", f"{size / 1000:.0f} KB", "500 KB"


def first_load(url):
    def first_frame():
        with socket_to(url) as socket:
            return json.dumps(greeted(socket, "first"), separators=(",", ":"))

    frame = aside(first_frame)
    names = ["", *static.files(), *re.findall(r"face/\w+", frame)]
    return len(frame) + sum(len(get(url + name, Accept_Encoding="gzip")[2]) for name in names)


def measure():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(lambda *_: None)
    _app = QApplication([])
    rows = []
    for clients in (SEATS, 80):
        with tempfile.TemporaryDirectory() as folder:
            player = Player(Path(folder))
            rows += table(player, clients)
            player.leave()
    return rows
