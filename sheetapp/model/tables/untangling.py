"""Gives each result a line of its own, where a page prints several on one line.

They may run on, as in "1. Fez 2. Cap", or stand in columns, as in "1 Fez   4 Cap".
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sheetapp.i18n import Problem, tr
from sheetapp.model.tables.cells import SheetRow, one_line
from sheetapp.model.tables.checks import in_row

_MARK = re.compile(
    r"(?<!\S)(?P<low>[0-9]{1,3})(?: ?[-–—] ?(?P<high>[0-9]{1,3})|\+)?(?P<sign>[.):]?)\s+(?=\S)"
)
_GAP = re.compile(r"\s{2,}|\t")
# These are the first numbers of one die, of 2d6, of 3d6 and of d66.
_FIRST_NUMBERS = (1, 2, 3, 11)
_MOST_MARKS = 5_000
_UNIT = re.compile(r"[A-Z]{2,3}\b")
_FEWEST_ROWS_AS_EVIDENCE = 3


class _Mark(NamedTuple):
    """A number or a range that may begin a result."""

    row: int
    start: int
    end: int
    low: int
    high: int
    sign: str
    is_leading: bool
    is_after_gap: bool
    is_capitalised: bool


def untangled(lines: Sequence[SheetRow], highest: int | None) -> list[SheetRow] | None:
    """None if no line holds several results. Raises a Problem if they cannot be told apart.

    Each line is one cell, with its spaces. `highest` is the most that the table's dice can show.
    """
    texts = [line.cells[0] for line in lines]
    marks = [mark for row, text in enumerate(texts) for mark in _marks_in(row, text)]
    if all(each.is_leading for each in marks) or len(marks) > _MOST_MARKS:
        return None
    if not any(10 in (each.low, each.high) for each in marks):
        # A d10 shows 0 for 10.
        marks[1:] = [e._replace(low=e.low or 10, high=e.high or 10) for e in marks[1:]]
    first = next((e for e in marks if e.is_leading or e.low in _FIRST_NUMBERS), None)
    if first is None or not (first.is_leading or first.sign or len({e.row for e in marks}) == 1):
        return None
    alike = [e for e in marks if e.is_leading or (e.sign == first.sign and e >= first)]
    spaced = [each for each in alike if each.is_leading or each.is_after_gap]
    chain = _chain(first, spaced, highest)
    if not (has_gaps := any(not each.is_leading for each in chain[1:])):
        chain = _chain(first, alike, highest)
        if not first.sign:
            chain = _without_chance_numbers(chain, alike, lines, has_dice=highest is not None)
    elif highest is None and not first.sign and _ends_in_amounts(chain, texts):
        return None
    if all(each.is_leading for each in chain[1:]):
        return None
    is_in_columns = chain != sorted(chain)
    for each in spaced if has_gaps else alike:
        is_left_over = has_gaps or (each.is_leading and each.low > chain[-1].high)
        if is_left_over and each not in chain:
            raise _tangled(lines[each.row])
    pieces = _by_column(chain, lines, has_gaps) if is_in_columns else _run_on(chain, texts)
    title = SheetRow(lines[first.row].number - 1, [one_line(texts[first.row][: first.start])])
    above = [SheetRow(line.number, [one_line(line.cells[0])]) for line in lines[: first.row]]
    results = (
        SheetRow(lines[mark.row].number, [one_line(piece).rstrip(" ,;·•|")])
        for mark in chain
        for piece in pieces[mark]
    )
    return [row for row in (*above, title, *results) if row.filled]


def _marks_in(row: int, text: str) -> Iterator[_Mark]:
    previous_end = -1
    for found in _MARK.finditer(text):
        start, end = found.span()
        low, high = (
            int(e) if e != "00" else 100 for e in (found["low"], found["high"] or found["low"])
        )
        is_leading, is_after_gap = not text[:start].strip(), text.endswith(("  ", "\t"), 0, start)
        # A number straight after a result's own is an amount, as in "3  4 rats".
        if start != previous_end:
            previous_end, sign = end, found["sign"]
            yield _Mark(
                row, start, end, low, high, sign, is_leading, is_after_gap, text[end].isupper()
            )


def _chain(first: _Mark, marks: Sequence[_Mark], highest: int | None) -> list[_Mark]:
    """The marks that count on from the first. A result may hold the number that is due too."""
    by_number = defaultdict[int, list[_Mark]](list)
    for each in marks:
        by_number[each.low].append(each)
    is_d66 = first.low == 11 and not any(e.is_leading for e in by_number[17])
    chain = [first]
    while highest is None or chain[-1].high < highest:
        last = chain[-1]
        due = max(last.low, last.high) + (5 if is_d66 and last.high % 10 == 6 else 1)
        if not by_number[due]:
            break
        chain.append(min(by_number[due], key=lambda e: (not e.is_leading, e < last, e)))
    return chain


def _without_chance_numbers(
    chain: list[_Mark], marks: Sequence[_Mark], lines: Sequence[SheetRow], has_dice: bool
) -> list[_Mark]:
    """With no dot and no gap, the 4 of "1 Lose 4 coins" may be due by chance.

    The numbers after the last leading one count only if they fill a further column.
    """
    leading = [each for each in chain if each.is_leading]
    if len(leading) < 2:
        return chain if chain[2:] and len({each.row for each in chain}) == 1 else chain[:1]
    end = chain.index(leading[-1]) + 1
    sure, rest = chain[:end], chain[end:]
    if len(sure) > len(leading):
        return chain
    texts = [line.cells[0] for line in lines]
    goes_down = rest[1:] and rest[0].row == chain[0].row and rest[1].row == chain[1].row
    if not goes_down or _ends_in_amounts(chain, texts):
        return sure
    if not (has_dice or _is_surely_a_column(leading, rest, marks, texts)):
        return sure
    if len(rest) < len(leading) - 1:
        raise _tangled(lines[leading[len(rest)].row])
    # One number alone is no column.
    return chain[:-1] if len(rest) % len(leading) == 1 and len(leading) > 2 else chain


def _ends_in_amounts(chain: Sequence[_Mark], texts: Sequence[str]) -> bool:
    """Whether the numbers inside the lines are amounts, as in "1 Axe 3 gp" over "2 Bow 4 gp"."""
    count = sum(each.is_leading for each in chain)
    if count < 2 or not (rest := chain[count:]) or any(each.is_leading for each in rest):
        return False
    words = [texts[each.row][each.end :].strip() for each in rest]
    have_units = not _UNIT.match(texts[chain[0].row], chain[0].end) and all(map(_UNIT.match, words))
    look_alike = 2 * sum(e.is_capitalised == chain[0].is_capitalised for e in rest) > len(rest)
    return have_units or not look_alike or (len(words) > 1 and len(set(words)) == 1)


def _is_surely_a_column(
    leading: Sequence[_Mark], rest: Sequence[_Mark], marks: Sequence[_Mark], texts: Sequence[str]
) -> bool:
    """Where no dice say how long the table is, several rows must count on, with varied words."""
    step = rest[0].low - leading[0].low
    due = {(each.row, each.low + step) for each in leading}
    rows = {each.row for each in marks if (each.row, each.low) in due} | {e.row for e in rest}
    pairs = [*zip(leading, rest, strict=False)]
    lefts = {texts[left.row][left.end : right.start].strip() for left, right in pairs}
    rights = {texts[right.row][right.end :].strip() for _, right in pairs}
    are_varied = 3 * min(len(lefts), len(rights)) > 2 * len(pairs)
    return len(rows) >= _FEWEST_ROWS_AS_EVIDENCE and are_varied


def _run_on(chain: Sequence[_Mark], texts: Sequence[str]) -> dict[_Mark, list[str]]:
    """Each result runs to the next one, over the ends of lines."""
    pieces = {}
    for mark, following in zip(chain, [*chain[1:], None], strict=True):
        own = [*texts[mark.row : following and following.row + 1]]
        own[-1] = own[-1][: following and following.start]
        pieces[mark] = [own[0][mark.start :], *own[1:]]
    return pieces


def _by_column(
    chain: Sequence[_Mark], lines: Sequence[SheetRow], has_gaps: bool
) -> dict[_Mark, list[str]]:
    """A wrapped part belongs to the result above it, which only aligned columns show."""
    pieces: dict[_Mark, list[str]] = {}
    heading = {one_line(line.cells[0]) for line in lines[: chain[0].row]}
    in_row_of = defaultdict[int, list[_Mark]](list)
    for each in sorted(chain):
        in_row_of[each.row].append(each)
    # Numbers that are set flush right start one place apart.
    starts = sorted({each.start for each in chain})
    columns = 1 + sum(right - left > 2 for left, right in pairwise(starts))
    is_aligned = has_gaps and columns == max(map(len, in_row_of.values()))
    for row, line in enumerate(lines[chain[0].row :], chain[0].row):
        text, marks = line.cells[0], in_row_of[row]
        if one_line(text) in heading:
            continue
        cuts, ends = {each.start: each for each in marks}, {each.end for each in marks}
        gaps = {gap.end() for gap in _GAP.finditer(text) if is_aligned} - ends
        for start, end in pairwise(sorted({0, *cuts, *gaps, len(text)})):
            if start in cuts:
                pieces[cuts[start]] = [text[start:end]]
            elif text[start:end].strip():
                if not is_aligned:
                    raise _tangled(line)
                left = [each for each in pieces if each.start <= start + 2] or chain[:1]
                edge = max(each.start for each in left) - 2
                pieces[max(each for each in left if each.start >= edge)].append(text[start:end])
    return pieces


def _tangled(line: SheetRow) -> Problem:
    cause = tr(
        "This table has several results on a line, and they cannot be told apart here. "
        "Check its numbers, or give each result a line of its own."
    )
    return in_row(line.number, cause)
