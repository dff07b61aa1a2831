"""From a player's action to the repainted window, offscreen."""

import gc
import os
import statistics
import tempfile
from itertools import cycle
from pathlib import Path
from random import Random
from time import perf_counter

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sheetapp.dice import random_faces
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import SetHealth
from sheetapp.play.commands.fights import RestParty, RollInitiative
from sheetapp.play.commands.rolls import StartRoll
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.commands.values import AddToValue
from tests.benchmarks.characters import after_a_campaign, example, fill_library
from tests.support import CATALOG
from tests.ui.player import Player, settle

# For each game, the number that the most rolls depend on.
BUSIEST = {
    "rpg": "precog",
    "stage": "hits_taken",
    "precursor": "dexterity",
    "cairn": "str_lost",
    "24xx": "credits",
    "fate-accelerated": "quick",
    "ironsworn": "momentum",
}


def milliseconds(work):
    start = perf_counter()
    work()
    settle()
    return (perf_counter() - start) * 1000


def p95(work, times=100):
    return statistics.quantiles([milliseconds(work) for _ in range(times)], n=20)[-1]


def resident_mib():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def worst(figures):
    name = max(figures, key=figures.get)
    return f"{figures[name]:.1f} ms ({name})"


def edits(player):
    kinds = {
        "An edit": example,
        "An edit, with ten times the rows and notes": lambda game: example(game, 10),
        "An edit, with 50 effects and 500 journal entries": lambda g: after_a_campaign(example(g)),
    }
    for title, make in kinds.items():
        figures = {}
        for game, key in BUSIEST.items():
            document, steps = player.workspace.add(make(game)), cycle([1, 1, 1, -1, -1, -1])
            settle()
            for tabs in player.all("Pages of the sheet"):
                tabs.setCurrentIndex(0)
            figures[game] = p95(
                lambda c=document.key, k=key, s=steps: player.do(
                    AddToValue(c, Address(k), next(s), True)
                )
            )
            player.turn_to("Notes")
            notes = player.box("Notes")
            figures[f"{game}, typing"] = p95(lambda box=notes: QTest.keyClicks(box, "a"))
        yield f"{title}: 95th percentile, slowest game", worst(figures), "16 ms"


def journal(player):
    player.workspace.add(after_a_campaign(example("rpg")))
    player.click("Journal")
    entry = player.box("Entry")
    figure = p95(lambda: QTest.keyClicks(entry, "a"))
    yield "A keystroke in a journal of 500 entries: 95th percentile", f"{figure:.1f} ms", "16 ms"


def switches(player):
    workspace = player.workspace
    documents = [workspace.add(example(game)) for game in CATALOG.ids * 2]
    shown, games = cycle(documents), cycle(player.home.catalog)
    yield (
        "Switching character: 95th percentile",
        f"{p95(lambda: workspace.show(next(shown))):.0f} ms",
        "100 ms",
    )
    yield (
        "Switching game: 95th percentile",
        f"{p95(lambda: workspace.switch_game(next(games))):.0f} ms",
        "100 ms",
    )
    before = resident_mib()
    p95(lambda: workspace.switch_game(next(games)), 200)
    yield "Memory gained over 200 more switches", f"{resident_mib() - before:.1f} MiB", "flat"


def first_switches(player):
    player.workspace.add(example("rpg"))
    settle()
    catalog = player.home.catalog
    figures = {
        game: milliseconds(lambda g=game: player.workspace.switch_game(catalog[g]))
        for game in catalog.ids
    }
    yield "The first switch to a game, which builds its sheet", worst(figures), "100 ms"


def rolls(player):
    attack = StartRoll(player.workspace.add(example("rpg")).key, "melee", {})
    player.dice = random_faces(Random(1))
    memory = []
    for count in (2_000, 8_000):
        for _ in range(count // 10):
            milliseconds(lambda: [player.do(attack) for _ in range(10)])
        memory.append(resident_mib())
    yield (
        "Memory gained from the 2,000th roll to the 10,000th",
        f"{memory[1] - memory[0]:.1f} MiB",
        "flat",
    )


def search(player):
    fill_library(player.data.library, 1000, entries=20)
    player.workspace.listing.complete()
    box = player.box("Search characters")
    texts = cycle(
        word[:length]
        for word in ("tayanna 5", "grusk 77", "ferryman", "nowhere!")
        for length in range(9)
    )
    yield (
        "A keystroke of search in 1,000 characters: 95th percentile",
        f"{p95(lambda: box.setText(next(texts))):.1f} ms",
        "16 ms",
    )


def seat(player, count):
    player.client.show_table(True, "rpg")
    for _ in range(count):
        wounded = example("rpg").with_values({"damage_taken": 3})
        player.client.party_keeper.add_member(player.workspace.add(wounded))
    player.client.show_table(True)
    player.workspace.save_all()
    settle()


def party(player):
    seat(player, 25)
    player.do(AddFoes({"name": "goblin", "health": 8}, 25))
    player.dice = random_faces(Random(1))
    player.do(RollInitiative())
    settle()
    seats, amounts = cycle(player.client.session.party.state.seats), cycle([3, 4, 5])
    figure = p95(lambda: player.do(SetHealth(next(seats).id, next(amounts))), 150)
    yield "An edit among 50 combatants: 95th percentile", f"{figure:.1f} ms", "16 ms"


def missing_seats(player):
    for count in (50, 200):
        player.client.show_table(True, "rpg")
        seat(player, count - len(player.client.session.party.state.seats))
        party = player.client.session.party
        gone = [player.workspace.path_of(party.member(each.id)) for each in party.state.seats[1::2]]
        player.window.close()
        player.leave()
        for path in filter(None, gone):
            path.unlink()
        player.launch()
        seats, amounts = cycle(party.state.seats[::2]), cycle([3, 4, 5, 6, 7, 2, 1])
        edit = p95(lambda s=seats, a=amounts: player.do(SetHealth(next(s).id, next(a))), 60)
        player.click("Parties")
        name = player.box("Name of the party")
        key = p95(lambda box=name: QTest.keyClicks(box, "a"), 60)
        player.press("Esc")
        look = statistics.median(milliseconds(player.workspace.look_at_files) for _ in range(5))
        among = f"among {count} combatants, half of their files missing"
        target = "16 ms" if count == 50 else "about 4× that among 50"
        yield f"An edit {among}: 95th percentile", f"{edit:.1f} ms", target
        yield f"A keystroke {among}: 95th percentile", f"{key:.1f} ms", target
        yield f"A look at the files {among}", f"{look:.1f} ms", target


def crowds(player):
    def rest():
        player.do(RestParty("rest_camp"))
        player.workspace.save_all()

    player.dice = random_faces(Random(1))
    works = {"Resting and saving": rest, "An initiative for": lambda: player.do(RollInitiative())}
    figures = {title: [] for title in works}
    for more in (50, 150):
        seat(player, more)
        for title, work in works.items():
            figures[title].append(statistics.median(milliseconds(work) for _ in range(5)))
    for title, (few, many) in figures.items():
        yield f"{title} 200 against 50", f"{many / few:.1f}× ({many:.0f} ms)", "about 4×"


def measure():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(lambda *_: None)
    _app = QApplication([])
    rows = []
    at_the_table = party, missing_seats, crowds
    for scene in (first_switches, edits, journal, switches, rolls, search, *at_the_table):
        with tempfile.TemporaryDirectory() as folder:
            player = Player(Path(folder))
            rows += scene(player)
            player.leave()
    return rows
