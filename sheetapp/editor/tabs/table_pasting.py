"""Making a table from pasted text, or starting an empty one."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from sheetapp.editor.controls import Controls
from sheetapp.editor.draft import Draft
from sheetapp.editor.parts.adding import keys_of_type, unique
from sheetapp.editor.tabs.table_edits import PutTable, as_written, is_keyed
from sheetapp.editor.tabs.table_grid import PAGE, lists_offering
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftNotes,
    DraftText,
    Heading,
    Part,
    Prose,
    Remark,
    refusal,
)
from sheetapp.i18n import Problem, Text, joined, tr, trn
from sheetapp.model.compendium.entries_from_text import entries_from_text
from sheetapp.model.game.game import Game
from sheetapp.model.tables.checks import coverage_faults
from sheetapp.model.tables.importing import read_table
from sheetapp.model.tables.table import Line
from sheetapp.model.values.character import NAME
from sheetapp.structs import replace

SHOWN, PASTING = "table", "pasting"
"""Keys of the draft: the table in view, and whether text is being pasted for it."""
_TEXT, _NAME, _KIND = "pasted text", "table name", "table kind"
_ROLLED, _WORDS = "", "#words"
ROLL_TWICE = tr("Roll twice")
_MOST_PREVIEWED = 12
_EMPTY_TABLES = {
    **{f"d{sides}": range(1, sides + 1) for sides in (4, 6, 8, 10, 12, 20)},
    "2d6": range(2, 13),
    "d66": [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)],
}


def show_table(key: str, is_pasting: bool = False) -> dict[str, str]:
    """The draft that turns to a table. With no key, that is a new one. What is typed stays."""
    return {SHOWN: key, PASTING: "yes" * is_pasting, PAGE: ""}


def asks_for_text(click: Click) -> bool:
    """Whether the click turns to the box for a table's lines."""
    return click.sets.get(SHOWN) == "" or bool(click.sets.get(PASTING))


def unused_text(draft: Mapping[str, str], data: Draft) -> dict[str, str]:
    """The draft that turns to lines which were typed but are not in the game. Empty if none are."""
    for key in ("", *data.keys(("tables",))):
        if draft.get(f"{_TEXT}/{key}", "").strip():
            return show_table(key, is_pasting=bool(key))
    return {}


def paste_parts(c: Controls, old: str) -> Iterator[Part]:
    """For a new table, or with `old` for new lines in place of that table's."""
    context, data = c.context, c.data
    name = context.text(_NAME).strip()
    if old:
        lists = lists_offering(c, old)
        kind = lists[0] if lists else _WORDS if _holds_words(c, old) else _ROLLED
        yield Heading(tr("Paste in place of: {table}", table=data.label(("tables", old))))
    else:
        kinds: dict[str, Text] = {_ROLLED: tr("A table to roll on"), _WORDS: tr("Names or words")}
        for rows in keys_of_type(data, "list"):
            kinds[rows] = tr("Things for {list}", list=data.label(("fields", rows)))
        kind = context.text(_KIND) if context.text(_KIND) in kinds else _ROLLED
        taken = [data.label(("tables", k)) for k in data.keys(("tables",))]
        name = name or unique(_title_in(context.text(f"{_TEXT}/")) or tr("Table"), taken)
        yield Heading(tr("A new table"))
        yield DraftText(_NAME, tr("Name of the table"), tr("Name of the table"), max_length=60)
        yield Chips(
            [Button(t, Click(sets={_KIND: k}), is_chosen=k == kind) for k, t in kinds.items()]
        )
    # No character stores anything under a table's key, so that of a removed one is free again.
    key, box = old or Draft(data.raw).new_key(name), f"{_TEXT}/{old}"

    def put(content: dict[str, Any] | list[Any]) -> Click:
        offered_in = "" if kind in (_ROLLED, _WORDS) else kind
        used = {box: ""} if old else {box: "", _NAME: "", _KIND: ""}
        edit = PutTable(key, content, "" if old else name, offered_in)
        return Click(edit, show_table(key) | used)

    yield Remark(_advice(kind))
    yield DraftNotes(box, tr("Paste or type here"))
    use, preview = refusal(tr("Paste or type its lines first.")), list[Part]()
    if (text := context.text(box).strip("\n")).strip():
        try:
            content, summary, warnings = _read(text, kind, key, c.editor.game)
        except Problem as problem:
            use, preview = refusal(problem.text), [Remark(problem.text, "bad")]
        else:
            use = put(content)
            preview = [*(Remark(each, "warning") for each in warnings), Prose(summary)]
    buttons = [Button(tr("Replace its lines") if old else tr("Add the table"), use, "solid")]
    buttons += [Button(tr("Cancel"), Click(sets=show_table(old) | {box: ""}))] if old else []
    yield Chips(buttons)
    yield from preview
    if kind == _ROLLED and not (old or preview):
        empty = {die: dict.fromkeys(map(str, faces), "") for die, faces in _EMPTY_TABLES.items()}
        chips = [Button(die, put(lines)) for die, lines in empty.items()]
        yield Chips(chips, tr("Or start with empty lines for"))


