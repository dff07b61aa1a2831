"""One character's action: choosing its targets, and what the party table does for it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, TypeAlias

from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.action import Action, Impact, Options
from sheetapp.model.actions.free_roll import FREE
from sheetapp.model.actions.options import read_options
from sheetapp.model.actions.roll import Roll
from sheetapp.model.game.game import Game
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.table_options import not_overruled, told_by_target
from sheetapp.model.party.targets import Targets, targets_of
from sheetapp.model.sheet.changes import apply
from sheetapp.play.acting import rolling
from sheetapp.play.acting.group_rolls import present_at
from sheetapp.play.acting.seated_rolls import candidates, count_action, options_from_table, playing
from sheetapp.play.core.active_roll import ActiveRoll, Credit, Delivered, Purpose, Resolved
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace

Aim: TypeAlias = tuple[str, ...] | None
"""The ids of the seats that were picked, or None for a roll with no target.

The tuple is empty if the dice decide how many are hit, so that targets are settled afterwards.
"""


class Attempt(Purpose, frozen=True, kw_only=True):
    is_repeatable: ClassVar[bool] = True

    character: OpenCharacter | None
    game: Game
    action: Action
    options: Options
    """The options that the player set. They override those from the party table or the target."""
    targets: Aim = None
    defensible_in: tuple[int, str] | None = None
    """The round and turn in which its target may still defend, having had no chance before."""

    def with_options(self, changed: Options) -> Attempt:
        return replace(self, options={**self.options, **changed})

    def start(self, tx: Transaction, targets: Aim) -> None:
        party, by, picked = self._party(tx), self.character, []
        if party and by and tx.player.is_guest:
            _require_able(party.combatant(party.seat(by.id)), party, self.action)
        if targets:
            on_offer = candidates(party, by.id, self.action.key) if party and by else []
            picked = _picked(on_offer, targets, 1)
        elif targets is not None and self.game.party.enemies not in self.told_by_table(tx):
            # Unless the table counts the enemies, the player is not warned of hitting friends.
            targets = None
        attempt = self._aimed(targets, picked, party if tx.player.is_guest else None)
        credit = Credit("", tr("GM")) if by is None and tx.mine.at_table else None
        active = ActiveRoll(attempt, attempt.plan(tx), tx.play.now(), by, credit)
        rolling.begin(tx, replace(active, targets=tuple(each.name for each in picked)))

    def plan(self, tx: Transaction) -> Roll:
        party, by = self._party(tx), self.character
        if by is None:
            return Roll(self.action, self.game.sheet(), self.options)
        # A roll that waits has not ended its one-roll effects yet, but they count only for it.
        waiting = (e.roll for e in tx.player.state.rolls if e.is_waiting and e.character is by)
        sheet = apply(by.sheet.for_game(self.game), (c for e in waiting for c in e.used_up))
        told = self.told_by_table(tx)
        if party and self.targets:
            told = {**told, **self.told_by(party.combatant(party.seat(self.targets[0])))}
        return Roll(self.action, sheet, {**told, **self.options})

    def apply(self, tx: Transaction, active: ActiveRoll) -> Resolved:
        assert active.roll.outcome is not None
        return rolling.change_roller(tx, active, active.roll.outcome.changes, tx.said)

    def follow_up(self, tx: Transaction, active: ActiveRoll, is_first_result: bool) -> None:
        """Counts the action, and delivers it if its targets are settled."""
        if is_first_result and self.character and (own_party := self._party(tx)):
            count_action(tx, own_party, self.character.id, self.action)
        party = tx.play.parties.get(active.party)
        if not (party and active.impact) or self.targets is None:
            return
        if reach := _reach(party, active, active.impact, present_at(tx, party)):
            picked = [each for each in reach.candidates if each.seat.id in self.targets]
            if len(picked) == reach.wanted or (picked and self.action.key == FREE):
                from sheetapp.play.acting.delivery import ImpactRoll

                seats = tuple(each.seat.id for each in reach.certain + picked)
                delivery = ImpactRoll(
                    party=party.id, seats=seats, impact=active.impact, cause=active
                )
                delivery.start(tx, is_secret="secret" in active.tags)

    def told_by(self, target: Combatant) -> Options:
        told = told_by_target(self.character.id if self.character else "", self.action, target)
        return not_overruled(told, self.action, self.options)

    def told_by_table(self, tx: Transaction) -> Options:
        by = self.character
        told = options_from_table(self._party(tx), by, self.game) if by else {}
        return not_overruled(told, self.action, self.options)

    def _aimed(self, targets: Aim, picked: Sequence[Combatant], unasked: Party | None) -> Attempt:
        """`unasked` is the party, if its GM has had no chance to let the target defend."""
        is_attack = self.game.party.attack(self.action.key)
        defenders = tuple(each.seat.id for each in picked if is_attack and self.told_by(each))
        turn = (unasked.state.round, unasked.state.turn) if unasked and defenders else None
        aim = None if targets is None else tuple(targets)
        return replace(self, targets=aim, seats=defenders, defensible_in=turn)

    def _party(self, tx: Transaction) -> Party | None:
        party = tx.play.party_for(tx.player)
        return party if party and self.character and party.has_seat(self.character.id) else None


def start_attempt(
    tx: Transaction, by: OpenCharacter | None, action: Action, given: Options, targets: Aim = None
) -> None:
    sheet = tx.sheet(by) if by else tx.play.game_for(tx.mine).sheet()
    fixed = read_options(action.options, sheet, given)
    options = {**rolling.take_options(tx, action, by), **fixed}
    Attempt(character=by, game=sheet.game, action=action, options=options).start(tx, targets)


def aim_after_throw(tx: Transaction, seats: tuple[str, ...], heals: bool) -> None:
    party, old = tx.play.party_for(tx.player), tx.mine.roll
    reach = targets_after_throw(party, old, heals)
    if not (party and old and reach and isinstance(old.purpose, Attempt)):
        raise Problem(tr("This roll has nothing to hand out."))
    # The GM's free roll, such as a trap's, can hit any number.
    hits_several = bool(seats) and old.roll.action.key == FREE and not tx.player.is_guest
    picked = _picked(reach.candidates, seats, len(seats) if hits_several else reach.wanted)
    attempt = replace(old.purpose._aimed(seats, picked, party), heals=heals)
    roll = old.roll.with_options(attempt.told_by(picked[0]) if picked else {})
    names = tuple(each.name for each in reach.certain + picked)
    new = replace(old, purpose=attempt, roll=roll, party=party.id, targets=names)
    rolling.replay(tx, old, new.tagged("secret") if tx.mine.in_secret else new)


def targets_after_throw(
    party: Party | None, active: ActiveRoll | None, heals: bool = False
) -> Targets | None:
    """The possible targets of the roll's damage or healing. None if it has none, or no target."""
    if not (party and active and active.roll.outcome and isinstance(active.purpose, Attempt)):
        return None
    if isinstance(active.state, Delivered) or (heals and active.roll.action.key != FREE):
        return None
    impact = active.roll.outcome.impact
    if impact is None and _may_yet_hit(active.purpose):
        impact = Impact("damage", 0)
    if impact is None:
        return None
    impact = replace(impact, kind="healing") if heals else impact
    return _reach(party, active, impact, party.everyone())


