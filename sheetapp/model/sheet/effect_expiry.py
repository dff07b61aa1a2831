"""The changes that end effects and refill counters as turns, fights and rests pass."""

from collections.abc import Iterable

from sheetapp.model.effects.effect import IN_TURN, ROUNDS_PASSED, Effect, edit_effect, switch_effect
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.counters import VALUE
from sheetapp.model.values.records import EditRecord, RemoveRecord


def ended(sheet: Sheet, effects: Iterable[Effect]) -> tuple[Change, ...]:
    """Switches effects off, keeping them for reuse. A defence is removed, as it is thrown anew."""
    return tuple(
        switch_effect(sheet.game, each.address, False)
        if each.defence is None or each.ends != "turn" or each.address.rows
        else RemoveRecord("effects", each.address.record)
        for each in effects
    )


def _ending(sheet: Sheet, *ends: str) -> list[Effect]:
    return [effect for effect in sheet.effects if effect.on and effect.ends in ends]


def at_start_of_turn(sheet: Sheet) -> tuple[Change, ...]:
    return *at_start_of_round(sheet), *ended(sheet, _ending(sheet, "turn"))


def at_start_of_round(sheet: Sheet) -> tuple[Change, ...]:
    """Marks effects that count rounds, so that one gained later does not count this round."""
    unmarked = (each for each in _ending(sheet, "rounds") if not each.in_turn)
    return tuple(edit_effect(sheet.game, each.address, {IN_TURN.key: True}) for each in unmarked)


def at_end_of_turn(sheet: Sheet) -> tuple[Change, ...]:
    return _one_round_older(sheet, [each for each in _ending(sheet, "rounds") if each.in_turn])


def after_round_alone(sheet: Sheet) -> tuple[Change, ...]:
    """For a player who counts the rounds on their own sheet, with no party table."""
    return *_one_round_older(sheet, _ending(sheet, "rounds")), *ended(sheet, _ending(sheet, "turn"))


def _one_round_older(sheet: Sheet, timed: list[Effect]) -> tuple[Change, ...]:
    older = (
        edit_effect(
            sheet.game, each.address, {ROUNDS_PASSED.key: each.rounds_passed + 1, IN_TURN.key: None}
        )
        for each in timed
        if each.rounds_left > 1
    )
    return *older, *ended(sheet, (each for each in timed if each.rounds_left == 1))


def after_fight(sheet: Sheet) -> tuple[Change, ...]:
    return ended(sheet, _ending(sheet, "rounds", "turn"))


def at_rest(sheet: Sheet) -> tuple[Change, ...]:
    refilled = (
        EditRecord("counters", each.id, {VALUE.key: each.maximum})
        for each in sheet.counters
        if each.refills and each.value < (each.maximum or 0) and not each.problems
    )
    return *ended(sheet, _ending(sheet, "rest", "rounds", "turn")), *refilled
