"""Reviewing a game file: all of its mistakes, or else what will not play as it was meant to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from sheetapp.homebrew.checking import readings
from sheetapp.homebrew.game import Reading
from sheetapp.homebrew.moves.move import Move
from sheetapp.homebrew.review.conditions import condition_warnings
from sheetapp.homebrew.review.dead_ends import never_drawn, never_given_back, never_offered
from sheetapp.homebrew.review.findings import Finding, Report
from sheetapp.homebrew.review.limits import cut_by_limits
from sheetapp.homebrew.review.outcomes import outcome_warnings
from sheetapp.homebrew.review.reasoning.formula_terms import Shared
from sheetapp.homebrew.review.reasoning.move_terms import MoveTerms
from sheetapp.homebrew.review.reasoning.search import OutOfSteps
from sheetapp.homebrew.review.tables import table_warnings
from sheetapp.homebrew.source.document import read_document
from sheetapp.homebrew.source.node import Mistake


@lru_cache(maxsize=4)
def review(source: str) -> Report:
    try:
        top = read_document(source, "", str)
    except Mistake as mistake:
        return Report(None, (_finding(mistake),))
    top.file.is_strict, top.file.formulas = True, []
    found = list(readings(top, source))
    if isinstance(found[0], Reading):
        return report_on(found[0])
    return Report(None, _by_line(_finding(each) for each in found if isinstance(each, Mistake)))


def report_on(reading: Reading) -> Report:
    """The game must have been read with its file's `formulas` kept."""
    game, spent = reading.game, tuple(never_given_back(reading))
    # In a game without rests, players are likely to refill their points by hand.
    forgotten, questions = (spent, ()) if game.party.rests else ((), spent)
    return Report(game, (), _by_line([*forgotten, *_warnings(reading)]), questions)


def _warnings(reading: Reading) -> Iterator[Finding]:
    shared, stats = Shared(reading), defaultdict[Move, list[str]](list)
    for action in reading.actions.values():
        stats[action.move] += filter(None, [action.stat])
    moves = [MoveTerms(shared, move, own) for move, own in stats.items()]
    yield from never_drawn(reading)
    yield from never_offered(reading)
    yield from cut_by_limits(reading)
    # In a huge file the steps run out. What has been proved by then still stands.
    with suppress(OutOfSteps):
        yield from (dead := list(outcome_warnings(shared, moves)))
        yield from table_warnings(shared, moves)
        yield from condition_warnings(shared, moves, {each.path[:2] for each in dead})


def _finding(mistake: Mistake) -> Finding:
    return Finding(mistake.path, mistake.line, mistake.cause)


def _by_line(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    distinct = {(each.line, each.path, each.text): each for each in findings}
    return tuple(sorted(distinct.values(), key=lambda each: each.line))
