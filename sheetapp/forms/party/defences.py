"""The defences that a target can throw while the GM aims an attack at it."""

from collections.abc import Iterator

from sheetapp.forms.form import Button, Click, FormContext, refusal
from sheetapp.i18n import joined, tr
from sheetapp.model.actions.action import Action
from sheetapp.model.actions.options import RowField
from sheetapp.model.actions.preview import preview
from sheetapp.model.party.table_options import told_by_table
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.commands.fights import ThrowDefence

_MOST_ROWS_COMPARED = 20


def defence_buttons(context: FormContext, seat_id: str) -> Iterator[Button]:
    """One for each kind of defence, with the best weapon for it. A guest gets none.

    The form stays open, to show the attack's new odds. A spent button refuses: disabling it
    would pass the focus to the next target, whom a second key press would attack.
    """
    party = context.play.party
    if context.player.is_guest or not (party and party.game.party.defences):
        return
    target = party.combatant(party.seat(seat_id))
    if not (target.sheet and target.acts):
        return
    sheet, told = target.sheet, told_by_table(target, (), party.state.round > 0)
    is_defending = any(each.on and each.defence is not None for each in sheet.effects)
    spent = refusal(tr("{name} is defending already.", name=target.name))
    for action in map(party.game.action, party.game.party.defences):
        known = action.accepted_options(told)
        tries = ((preview(action, sheet, known | e).throw, e) for e in _choices(action, sheet))
        if throws := [(throw, options) for throw, options in tries if throw]:
            throw, options = max(throws, key=lambda pair: pair[0].bonus)
            click = Click(ThrowDefence(seat_id, action.key, options))
            yield Button(
                action.label,
                spent if is_defending else click,
                name=joined(": ", [target.name, action.title_for(sheet, options)]),
                detail=throw.formula,
            )


def _choices(action: Action, sheet: Sheet) -> list[dict[str, int]]:
    for option in action.options:
        if option.required and isinstance(option.field, RowField):
            return [{option.key: row.id} for row in sheet[option.field.rows][:_MOST_ROWS_COMPARED]]
    return [{}]
