"""The defences that a target can throw while the GM aims at it, or just after a hit."""

from collections.abc import Iterator

from sheetapp.forms.form import Button, Click, Form, FormContext, FormSource, Remark, Row, refusal
from sheetapp.i18n import joined, tr
from sheetapp.model.actions.action import Action
from sheetapp.model.actions.options import RowField
from sheetapp.model.actions.preview import preview
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.table_options import told_by_table
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.acting.late_defences import open_hits
from sheetapp.play.commands.fights import ThrowDefence
from sheetapp.play.core.party import Party

_MOST_ROWS_COMPARED = 20


def defence_buttons(context: FormContext, seat_id: str) -> Iterator[Button]:
    """One for each kind of defence, with the best weapon for it. A guest gets none.

    The form stays open, to show the attack's new odds. A spent button refuses: disabling it
    would pass the focus to the next target, whom a second key press would attack.
    """
    party = context.play.party
    if context.player.is_guest or not (party and party.game.party.defences):
        return
    yield from _buttons(party, party.combatant(party.seat(seat_id)))


def _late_defences_form(context: FormContext) -> Form:
    """It has no parts while no hit can be answered."""
    party, groups = context.play.party, []
    for attack, target in open_hits(context.play, party) if party else ():
        if party and not _is_defending(target):
            words = tr("{name} hit {target}", name=attack.log_entry.who, target=target.name)
            buttons = [*_buttons(party, target, attack.number)]
            groups += [Row([Remark(words), *buttons])] if buttons else []
    return Form(tr("Defend?"), groups, is_compact=True)


LATE_DEFENCES = FormSource("late defences", _late_defences_form)


def _is_defending(target: Combatant) -> bool:
    effects = target.sheet.effects if target.sheet else ()
    return any(each.on and each.defence is not None for each in effects)


def _buttons(party: Party, target: Combatant, against: int | None = None) -> Iterator[Button]:
    if not (target.sheet and target.acts):
        return
    sheet, told = target.sheet, told_by_table(target, (), party.state.round > 0)
    spent = refusal(tr("{name} is defending already.", name=target.name))
    for action in map(party.game.action, party.game.party.defences):
        known = action.accepted_options(told)
        tries = ((preview(action, sheet, known | e).throw, e) for e in _choices(action, sheet))
        if throws := [(throw, options) for throw, options in tries if throw]:
            throw, options = max(throws, key=lambda pair: pair[0].bonus)
            click = Click(ThrowDefence(target.seat.id, action.key, options, against))
            yield Button(
                action.label,
                spent if _is_defending(target) else click,
                name=joined(": ", [target.name, action.title_for(sheet, options)]),
                detail=throw.formula,
            )


def _choices(action: Action, sheet: Sheet) -> list[dict[str, int]]:
    for option in action.options:
        if option.required and isinstance(option.field, RowField):
            return [{option.key: row.id} for row in sheet[option.field.rows][:_MOST_ROWS_COMPARED]]
    return [{}]
