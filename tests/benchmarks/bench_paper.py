"""Writing PDFs and reading them back: the CPU time and peak resident memory of whole commands.

With SHEETAPP_COMPARE_WITH set to another checkout, each figure stands beside that one's.
"""

import compileall
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from sheetapp.games import catalog
from sheetapp.storage.characters import codec
from tests.paper.reading import Pdf

CATALOG = catalog()
COUNTS = 1, 20, 200
RUNS = 3
CHECKOUT = Path(__file__).parents[2]
OTHER_CHECKOUT = os.environ.get("SHEETAPP_COMPARE_WITH")
# VmHWM, because the peak that `getrusage` gives a process is at least that of its parent.
COMMAND = """
import atexit, pathlib, runpy, time

@atexit.register
def report():
    status = pathlib.Path("/proc/self/status").read_text()
    print(time.process_time(), status.partition("VmHWM:")[2].split()[0])

runpy.run_module("sheetapp", run_name="__main__")
"""


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def cost_of(checkout, folder, *arguments):
    command = [sys.executable, "-c", COMMAND, *arguments, "--data-dir", folder / "data"]
    output = subprocess.check_output(command, cwd=checkout, env=os.environ | {"PYTHONPATH": ""})
    seconds, kibibytes = output.split()[-2:]
    return Cost(float(seconds), int(kibibytes) / 1024)


def characters_in(folder):
    """Random characters, of each game in turn."""
    paths = [folder / f"{seed}.sheet" for seed in range(max(COUNTS))]
    for seed, path in enumerate(paths):
        game = CATALOG[CATALOG.ids[seed % len(CATALOG.ids)]]
        sheet = game.sheet(game.random_values(Random(seed)))
        path.write_bytes(codec.encode(sheet.character, CATALOG))
    return paths


def costs_of_each_task(checkout, folder, characters):
    pdf = folder / "sheets.pdf"

    def write(*options):
        return cost_of(checkout, folder, "export", *characters, "-o", pdf, *options)

    def read():
        return cost_of(checkout, folder, "import", pdf, "-o", mkdtemp(dir=folder))

    costs = {"Plain PDF, write": write(), "Fillable PDF, write": write("--fillable")}
    costs["Fillable PDF, read"] = read()
    Pdf(pdf).click_and_type({"1.name" if len(characters) > 1 else "name": "Żaneta"})
    return costs | {"Fillable PDF that PDFium filled in and saved, read": read()}


def least_costs(checkouts, folder, characters):
    """For each task, each checkout's cost. They take turns, and the least disturbed run counts."""
    turns = [
        [costs_of_each_task(each, folder, characters) for each in checkouts] for _ in range(RUNS)
    ]
    by_checkout = list(zip(*turns, strict=True))
    return {task: [min(run[task] for run in runs) for runs in by_checkout] for task in turns[0][0]}


def compared(figures, form):
    ours, *other = figures
    text = form.format(ours)
    return f"{ours / other[0]:.2f}× ({text} against {form.format(other[0])})" if other else text


def rows_of(task, costs):
    for count, each in costs.items():
        time = compared([cost.seconds for cost in each], "{:.2f} s")
        memory = compared([cost.mebibytes for cost in each], "{:.0f} MiB")
        yield f"{task}: {count} in all", f"{time}; {memory}", ""
    further = max(COUNTS) - min(COUNTS)
    pairs = list(zip(costs[min(COUNTS)], costs[max(COUNTS)], strict=True))
    time = compared([(b.seconds - a.seconds) / further * 1000 for a, b in pairs], "{:.1f} ms")
    memory = compared([(b.mebibytes - a.mebibytes) / further for a, b in pairs], "{:.2f} MiB")
    bar = "0.50×; 0.33×" if OTHER_CHECKOUT and task.startswith("Fillable") else ""
    yield f"{task}: each further character", f"{time}; {memory}", bar


def measure() -> list[tuple[str, str, str]]:
    checkouts = [CHECKOUT, *([Path(OTHER_CHECKOUT)] if OTHER_CHECKOUT else [])]
    for checkout in checkouts:
        compileall.compile_dir(checkout / "sheetapp", quiet=1)
    with TemporaryDirectory() as name:
        folder = Path(name)
        characters = characters_in(folder)
        costs = {count: least_costs(checkouts, folder, characters[:count]) for count in COUNTS}
    return [
        row
        for task in costs[min(COUNTS)]
        for row in rows_of(task, {count: costs[count][task] for count in COUNTS})
    ]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep="\t")
