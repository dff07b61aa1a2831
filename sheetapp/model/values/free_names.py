"""Choosing an unused name when the wanted one is taken."""

from collections.abc import Iterable
from itertools import count

from sheetapp.model.values.fields import MAX_LINE_LENGTH, folded_name


def free_name(name: str, taken: Iterable[str]) -> str:
    """Such as "Goblin (2)". It has brackets because the party table numbers foes "Goblin 2"."""
    folded = set(map(folded_name, taken))
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: MAX_LINE_LENGTH - len(ending)] + ending for ending in endings)
    return next(each for each in names if folded_name(each) not in folded)
