"""The tab Tables: the game's tables on the left, and the one in view on the right."""

from collections.abc import Iterator
from random import Random

from sheetapp.dice import random_faces
from sheetapp.editor.card_grid import CARDS
from sheetapp.editor.commands import Edit, Set
from sheetapp.editor.controls import Controls, box_for, labelled
from sheetapp.editor.inspectors.common import bin_button, heading
from sheetapp.editor.parts.adding import keys_of_type
from sheetapp.editor.tabs.spacing import roomy_form
from sheetapp.editor.tabs.table_edits import (
    AddButton,
    AddTableCard,
    PutTable,
    is_keyed,
    lines_in,
    numbered,
    path_of,
    suits,
)
from sheetapp.editor.tabs.table_grid import Grid, row_columns
from sheetapp.editor.tabs.table_pasting import PASTING, ROLL_TWICE, SHOWN, paste_parts, show_table
from sheetapp.editor.warnings import warnings_at
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Heading,
    Menu,
    Part,
    Prose,
    Remark,
    Row,
    Section,
    Words,
)
from sheetapp.homebrew.sheet.named_tables import NAMES
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.roll import Roll
from sheetapp.model.actions.table_roll import table_action
from sheetapp.model.tables.cells import cell_value
from sheetapp.model.tables.table import Table
from sheetapp.structs import replace

_TRIES = "table tries"


def _shown(c: Controls) -> str:
    """The key of the table in view, or "" while a new one is being made."""
    keys = c.data.keys(("tables",))
    wanted = c.context.draft.get(SHOWN)
    return wanted if wanted in (*keys, "") and wanted is not None else next(iter(keys), "")


def _list_form(context: FormContext) -> Form:
    c = Controls(context)
    shown = _shown(c)

    def entry(key: str, label: Text, icon: str = "") -> Button:
        count = str(len(lines_in(c.data, key))) if key else ""
        button = Button(label, Click(sets=show_table(key)), "flat", icon=icon, detail=count)
        return replace(button, is_chosen=key == shown)

    tables = [entry(key, c.data.label(path_of(key))) for key in c.data.keys(("tables",))]
    about = tr("Tables to roll on or look things up in, names, and the things that a list offers.")
    menu = Menu([entry("", tr("New table"), "plus"), *tables])
    return roomy_form(tr("Tables"), [Section(tr("Tables")), Remark(about), menu])


def _table_form(context: FormContext) -> Form:
    c = Controls(context)
    key = _shown(c)
    if not key or context.text(PASTING):
        return roomy_form(tr("Table"), [*paste_parts(c, key)])
    path, table = path_of(key), c.editor.reading.tables.named[key]
    parts: list[Part] = []
    if is_keyed(c.data, key):
        dice = c.text((*path, "roll"), "", name=tr("Rolled with"), placeholder=table.down.roll)
        parts += (
            heading(c, path, tr("Table")),
            labelled(tr("Rolled with"), replace(dice, box_width=90)),
        )
    elif _can_have_ranges(c, key) and key != NAMES:
        parts.append(_plain_heading(c, key))
    else:
        parts.append(Row([Heading(c.data.label(path)), bin_button(c, path)]))
    parts += Chips([*_tools(c, key, table)]), *_tried(c, table), *warnings_at(c.editor, path)
    parts += [_words_box(c, key)] if _is_plain_list(c, key) else Grid(c, key).parts()
    return roomy_form(tr("Table"), [*parts, *_uses(c, key)])


def _is_plain_list(c: Controls, key: str) -> bool:
    return not (is_keyed(c.data, key) or row_columns(c, key))


def _can_have_ranges(c: Controls, key: str) -> bool:
    """A button with dice of its own reads a plain list in a way that ranges would change."""
    actions = (c.data.get(("actions", each)) for each in c.data.keys(("actions",)))
    has_own_dice = any(each.get("table") == key and each.get("roll") for each in actions)
    return _is_plain_list(c, key) and not has_own_dice


def _plain_heading(c: Controls, key: str) -> Part:
    """A plain list has no place for a label, so renaming it numbers its lines."""
    path = path_of(key)

    def rename(text: str) -> Edit:
        return PutTable(key, c.data.items(path), text.strip())

    name = c.line(box_for((*path, "label")), tr("Name"), c.data.label(path), rename)
    return Row([Words(tr("Table"), is_strong=True), name, bin_button(c, path)])


def _words_box(c: Controls, key: str) -> Part:
    path = path_of(key)
    entries = c.data.items(path)
    has_numbers = all(isinstance(each, int) for each in entries)

    def edit(text: str) -> Edit:
        if not (lines := [each.strip() for each in text.splitlines() if each.strip()]):
            raise Problem(tr("Paste or type its lines first."))
        return Set(path, [*map(cell_value, lines)] if has_numbers else lines)

    name = tr("One on each line")
    return c.line(f"words/{key}", name, "\n".join(map(str, entries)), edit, name, long=True)


def _tools(c: Controls, key: str, table: Table) -> Iterator[Button]:
    data = c.data
    if table.is_random:
        tries = str(int(c.context.text(_TRIES) or 0) + 1)
        again = Click(sets={_TRIES: tries, f"{_TRIES}/of": key})
        yield Button(tr("Try a roll"), again, "tint", "teal", "dices", repeats=True)
    yield Button(tr("Paste new lines…"), Click(sets=show_table(key, True)), icon="clipboard-paste")
    rolling = [
        each for each in data.keys(("actions",)) if data.get(("actions", each, "table")) == key
    ]
    if _can_have_ranges(c, key):
        lines = numbered(data.items(path_of(key)))
        yield Button(tr("Give it ranges"), Click(PutTable(key, lines)))
    if table.is_random and not rolling:
        yield Button(tr("Put a button for it on the sheet"), Click(AddButton(key)), icon="plus")
    shown = (each for card in data.items(CARDS) for each in _as_list(card.get("show")))
    if {"table": key} not in shown:
        yield Button(tr("Show it on the sheet"), Click(AddTableCard(key)), icon="plus")


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _tried(c: Controls, table: Table) -> Iterator[Part]:
    """The line keeps its room while it is empty, so that nothing moves under the pointer."""
    words: Text = " "
    if table.is_random and c.context.text(f"{_TRIES}/of") == table.key:
        dice = random_faces(Random(c.context.text(_TRIES)))
        try:
            roll = Roll(table_action(table), c.context.sheet).played(dice)
            words = joined(": ", [roll.first.total if roll.first else "", roll.headline])
        except Problem as problem:
            words = problem.text
    if table.is_random:
        yield Prose(words)


def _uses(c: Controls, key: str) -> Iterator[Part]:
    def offer(field: str) -> Button:
        path = "fields", field, "suggest"
        now = c.data.items(path)
        is_list = c.data.get(("fields", field, "type")) == "list"
        others = [each for each in now if each != key]
        new = others if key in now else [*others, key] if is_list else key
        label = c.data.label(("fields", field))
        return Button(label, Click(Set(path, new or None)), is_chosen=key in now)

    if fields := [k for k in keys_of_type(c.data, "list", "text") if suits(c.data, key, k)]:
        yield Chips([*map(offer, fields)], tr("Players can pick from it for"))
    example = "{" + key + "}"
    yield Remark(
        tr(
            "In any result or text, {table} draws from this table, and {dice} throws dice.",
            table=example,
            dice="{2d6}",
        )
    )
    if is_keyed(c.data, key):
        yield Remark(joined(": ", [ROLL_TWICE, f"{example} + {example}"]))


TABLE_LIST, TABLE = FormSource("tables", _list_form), FormSource("table", _table_form)
