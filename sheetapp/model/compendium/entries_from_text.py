"""Entries for a list, from a CSV file's text or from what was pasted."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.compendium.pack import MOST_ENTRIES, MOST_TAGS, Entry
from sheetapp.model.counting import Count, counted, stages, uncounted
from sheetapp.model.game.game import Game
from sheetapp.model.tables.cells import SheetRow, are_columns, one_line, splittings
from sheetapp.model.tables.checks import in_row
from sheetapp.model.tables.table import folded
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import (
    DESCRIPTION,
    BadValue,
    ChoiceField,
    Field,
    ListField,
    TextField,
    ToggleField,
    TrackField,
)

_TAGS = TextField("$tags", tr("Tags"))
_NAME = TextField(NAME, tr("Name"))
_ROWS_ABOVE_THE_HEADER = 20
_TICKS = (
    "x",
    "✓",
    "✔",
    "☑",
    "ja",
    "j",
    "wahr",
    "oui",
    "vrai",
    "sí",
    "si",
    "sim",
    "verdadero",
    "verdadeiro",
)
_CROSSES = ("nein", "falsch", "non", "faux", "não", "falso", "☐")
_TOTALS = ("total", "totals", "sum", "summe", "gesamt")
_BLANKS = ("", "-", "–", "—")


def entries_from_text(
    text: str, game: Game, list_key: str, count: Count = uncounted
) -> tuple[tuple[Entry, ...], tuple[Text, ...]]:
    """Returns the entries, and warnings. Raises a Problem that names the row."""
    field = game.declared.get(list_key)
    if not isinstance(field, ListField | TextField):
        lists = ", ".join(each.key for each in game.fields if isinstance(each, ListField))
        cause = tr("{game} has no list “{key}”", game=game.name, key=list_key[:60])
        raise Problem(joined(". ", [cause, lists and tr("Use one of: {known}", known=lists)]))
    splitting, reading = stages(count, 2)
    headings, columns, rows = _split([*splittings(text, splitting)], field)
    warnings: list[Text] = []
    if headings and rows and folded(rows[-1].filled[0].rstrip(":")) in _TOTALS:
        warnings.append(
            in_row(rows.pop().number, tr("It adds up the others, and is left out.")).text
        )
    if not rows:
        raise Problem(tr("There are no entries in this text. Give each a row of its own."))
    if len(rows) > MOST_ENTRIES:
        cause = tr("There are too many of these. Keep to {limit}.", limit=MOST_ENTRIES)
        raise in_row(rows[MOST_ENTRIES].number, cause)
    entries = [_entry(row, list_key, headings, columns) for row in counted(rows, reading)]
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    warnings += (
        tr(
            "{list} has no column “{heading}”, so that is in the descriptions.",
            list=field.label,
            heading=heading,
        )
        for at, heading in enumerate(headings)
        if heading and at in used and at not in columns
    )
    return tuple(entries), tuple(warnings)


def _columns_by_heading(field: ListField | TextField) -> dict[str, Field]:
    own = (
        [c for c in field.columns if not isinstance(c, TrackField)]
        if isinstance(field, ListField)
        else []
    )
    singular = str(field.label).removesuffix("s")
    known: dict[str, Field] = dict.fromkeys(
        ("item", "title", folded(field.label), folded(singular)), _NAME
    )
    known |= {"desc": DESCRIPTION, "tag": _TAGS}
    for column in (_NAME, DESCRIPTION, _TAGS, *own):
        spellings = column.short or "", column.label, str(column.label), column.key.lstrip("$")
        known |= dict.fromkeys(map(folded, filter(None, spellings)), column)
    return known


def _split(
    ways: list[list[SheetRow]], field: ListField | TextField
) -> tuple[Sequence[str], dict[int, Field], list[SheetRow]]:
    """The header's cells, the column that each names, and the rows under the header."""
    known = _columns_by_heading(field)

    def named(row: SheetRow) -> dict[int, Field]:
        """Of two headings for one column, the first counts. But "Name" goes before "Item"."""
        words = [folded(cell.rstrip(":*")) for cell in row.cells]
        places = sorted(range(len(words)), key=lambda at: (words[at] == NAME, -at))
        by_key = {known[words[at]].key: at for at in places if words[at] in known}
        return {at: known[words[at]] for at in by_key.values()}

    heads = ((rows, at) for rows in ways for at in range(min(len(rows), _ROWS_ABOVE_THE_HEADER)))

    def likelihood(head: tuple[list[SheetRow], int]) -> tuple[int, int, bool]:
        row = head[0][head[1]]
        return len(named(row)), len(row.filled), NAME in map(folded, row.filled)

    rows, at = max(heads, key=likelihood, default=([], 0))
    if not rows or not (columns := named(header := rows[at])):
        if any(map(are_columns, ways)) or any(row.filled[1:] for row in ways[0]):
            wanted = joined(", ", dict.fromkeys(str(each.label) for each in known.values()))
            raise Problem(
                tr("No row names the columns. Put a header first, with: {columns}", columns=wanted)
            )
        return (), {0: _NAME}, [SheetRow(row.number, row.filled) for row in ways[0]]
    if all(column.key != NAME for column in columns.values()):
        unknown = (n for n, cell in enumerate(header.cells) if cell and n not in columns)
        columns[next(unknown, len(header.cells))] = _NAME
    headings = header.filled
    body = [row for row in rows[at + 1 :] if row.filled != headings]
    return header.cells, columns, body


def _entry(
    row: SheetRow, list_key: str, headings: Sequence[str], columns: Mapping[int, Field]
) -> Entry:
    values: dict[str, Any] = {}
    others = []
    for at, cell in enumerate(row.cells):
        if cell in _BLANKS:
            continue
        if at not in columns:
            others.append(": ".join(filter(None, [*headings[at : at + 1], cell])))
            continue
        try:
            values[columns[at].key] = _value(columns[at], cell)
        except BadValue as error:
            raise in_row(row.number, joined(": ", [columns[at].label, error.cause])) from None
    if NAME not in values:
        raise in_row(row.number, tr("Its name is missing."))
    description = "\n".join(filter(None, [values.pop(DESCRIPTION.key, ""), *others]))
    tags = filter(None, map(str.strip, re.split("[,;]", values.pop(_TAGS.key, ""))))
    return Entry(
        list_key=list_key,
        name=values.pop(NAME),
        columns=dict(sorted(values.items())),
        description=description,
        tags=tuple(dict.fromkeys(tags))[:MOST_TAGS],
    )


def _value(column: Field, cell: str) -> Any:
    if isinstance(column, ToggleField) and cell.casefold() in (*_TICKS, *_CROSSES):
        return cell.casefold() in _TICKS
    if isinstance(column, ChoiceField):
        words = {folded(cell), re.sub(r"^(1?[dw])?(?=[0-9])", "d", folded(cell))}
        for choice in column.choices:
            if words & {*map(folded, (choice.key, choice.label, str(choice.label), choice.short))}:
                return choice.key
    is_notes = isinstance(column, TextField) and column.multiline
    return column.read(cell if is_notes else one_line(cell))
