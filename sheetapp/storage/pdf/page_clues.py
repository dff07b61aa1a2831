"""Clues to which character a page belongs to, for a page that carries no id (see `new_tie`).

The first release wrote no such id, and some PDF tools remove it.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, product

from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME, SHARED_KEYS
from sheetapp.model.values.fields import Field, ListField, TextField, TrackField, ValueOf, Values
from sheetapp.storage.pdf.contents import PdfPage, PdfWidget
from sheetapp.storage.pdf.format import (
    cell_name,
    form_text,
    parse_box_name,
    parse_cell_name,
    split_field_name,
)

# A form's footer, in every released wording. Remove none: older PDFs are recognised by them.
_FORM_REMARKS = (
    "Sheetapp to bring its totals",
    "Sheetapp, um die Summen",
    "Sheetapp para actualizar",
    "Sheetapp pour mettre",
    "Sheetapp para atualizar",
)
_PAGE_NUMBER = re.compile(r"(?:page|seite|página)([0-9]{1,9})(?:of|von|de|sur)[0-9]")

# Latin, Greek and Cyrillic. Other scripts may come off a page reordered, or not at all.
_LAST_SURE_LETTER = "\u052f"
_HEADING_LETTERS, _HEADING_LINES = 24, 6


def letters(text: str) -> str:
    """Only the letters and digits, in lower case, to compare texts however they were typeset."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def is_ours(page: PdfPage) -> bool:
    return "sheetapp" in letters(page.text)


def was_form(page: PdfPage) -> bool:
    text = letters(page.text)
    return any(letters(remark) in text for remark in _FORM_REMARKS)


def place_in_sheet(page: PdfPage) -> int:
    found = _PAGE_NUMBER.search(letters(page.text).rpartition("sheetapp")[2])
    return int(found[1]) if found else 1


def is_headed(page: PdfPage, game: Game, name: str) -> bool:
    """Whether it starts with the game's name and then the character's, which may wrap or be cut."""
    own = letters(name)
    if max(own, default="") > _LAST_SURE_LETTER:
        own = ""
    heading = letters(game.name) + own[:_HEADING_LETTERS]
    starts = list(accumulate(map(letters, page.text.splitlines()[:_HEADING_LINES])))
    if 0 < len(own) <= _HEADING_LETTERS:
        return heading in starts  # Ann is not Anna.
    return any(start.startswith(heading) for start in starts)


def sheet_number(widgets: Sequence[PdfWidget]) -> int:
    """The sheet number in the widgets' names, or 0 if they have none."""
    return max((split_field_name(each.name)[0] for each in widgets), default=0)


def lost_their_parents(widgets: Sequence[PdfWidget]) -> bool:
    """Whether a tool shortened names, so that `skills.0.name` looks like the character's `name`."""
    return any(each.cut_off for each in widgets) or sum(each.name == NAME for each in widgets) > 1


def named(widgets: Sequence[PdfWidget], game: Game) -> tuple[dict[str, PdfWidget], list[PdfWidget]]:
    """The widgets by their names within the sheet, and those whose names cannot be known."""
    if all(each.tie for each in widgets):
        return {each.tied_name: each for each in widgets}, []
    if lost_their_parents(widgets):
        return _named_by_order(widgets, game)
    found = {}
    # Widgets with a tie come last, so that they win over fields that were added later.
    for each in sorted(widgets, key=lambda each: bool(each.tie)):
        key, dot, rest = (each.tied_name or split_field_name(each.name)[1]).partition(".")
        if key not in game.declared and not parse_box_name(key):
            key = re.sub(r"[-_][0-9]+$", "", key)  # renamed as a duplicate
        found[key + dot + rest] = each
    return found, []


def _cell_sequences(field: ListField, columns: Sequence[Field]) -> Iterator[tuple[str, ...]]:
    """The names of a row's fields, for each choice of the columns that only some rows have."""
    groups = dict.fromkeys(rule.keys for rule in field.rules.values())
    for chosen in product(*((keys, ()) for keys in groups)):
        had = (c for c in columns if not any(c.key in lacking for lacking in chosen))
        yield tuple(c.written.key if isinstance(c, TrackField) else c.key for c in had)


