"""Reads a table from a CSV file's text, or from what was copied from a spreadsheet or a PDF."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from math import isinf
from typing import NamedTuple

from sheetapp.dice.bands import read_bands
from sheetapp.dice.notation import NotationError, parse
from sheetapp.i18n import Problem, tr
from sheetapp.model.counting import Count, counted, stages, uncounted
from sheetapp.model.tables.cells import (
    SheetRow,
    are_columns,
    cell_value,
    lines_of,
    one_line,
    spaced_lines_of,
    splittings,
)
from sheetapp.model.tables.checks import in_row, no_range
from sheetapp.model.tables.table import MAX_LINES, MAX_TABLE_COLUMNS, Key, Line, Table, key_of
from sheetapp.model.tables.untangling import untangled
from sheetapp.model.values.fields import MAX_LINE_LENGTH
from sheetapp.structs import replace

_DICE = re.compile(r"(?i)(?<![^\W_])([0-9]*) ?[dw] ?([0-9]+|%)( ?[-+] ?[0-9]+\b)?(?![^\W_])")
_MONTH = (
    "jan|janv|ene|feb|fev|févr?|mar|mars|mär|mrz|apr|abr|avr|ma[iy]|jun|juin|jul|juil|aug|ago|août"
    "|sept?|set|o[cku]t|nov|de[cz]|déc|dic|january|february|march|april|june|july|august"
    "|september|october|november|december"
)
# The last form is the number by which Excel counts days, which a cell shows once it is unformatted.
_DATE = re.compile(
    rf"(?i)([0-9]{{1,2}}[-./ ]+({_MONTH})\.?|({_MONTH})[-./ ]+[0-9]{{1,4}})([-./, ]+[0-9]{{2,4}})?"
    r"|([0-9]{1,2}[-./][0-9]{1,2}[-./][0-9]{2,4}|[0-9]{4}[-./][0-9]{1,2}[-./][0-9]{1,2})([ T].*)?"
    r"|[0-9]{2}\.[0-9]{2}\.|[34][0-9]{4}"
)
_NUMBERED = re.compile(
    r"([≤≥]? ?[-−]?[0-9]+(?: ?[-–—−/] ?[0-9]+(?!\w)|[-–+]| or (?:less|more))?)[.):]?(?: (.*))?"
)


class Imported(NamedTuple):
    table: Table
    """Each of its results is a text."""
    numbers: tuple[int, ...]
    """The number of the row that each line came from."""


def read_table(text: str, name: str) -> Table:
    """A table for a game file, where a result that is a whole number counts as that number."""
    table = imported_table(text, name).table
    lines = (
        replace(line, cells=tuple(cell_value(str(c)) for c in line.cells)) for line in table.lines
    )
    return replace(table, lines=tuple(lines))


def imported_table(text: str, name: str, count: Count = uncounted) -> Imported:
    """Raises a Problem that names the row. Gaps and overlaps are left to `checks`."""
    splitting, shaping = stages(count, 2)
    ways = [*splittings(text, splitting)]
    # A file that is far too long is refused before the slow search for its shape.
    for rows in (each for each in ways if len(each) > 2 * MAX_LINES):
        _refuse_too_many(filter(_is_ranged, rows))
    lines = lines_of(text)
    ways = [_ranges_first(_with_corner(each)) for each in counted(ways, shaping)]
    rows = max(ways, key=lambda each: sum(map(_is_ranged, each)))
    ranged, numbered = sum(map(_is_ranged, rows)), _numbered_lines(lines)
    has_range_column = ranged and 2 * ranged >= len(numbered)
    if not has_range_column and (apart := _results_apart(text, ways)):
        lines, numbered = apart, _numbered_lines(apart)
    if has_range_column:
        heading, body = _ranged_rows(rows)
    elif numbered:
        above = [line.cells[0] for line in lines if line.number < numbered[0].number]
        heading, body = [" ".join(reversed(above))], numbered
    elif by_word := [row for row in next(filter(are_columns, ways), ()) if row.filled[1:]]:
        head, *body = by_word
        heading = [*head.cells]
        body = [*map(_checked, body)] if _DICE.fullmatch(heading[0]) else body
    elif any(len(rows) == 1 and _DICE.fullmatch(rows[0].filled[0]) for rows in ways):
        heading, body = [], []
    elif len(lines) == 1 and not _NUMBERED.fullmatch(lines[0].cells[0]):
        words = filter(str.strip, re.split("[,;]", lines[0].cells[0]))
        heading, body = _plain_list([SheetRow(lines[0].number, [e.strip()]) for e in words])
    else:
        # A spreadsheet may have saved empty columns beside the only one that is filled.
        heading, body = _plain_list(next(filter(are_columns, ways), ways[0]))
    return _table(name, heading, body)


def _results_apart(text: str, ways: list[list[SheetRow]]) -> list[SheetRow] | None:
    lines = spaced_lines_of(text)
    if not lines or (
        any(map(are_columns, ways))
        and not any(_NUMBERED.fullmatch(one_line(e.cells[0])) for e in lines)
    ):
        return None
    title = lines[0].cells[0]
    dice = re.fullmatch(
        r"d([0-9]+)", "" if _NUMBERED.fullmatch(one_line(title)) else _roll_in(title)
    )
    return untangled(lines, int(dice[1]) if dice else None)


def _with_corner(rows: list[SheetRow]) -> list[SheetRow]:
    """Drops empty columns on the left, and fills a header's empty corner so that it counts."""
    wide = [row for row in rows if row.filled[1:]]
    left = min((row.cells.index(row.filled[0]) for row in wide), default=0)
    return [
        SheetRow(row.number, [row.cells[left] or "…", *row.cells[left + 1 :]])
        if wide and row is wide[0]
        else SheetRow(row.number, row.cells[min(left, row.cells.index(row.filled[0])) :])
        for row in rows
    ]


