"""Adding a row to a list, and a row's details."""

from functools import partial

from sheetapp.forms.entry_picker import (
    SEARCH_OR_WRITE,
    entry_results,
    has_entries_for,
    is_whole_name,
    pick_of_name,
)
from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Chips,
    Click,
    Divider,
    DraftText,
    Form,
    FormContext,
    FormSource,
    NewestForm,
    Part,
    Prose,
    Row,
    editor_buttons,
    grouped,
    refusal,
)
from sheetapp.forms.inputs import value_input
from sheetapp.forms.rolls.acting import action_button
from sheetapp.forms.row_names import row_name
from sheetapp.forms.sheet.bonuses import bonus_parts
from sheetapp.forms.sheet.stored_values import entry_input
from sheetapp.forms.sheet.suggestions import suggestions_form
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.compendium.pack import Entry, Pack
from sheetapp.model.effects.effect import EffectAddress
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import ListField, TextField, ToggleField
from sheetapp.play.commands.compendium import PickEntry, SaveRow
from sheetapp.play.commands.effects import SwitchEffect
from sheetapp.play.commands.values import AddRow, MoveRow, RemoveRow, SwitchColumn
from sheetapp.play.core.command import Command
from sheetapp.view.sheet.extras import extras_view
from sheetapp.view.sheet.search import matches
from sheetapp.view.sheet.tables import TableView

_IN_USE = ToggleField("$in use", tr("Worn or in use"))
_MANY_SUGGESTIONS = 20
_NEW_ROW = "new row"
"""The draft's key for the place in the list of the row that was just added."""
MOVED_ROW = "moved row"
"""The draft's key for the row that was just moved, which a long list must go on showing."""


def new_row(table: TableView, accent: str = "") -> FormSource:
    """One box searches the game's suggestions and its packs, and names a row of one's own."""

    def build(context: FormContext) -> Form:
        game, wanted = context.sheet.game, context.text(NAME)
        field = game.find(table.key, ListField)
        label, add = field.column(NAME).label, _add_named(context, table, accent)
        chips = grouped(
            (each.group, Button(each.label, _add(context, field, place)))
            for place, each in enumerate(field.suggestions)
            if matches(wanted, each.label, each.group)
        )
        entries = entry_results(
            context, game, [field.key], wanted, lambda *entry: _add(context, field, entry)
        )
        has_entries = has_entries_for(context, game, field.key)
        if not (field.suggestions or has_entries):
            box = DraftText(NAME, label, label, has_focus=True)
            return Form(field.add_label, [box, *entries], [Button(tr("Add"), add, is_default=True)])
        # A phone's keyboard would cover what there is to pick.
        has_focus = not context.player.is_guest
        named = (
            _add(context, field, place)
            for place, each in enumerate(field.suggestions)
            if is_whole_name(wanted, each.label)
        )
        add = pick_of_name(wanted, entries) or next(named, add)
        box = DraftText(NAME, label, SEARCH_OR_WRITE, has_focus=has_focus, enter=add, searches=True)
        width = 560 if len(field.suggestions) > _MANY_SUGGESTIONS else 440 if has_entries else 380
        line = Row([box, Button(tr("Add"), add, "solid")])
        return Form(field.add_label, [line, *chips, *entries], width=width)

    return FormSource(f"add/{table.key}", build)


def _add_named(context: FormContext, table: TableView, accent: str) -> Click:
    if not (name := context.text(NAME).strip()):
        return refusal(tr("Enter a name first."))
    details = NewestForm(
        f"row/{table.key}#",
        lambda now: row_details(table, [*now.sheet.rows(table.key)][-1], accent),
    )
    add = AddRow(context.character, table.key, None, name)
    return Click(add, closes=1, opens=details if table.asks_details else None)