def _named_by_order(
    widgets: Sequence[PdfWidget], game: Game
) -> tuple[dict[str, PdfWidget], list[PdfWidget]]:
    """Names widgets by their order: the character's name first, and list cells row by row."""
    lists: dict[tuple[str, ...], set[str]] = {}
    for field in game.fields:
        if isinstance(field, ListField):
            public = [c for c in field.columns if not (isinstance(c, TextField) and c.secret)]
            for columns in (field.columns, public):
                for keys in _cell_sequences(field, columns):
                    lists.setdefault(keys, set()).add(field.key)
    found: dict[str, PdfWidget] = {}
    unknown: list[PdfWidget] = []
    boxes = {each: box for each in widgets if (box := parse_box_name(each.last_name))}
    columns_named = {key for columns in lists for key in columns}
    for each, (key, _) in boxes.items():
        if key in columns_named:
            unknown.append(each)
        else:
            found[each.last_name] = each
    widgets = [each for each in widgets if each not in boxes]
    names = tuple(split_field_name(each.last_name)[1] for each in widgets)
    rows: Counter[str] = Counter()
    at = 0
    while at < len(names):
        row = max((c for c in lists if at and names[at : at + len(c)] == c), key=len, default=())
        taken = widgets[at : at + (len(row) or 1)]
        if not row and names[at] not in found:
            found[names[at]] = widgets[at]
        elif row and len(lists[row]) == 1:
            (key,) = lists[row]
            found |= {cell_name(key, rows[key], c): w for c, w in zip(row, taken, strict=True)}
            rows[key] += 1
        else:
            unknown += taken
        at += len(taken)
    return found, unknown


def fitting_games(widgets: Sequence[PdfWidget], games: Iterable[Game]) -> list[Game]:
    """The games that have most of these fields, best first. Not all: a game may have changed."""
    fits: list[tuple[int, int, int, Game]] = []
    for game in games:
        names = (name for name in named(widgets, game)[0] if not parse_box_name(name))
        keys = {name.partition(".")[0] for name in names} - {*SHARED_KEYS}
        own = {field.key for field in game.fields} - {*SHARED_KEYS}
        if 2 * len(keys & own) > len(keys):
            fits.append((len(keys - own), len(own - keys), len(fits), game))
    return [fit[-1] for fit in sorted(fits)]


def match_score(fields: Mapping[str, PdfWidget], sheet: Sheet) -> int:
    """How many fields agree with the sheet; 0 unless the form was exported from it.

    A field shows what Sheetapp painted until a viewer changes it, so the paint tells a value that
    was filled in from one that was exported with another character.
    """
    values = _with_what_is_left(sheet)
    exported = {name: _exported(values, name) for name in fields}
    game = sheet.game
    # A homebrew game that was edited since may have other defaults than were painted.
    edited = sheet.character.games.get(game.id, game.source) != game.source
    for name in fields.keys() & {NAME} if edited else fields:
        widget = fields[name]
        held = letters(widget.text)
        if not held and exported[name] == "0" and parse_cell_name(name):
            continue  # A row's cell is left empty where it has nothing.
        if held != letters(exported[name]) and widget.as_painted and letters(widget.shown) == held:
            return 0
    filled = [name for name, text in exported.items() if text]
    agreeing = [name for name in filled if form_text(fields[name].text) == exported[name]]
    painted = any(fields[name].as_painted for name in agreeing)
    return len(agreeing) if painted or NAME in agreeing or 2 * len(agreeing) > len(filled) else 0


def _with_what_is_left(sheet: Sheet) -> Values:
    """The stored values, and what a form shows for each stepping die and each track of a row."""

    def left(tracks: Iterable[TrackField], value_of: ValueOf) -> dict[str, object]:
        return {each.written.key: each.as_written(each.remaining(value_of)) for each in tracks}

    shown = dict(sheet.stored_values())
    for field in sheet.game.fields:
        if isinstance(field, ListField) and field.tracks:
            shown[field.key] = [row | left(field.tracks, row.get) for row in shown[field.key]]
        elif isinstance(field, TrackField):
            shown |= left([field], sheet.__getitem__)
    return shown


def _exported(values: Values, name: str) -> str:
    if not (cell := parse_cell_name(name)):
        return form_text(values.get(name))
    key, index, column = cell
    rows = values.get(key)
    has_row = isinstance(rows, tuple | list) and index < len(rows)
    return form_text(values[key][index].get(column)) if has_row else ""