def _ranges_first(rows: list[SheetRow]) -> list[SheetRow]:
    """Moves the column of ranges to the front, if the header names the dice further right."""
    head = next((row for row in rows if row.filled[1:]), None)
    if head is None or _is_ranged(head) or _roll_in(head.filled[0]):
        return rows
    at = next((n for n, cell in enumerate(head.cells) if _DICE.fullmatch(cell)), None)
    if at is None or not any(read_bands(_range_in("".join(r.cells[at : at + 1]))) for r in rows):
        return rows
    return [
        SheetRow(number, ["".join(cells[at : at + 1]), *cells[:at], *cells[at + 1 :]])
        for number, cells in rows
    ]


def _range_in(cell: str) -> str:
    """Without the ".0" that some programs write after a whole number, or the dot of "1."."""
    return re.sub(r"(?<=[0-9])(\.0*|,0)$", "", one_line(cell))


def _is_ranged(row: SheetRow) -> bool:
    first, *others = row.filled
    return bool(others and (read_bands(_range_in(first)) or _DATE.fullmatch(first)))


def _ranged_rows(rows: list[SheetRow]) -> tuple[list[str], list[SheetRow]]:
    """The header's cells and the rows under it, without the titles above and the notes below."""
    first = next(place for place, row in enumerate(rows) if _is_ranged(row))
    left = rows[first].cells.index(rows[first].filled[0])
    above = [place for place in range(first) if rows[place].filled[1:]]
    named = [place for place in above if _roll_in(rows[place].filled[0])]
    head = max(named or above, default=first - 1)
    heading = [*rows[head].cells[left:]] if head >= 0 else []
    body = [SheetRow(row.number, row.cells[left:] or [""]) for row in rows[head + 1 :]]
    while not (body[-1].filled[1:] or read_bands(body[-1].cells[0])):
        body.pop()
    # A header comes again after a page break, and beside itself where a long table is folded.
    body = [row for row in body if row.filled != [cell for cell in heading if cell]]
    starts = [place for place, cell in enumerate(heading) if cell and cell == heading[0]] or [0]
    starts = starts if any(heading[2:]) else _column_starts(body)
    spans = [slice(*ends) for ends in pairwise([*starts, None])]
    parts = (SheetRow(row.number, row.cells[span]) for span in spans for row in body)
    return heading[spans[0]], [_checked(row) for row in parts if row.filled]


def _column_starts(body: list[SheetRow]) -> list[int]:
    """Where no header says that a table is folded, a column of ranges that count on does."""
    for step in range(2, max(len(row.cells) for row in body)):
        starts = range(0, max(len(row.cells) for row in body), step)
        parts = [e for row in body for at in starts if any(e := row.cells[at : at + step])]
        keys = [read_bands(_range_in(part[0])) for part in parts]
        has_words = all(part[1:] and part[1] and not read_bands(part[1]) for part in parts)
        bands = sorted((key.each[0].low, key.each[0].high) for key in keys if key)
        counts_on = all(low - high in (1, 5) for (_, high), (low, _) in pairwise(bands))
        if has_words and all(keys) and counts_on and len(parts) > len(body) + 1:
            return [*starts]
    return [0]


def _checked(row: SheetRow) -> SheetRow:
    written, *results = row.cells
    if _DATE.fullmatch(written):
        cause = tr(
            "“{text}” is a date, which a spreadsheet makes of a range such as 1-2. "
            "Format the column as text, and type the range again.",
            text=written,
        )
        raise in_row(row.number, cause)
    if not read_bands(_range_in(written)):
        missing = tr("Its number or range is missing.")
        raise in_row(row.number, no_range(written) if written else missing)
    return SheetRow(row.number, [_range_in(written), *results])


