"""The kinds of quick foe in a game file: one for each further attack, and each way to cast."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from sheetapp.homebrew.moves.move import is_for
from sheetapp.homebrew.party.foes import attacks_among, quick_foe_for
from sheetapp.homebrew.party.guesses import is_called_magic
from sheetapp.homebrew.playing.actions import DeclaredAction
from sheetapp.homebrew.sheet.fields import Stored
from sheetapp.i18n import tr
from sheetapp.model.game.party_rules import FoeKind, QuickFoe
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import GIVEN, NAME
from sheetapp.model.values.fields import NumberField, Values
from sheetapp.structs import replace

_MOST_KINDS = 5
_USUAL_RESERVE = 6


def foe_kinds(
    usual: QuickFoe,
    actions: Mapping[str, DeclaredAction],
    stored: Stored,
    lists: Collection[str] | None,
) -> tuple[FoeKind, ...]:
    """An action gets a kind only if it needs a row or a number that the usual foe lacks.

    `lists` are the game's lists of spells, if it names them.
    """
    attacks = [actions[each.action] for each in attacks_among(actions)]
    spells = [each for each in actions.values() if _is_spell(each, lists)]
    # An action that can be taken with any of several stats is one way to fight.
    seen, kinds = {each.move for each in attacks[:1]}, []
    for each in (*attacks, *spells):
        if each.move not in seen and (kind := _kind(each, each in spells, usual, stored)):
            kinds.append(kind)
        seen.add(each.move)
    return tuple(kinds[:_MOST_KINDS])


def _is_spell(declared: DeclaredAction, lists: Collection[str] | None) -> bool:
    if (rows := declared.move.rows) is None or declared.is_follow_up:
        return False
    return is_called_magic(declared) if lists is None else rows.key in lists


def _kind(
    declared: DeclaredAction, is_spell: bool, usual: QuickFoe, stored: Stored
) -> FoeKind | None:
    move, own = declared.move, quick_foe_for(declared, (), stored)
    values = {**own.values, **_reserves(declared, stored), **usual.values}
    rows = move.rows
    had = usual.values.get(rows.key, ()) if rows else ()
    # A harmless spell in the list of weapons is added to them, and has no numbers worth asking.
    wanted = () if had and "damage" not in declared.impacts else own.asks
    added = [key for key in wanted if key not in usual.asks and "." not in key]
    if rows and not any(is_for(move, rows.completed(row)) for row in had):
        row = {**own.values[rows.key][0], NAME: tr("Spell") if is_spell else move.label}
        if not is_for(move, rows.completed(row)):
            return None
        # The form asks about a list's first row, so a row with numbers to ask replaces the usual.
        cells = [key for key in wanted if "." in key]
        values[rows.key] = (row,) if cells else (*had, row)
        kept = [key for key in usual.asks if not (cells and key.startswith(f"{rows.key}."))]
        asks, fits = (*kept, *added, *cells), partial(_has_row_for, declared)
    elif added:
        asks = (*usual.asks, *added)
        fits = partial(_differs_from, {key: stored.fields[key].default for key in added})
    else:
        return None
    return FoeKind(declared.action.key, move.label, replace(usual, values=values, asks=asks), fits)


def _reserves(declared: DeclaredAction, stored: Stored) -> Values:
    """Something to pay the action's price with, where a new character may have nothing."""
    values: dict[str, Any] = {}
    for key in (edit.key for edit in declared.move.price):
        track = stored.tracks.get(key)
        field = stored.fields.get(track.field.size if track else key)
        if isinstance(field, NumberField) and not field.default:
            values[field.key] = field.clamp(_USUAL_RESERVE)
        elif track and isinstance(track.node["max"].raw, str):
            values.setdefault(GIVEN, {})[track.field.size] = _USUAL_RESERVE
    return values


def _has_row_for(declared: DeclaredAction, sheet: Sheet) -> bool:
    rows = declared.move.rows
    return rows is not None and any(is_for(declared.move, row) for row in sheet[rows.key])


def _differs_from(defaults: Values, sheet: Sheet) -> bool:
    return any(sheet[key] != default for key, default in defaults.items())
