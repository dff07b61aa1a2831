"""Picking a table to roll on, and the buttons for the tables that a note names."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Part,
    Remark,
    grouped,
)
from sheetapp.i18n import Text, joined, tr, trn
from sheetapp.model.compendium.tables import Listed
from sheetapp.play.commands.tables import RollTable
from sheetapp.play.tables import game_of, mentions, tables_for
from sheetapp.view.sheet.search import matches

ROLL_ON_A_TABLE = tr("Roll on a table")
_SEARCHED_AT_EACH_END = 10_000
_SEARCH = "table_search"
_MOST_SHOWN, _MOST_WITHOUT_SEARCH, _MOST_UNDER_A_NOTE = 40, 12, 6


def _command(context: FormContext, table: Listed) -> RollTable:
    return RollTable(game_of(context.play, context.player).id, table.pack, table.id)


def _roll_on(context: FormContext, table: Listed) -> Click:
    return Click(_command(context, table), {_SEARCH: ""}, ALL_FORMS)


class TableLink(NamedTuple):
    label: Text
    name: Text
    roll: RollTable


def named_tables(
    context: FormContext, text: str, wanted: Callable[[Listed], bool] | None = None
) -> list[TableLink]:
    """A link for each of the first few tables that the text names."""
    if len(text) > 2 * _SEARCHED_AT_EACH_END:
        # This runs at each keystroke, and a pack may have hundreds of tables.
        text = f"{text[:_SEARCHED_AT_EACH_END]}\n{text[-_SEARCHED_AT_EACH_END:]}"
    found = mentions(text, [*filter(wanted, tables_for(*context[:2]))]) if text else ()
    tables = [*dict.fromkeys(each.table for each in found)][:_MOST_UNDER_A_NOTE]
    names = [str(each.name) for each in tables]
    paths = [str(each.full_name) for each in tables]
    # Two books may each have a table of one name, in a collection of one name.
    labels = (
        each.name
        if names.count(name) == 1
        else joined(" / ", [each.source if paths.count(path) > 1 else each.collection, each.name])
        for each, name, path in zip(tables, names, paths, strict=True)
    )
    return [
        TableLink(label, _name(label), _command(context, table))
        for label, table in zip(labels, tables, strict=True)
    ]


def _name(table: Text) -> Text:
    return tr("Roll on {table}", table=table)


def _heading(table: Listed) -> str:
    return str(table.collection or table.source)


def _form(context: FormContext) -> Form:
    every, wanted = tables_for(*context[:2]), context.text(_SEARCH).casefold().strip()
    found = [each for each in every if matches(wanted, each.source, each.collection, each.name)]
    # The table of that very name comes first, because Enter rolls on the first.
    found.sort(
        key=lambda each: (
            str(each.name).casefold() != wanted,
            wanted not in str(each.name).casefold(),
        )
    )
    parts: list[Part | None] = []
    if len(every) > _MOST_WITHOUT_SEARCH:
        first = _roll_on(context, found[0]) if found and wanted else Click()
        # On a phone, the keyboard would cover the tables.
        name, has_focus = tr("Search"), not context.player.is_guest
        parts.append(
            DraftText(_SEARCH, name, name, has_focus=has_focus, enter=first, searches=True)
        )
    chips = (
        (_heading(each), Button(each.name, _roll_on(context, each), name=_name(each.full_name)))
        for each in _by_heading(found[:_MOST_SHOWN])
    )
    parts += grouped(chips)
    if rest := found[_MOST_SHOWN:]:
        parts.append(_collections(rest, context.text(_SEARCH)))
    if not found:
        parts.append(Remark(tr("No table was found.")))
    return Form(ROLL_ON_A_TABLE, parts, width=400)


def _by_heading(tables: Sequence[Listed]) -> list[Listed]:
    order = [*dict.fromkeys(map(_heading, tables))]
    return sorted(tables, key=lambda each: order.index(_heading(each)))


def _collections(rest: Sequence[Listed], searched: str) -> Chips:
    """The tables that do not fit are reached through their collections."""
    names = [*dict.fromkeys(map(_heading, rest))]
    if len(names) > _MOST_SHOWN:
        names = [*dict.fromkeys(name.partition(" / ")[0] for name in names)]
    narrower = (name for name in names[:_MOST_SHOWN] if name and name != searched)
    buttons = [Button(name, Click(sets={_SEARCH: name}), "quiet") for name in narrower]
    return Chips(buttons, trn("and {n} more", "and {n} more", len(rest)))


TABLES = FormSource("tables", _form)
