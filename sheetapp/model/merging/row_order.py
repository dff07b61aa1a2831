"""A three-way merge of the order of a list's rows, which keeps the moves of both sides.

A row's key is its index in the base. Keys from `base_size` up belong to added rows.
"""

from difflib import SequenceMatcher
from heapq import merge


def merged_order(base_size: int, ours: list[int], theirs: list[int]) -> list[int]:
    """Every key of both sides. A row that both moved goes where the longer move put it."""
    our_moves, their_moves = _moves(base_size, ours), _moves(base_size, theirs)
    ours_win = {key for key, distance in our_moves.items() if distance > their_moves.get(key, 0)}
    unmoved = (set(ours) & set(theirs)) - our_moves.keys() - their_moves.keys()
    placed_by_them = set(theirs) - ours_win
    their_gaps = _gaps([key for key in theirs if key in placed_by_them], unmoved)
    our_gaps = _gaps([key for key in ours if key in unmoved or key not in placed_by_them], unmoved)
    order: list[int] = []
    for following, gap in their_gaps.items():
        # Rows that meet in one gap keep the base's order, and their added rows come before ours.
        order += merge(gap, our_gaps[following], key=lambda key: min(key, base_size))
        order += [] if following is None else [following]
    return order


def _gaps(keys: list[int], unmoved: set[int]) -> dict[int | None, list[int]]:
    """The other rows before each unmoved row. Those at the end are under None."""
    gaps: dict[int | None, list[int]] = {}
    waiting: list[int] = []
    for key in keys:
        if key in unmoved:
            gaps[key], waiting = waiting, []
        else:
            waiting.append(key)
    return gaps | {None: waiting}


def _moves(base_size: int, keys: list[int]) -> dict[int, int]:
    """For each row that one side has moved, by how many places, and at least by one."""
    now = [key for key in keys if key < base_size]
    if now == (was := sorted(now)):
        return {}
    blocks = SequenceMatcher(None, was, now, autojunk=False).get_matching_blocks()
    stayed = {key for block in blocks for key in was[block.a : block.a + block.size]}
    places = {key: place for place, key in enumerate(was)}
    return {key: abs(n - places[key]) or 1 for n, key in enumerate(now) if key not in stayed}
