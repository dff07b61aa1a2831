"""Exporting: the time for a page, and how time and memory grow with the number of characters."""

import os
import tracemalloc
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtWidgets import QApplication

from sheetapp.games import catalog
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import export_pdf
from sheetapp.storage.pdf.reading import read_pdf

CATALOG = catalog()
FEW, MANY = 10, 100
LINEAR = f"about {MANY // FEW}× at most"


def export(count: int, path: Path, options: PaperOptions, games: list[str] = CATALOG.ids) -> float:
    """The seconds that `count` random characters take."""
    chosen = [CATALOG[games[seed % len(games)]] for seed in range(count)]
    sheets = [game.sheet(game.random_values(Random(seed))) for seed, game in enumerate(chosen)]
    start = perf_counter()
    export_pdf(sheets, path, options, CATALOG)
    return perf_counter() - start


def peak_memory(count: int, path: Path, options: PaperOptions) -> int:
    """Python's own, with the finished file: tracemalloc does not see Qt's."""
    tracemalloc.start()
    export(count, path, options)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def measure_kind(kind: str, options: PaperOptions, path: Path) -> list[tuple[str, str, str]]:
    page = max(min(export(1, path, options, [game]) for _ in range(3)) for game in CATALOG.ids)
    few = mean(export(FEW, path, options) for _ in range(3))
    many = export(MANY, path, options)
    start = perf_counter()
    read_pdf(path, CATALOG)
    reading = perf_counter() - start
    little, much = peak_memory(FEW, path, options), peak_memory(MANY, path, options)
    bar = 150 if options.fillable else 100
    growth = f"{MANY} characters against {FEW}"
    return [
        (f"{kind}: one page of the slowest game", f"{page * 1000:.0f} ms", f"under {bar} ms"),
        (f"{kind}: time for {growth}", f"{many / few:.1f}× ({many:.1f} s)", LINEAR),
        (
            f"{kind}: Python memory for {growth}",
            f"{much / little:.1f}× ({much / 1e6:.0f} MB)",
            LINEAR,
        ),
        (f"{kind}: reading {MANY} characters back", f"{reading:.2f} s", ""),
    ]


def measure() -> list[tuple[str, str, str]]:
    if QApplication.instance() is None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QApplication([])
    with TemporaryDirectory() as folder:
        path = Path(folder, "sheets.pdf")
        return [
            *measure_kind("PDF", PaperOptions(), path),
            *measure_kind("Fillable PDF", PaperOptions(fillable=True), path),
        ]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep="\t")
