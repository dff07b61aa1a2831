"""What a GM has prepared: saved foes and encounters."""

import re
from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

from sheetapp.i18n import Text, tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.names import with_number
from sheetapp.model.values.rows import Row

MOST_PREPARED = 1_000
MOST_OF_A_KIND = 50


class Prepared(NamedTuple):
    """The entries as stored, unparsed, so that a faulty one is reported and never dropped."""

    foes: tuple[Row, ...] = ()
    encounters: tuple[Row, ...] = ()


class SavedFoe(Struct, frozen=True):
    id: int
    name: Text
    sheet: Sheet | None
    problem: Text = ""
    """Why `sheet` is None."""
    is_example: bool = False


class Encounter(Struct, frozen=True):
    id: int
    name: str
    notes: str
    foes: tuple[tuple[SavedFoe, int], ...]
    """(foe, count) pairs."""
    problems: tuple[Text, ...]

    @property
    def title(self) -> Text:
        return " ".join(self.name.split()) or tr("Unnamed encounter")


def numbered(name: str, count: int, taken: Collection[str]) -> list[str]:
    """Returns `count` unused names such as "Goblin 1". A single one is numbered only if needed."""
    if count == 1 and name not in taken and f"{name} 1" not in taken:
        return [name]
    names = (with_number(name, n) for n in range(1, count + len(taken) + 1))
    return [each for each in names if each not in taken][:count]


def unnumbered(name: str) -> str:
    return re.sub(r"(?<=\S) \d+$", "", name)


def without_count(name: str) -> tuple[str, int | None]:
    """The "Goblin" and the 4 of "Goblin ×4" or "4x Goblin"."""
    if found := re.fullmatch(r"(.*\S)(?:\s*[×*]|\s+x)\s*(\d{1,4})\s*", name):
        return found[1], int(found[2])
    found = re.fullmatch(r"\s*(\d{1,4})\s*(?:[×*]|x\s)\s*(\S.*)", name)
    return (found[2], int(found[1])) if found else (name, None)
