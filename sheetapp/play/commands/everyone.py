"""One test for several combatants. The GM throws for them, or asks their players to."""

from collections.abc import Sequence
from functools import partial

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.actions.action import Action, Options
from sheetapp.model.actions.free_roll import AT_LEAST
from sheetapp.model.actions.options import MODIFIER, read_options
from sheetapp.model.actions.record import Affected
from sheetapp.model.party.group_tests import (
    Check,
    GroupTest,
    everyone_takes,
    outcome_of,
    result_of,
)
from sheetapp.model.party.table_options import not_overruled
from sheetapp.play.acting import rolling
from sheetapp.play.acting.attempts import Attempt
from sheetapp.play.acting.group_rolls import GroupRoll, results_of
from sheetapp.play.core.active_roll import ActiveRoll, Credit, Resolved
from sheetapp.play.core.asked_test import AskedTest
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace

EVERYONE = Credit("", tr("Everyone"))


class EveryoneRolls(Command, frozen=True):
    checks: Sequence[Check]
    """The test, and then what those take whose sheet lacks its row."""
    seats: Sequence[str]
    asked: Sequence[str] = ()
    """Those among the seats whose players throw for themselves."""
    at_least: int | None = None

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        sheets = {s: party.sheet_at(s) for s in self.seats}
        if not (sheets and self.checks):
            raise Problem(tr("Pick who takes it first."))
        in_force = rolling.take_options(tx, party.game.action(self.checks[0][0]), None)
        checks = tuple(
            Check(key, _with_own(party.game.action(key), given, in_force))
            for key, given in self.checks
        )
        at_least = None if self.at_least is None else AT_LEAST.field.read(self.at_least)
        test = GroupTest(checks, at_least)
        named = GroupTest(checks[:1])
        titles = (_title_on(named, party, seat.id) for seat in party.state.seats)
        if (title := next(filter(None, titles), None)) is None:
            raise Problem(tr("That is not on offer."))
        asked = tuple(s for s in sheets if s in self.asked and _title_on(test, party, s))
        seats = tuple(seat for seat in sheets if seat not in asked)
        GroupTestRoll(party=party.id, seats=seats, test=test, title=title, asked=asked).start(tx)


def _with_own(action: Action, given: Options, own: Options) -> Options:
    """`given`, with those of a player's `own` options that it leaves open. Modifiers add up."""
    options = {**not_overruled(own, action, given), **given}
    if MODIFIER.key in given and MODIFIER.key in own:
        options[MODIFIER.key] = MODIFIER.field.read(given[MODIFIER.key]) + own[MODIFIER.key]
    return options


def _title_on(test: GroupTest, party: Party, seat_id: str) -> Text | None:
    """None if the test does not fit that seat's sheet."""
    try:
        sheet = party.sheet_at(seat_id)
        action, options = test.on(sheet)
    except Problem:
        return None
    return action.title_for(sheet, options)


class GroupTestRoll(GroupRoll, frozen=True, kw_only=True):
    test: GroupTest
    title: Text
    asked: tuple[str, ...]

    def credit(self, tx: Transaction, party: Party) -> Credit:
        return EVERYONE

    def action(self, tx: Transaction, party: Party) -> Action:
        return everyone_takes(self.test, self.title, self.members(tx), len(self.asked))

    def apply(self, tx: Transaction, active: ActiveRoll) -> Resolved:
        words = {seat: (each.words, each.tone) for seat, each in results_of(active.roll).items()}
        return self.with_results(tx, super().apply(tx, active), words)

    def follow_up(self, tx: Transaction, active: ActiveRoll, is_first_result: bool) -> None:
        if is_first_result:
            _stop_waiting(tx, self.party)
        results = results_of(active.roll)
        latest = AskedTest(self.test, active, tx.step, self.asked, results, {})
        tx.then(partial(tx.play.latest_tests.update, {self.party: latest}), Topic.PARTY)

    def restored(self, tx: Transaction, active: ActiveRoll) -> None:
        # The step that took this roll back holds its result from before any later undo.
        if test := tx.play.answered_tests.get(active.number):
            _rewrite(tx, test)


