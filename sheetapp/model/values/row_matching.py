"""Matching the rows of two versions of a list, since files do not store row ids."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from itertools import takewhile

from sheetapp.model.values.fields import Values

# Comparing every pair takes quadratic time, so similar rows are not sought above this many pairs.
_MOST_COMPARISONS = 2_500


def matched(
    rows: Sequence[Values], known: Sequence[Values], guess_renames: bool = False
) -> dict[int, int]:
    """Maps the index of each row that has a match to the index of its match in `known`.

    With `guess_renames`, a row that holds only a new name matches the row that was at its index.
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
    """Pairs unmatched rows that have the same key, in order. An empty key matches nothing."""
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
    """Pairs rows with the same name first, then those that differ least, as after a rename."""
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
    """0 for equal values, 0.5 if one text contains the other, and otherwise 1."""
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
