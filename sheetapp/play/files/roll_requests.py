"""Turns a group test that players have still to throw into what is stored of it, and back."""

from datetime import datetime

from sheetapp.i18n import storable_text
from sheetapp.model.actions.action import Remark
from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.group_tests import Check, GroupTest, Result, everyone_takes, outcome_of
from sheetapp.play.commands.everyone import EVERYONE, GroupTestRoll
from sheetapp.play.core.active_roll import ActiveRoll, Resolved
from sheetapp.play.core.asked_test import AskedTest
from sheetapp.play.core.history import Step
from sheetapp.play.core.log import Log
from sheetapp.play.core.party import Party
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.storage.app_files.party_file import RollRequest


def request_of(latest: AskedTest) -> RollRequest:
    summary = latest.summary
    return RollRequest(
        title=storable_text(summary.roll.title),
        time=summary.time.replace(microsecond=0),
        checks=tuple((action, dict(options)) for action, options in latest.test.checks),
        at_least=latest.test.at_least,
        asked=latest.asked,
        passed={seat: result.passed for seat, result in latest.results.items()},
        hidden=tuple(sorted(summary.hidden)),
    )


def resumed(request: RollRequest, party: Party, log: Log) -> AskedTest:
    """The group's roll is put together from its entry in the log, if that is still there."""
    test = GroupTest(tuple(Check(*each) for each in request.checks), request.at_least)
    entry = _entry_at(request.time, party, log)
    title = entry.what if entry else request.title
    results = {seat: Result("", passed) for seat, passed in request.passed.items()}
    thrown_for = tuple(seat for seat in results if seat not in request.asked)
    waiting = sum(seat not in results for seat in request.asked)
    roll = Roll(
        everyone_takes(test, title, (), waiting),
        party.game.sheet(),
        steps=tuple(Remark("", line) for line in entry.lines) if entry else (),
        outcome=outcome_of(results, waiting),
    )
    summary = ActiveRoll(
        GroupTestRoll(
            party=party.id, seats=thrown_for, test=test, title=title, asked=request.asked
        ),
        roll,
        request.time,
        credit=EVERYONE,
        party=party.id,
        state=Resolved(None, entry.changes if entry else ()),
        tags=entry.tags if entry else frozenset(),
        is_logged=True,
        hidden=frozenset(request.hidden),
    )
    step = Step(None, party.id)
    return AskedTest(test, summary, step, request.asked, results, {}, earlier_entry=entry)


def _entry_at(time: datetime, party: Party, log: Log) -> LogEntry | None:
    wanted = time, party.id, EVERYONE.name
    return next((each for each in log.entries if (each.time, each.party, each.who) == wanted), None)