class ThrowAsked(Command, frozen=True):
    """Throws the test that the GM has asked of a character. The GM can throw it for them."""

    character: int
    picks: Options | None = None
    """The dice that go into the test's pool, where the player picks them."""

    def run(self, tx: Transaction) -> None:
        by, party = tx.character(self.character), tx.play.party_for(tx.player)
        latest = tx.play.latest_tests.get(party.id) if party else None
        if not (party and latest and by.id in latest.waiting and party.has_seat(by.id)):
            raise Problem(tr("No roll is waiting for that."))
        action, given = latest.test.on(by.sheet.for_game(party.game))
        picks = read_options(
            tuple(o for o in action.options if o.picks_dice), by.sheet, self.picks or {}
        )
        options = _with_own(action, {**given, **picks}, rolling.take_options(tx, action, by))
        answer = _Answer(
            character=by, game=party.game, action=action, options=options, to=latest.summary.number
        )
        answer.start(tx, None)


class _Answer(Attempt, frozen=True, kw_only=True):
    """A member's own roll for a group test. As in the group's roll, it is no action of a round."""

    to: int
    """The number of the group's roll."""

    def told_by_table(self, tx: Transaction) -> Options:
        return {}

    def follow_up(self, tx: Transaction, active: ActiveRoll, is_first_result: bool) -> None:
        latest, by = tx.play.latest_tests.get(active.party), self.character
        if self.targets is not None:
            # The roll has since been aimed at someone, who takes its damage as usual.
            super().follow_up(tx, active, is_first_result)
        if not (by and latest and latest.summary.number == self.to) or latest.is_undone:
            return
        # An offer or an amendment changes the answer, but rolling again does not.
        if by.id not in latest.waiting and latest.answers.get(by.id) != active.number:
            return
        if by.id in latest.waiting:
            # Even an answer that changes no sheet gets an undo step, as it changes the result.
            tx.revert(by, tx.get(by), tx.said)
        tx.then(partial(_rewrite, tx, _with_answer(latest, by, active)))

    def restored(self, tx: Transaction, active: ActiveRoll) -> None:
        test, by = tx.play.answered_tests.get(self.to), self.character
        if test and by and test.answers.get(by.id) == active.number:
            _rewrite(tx, _with_answer(test, by, active))


def _with_answer(test: AskedTest, by: OpenCharacter, answer: ActiveRoll) -> AskedTest:
    """An answer that is undone leaves its character without a result."""
    results = {seat: each for seat, each in test.results.items() if seat != by.id}
    record = [each for each in test.summary.changes if each.character_id != by.id]
    if not answer.is_void:
        results[by.id] = result = result_of(answer.roll, test.test.at_least)
        record.append(Affected(by.id, by.title, (), result.words, result.tone))
    hidden = test.summary.hidden | (answer.hidden & {by.id})
    summary = replace(test.summary, state=Resolved(None, tuple(record)), hidden=hidden)
    answers = {**test.answers, by.id: answer.number}
    return replace(test, summary=summary, results=results, answers=answers)


class StopWaiting(Command, frozen=True):
    """Withdraws the request from those who have not thrown yet."""

    def run(self, tx: Transaction) -> None:
        _stop_waiting(tx, tx.party().id)


def _stop_waiting(tx: Transaction, party_id: str) -> None:
    if (latest := tx.play.latest_tests.get(party_id)) and latest.asked:
        tx.then(partial(_rewrite, tx, replace(latest, is_open=False)))


def _rewrite(tx: Transaction, test: AskedTest) -> None:
    """At the commit, brings the group's result up to date: in the log, the tray and its step."""
    outcome = outcome_of(test.results, len(test.waiting))
    summary = replace(test.summary, roll=replace(test.summary.roll, outcome=outcome))
    test, undone = replace(test, summary=summary), summary.tagged("undone")
    test.step.rolls = [(undone, summary)]
    if test.earlier_entry:
        tx.play.log.give_number(test.earlier_entry, summary.number)
    tx.show_roll(undone if test.is_undone else summary)
    if test.answers:
        tx.play.answered_tests[summary.number] = test
    if tx.play.latest_tests[summary.party].summary.number == summary.number:
        tx.play.latest_tests[summary.party] = test
    tx.tell_everyone(Topic.PARTY)
