"""Warns of results and states that can never come up, and of totals that have no result."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple, cast

from sheetapp.dice.bands import Bands
from sheetapp.homebrew.formulas import Context, Formula, tree
from sheetapp.homebrew.formulas.parser import ALWAYS
from sheetapp.homebrew.moves.move import TOTAL
from sheetapp.homebrew.moves.throw_rules import read_naturals
from sheetapp.homebrew.review.conditions import parts_in, why
from sheetapp.homebrew.review.findings import Finding, Mend, Remove, Reorder, about, as_written
from sheetapp.homebrew.review.reasoning.formula_terms import FormulaTerms, Shared
from sheetapp.homebrew.review.reasoning.move_terms import MoveTerms
from sheetapp.homebrew.review.reasoning.number_sets import (
    between,
    ends,
    members,
    set_of,
    shared,
    size,
)
from sheetapp.homebrew.review.reasoning.terms import Term, all_of, any_of, negated, within
from sheetapp.homebrew.source.node import Node, Path
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.sheet.sheet import Sheet

_MOST_TOTALS = 400


class _Case(NamedTuple):
    """One of a list of which the first that holds applies."""

    node: Node
    name: Text
    when: Formula


def outcome_warnings(file: Shared, moves: Sequence[MoveTerms]) -> Iterator[Finding]:
    """What `like` copies may be meant for only some of the actions, so it must fail in them all."""
    top = file.reading.top
    found: dict[Path, list[Finding | None]] = defaultdict(list)
    lists = [*_states(file), *((terms, each) for terms in moves for each in _lists(terms))]
    for terms, cases in lists:
        cases = [case._replace(node=as_written(case.node, top)) for case in cases]
        if all(None in found[case.node.path] for case in cases):
            continue
        for case, warning in zip(cases, _unreachable(cases, terms), strict=True):
            found[case.node.path].append(warning)
    yield from (each[0] for each in found.values() if each[0] and all(each))
    gaps: dict[tuple[Path, str], Node] = {}
    for terms in moves:
        if terms.move.throw:
            yield from _hopeless(terms)
            if totals := _uncovered(terms):
                node = terms.move.node["outcomes"]
                gaps.setdefault((as_written(node, top).path, totals), node)
    for (_, totals), node in gaps.items():
        cause = tr("No result is for a total of {totals}. Widen one, or add one.", totals=totals)
        yield about(node, top, cause)


def _states(file: Shared) -> Iterator[tuple[FormulaTerms, list[_Case]]]:
    for track in file.reading.stored.tracks.values():
        nodes = track.node["states"].items()
        cases = [_Case(e, e["label"].text(), file.at[e["when"].path].formula) for e in nodes]
        yield FormulaTerms(file), cases


def _lists(terms: MoveTerms) -> Iterator[list[_Case]]:
    move = terms.move
    yield [
        _Case(each.node, each.call.words or tr("Result {number}", number=number), each.when)
        for number, each in zip(count(1), move.outcomes)
    ]
    if move.throw and not move.throw.best_of and len(nodes := move.node["roll"].items()) > 1:
        rolls = (str(node.spelled_out("roll")["roll"].raw) for node in nodes)
        yield list(map(_Case, nodes, rolls, (case.when for case in move.throw.cases)))


def _unreachable(cases: Sequence[_Case], terms: FormulaTerms) -> Iterator[Finding | None]:
    tests, top = [terms.of(case.when) for case in cases], terms.shared.reading.top
    for place, case in enumerate(cases):
        if _is_reached(tests[: place + 1], terms):
            yield None
        elif terms.can_hold(tests[place]):
            yield about(case.node, top, *_shadowed(cases, tests, place, terms))
        elif case.node.path[2] == "outcomes":
            cause = tr("“{name}” can never come up.", name=case.name)
            advice = tr("Change its condition, or the dice.")
            node = case.node["when"]
            yield about(node, top, joined(" ", [cause, why(case.when, terms), advice]))
        else:
            # Any other condition that never holds is reported as such.
            yield None


def _is_reached(tests: Sequence[Term], terms: FormulaTerms) -> bool:
    """Whether the last can hold when none of the others does."""
    return terms.can_hold(all_of(tests[-1], *map(negated, tests[:-1])))


def _shadowed(
    cases: Sequence[_Case], tests: Sequence[Term], place: int, terms: FormulaTerms
) -> tuple[Text, Mend | None]:
    case, own = cases[place], tests[place]
    taker = next(at for at in range(place) if not _is_reached([*tests[: at + 1], own], terms))
    moved = [*tests[:taker], own, *tests[taker:place]]
    can_move = all(
        _is_reached(moved[: at + 2], terms) or not _is_reached(tests[: at + 1], terms)
        for at in range(taker, place)
    )
    names = {"name": case.name, "other": cases[taker].name}
    if can_move:
        cause = tr(
            "“{name}” can never come up, because “{other}” is tried first and takes its cases. "
            "Move it above that.",
            **names,
        )
        return cause, Mend(tr("Move it up"), (Reorder(case.node.path, taker),))
    cause = tr(
        "“{name}” can never come up: “{other}” and what is above it leave nothing for it. "
        "Change their conditions, or remove it.",
        **names,
    )
    if case.when is not ALWAYS:
        return cause, None
    mend = Mend(tr("Remove it"), (Remove(case.node.path),))
    return joined(" ", [cause, why(cases[taker].when, terms)]), mend


def _hopeless(terms: MoveTerms) -> Iterator[Finding]:
    """A target that is always met or never, and natural results that the dice cannot show."""
    node, throw, top = terms.move.node, terms.move.throw, terms.shared.reading.top
    if not (throw and throw.goal and throw.target):
        return
    for key in ("always_succeeds", "always_fails"):
        for each in node[key].items():
            can_show = any(map(terms.natural.values.include, read_naturals(each)))
            if as_written(each, top).path == each.path and not can_show:
                cause = tr(
                    "The dice never show {number}, only {totals}. Write one of those.",
                    number=each.raw,
                    totals=str(terms.natural.values),
                )
                yield about(each, top, cause)
    target = next(node[key] for key in ("at_least", "above", "at_most", "below") if node[key])
    if not terms.can_hold(terms.success):
        cause = tr("The roll can never succeed.")
    elif not terms.can_hold(negated(terms.success)):
        cause = tr("The roll can never fail.")
    else:
        return
    ranges = joined(" ", [tr("Total"), str(terms.total.values)])
    reason = tr("Without modifiers or effects, these can be: {ranges}.", ranges=ranges)
    yield about(target, top, joined(" ", [cause, reason, tr("Change the target, or the dice.")]))


def _uncovered(terms: MoveTerms) -> str:
    """The totals without a result, if named results for ranges of the total cover most others."""
    move = terms.move
    ranges = [each for each in move.outcomes if _is_of_total(each.when) and each.call.words]
    has_other_name = move.always.call.words or move.table or move.ladder.rungs
    if not ranges[1:] or has_other_name or move.succeeds or (move.throw and move.throw.goal):
        return ""
    totals = members(_likely_totals(terms))
    contexts = {total: Context(cast(Sheet, None), {TOTAL: total}) for total in totals}
    covered = [t for t in totals if any(each.when.holds(contexts[t]) for each in ranges)]
    left = [total for total in totals if total not in covered]
    if not all(each.is_complete for each in terms.dice):
        # The ends of such dice's totals are not exact.
        left = [total for total in left if covered and covered[0] < total < covered[-1]]
    some_result = any_of(*(terms.of(each.when) for each in move.outcomes))
    if not 0 < len(left) < len(covered):
        return ""
    is_at = {total: within(terms.total, set_of([total])) for total in left}
    return str(set_of(t for t in left if not terms.can_hold(all_of(is_at[t], some_result))))


def _is_of_total(when: Formula) -> bool:
    reads_dice = any(isinstance(e, tree.OfDice | tree.DiceInBands) for e in parts_in(when.root))
    return when.uses == {TOTAL} and not reads_dice


def _likely_totals(terms: MoveTerms) -> Bands:
    """All totals, or those near the dice's own where a stat without limits is added."""
    totals, (low, high) = terms.total.values, ends(terms.natural.values)
    if size(totals) > _MOST_TOTALS:
        totals = shared(
            totals, between(max(low, -_MOST_TOTALS) - 1, min(high, max(low, 0) + 100) + 1)
        )
    return totals if size(totals) <= _MOST_TOTALS else between(1, 0)
