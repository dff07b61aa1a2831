"""Two edits of one text, made at the same time."""

from diff_match_patch import diff_match_patch

_MOST_SECONDS = 0.02


def merged(base: str, ours: str, theirs: str) -> str:
    """What either added is there, and what either removed is not."""
    if theirs in (base, ours):
        return ours
    (added, removed), (also_added, also_removed) = _edits(base, theirs), _edits(base, ours)
    parts, start = [], 0
    kept = [*base]
    for span in (*removed, *also_removed):
        kept[span] = [""] * (span.stop - span.start)
    for place in sorted(added.keys() | also_added.keys()):
        both = dict.fromkeys([added.get(place, ""), also_added.get(place, "")])
        parts += [*kept[start:place], *both]
        start = place
    return "".join([*parts, *kept[start:]])


def _edits(old: str, new: str) -> tuple[dict[int, str], list[slice]]:
    """What is added at each place of the old text, and the spans that are removed from it."""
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
