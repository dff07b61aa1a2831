"""Running a fight: initiative, turns, rests, defences and contests."""

from contextlib import suppress
from typing import Any, ClassVar, TypeAlias

from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.action import Action, Options
from sheetapp.model.actions.options import read_options
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.group_actions import Contestant, contest_between, rest_for
from sheetapp.model.sheet import effect_expiry
from sheetapp.play.acting import rolling
from sheetapp.play.acting.attempts import Attempt
from sheetapp.play.acting.group_rolls import (
    GroupRoll,
    change_seated,
    credit_of,
    end_effects,
    results_of,
)
from sheetapp.play.acting.late_defences import LateDefence, open_hits
from sheetapp.play.acting.seated_rolls import count_action, options_from_table
from sheetapp.play.acting.token_turns import give_turn
from sheetapp.play.acting.turns import (
    begin_next_round,
    begin_next_turn,
    end_turn,
    throw_for_order,
    used_up,
)
from sheetapp.play.core.active_roll import Credit
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace

ContestSide: TypeAlias = tuple[str, str, Options]
"""A seat, one of its actions, and that action's options."""


class RollInitiative(Command, frozen=True):
    def run(self, tx: Transaction) -> None:
        throw_for_order(tx, new_round=False)


class KeepOrder(Command, frozen=True):
    """While the order is kept, no round of this fight throws initiative by itself."""

    keeps: bool

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        label = tr("Keep the order") if self.keeps else tr("Throw for the order as the rules say")
        tx.put(party, replace(party.state, keeps_order=bool(self.keeps)), label)


class NextTurn(Command, frozen=True):
    def run(self, tx: Transaction) -> None:
        party, label = tx.party(), tr("Next turn")
        if any(each.is_waiting and each.purpose.of_group for each in tx.mine.rolls):
            # The waiting roll decides whose turn it is, or who still stands.
            tx.tell(Topic.ATTENTION)
            return
        if not any(each.acts for each in party.everyone()):
            return
        end_turn(tx, party, label)
        acting = begin_next_turn(tx, party, label) if party.state.round else None
        if acting := acting or begin_next_round(tx, party, label):
            now = tx.get(party).round
            tx.step.label = tr("Round {round}: {name}", round=now, name=acting.name)


class GiveTurn(Command, frozen=True):
    """Where tokens are drawn: says who takes the turn, since any foe may use a foes' token."""

    seat: str

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        tx.require_offered(party.game.party.initiative_tokens and party.state.round)
        give_turn(tx, party, self.seat, tr("{name}’s turn", name=party.present(self.seat).name))


class EndFight(Command, frozen=True):
    def run(self, tx: Transaction) -> None:
        party = tx.party()
        for active in tx.mine.rolls:
            rolling.abandon(tx, active)
        seats, label = (seat.id for seat in party.state.seats), tr("End the fight")
        end_effects(tx, party, seats, effect_expiry.after_fight, label)
        tx.put(party, party.state.ended(), label)


class RestParty(Command, frozen=True):
    action: str

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        tx.require_offered(self.action in party.game.party.rests)
        members = (each for each in party.everyone() if each.sheet and not each.is_foe)
        seats = tuple(each.seat.id for each in members)
        _RestRoll(party=party.id, seats=seats, rest=self.action).start(tx)


class _RestRoll(GroupRoll, frozen=True, kw_only=True):
    rest: str

    def action(self, tx: Transaction, party: Party) -> Action:
        return rest_for(self.members(tx), party.game.action(self.rest))

    def finish(self, tx: Transaction, party: Party, roll: Roll) -> None:
        change_seated(tx, party, results_of(roll), tx.said)


class ThrowDefence(Command, frozen=True):
    """A target defends itself. The next roll's options are left for the attack."""

    seat: str
    action: str
    options: Options
    against: int | None = None
    """The number of an attack that has hit already, and is then judged anew."""

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        tx.require_offered(self.action in party.game.party.defences)
        by, action = party.present_member(self.seat), party.game.action(self.action)
        options = read_options(action.options, by.sheet.for_game(party.game), self.options)
        parts: dict[str, Any] = {"character": by, "game": party.game, "action": action}
        if self.against is None:
            Attempt(**parts, options=options).start(tx, None)
            return
        hits = {(e.attack.number, e.target.seat.id): e for e in open_hits(tx.play, party)}
        tx.require_offered((self.against, self.seat) in hits)
        LateDefence(**parts, options=options, hit=hits[self.against, self.seat]).start(tx, None)


class Contest(Command, frozen=True):
    actor: ContestSide
    opponent: ContestSide

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        rule = party.game.party.contest
        tx.require_offered(rule and {self.actor[1], self.opponent[1]} <= {*rule.actions})
        # The two sides cannot share the next roll's options, so the actor gets them.
        in_force = rolling.take_options(tx, party.game.action(self.actor[1]), None)
        seats = self.actor[0], self.opponent[0]
        _ContestRoll(party=party.id, seats=seats, sides=self, in_force=in_force).start(tx)


class _ContestRoll(GroupRoll, frozen=True, kw_only=True):
    is_repeatable: ClassVar[bool] = True

    sides: Contest
    in_force: Options

    def credit(self, tx: Transaction, party: Party) -> Credit:
        return credit_of(self.members(tx)[0])

    def action(self, tx: Transaction, party: Party) -> Action:
        assert party.game.party.contest is not None
        told = options_from_table(party, party.present_member(self.seats[0]), party.game)
        actor = _side(party, *self.sides.actor, {**told, **self.in_force})
        opponent = _side(party, *self.sides.opponent, {})
        return contest_between(actor, opponent, party.game.party.contest)

    def finish(self, tx: Transaction, party: Party, roll: Roll) -> None:
        actor, opponent = self.sides.actor, self.sides.opponent
        for (seat, key, given), more in ((actor, self.in_force), (opponent, {})):
            # A row that the options name may have gone while the roll waited for real dice.
            with suppress(Problem):
                ending = used_up(party.game.action(key), given, more)
                end_effects(tx, party, [seat], ending, roll.title)
        self.keep_drawn(tx, party, roll)
        count_action(tx, party, actor[0], party.game.action(actor[1]))


def _side(party: Party, seat_id: str, key: str, given: Options, in_force: Options) -> Contestant:
    sheet, action = party.sheet_at(seat_id), party.game.action(key)
    options = {**in_force, **read_options(action.options, sheet, given)}
    if (planned := preview(action, sheet, options)).throw is None:
        raise rolling.RollRefused(sheet.title, planned.refusal)
    return sheet, action, options