def _add(context: FormContext, field: ListField, chosen: int | tuple[Pack, Entry]) -> Click:
    """Adds a suggestion, given by its place, or an entry.

    Goes on to ask for a column that names a row of another list, such as a weapon's skill.
    """
    add: Command
    if isinstance(chosen, int):
        add = AddRow(context.character, field.key, chosen)
    else:
        add = PickEntry(context.character, chosen[0].id, chosen[1].id)
    sheet = context.sheet
    for column in field.columns:
        rows = sheet[column.refers_to] if isinstance(column, TextField) and column.refers_to else ()
        if any(row[NAME].strip() for row in rows):
            question = FormSource(f"refer/{field.key}", partial(_reference, field.key, column.key))
            return Click(add, {_NEW_ROW: str(len(sheet[field.key]))}, opens=question)
    return Click(add, closes=1)


def _reference(key: str, column: str, context: FormContext) -> Form:
    rows = {str(place): row for place, row in enumerate(context.sheet.rows(key))}
    if (row := rows.get(context.text(_NEW_ROW))) is None:
        raise Problem(tr("That row is no longer on the sheet."))
    return suggestions_form(Address(key, row, column), context, closes=ALL_FORMS)


def _position(character: int, table: TableView, row_id: int) -> Row:
    """No button is disabled at a list's end, because the focus would pass on to Remove."""
    count = len(table.ids)

    def button(icon: str, name: Text, steps: int) -> Button:
        move = MoveRow(character, table.key, row_id, table.row_after(row_id, steps))
        click = Click(move, {MOVED_ROW: row_name(table.key, row_id)})
        return Button("", click, icon=icon, name=name, repeats=True)

    return Row(
        [
            button("arrow-up-to-line", tr("Move to the top"), -count),
            button("chevron-up", tr("Move up"), -1),
            button("chevron-down", tr("Move down"), 1),
            button("arrow-down-to-line", tr("Move to the bottom"), count),
            Prose(tr("Row {place} of {count}", place=table.ids.index(row_id) + 1, count=count)),
        ]
    )


def _column_switches(character: int, table: TableView, row_id: int) -> Chips | None:
    """A chip for each column that only some rows have, which adds or removes it."""
    chips = [
        Button(
            label,
            Click(SwitchColumn(character, Address(table.key, row_id, key), not is_on)),
            "quiet" if is_on else "outline",
            icon="x" if is_on else "plus",
            name=tr("Remove {name}", name=label) if is_on else tr("Add {name}", name=label),
        )
        for key, label, is_on in table.switches(row_id)
    ]
    return Chips(chips) if chips and not table.frozen else None


def row_parts(context: FormContext, view: TableView, row_id: int) -> list[Part | None]:
    """Every column, the description and the row's effect. They also edit a pack's entry."""
    character, address = context.character, EffectAddress(row_id, view.key)
    cells = view.row(row_id).cells.values()
    parts: list[Part | None] = [
        *(entry_input(character, cell._replace(labelled=True)) for cell in cells),
        _column_switches(character, view, row_id),
        entry_input(character, view.description(row_id)._replace(labelled=True)),
        Divider(),
        *bonus_parts(context, address, tr("Add an effect")),
    ]
    effect = extras_view(context.sheet).effect_at(address)
    # A game with its own column for being in use has shown that among the cells.
    if effect and not view.in_use:
        switch = partial(SwitchEffect, character, address)
        parts.append(value_input(_IN_USE, effect.effect.on, lambda on: Click(switch(on))))
    return parts


def row_details(table: TableView, row_id: int, accent: str = "") -> FormSource:
    """All that a row stores, and its rarer actions."""

    def build(context: FormContext) -> Form:
        character, view = context.character, table.on(context.sheet, context.views.viewer())
        row, parts = view.row(row_id), row_parts(context, view, row_id)
        parts += (action_button(character, each) for each in view.more(row_id))
        if len(view.ids) > 1 and not view.frozen:
            parts.append(_position(character, view, row_id))
        if context.play.compendium.data and not context.player.is_guest:
            save = Click(SaveRow(character, view.key, row_id), closes=1)
            parts.append(Button(tr("Save to the compendium"), save, "quiet", icon="book-marked"))
        remove = None if view.frozen else RemoveRow(character, view.key, row_id)
        return Form(row.name, parts, editor_buttons(remove), accent, 320)

    return FormSource(f"row/{row_name(table.key, row_id)}", build)
