"""Tells which items of a changed list or table are the old ones, so that they keep their text."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any


def is_same(old: object, new: object) -> bool:
    """Unlike `==`, this tells 1 from true, and one order of keys from another."""
    return old == new and repr(old) == repr(new)


def unmoved(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """The old index of each new item that has kept its place among the others."""
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return {block.b + n: block.a + n for block in blocks for n in range(block.size)}


def origins(old: Sequence[Any], new: Sequence[Any]) -> list[int | None]:
    """For each new item, the index of the old item that it is or was made from, if any."""
    before, after = [*map(repr, old)], [*map(repr, new)]
    found = unmoved(before, after)
    spare = {n: _traits(old[n]) for n in range(len(old)) if n not in found.values()}
    changed = {n: _traits(new[n]) for n in range(len(new)) if n not in found}
    pairs = [
        (before[was] != after[now], -len(traits & others), abs(was - now), now, was)
        for now, traits in changed.items()
        for was, others in spare.items()
        if was == now or traits & others
    ]
    for *_, now, was in sorted(pairs):
        if now not in found and spare.pop(was, None) is not None:
            found[now] = was
    return [found.get(n) for n in range(len(new))]


def _traits(value: object) -> set[str]:
    if isinstance(value, dict):
        return {*map(repr, value.items())}
    return {*map(repr, value)} if isinstance(value, list) else {repr(value)}