def _numbered_lines(lines: list[SheetRow]) -> list[SheetRow]:
    """Rows from lines such as "1–2 Rats", with wrapped lines joined. Empty for other text."""
    found = [_NUMBERED.fullmatch(line.cells[0]) for line in lines]
    bands = [each and read_bands(each[1]) for each in found]
    last_start = {each.each[0].low: place for place, each in enumerate(bands) if each}
    rows: list[SheetRow] = []
    expected, in_order = 0.0, 0
    for place, (line, match, own) in enumerate(zip(lines, found, bands, strict=True)):
        follows = bool(rows and own and own.each[0].low == expected)
        # A wrapped line may start with a number too. The row that was due is then still to come.
        if match and own and (follows or not rows or last_start.get(expected, -1) < place):
            rows.append(SheetRow(line.number, [match[1], match[2] or ""]))
            expected, in_order = own.each[0].high + 1, in_order + follows
            # On d66, 21 follows 16.
            expected += 4 if expected % 10 == 7 and expected not in last_start else 0
        elif rows:
            written, start = rows[-1].cells
            is_broken = re.search(r"\w-$", start) and line.cells[0][0].islower()
            text = start[:-1] + line.cells[0] if is_broken else f"{start} {line.cells[0]}"
            rows[-1] = SheetRow(rows[-1].number, [written, text.strip()])
    has_dice = bool(rows and lines[0].number < rows[0].number and _roll_in(lines[0].cells[0]))
    return rows if (in_order or has_dice) and any(row.cells[1] for row in rows) else []


def _plain_list(rows: list[SheetRow]) -> tuple[list[str], list[SheetRow]]:
    has_heading = bool(rows and _DICE.fullmatch(rows[0].filled[0]))
    results = enumerate(rows[has_heading:], 1)
    body = [SheetRow(row.number, [str(n), " ".join(row.filled)]) for n, row in results]
    return rows[0].filled[:1] if has_heading else [], body


def _roll_in(heading: str) -> str:
    """The dice that a heading names, as in "1D20", "W6" or "Roll (2d6)"."""
    if not (found := _DICE.search(heading)):
        return ""
    count, sides, bonus = found.groups("")
    count, sides = "" if count == "1" else count, "100" if sides in ("%", "00") else sides
    return f"{count}d{sides}{bonus.replace(' ', '')}"


def _refuse_too_many(rows: Iterable[SheetRow]) -> None:
    for row in islice(rows, MAX_LINES, None):
        raise in_row(row.number, tr("A table can have at most {limit} rows.", limit=MAX_LINES))


def _table(name: str, heading: Sequence[str], body: Sequence[SheetRow]) -> Imported:
    if not body:
        raise Problem(tr("There is no table in this text. Give each result a row of its own."))
    _refuse_too_many(body)
    used = sorted({at for row in body for at, cell in enumerate(row.cells) if at and cell}) or [1]
    if len(used) > MAX_TABLE_COLUMNS:
        raise Problem(tr("A table can have at most {limit} columns.", limit=MAX_TABLE_COLUMNS))

    def cells(row: Sequence[str]) -> tuple[str, ...]:
        return tuple(one_line("".join(row[at : at + 1])) for at in used)

    for row in (row for row in body if sum(map(len, row.cells)) > MAX_LINE_LENGTH):
        cause = tr("This is too long. Shorten it to {limit} characters.", limit=MAX_LINE_LENGTH)
        raise in_row(row.number, cause)
    roll = _roll_in("".join(heading[:1]))
    keys = map(_key, _with_zero_as_ten([row.cells[0] for row in body], roll))
    lines = tuple(Line(key, cells(row.cells)) for key, row in zip(keys, body, strict=True))
    columns = tuple(map(_key, _with_zero_as_ten(cells(heading), ""))) if used[1:] else ()
    try:
        parse(roll or "d6")
    except NotationError as error:
        raise in_row(body[0].number - 1, error.text) from None
    return Imported(Table(name, name, lines, roll, columns), tuple(row.number for row in body))


def _with_zero_as_ten(ranges: Sequence[str], roll: str) -> Sequence[str]:
    """A d10 shows 0 for 10. With no dice named, a 0 means 10 only at the end, where 10 is due."""
    numbers = [digits for each in ranges for digits in re.findall("[0-9]+", each)]
    if numbers.count("0") != 1 or any(len(each.lstrip("0")) > 1 for each in numbers):
        return ranges
    is_open = any(isinf(end) for b in map(read_bands, ranges) if b for e in b.each for end in e)
    if is_open or not (roll == "d10" or (not roll and _ends_on_ten(ranges, numbers))):
        return ranges
    split = (re.sub(r"^0 ?[-–—] ?(?=[1-9]$)", "10, 1-", each) for each in ranges)
    return [re.sub(r"\b0\b", "10", each) if read_bands(each) else each for each in split]


def _ends_on_ten(ranges: Sequence[str], numbers: Sequence[str]) -> bool:
    """Whether they start at 1, and end in "9" and "0", or in a range such as "8-0"."""
    is_due = numbers[-2:] == ["9", "0"] or re.fullmatch(r"[2-9] ?[-–—] ?0", ranges[-1])
    return ranges[0].startswith("1") and bool(is_due)


def _key(written: str) -> Key:
    """A range gets one spelling, so that "01–02" and "1-2" make the same table."""
    key = key_of(one_line(written))
    return Key(key.bands.plain, key.bands) if key.bands else key
