"""Running a fight: initiative, turns, rests and contests."""

from contextlib import suppress

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.options import read_options
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.actions.throws import Throw
from sheetapp.model.party.group_actions import contest_between, rest_for
from sheetapp.model.sheet import effect_expiry
from sheetapp.play.acting import rolling
from sheetapp.play.acting.group_rolls import change_seated, maker_of, results_of, roll_for_group
from sheetapp.play.acting.seated_rolls import count_action, told_to
from sheetapp.play.acting.turns import (
    begin_next_round,
    begin_next_turn,
    end_turn,
    lapse,
    throw_for_order,
    used_up,
)
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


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
        if any(each.is_waiting and each.finish for each in tx.mine.rolls):
            # What it waits for decides whose turn it is, or who still stands.
            tx.tell(Topic.ATTENTION)
            return
        if not any(each.acts for each in party.everyone()):
            return
        end_turn(tx, party, label)
        acting = begin_next_turn(tx, party, label) if party.state.round else None
        if acting := acting or begin_next_round(tx, party, label):
            now = tx.get(party).round
            tx.step.label = tr("Round {round}: {name}", round=now, name=acting.name)


class EndFight(Command, frozen=True):
    def run(self, tx: Transaction) -> None:
        party = tx.party()
        for active in tx.mine.rolls:
            rolling.abandon(tx, active)
        label = tr("End the fight")
        lapse(tx, party, (seat.id for seat in party.state.seats), effect_expiry.after_fight, label)
        tx.put(party, party.state.ended(), label)


class RestParty(Command, frozen=True):
    action: str

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        if self.action not in party.game.party.rests:
            raise Problem(tr("That is not on offer."))
        members = [each for each in party.everyone() if each.sheet and not each.is_foe]

        def finish(tx: Transaction, roll: Roll) -> None:
            change_seated(tx, party, results_of(roll), joined(": ", [roll.title, roll.headline]))

        roll_for_group(
            tx, party, rest_for(members, party.game.action(self.action)), finish, members
        )


class Contest(Command, frozen=True):
    """Each side is a seat, one of its actions, and that action's options."""

    actor: tuple[str, str, Options]
    opponent: tuple[str, str, Options]

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        rule = party.game.party.contest
        if rule is None or not {self.actor[1], self.opponent[1]} <= {*rule.actions}:
            raise Problem(tr("That is not on offer."))
        # The two sides cannot share the options in force, so they are the actor's.
        in_force = rolling.take_options(tx, party.game.action(self.actor[1]), None)

        def plan(_changed: Options) -> Roll:
            told = told_to(party, party.present_member(self.actor[0]), party.game)
            sides = (
                _side(party, *self.actor, {**told, **in_force}),
                _side(party, *self.opponent, {}),
            )
            return Roll(contest_between(*sides, rule), party.game.sheet())

        def finish(tx: Transaction, roll: Roll) -> None:
            tx.step.party = party.id
            for (seat, key, given), more in ((self.actor, in_force), (self.opponent, {})):
                # A row that it named may have gone while it waited for real dice.
                with suppress(Problem):
                    lapse(
                        tx, party, [seat], used_up(party.game.action(key), given, more), roll.title
                    )
            count_action(tx, party, self.actor[0], party.game.action(self.actor[1]))

        roll, maker = plan({}), maker_of(party.combatant(party.seat(self.actor[0])))
        active = ActiveRoll(
            roll, tx.play.now(), None, True, plan, finish, party=party.id, maker=maker
        )
        rolling.begin(tx, replace(active, involved=(self.actor[0], self.opponent[0])))


def _side(
    party: Party, seat_id: str, key: str, given: Options, in_force: Options
) -> tuple[Text, Throw]:
    member = party.present_member(seat_id)
    sheet, action = member.sheet.seen_as(party.game), party.game.action(key)
    options = {**in_force, **read_options(action.options, sheet, given)}
    planned = preview(action, sheet, options)
    if planned.throw is None:
        raise rolling.RollRefused(sheet.title, planned.refusal)
    return sheet.title, replace(planned.throw, label=action.title_for(sheet, options))
