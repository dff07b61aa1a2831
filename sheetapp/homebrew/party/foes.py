"""Finding which of a game file's actions are attacks, and what a quick foe needs to make one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice, product
from typing import Any

from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField
from sheetapp.homebrew.formulas.names import THIS
from sheetapp.homebrew.moves.move import Move, is_for
from sheetapp.homebrew.playing.actions import DeclaredAction
from sheetapp.homebrew.sheet.fields import Stored
from sheetapp.i18n import Text, tr
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.actions.preview import preview
from sheetapp.model.game.party_rules import Attack, Healing, QuickFoe
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import (
    ChoiceField,
    Field,
    ListField,
    NumberField,
    ToggleField,
    Values,
)
from sheetapp.structs import replace

_MOST_ASKED = 4
_MOST_TRIED = 200
_USUAL_SIDES = 6


def attacks_among(actions: Mapping[str, DeclaredAction]) -> tuple[Attack, ...]:
    keys = _with_impact("damage", actions)
    moves = ((key, actions[key].move) for key in keys)
    return tuple(Attack(key, _damage(move, actions), _deals_its_total(move)) for key, move in moves)


def _damage(
    move: Move, actions: Mapping[str, DeclaredAction]
) -> Callable[[Sheet, Values], Text] | None:
    """Gives the dice of the follow-up to a plain hit, if that is one throw that deals its total."""
    keys = {then.string() for then, passed in move.follow_ups() if not passed}
    found = [actions[key] for key in keys if key in actions and "damage" in actions[key].impacts]
    if not (move.throw and len(found) == 1 and _deals_its_total(found[0].move)):
        return None
    action = found[0].action

    def dice(sheet: Sheet, options: Values) -> Text:
        throw = preview(action, sheet, action.accepted_options(options)).throw
        return throw.formula if throw else ""

    return None if "previous" in found[0].move.uses else dice


def heals_among(actions: Mapping[str, DeclaredAction]) -> tuple[Healing, ...]:
    attacks = _with_impact("damage", actions)
    return tuple(Healing(key) for key in _with_impact("healing", actions) if key not in attacks)


def _with_impact(kind: str, actions: Mapping[str, DeclaredAction]) -> list[str]:
    """The actions with an impact of that `kind`, directly or by a follow-up, and no `amount`."""
    return [
        key
        for key, each in actions.items()
        if kind in each.impacts and not (each.is_follow_up or each.action.accepts(AMOUNT.key))
    ]


def _deals_its_total(move: Move) -> bool:
    is_plain = move.throw is not None and not (move.throw.goal or move.outcomes)
    return is_plain and str(move.node["deals"].raw).strip() == "total"


def quick_foe_for(attack: DeclaredAction | None, harmed: Iterable[str], stored: Stored) -> QuickFoe:
    """The GM is asked for the values that the attack uses, and other tracks that harm changes."""
    uses = {*attack.move.uses, attack.stat} if attack else set()
    uses |= {key for key in harmed if key in stored.tracks}
    used = (stored.chosen(key) for key in stored.nodes if key in uses)
    asks = [field.key for field in used if isinstance(field, NumberField | ChoiceField)]
    dice = {key: _typical(stored.fields[key]) for key in asks if _starts_unset(key, stored)}
    if attack is None or (rows := attack.move.rows) is None:
        return QuickFoe(values=dice, asks=tuple(asks[:_MOST_ASKED]))
    read = [
        column
        for column in rows.columns
        if f"{THIS}.{column.key}" in uses and isinstance(column, NumberField | ChoiceField)
    ]
    modest = rows.with_columns({c.key: _typical(c) for c in read}, [c.key for c in read])
    offered = (each.values for each in rows.suggestions)
    tries = chain([modest], offered, _variations(modest, rows, attack.move))
    row = next((each for each in tries if is_for(attack.move, rows.completed(each))), modest)
    asks += [f"{rows.key}.{column.key}" for column in read]
    return QuickFoe(
        values={**dice, rows.key: ({**row, NAME: tr("Attack")},)}, asks=tuple(asks[-_MOST_ASKED:])
    )


def with_main_numbers(
    foe: QuickFoe, actions: Mapping[str, DeclaredAction], stored: Stored
) -> QuickFoe:
    """Also asks, where there is room, for a number that most rolls with a verdict depend on."""
    moves = {e.move for e in actions.values() if e.move.has_verdict and not e.is_follow_up}
    counts = Counter(key for move in moves if move.throw for key in move.throw.uses)
    main = [
        key
        for key, field in stored.fields.items()
        if isinstance(field, NumberField) and key not in stored.tracks and key not in foe.asks
        if counts[key] > max(1, len(moves) / 2)
    ]
    return replace(foe, asks=(*main[: _MOST_ASKED - len(foe.asks)], *foe.asks))


def _variations(row: Values, rows: ListField, move: Move) -> Iterator[Values]:
    """Copies of `row` with other values in the columns that the move's `only` tests."""
    deciding = [c for c in rows.columns if move.only and f"{THIS}.{c.key}" in move.only.uses]
    for values in islice(product(*map(_likely_values, deciding)), _MOST_TRIED):
        yield {**row, **{column.key: value for column, value in zip(deciding, values, strict=True)}}


def _likely_values(column: Field) -> list[Any]:
    if isinstance(column, ChoiceField):
        return [_typical(column), *(choice.key for choice in column.choices)]
    return [True, False] if isinstance(column, ToggleField) else [_typical(column), column.default]


def _starts_unset(key: str, stored: Stored) -> bool:
    """Whether it is a die or a table's line that starts as none, so that an attack does nothing."""
    field, node = stored.fields[key], stored.nodes.get(key)
    if not (isinstance(field, ValuedChoiceField) and field.default == "none"):
        return False
    is_die = any(choice == f"d{sides}" for choice, sides in field.values.items())
    return is_die or bool(node and node["table"])


def _typical(column: Field) -> Any:
    if isinstance(column, ValuedChoiceField):
        # The lines of a table are all worth 0, and "none" would then leave the foe unarmed.
        values = column.values
        return min(values, key=lambda key: (abs(values[key] - _USUAL_SIDES), key == "none"))
    return column.clamp(column.default or 1) if isinstance(column, NumberField) else column.default