def _may_yet_hit(attempt: Attempt) -> bool:
    """Whether an attack that missed the default goal could still hit a target of lower defence."""
    rules, action = attempt.game.party, attempt.action
    has_own_goal = any(o.sets_goal and o.key in attempt.options for o in action.options)
    return bool(
        rules.against and rules.attack(action.key) and not (attempt.targets or has_own_goal)
    )


def _reach(
    party: Party, active: ActiveRoll, impact: Impact, everyone: Sequence[Combatant]
) -> Targets | None:
    roll, by = active.roll, active.character
    if roll.action.key == FREE:
        # A GM may roll a trap's blow this way, and it can hit the character in view too.
        return targets_of(impact, playing(party, everyone), by.id if by and by.is_kept else "")
    if roll.sheet.game is not party.game:
        return None
    return targets_of(impact, playing(party, everyone), roll.sheet.character.id)


def _picked(on_offer: Sequence[Combatant], seats: Sequence[str], wanted: int) -> list[Combatant]:
    picked = [each for each in on_offer if each.seat.id in seats]
    if not len(picked) == len(seats) == wanted:
        raise Problem(tr("That is not on offer."))
    return picked


def _require_able(own: Combatant, party: Party, action: Action) -> None:
    """The GM may roll for anyone. A player who is down needs the GM's permission to attack."""
    if party.game.party.attack(action.key) and own.is_down and not own.acts:
        reason = tr("{condition}. The GM can let you act.", condition=own.condition.label)
        raise rolling.RollRefused(action.label, reason)