def _title_in(text: str) -> str:
    """The words beside the dice in a header such as "d6 Mission"."""
    found = re.match(r"\s*\d*[dDwW]\d+[ \t]+([^\W\d][^\t\n]{0,59})\s*\n", text)
    return found[1].strip() if found else ""


def _holds_words(c: Controls, key: str) -> bool:
    """Whether it is a plain list that no button rolls on."""
    rolled = (c.data.get(("actions", each, "table")) for each in c.data.keys(("actions",)))
    return not (is_keyed(c.data, key) or key in rolled)


def _advice(kind: str) -> Text:
    if kind == _WORDS:
        return tr("One on each line, or with commas between them.")
    if kind == _ROLLED:
        return tr(
            "Copy it from a spreadsheet or a PDF. A line may begin with 3, 1–2, 10+ or 11 to 66."
        )
    return tr("One on each line. From a spreadsheet, copy the row of headings too.")


def _rolling_twice(line: Line, key: str) -> Line:
    """A result that says "roll twice" is made to do so."""
    cell, twice = str(line.cells[0]), "|".join(map(re.escape, {"Roll twice", str(ROLL_TWICE)}))
    if line.cells[1:] or "{" in cell or not re.search(twice, cell, re.IGNORECASE):
        return line
    draws = f"{{{key}}} + {{{key}}}"
    is_all = re.fullmatch(rf"({twice})\W*", cell, re.IGNORECASE)
    return replace(line, cells=(draws if is_all else f"{cell.rstrip('.:')}: {draws}",))


@lru_cache(maxsize=2)
def _read(
    text: str, kind: str, key: str, game: Game
) -> tuple[dict[str, Any] | list[Any], Text, list[Text]]:
    """What the file is to hold, a preview of that, and warnings. Raises a Problem."""
    content: dict[str, Any] | list[Any]
    warnings: list[Text] = []
    if kind == _ROLLED:
        table = read_table(text, "")
        table = replace(table, lines=tuple(_rolling_twice(each, key) for each in table.lines))
        content, dice = as_written(table), table.written_roll if table.is_random else ""
        lines = [f"{e.key.label}  {' · '.join(map(str, e.cells))}" for e in table.lines]
        warnings += (each.text for each in coverage_faults(table))
    elif kind == _WORDS:
        words = text.splitlines() if "\n" in text.strip() else text.split(",")
        content = lines = [" ".join(each.split()) for each in words if each.strip()]
        dice = ""
    else:
        entries, notes = entries_from_text(text, game, kind)
        content = [{NAME: e.name, **e.columns} if e.columns else e.name for e in entries]
        lines, dice = [" · ".join([e.name, *map(str, e.columns.values())]) for e in entries], ""
        if notes or any(each.description for each in entries):
            warnings.append(
                tr("Only the list’s own columns are kept. The compendium takes descriptions.")
            )
    count = joined(" · ", [trn("{n} line", "{n} lines", len(lines)), dice])
    shown = [each[:100] for each in lines[:_MOST_PREVIEWED]] + ["…"] * bool(lines[_MOST_PREVIEWED:])
    return content, joined("\n", [count, *shown]), warnings[:_MOST_PREVIEWED]
