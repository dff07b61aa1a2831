"""Takes the actions that follow a move, one after another, and merges their outcomes into its."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from sheetapp.homebrew.formulas import Context
from sheetapp.homebrew.moves.consequences import ResultName
from sheetapp.homebrew.moves.move import Move
from sheetapp.i18n import Text, joined
from sheetapp.model.actions.action import Cost, Impact, Outcome, Procedure, end_effects_after
from sheetapp.model.actions.options import EFFECT_TERMS, MODIFIER, with_effect_terms
from sheetapp.model.actions.roll_effects import RollEffects
from sheetapp.model.sheet.changes import apply
from sheetapp.structs import replace

if TYPE_CHECKING:
    from sheetapp.homebrew.playing.procedure import MoveProcedure

FollowUp: TypeAlias = tuple["MoveProcedure", Mapping[str, Any]]
"""An action to take next, and the options that `with` gives it."""


def followed(
    play: MoveProcedure,
    outcome: Outcome,
    follow_ups: Sequence[FollowUp],
    known: dict[str, Any],
    context: Context,
    has_thrown: bool,
    is_last: bool,
) -> Procedure[Outcome]:
    """`known` are the options of `play`. The flags are those that its procedure was given."""
    move = play.move
    rows = {move.rows.key: known[move.rows.key]} if move.rows else {}
    used_up = play.effects(context.sheet, rows).endings if move.throw else ()
    if used_up:
        yield Cost(used_up)
    if move.throw:
        known = known | {"previous": context.values["total"]}
    for place, (follow_up, handed) in enumerate(follow_ups):
        sheet = apply(context.sheet, outcome.changes + used_up)
        named = ResultName(outcome.verdict, outcome.tone or "plain", outcome.mark)
        if is_led := move.throw is not None or place > 0:
            # The modifier applies only to the first throw. A later throw gets its own effects.
            known, named = known | {MODIFIER.key: 0, EFFECT_TERMS: ()}, ResultName()
        effects = follow_up.effects(sheet, rows) if MODIFIER.key in known else RollEffects()
        options = with_effect_terms({**known, **handed}, effects.terms)
        ends_roll = is_last and place == len(follow_ups) - 1
        started = follow_up.procedure(sheet, options, named, has_thrown or is_led, ends_roll)
        outcome = _merged(move, outcome, (yield from end_effects_after(effects, started)), is_led)
    return outcome


def both_impacts(one: Impact | None, other: Impact | None) -> Impact | None:
    """Amounts of one kind add up. The loader refuses an `also` that could bring the other kind."""
    if one and other and one.kind == other.kind:
        return replace(one, amount=one.amount + other.amount)
    return one or other


def summary(*parts: Text) -> Text:
    said = [part for part in parts if part]
    return joined(" · ", said) if len(said) > 1 else next(iter(said), "")


def _merged(move: Move, first: Outcome, later: Outcome, is_led: bool) -> Outcome:
    """If `is_led`, the first keeps the verdict, and a later one's is text."""
    leading = first if is_led else later
    # A follow-up's fumble mark would make the first throw's success show as a failure.
    renames = move.has_verdict and later.mark == "fumble" and not first.verdict
    return Outcome(
        leading.verdict,
        summary(first.summary, later.verdict if is_led else "", later.summary),
        {**first.results, **later.results},
        first.changes + later.changes,
        first.mark or ("" if renames else later.mark),
        both_impacts(later.impact, first.impact) if move.also else later.impact or first.impact,
        tone=leading.tone,
    )
