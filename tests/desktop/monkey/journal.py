"""Each step, and each kind of thing that was reached. It is a file, to outlive a crash."""

import textwrap
from collections import Counter
from pathlib import Path

GESTURES = ("click", "double click", "right click", "drag", "wheel", "hover", "key", "text")
# These count when their effect is seen, not when they are tried.
EFFECTS = (
    "menu", "popover", "dialog", "file dialog", "print dialog", "float", "re-dock", "resize",
    "zoom", "theme", "language", "export", "export of five", "PDF opened", "game switched",
    "party", "fight", "real dice", "undo", "relaunch", "effect or row edited", "journal entry",
    "drawer", "encounter", "page turned", "box marked", "offer taken", "editor", "game edited",
)  # fmt: skip
_NAME = "journal.txt"


class Journal:
    def __init__(self, home: Path) -> None:
        self.tally = tally(home)
        self._path = home / _NAME

    def note(self, kind: str, detail: str = "") -> None:
        _count(self.tally, kind)
        with self._path.open("a", encoding="utf-8") as file:
            file.write(f"{self.tally['step']}\t{kind}\t{detail}\n")


def lines(home: Path) -> list[str]:
    path = home / _NAME
    return path.read_text("utf-8").splitlines() if path.exists() else []


def tally(home: Path) -> Counter[str]:
    counts = Counter[str]()
    for line in lines(home):
        _count(counts, line.split("\t")[1])
    return counts


def missing(counts: Counter[str]) -> list[str]:
    return [kind for kind in (*GESTURES, *EFFECTS) if not counts[kind]]


def summary(counts: Counter[str]) -> str:
    return textwrap.fill(", ".join(f"{kind}={counts[kind]}" for kind in (*GESTURES, *EFFECTS)), 100)


def _count(counts: Counter[str], kind: str) -> None:
    counts[kind] += 1
    counts["step"] += kind in GESTURES
