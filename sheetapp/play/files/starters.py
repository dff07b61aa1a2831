"""The small games that a homebrew game can start from, one for each way to read dice."""

from pathlib import Path

from msgspec import Struct

from sheetapp.assets import asset
from sheetapp.i18n import Text, tr


class Starter(Struct, frozen=True):
    label: Text
    dice: str
    rule: Text


STARTERS = {
    "bands": Starter(
        tr("2d6 with bands"),
        "2d6+1",
        tr("Add a stat: 10 succeeds, 7 to 9 has a price, less misses."),
    ),
    "d20": Starter(
        tr("d20 plus a bonus"), "d20+2", tr("Add a stat to one die, and reach a target number.")
    ),
    "under": Starter(tr("Roll under"), "d20", tr("Succeed by throwing no more than a stat.")),
    "pool": Starter(
        tr("Best of a pool"), "3d6", tr("Throw a die for each point, and read only the highest.")
    ),
    "successes": Starter(
        tr("Counting successes"),
        "5d6",
        tr("Throw a handful, and count those that are high enough."),
    ),
    "steps": Starter(
        tr("Stepping dice"), "d8", tr("Each stat is a die, which shrinks as you tire.")
    ),
    "fate": Starter(
        tr("Fate dice"), "4dF", tr("Add four dice of plus, minus and blank to a skill.")
    ),
}


def starter_path(key: str, is_lean: bool = False) -> Path:
    """A lean starter has only a few stats and their roll. The other is a full example."""
    return asset("resources", "starters", *(["lean"] if is_lean else []), f"{key}.toml")
