"""A table's details: its settings, its rows, and rolling on it."""

from functools import lru_cache, partial
from math import isfinite

from sheetapp.forms.compendium.browsing import Browsing
from sheetapp.forms.compendium.editing import KEEP_FROM_PLAYERS, change, footer, item_text
from sheetapp.forms.entry_picker import more_button
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Divider,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Input,
    Part,
    Prose,
    Remark,
    Row,
    SearchResult,
    Section,
)
from sheetapp.forms.inputs import text_input, value_input
from sheetapp.forms.pickers import paged
from sheetapp.forms.rolls.table_results import result_chips
from sheetapp.i18n import Text, tr, trc
from sheetapp.model.compendium.pack import ActionText, Pack, PackTable, TableRow
from sheetapp.model.compendium.tables import table_problems
from sheetapp.model.tables.table import key_of
from sheetapp.model.values.cache_keys import IdentityKey
from sheetapp.model.values.fields import DESCRIPTION, TextField
from sheetapp.model.values.records import RECORD_NAME
from sheetapp.play.commands.tables import RollTable, TableAttempt
from sheetapp.play.core.command import Command
from sheetapp.structs import replace
from sheetapp.view.compendium.search import TABLES, search
from sheetapp.view.compendium.words import one_line, shown_name

ROWS_ON_A_PAGE, _MOST_TO_INSERT = 20, 8
_COLLECTION, _ROLL = TextField("collection", tr("Collection")), TextField("roll", tr("Dice"))
_DESCRIPTION = replace(DESCRIPTION, key="description", grows=True)


def table_parts(browsing: Browsing, pack: Pack, table: PackTable) -> list[Part | None]:
    context = browsing.context
    pages, show_more = paged(context, "rows shown", f"{pack.id} {table.id}")
    shown = range(min(len(table.rows), pages * ROWS_ON_A_PAGE))
    # The last row is always drawn, because it may have been added just now.
    last = [len(table.rows) - 1] if len(shown) < len(table.rows) else []
    added = Click(change(pack, table, rows=(*table.rows, TableRow(_next_range(table)))))
    numbered = tuple(TableRow(str(n), row.text) for n, row in enumerate(table.rows, 1))
    renumber = Click(change(pack, table, rows=numbered, roll=""))
    tools = [
        Button(tr("Add a row"), added, "quiet", icon="plus", repeats=True),
        Button(tr("Number the rows"), renumber, "quiet"),
    ]
    problems = _problems(IdentityKey((pack, table), pack, table))
    hide = value_input(
        KEEP_FROM_PLAYERS, table.hidden, lambda on: Click(change(pack, table, hidden=on))
    )
    return [
        item_text(pack, table, RECORD_NAME),
        item_text(pack, table, _COLLECTION),
        item_text(pack, table, _ROLL, tr("As the ranges say")),
        item_text(pack, table, _DESCRIPTION),
        hide,
        *rolling_parts(context, RollTable(pack.game, pack.id, table.id)),
        Section(tr("Results"), tr("Braces throw dice: {example}", example="{2d6}")),
        *(_row(pack, table, place) for place in shown),
        more_button(len(table.rows) > len(shown) + 1, show_more),
        *(_row(pack, table, place) for place in last),
        Chips(tools),
        *(Remark(each, "bad") for each in problems),
        Divider(),
        *footer(pack, table),
    ]


@lru_cache(maxsize=1)
def _problems(key: IdentityKey[tuple[Pack, PackTable]]) -> list[Text]:
    """Cached, because the form is built anew after every roll and save."""
    return table_problems(*key.whole)[:5]


def rolling_parts(context: FormContext, command: RollTable) -> list[Part | None]:
    """The result is told here too, because this window may cover the tray."""
    active, latest = context.player.state.roll, context.views.latest_roll()
    is_ours = (
        active and isinstance(active.purpose, TableAttempt) and active.purpose.command == command
    )
    button = Button(trc("verb", "Roll"), Click(command), "solid", icon="dices", repeats=True)
    # The result has a line of its own, so that a long one does not move the button.
    said = Prose(latest.view.headline if latest and is_ours else " ")
    return [Chips([button]), said, result_chips(context) if is_ours else None]


def _next_range(table: PackTable) -> str:
    """Rows without ranges are equally likely, so a table that has none gets none."""
    ranges = filter(None, (key_of(row.range).bands for row in table.rows))
    ends = [int(end) for bands in ranges for band in bands.each for end in band if isfinite(end)]
    return str(max(ends) + 1) if ends else ""


def _with_row(
    pack: Pack, table: PackTable, place: int, *new: TableRow, run_id: int | None = None
) -> Command:
    return change(pack, table, run_id, rows=(*table.rows[:place], *new, *table.rows[place + 1 :]))


def _row(pack: Pack, table: PackTable, place: int) -> Row:
    row, number = table.rows[place], place + 1

    def box(key: str, name: Text, prompt: Text, width: int) -> Input:
        def write(text: str, run_id: int | None, _: str | None) -> Command:
            new = TableRow(text, row.text) if key == "range" else TableRow(row.range, text)
            return _with_row(pack, table, place, new, run_id=run_id)

        text = getattr(row, key)
        field = TextField(f"{key}/{place}", name, multiline="\n" in text)
        made = text_input(field, text, write, prompt)
        return made if field.multiline else replace(made, box_width=width)

    insert = Click(opens=FormSource("insert", partial(_insert_form, pack, table, place)))
    remove = Click(_with_row(pack, table, place))
    return Row(
        [
            box("range", tr("Range of row {n}", n=number), str(number), 70),
            box("text", tr("Result of row {n}", n=number), "", 0),
            Button("", insert, "quiet", icon="plus", name=tr("Insert into row {n}", n=number)),
            Button("", remove, "quiet", icon="x", name=tr("Remove row {n}", n=number)),
        ]
    )


def _insert_form(pack: Pack, table: PackTable, place: int, context: FormContext) -> Form:
    """Puts the id of a table or an entry at the end of a result."""
    browsing, row = Browsing(context), table.rows[place]
    packs = sorted(browsing.packs, key=lambda each: each.id != pack.id)
    found, _ = search(packs, [TABLES, *browsing.lists], context.text("insert"), _MOST_TO_INSERT)
    parts: list[Part] = [DraftText("insert", tr("Search"), tr("Search"), has_focus=True)]
    for owner, item in found:
        if item is not table and not isinstance(item, ActionText):
            new = TableRow(row.range, f"{row.text.rstrip()} {{{item.id}}}".lstrip())
            click = Click(_with_row(pack, table, place, new), {"insert": ""}, closes=1)
            icon = "dices" if isinstance(item, PackTable) else "backpack"
            parts.append(
                SearchResult(shown_name(item.name), click, "", one_line(owner.name), None, icon)
            )
    return Form(tr("Draw from a table, or give an entry"), parts, width=340)
