"""Telling which rows of two states of a list are the same row. Files give rows no ids."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from itertools import takewhile

from sheetapp.model.values.fields import Values

# Comparing every pair takes quadratic time. Past this, rows are matched by their names alone.
_MOST_COMPARISONS = 2_500


def matched(
    rows: Sequence[Values], known: Sequence[Values], guess_renames: bool = False
) -> dict[int, int]:
    """Maps the index of each row to that of the known row that it is, if it is one of them.

    With `guess_renames`, a row with only a new name in it is the one that stood in its place.
    """
    # Most rows have neither changed nor moved, and comparing them is much quicker than hashing.
    same = takewhile(lambda index: rows[index] == known[index], range(min(len(rows), len(known))))
    pairs = {index: index for index in same}
    _match_by(_content, rows, known, pairs)
    _match_similar(rows, known, pairs, guess_renames)
    _match_by(_name, rows, known, pairs)
    return pairs


def _content(row: Values) -> Hashable:
    return repr(sorted(row.items()))


def _name(row: Values) -> str:
    return str(row.get("name") or row.get("title") or "")


def _match_by(
    key: Callable[[Values], Hashable],
    rows: Sequence[Values],
    known: Sequence[Values],
    pairs: dict[int, int],
) -> None:
    """Pairs the rows that are left and have the same key, in order. An empty key matches none."""
    new, old = _unmatched(rows, known, pairs)
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for index in old:
        waiting[key(known[index])].append(index)
    for index in new:
        if (own := key(rows[index])) and waiting[own]:
            pairs[index] = waiting[own].popleft()


def _match_similar(
    rows: Sequence[Values], known: Sequence[Values], pairs: dict[int, int], guess_renames: bool
) -> None:
    """Namesakes first, then the rows that differ least, such as one that was only renamed."""
    new, old = _unmatched(rows, known, pairs)
    if len(new) * len(old) > _MOST_COMPARISONS:
        return
    candidates = []
    for i in new:
        for j in old:
            row, was = rows[i], known[j]
            keys = {key for each in (row, was) for key, value in each.items() if value != ""}
            differing = sum(_difference(row.get(key, ""), was.get(key, "")) for key in keys)
            is_namesake = _name(row) == _name(was) != ""
            may_be_same = _name(row) == _name(was) or (guess_renames and i == j)
            if is_namesake or differing <= max(len(keys) / 2, 1 if may_be_same else 0):
                candidates.append((not is_namesake, differing, abs(i - j), i, j))
    taken: set[int] = set()
    for *_, i, j in sorted(candidates):
        if i not in pairs and j not in taken:
            pairs[i] = j
            taken.add(j)


def _difference(one: object, other: object) -> float:
    """A text that was only added to counts as half a difference."""
    if one == other:
        return 0
    is_extended = isinstance(one, str) and isinstance(other, str) and (one in other or other in one)
    return 0.5 if is_extended else 1


def _unmatched(
    rows: Sequence[Values], known: Sequence[Values], pairs: dict[int, int]
) -> tuple[list[int], list[int]]:
    taken = set(pairs.values())
    return (
        [index for index in range(len(rows)) if index not in pairs],
        [index for index in range(len(known)) if index not in taken],
    )
