"""Finds actions that repeat another's roll, such as a save after damage, so they share effects."""

import re
from collections.abc import Collection, Mapping

from sheetapp.homebrew.formulas.names import THIS
from sheetapp.homebrew.playing.procedure import MoveProcedure

_THROW_KEYS = ("roll", "best_of", "dice", "pool", "at_least", "above", "at_most", "below")


def same_rolls(plays: Mapping[str, MoveProcedure], follow_ups: Collection[str]) -> dict[str, str]:
    """Maps each such action's key to the key of the roll that it repeats.

    Both throw the same dice for the same stat against the same target. That alone could match an
    attack with a save, so the action must also be `like` the other, or be a follow-up.
    """
    by_throw: dict[str, list[MoveProcedure]] = {}
    for play in plays.values():
        if play.move.throw and play.move.throw.goal:
            by_throw.setdefault(_throw_as_written(play), []).append(play)
    found = {}
    for alike in by_throw.values():
        for_stats = [each for each in alike if each.stat]
        for play in (each for each in alike if not each.stat):
            model = play.move.node["like"].string("")
            originals = [each for each in for_stats if each.move.node.key == model]
            if not originals and play.key in follow_ups:
                originals = for_stats or [each for each in alike if each.key not in follow_ups]
            if len(originals) == 1 and play.move.throw and play.move.throw.uses:
                found[play.key] = originals[0].key
    return found


def _throw_as_written(play: MoveProcedure) -> str:
    written = repr([str(play.move.node[key].raw) for key in _THROW_KEYS]).replace(" ", "")
    return re.sub(rf"\b{THIS}\b", play.stat.field.key, written) if play.stat else written
