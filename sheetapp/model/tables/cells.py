"""Splits a CSV file's text, or what was copied from a spreadsheet, into rows of cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheetapp.i18n import Problem, tr
from sheetapp.model.counting import Count, counted, stages, uncounted
from sheetapp.model.values.fields import without_controls

_DELIMITERS = "\t;|,"
# Excel writes ="1-2" and '1-2 for a text that it must not take for a date or a formula.
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-+=0-9][^']*)""")


class SheetRow(NamedTuple):
    number: int
    """Counted from 1 and with the empty rows, as a spreadsheet shows it."""
    cells: Sequence[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def one_line(text: str) -> str:
    return " ".join(text.split())


def lines_of(text: str) -> list[SheetRow]:
    """Each line that is not empty, as one cell."""
    lines = enumerate(map(one_line, _plain(text).split("\n")), 1)
    return [SheetRow(number, [line]) for number, line in lines if line]


def spaced_lines_of(text: str) -> list[SheetRow]:
    """Like `lines_of`, but with the spaces that set columns apart."""
    lines = enumerate(_plain(text).replace("\N{NO-BREAK SPACE}", " ").split("\n"), 1)
    return [SheetRow(number, [line.rstrip()]) for number, line in lines if line.strip()]


def splittings(text: str, count: Count = uncounted) -> Iterator[list[SheetRow]]:
    """The rows that are not empty, for each delimiter. The caller knows which of them fits.

    `csv.Sniffer` is not used, because a title above the header misleads it.
    """
    text = re.sub(r'\A"?sep=."?\n', "", _plain(text))
    unsplit: list[SheetRow] = []
    for delimiter, stage in zip(_DELIMITERS, stages(count, len(_DELIMITERS)), strict=True):
        if delimiter in text:
            yield _rows(text, delimiter, stage)
        else:
            # Every delimiter that the text lacks gives the same rows.
            unsplit = unsplit or _rows(text, delimiter, stage)
            yield [*unsplit]


def _rows(text: str, delimiter: str, count: Count) -> list[SheetRow]:
    try:
        records = _records(text, delimiter, csv.QUOTE_MINIMAL)
    except csv.Error:
        # No spreadsheet wrote these quotation marks, so they belong to the text.
        records = _records(text, delimiter, csv.QUOTE_NONE)
    numbered = enumerate(counted(records, count), 1)
    rows = (SheetRow(number, [*map(_cell, record)]) for number, record in numbered)
    return [row for row in rows if any(row.cells)]


def are_columns(rows: Sequence[SheetRow]) -> bool:
    """Whether the rows are split alike, rather than at a comma that one of them happens to have."""
    widths = [len(row.cells) for row in rows]
    while widths[:1] == [1]:
        del widths[0]
    return len(widths) > max(1, len(rows) / 2) and len(set(widths)) == 1


def _plain(text: str) -> str:
    """Also empties the lines of backticks that a chat puts around a table."""
    text = re.sub(r"(?m)^```\w*$", "", without_controls(text, multiline=True))
    return unicodedata.normalize("NFC", text)


def _records(text: str, delimiter: str, quoting: int) -> list[list[str]]:
    if max(map(len, text.split("\n"))) > csv.field_size_limit():
        raise Problem(
            tr("A row can have at most {limit} characters.", limit=csv.field_size_limit())
        )
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quoting=quoting,  # type: ignore[arg-type]
        skipinitialspace=True,
        strict=True,
    )
    return list(reader)


def _cell(text: str) -> str:
    text = (
        text.replace("\u200b", "").replace("\u00ad", "").replace("\N{NO-BREAK SPACE}", " ").strip()
    )
    kept = _KEPT_AS_TEXT.fullmatch(text)
    return text if kept is None else kept[1] or kept[2] or ""


def cell_value(text: str) -> int | str:
    """A whole number, whichever dash is its minus. Any other text is only trimmed."""
    plain = text.strip().replace("−", "-").replace("–", "-")
    return int(plain) if re.fullmatch(r"[-+]?[0-9]{1,7}", plain) else text.strip()
