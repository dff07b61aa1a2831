"""Two edits of one text, made at the same time."""

import re
from collections.abc import Iterable

from msgspec import Struct

_MOST_SECONDS = 0.02


def merged(base: str, ours: str, theirs: str) -> str:
    """What either added is there, and what either removed is not."""
    if theirs in (base, ours):
        return ours
    (added, removed), (also_added, also_removed) = _edits(base, theirs), _edits(base, ours)
    kept = [*base, ""]
    for span in (*removed, *also_removed):
        kept[span] = [""] * (span.stop - span.start)
    for place in added.keys() | also_added.keys():
        both = dict.fromkeys([added.get(place, ""), also_added.get(place, "")])
        kept[place] = "".join(both) + kept[place]
    return "".join(kept)


class _Replacement(Struct, frozen=True):
    start: int
    end: int
    text: str


def merged_if_apart(base: str, ours: str, theirs: str) -> str | None:
    """None where both have changed the same word, or have written at the same place.

    Whole lines that both have added at one place are no conflict: theirs come first.
    """
    own = dict.fromkeys(_replacements(base, ours))
    theirs_first = dict.fromkeys(_replacements(base, theirs)) | own
    parts: list[str] = []
    last = None
    for each in sorted(theirs_first, key=lambda each: (each.start, each.end)):
        done = last.end if last else 0
        if last and (last in own) != (each in own) and not _are_apart(base, last, each):
            return None
        if each.start < done:
            return None
        parts += [base[done : each.start], each.text]
        last = each
    return "".join([*parts, base[last.end if last else 0 :]])


def moved_places(places: Iterable[int], old: str, new: str) -> list[int]:
    """Maps offsets in `old` to `new`. Text inserted exactly at an offset goes after it."""
    changes = _replacements(old, new)
    return [
        place + sum(len(c.text) - (min(c.end, place) - c.start) for c in changes if c.start < place)
        for place in places
    ]


def _are_apart(base: str, first: _Replacement, second: _Replacement) -> bool:
    if between := base[first.end : second.start]:
        return bool(re.search(r"[\s。、，]", first.text[-1:] + between + second.text[:1]))
    only_adds = first.start == first.end == second.start == second.end
    if only_adds and (first.text in second.text or second.text in first.text):
        return False
    return first.end <= second.start and (first.text.endswith("\n") or second.text.startswith("\n"))


def _replacements(old: str, new: str) -> list[_Replacement]:
    added, removed = _edits(old, new)
    replaced = [_Replacement(each.start, each.stop, added.pop(each.stop, "")) for each in removed]
    return replaced + [_Replacement(place, place, text) for place, text in added.items()]


def _edits(old: str, new: str) -> tuple[dict[int, str], list[slice]]:
    """What is added at each place of the old text, and the spans that are removed from it."""
    from diff_match_patch import diff_match_patch

    differ = diff_match_patch()
    # After that it settles for a coarser answer, so a long text cannot hold up the table.
    differ.Diff_Timeout = _MOST_SECONDS
    differences = differ.diff_main(old, new, False)
    # Or two new words would be woven together by the letters that they share with the old one.
    differ.diff_cleanupSemantic(differences)
    added: dict[int, str] = {}
    removed, place = [], 0
    for kind, text in differences:
        if kind == differ.DIFF_INSERT:
            added[place] = added.get(place, "") + text
            continue
        if kind == differ.DIFF_DELETE:
            removed.append(slice(place, place + len(text)))
        place += len(text)
    return added, removed
