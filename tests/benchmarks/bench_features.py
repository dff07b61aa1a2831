"""Party actions, pools, bags, tables and the picker, small and large, on a table with four phones.

A figure is the CPU time from a tap or a click until the window and every phone have the result.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random
from time import process_time

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from sheetapp.dice import random_faces
from sheetapp.homebrew.source.limits import MAX_POOL
from sheetapp.model.party.group_tests import Check
from sheetapp.model.party.loot import THE_PARTY, Item
from sheetapp.model.values.bag_fields import MOST_DRAWN, MOST_TOKENS
from sheetapp.model.values.character import Character
from sheetapp.play.commands.attacks import HarmOrHeal
from sheetapp.play.commands.everyone import EveryoneRolls
from sheetapp.play.commands.fights import RestParty
from sheetapp.play.commands.loot import HandOutLoot
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.commands.tables import RollTable
from sheetapp.play.commands.things import AddThing
from tests.benchmarks.bench_sharing import idle_until
from tests.benchmarks.bench_window import seat
from tests.compendium.packs import install, install_many
from tests.ui.player import Player, settle
from tests.web import support
from tests.web.network import aside, socket_to

PHONES, RUNS = 4, 5
GAME = """
format = 2
id = "bench"
name = "Bench"
[fields]
hp = {{ type = "track", default = 8 }}
cards = {cards}
[actions.attempt]
pool = "highest"
keep = 2
dice.own = {{ roll = "d6", pick = {third}, default = {third} }}
dice.gear = {{ roll = "d8", pick = {third}, default = {third} }}
dice.help = {{ roll = "d10", pick = {third}, default = {third} }}
outcomes = [
  {{ when = "showing(1) > 2", verdict = "Trouble" }},
  {{ when = "total >= 12", verdict = "Yes" }},
  {{ verdict = "No" }},
]
[actions.duel]
draw = {{ from = "cards", count = {drawn} }}
roll = "drawn"
at_least = 15
"""


class Phone(support.Phone):
    """It taps what its page shows, through a WebSocket."""

    def __init__(self, socket):
        self.socket, self.parts, self.last, self.sent = socket, {}, {"ack": -1}, 0
        socket.send(json.dumps({"page": "bench"}))

    def has_answer(self):
        with suppress(TimeoutError):
            while True:
                self.last = json.loads(self.socket.recv(0))
                self.parts |= self.last["parts"]
        return self.last["ack"] == self.sent

    def send(self, tap):
        self.sent += 1
        self.socket.send(json.dumps({"id": self.sent, **tap}))
        idle_until(self.has_answer, 10)
        assert not (self.last["said"] and self.last["said"][2]), self.last["said"]

    def latest_parts(self):
        self.has_answer()
        return {name: json.dumps(part) for name, part in self.parts.items()}

    def sends(self, name):
        """The tap is found now, so that searching the page is not timed."""
        return partial(self.send, self.find(name, "tap")[1]["tap"])


@contextmanager
def phones_at(player):
    sharing = player.client.share()
    sharing.settings.host, sharing.settings.port = "127.0.0.1", 0
    sharing.start(player.client.session.party)
    urls = map(sharing.shared.url, sharing.shared.links[:PHONES])
    with ExitStack() as stack:
        sockets = [aside(partial(socket_to, url, max_queue=None)) for url in urls]
        for each in sockets:
            stack.callback(aside, each.close)
        phones = [*map(Phone, sockets)]
        idle_until(lambda: all(each.has_answer() for each in phones))
        yield phones


def cpu_ms(player, work):
    player.workspace.save_all()
    idle_until(lambda: True, 100)
    start = process_time()
    work()
    settle()
    # The other phones are redrawn a moment later.
    idle_until(lambda: True, 100)
    return (process_time() - start) * 1000


def command_ms(player, *words):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start, line = used(), [sys.executable, "-m", "sheetapp", *words]
    subprocess.run([*line, "--data-dir", player.data.root], check=True, capture_output=True)
    return (used() - start) * 1000


def party(player, is_large):
    seat(player, 100 if is_large else PHONES)
    if is_large:
        player.do(AddFoes({"name": "goblin", "health": 8}, 50))
        player.do(AddFoes({"name": "rat", "health": 8}, 50))
        for number in range(400):
            player.do(AddThing("item", {"name": f"Thing {number}"}))
    seats = [each.id for each in player.client.session.party.state.seats]
    heroes = [each.id for each in player.client.session.party.state.seats if each.side == "party"]
    test = EveryoneRolls([Check("test_rage", {})], seats, heroes[:PHONES])
    loot = HandOutLoot({"gold": 900}, heroes, [(Item("treasures", "Map"), THE_PARTY)])
    with phones_at(player) as (phone, *others):
        for each in others:
            each.tap("Table")
        for _ in range(RUNS):
            yield "Turning to the Table tab, on a phone", phone.sends("Table")
            yield "Opening Everyone rolls", partial(player.click, "Everyone rolls")
            player.press("Esc")
            yield "Everyone rolls, and the phones are asked", partial(player.do, test)
            yield "A phone throws what it was asked", phone.sends("The GM asks you to roll")
            yield "Harm for everyone", partial(player.do, HarmOrHeal(seats, "damage", 1))
            yield "A rest for everyone", partial(player.do, RestParty("rest_inn"))
            yield "Loot for everyone", partial(player.do, loot)
            yield "A phone takes a thing", phone.sends("Take ")
            phone.tap("Put in…")
            put_in = next(e for e in support.elements(phone.front) if "PutInItem" in str(e[1]))
            yield "A phone puts a thing in", partial(phone.send, put_in[1]["tap"])
            phone.tap("Sheet")
            yield "A phone opens its attack's targets", phone.sends("Melee")
            phone.send({"closes": 1})


def pools_and_bags(player, is_large):
    kinds = ", ".join(f'"{number - 20}" = 4' for number in range(MOST_TOKENS // 4))
    bag = f'{{ type = "bag", party = true, tokens = {{ {kinds} }} }}'
    source = GAME.format(
        cards=bag if is_large else '{ type = "deck", party = true }',
        third=MAX_POOL // 3 if is_large else 1,
        drawn=MOST_DRAWN if is_large else 2,
    )
    (file := player.data.root / "bench.toml").write_text(source, "utf-8")
    player.client.opener.open(file)
    player.client.show_table(True, "bench")
    for number in range(PHONES):
        member = player.workspace.add(Character("bench", {"name": f"Player {number}"}))
        player.client.party_keeper.add_member(member)
    with phones_at(player) as (phone, *_):
        player.workspace.show(member)
        settle()
        for _ in range(RUNS):
            yield "A phone opens a pool", phone.sends("Attempt")
            yield "A phone throws a pool", phone.sends("Throw")
            yield "A phone draws", phone.sends("Duel")
            yield "A phone looks into the bag", phone.sends("Cards")
            yield "A phone puts one back", phone.sends("Put back")
            phone.tap("Done")
            yield "The window opens a pool", partial(player.click, "Attempt")
            yield "The window throws a pool", partial(player.click, "Throw")
            yield "The window draws", partial(player.click, "Duel")
            yield "A phone shuffles", phone.sends("Shuffle")
            yield "`roll` of a pool", ("roll", "attempt", "--sheet", player.path)
            yield "`roll` of a draw", ("roll", "duel", "--sheet", player.path)


def compendium(player, is_large):
    words = install_many(player.data, *((20_000, 4) if is_large else (50, 1)))
    count, longest = (1_000, 10_000) if is_large else (20, 20)
    rows = [{"range": str(n + 1), "text": f"{words[n % 999]} {{table-1}}"} for n in range(longest)]
    short = [{"text": f"{{2d6}} {word}"} for word in words[:20]]
    tables = [{"id": f"table-{n}", "name": words[n], "rows": short} for n in range(1, count)]
    tables.insert(0, {"id": "hoard", "name": "Hoard", "rows": rows})
    pack = install(player.data, "tables", tables=tables)
    player.client.session.compendium.of("rpg").reload()
    seat(player, PHONES)
    with phones_at(player) as (phone, *_):
        for run in range(RUNS):
            yield "A phone opens the picker", phone.sends("Add a treasure")
            yield "A key of search there", partial(phone.type, "Name", words[run][:3])
            phone.type("Name", "")
            found = next(e for e in support.elements(phone.front) if "PickEntry" in str(e[1]))
            yield "A phone picks an entry", partial(phone.send, found[1]["tap"])
            phone.send({"closes": 9, "sets": {"tab": "dice"}})
            yield "A phone opens the tables", phone.sends("Roll on a table")
            yield "A key of search in the tables", partial(phone.type, "Search", "hoa")
            yield "A phone rolls on a table", phone.sends("Roll on Hoard")
            phone.tap("Sheet")
            roll = RollTable("rpg", "tables", "hoard")
            yield "The window rolls on a table", partial(player.do, roll)
            yield "`roll --pack`", ("roll", "hoard", "--pack", pack)


def figures(scene, is_large):
    """For each step, its first run and its quickest. A tuple is the words of a command."""
    runs = {}
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder))
        player.dice = random_faces(Random(1))
        for title, work in scene(player, is_large):
            took = command_ms(player, *work) if isinstance(work, tuple) else cpu_ms(player, work)
            runs.setdefault(title, []).append(took)
        player.leave()
    return {title: f"{min(each):.0f} ms (first {each[0]:.0f})" for title, each in runs.items()}


def measure(scenes=(party, pools_and_bags, compendium)):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(lambda *_: None)
    _app = QApplication([])
    rows = []
    for scene in scenes:
        small, large = figures(scene, False), figures(scene, True)
        rows += [(title, f"small {small[title]}, large {large[title]}", "none") for title in small]
    return rows
