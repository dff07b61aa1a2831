"""What must hold however edits, effects, rolls, offers, rests, turns and undo are mixed."""

import re
from typing import NamedTuple

from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.dice import random_faces
from sheetapp.i18n import Problem
from sheetapp.model.effects.effect import edit_effect, switch_effect
from sheetapp.model.sheet.changes import apply
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.derived import Derived
from sheetapp.model.values.fields import NumberField, TrackField
from sheetapp.play.commands import effects, fights, rolls
from sheetapp.play.commands.players import Undo
from sheetapp.structs import replace
from tests.play.mixed_play import Evening, every_game, steps_of

quickly = settings(max_examples=12)
seeds = st.integers(0, 999)
MIXED = steps_of(
    edit=3, add_effect=4, switch_effect=1, roll=8, take_offer=3, amend=1, harm=2, rest=2,
    next_turn=1, undo=1,
)  # fmt: skip
PLAYING = rolls.StartRoll | rolls.Answer | rolls.TakeOffer | rolls.Amend


class WatchingRolls(Evening):
    """Calls `rolled` for each result that a hero's roll comes to."""

    def performed(self, command, sheets_before, fight_before):
        active = self.gm.mine.roll
        if isinstance(command, PLAYING) and active and active.character and active.roll.outcome:
            self.rolled(active.roll, apply(active.roll.result_sheet, active.roll.outcome.changes))

    def replayed(self, roll, *changes):
        """The same dice and answers on a sheet with other effects. None if that is refused."""
        try:
            return replace(roll, sheet=apply(roll.sheet, changes)).played(random_faces(self.random))
        except Problem:
            return None


class StoredNumbers(WatchingRolls):
    def performed(self, command, sheets_before, fight_before):
        super().performed(command, sheets_before, fight_before)
        if isinstance(command, effects.AddEffect | effects.SwitchEffect | fights.NextTurn):
            for hero, before in sheets_before.items():
                self.check_effects_alone(before, hero.sheet)

    def plain_numbers(self):
        return [each.key for each in self.game.fields if type(each) is NumberField]

    def check_effects_alone(self, before, after):
        for key in self.plain_numbers():
            assert after.stored(key) == before.stored(key)
        if health := self.game.health:
            had_ended = any(e.on for e in before.effects if e not in after.effects)
            if (
                had_ended
                and before.left(health) > 0
                and after[after.game.declared[health].size] > 0
            ):
                # With nothing spent, only an effect that is still on can have taken it all.
                assert after.left(health) > 0 or after.stored(health) == 0

    def rolled(self, roll, after):
        """A number ends up where it would without the effects on it, if the verdict is the same."""
        for key in self.plain_numbers():
            on_it = [each for each in roll.sheet.effects if each.on and key in each.adds]
            off = [switch_effect(self.game, each.address, False) for each in on_it]
            twin = self.replayed(roll, *off) if off else None
            if twin and twin.outcome and (twin.verdict, twin.faces) == (roll.verdict, roll.faces):
                plain = apply(roll.result_sheet, [*off, *twin.outcome.changes])
                assert after.stored(key) == plain.stored(key)


class RollBonuses(WatchingRolls):
    def rolled(self, roll, after):
        working = "\n".join(map(str, roll.lines))
        still_on = {each.address for each in after.effects if each.on}
        for effect in (each for each in roll.sheet.effects if each.on):
            (key,) = effect.adds or [""]
            is_named, is_spent = str(effect.name) in working, effect.address not in still_on
            if not key.startswith("roll:"):
                if effect.ends == "roll" and roll.action.takes_modifier:
                    assert is_spent == bool(roll.throws)
                continue
            if is_named:
                assert self.counts(roll, effect, key), working
            if effect.ends == "roll" and not roll.taken:
                assert is_spent == is_named, working
                # The three built-in games confirm a critical with the same modifiers.
                assert working.count(str(effect.name)) <= 1 or not self.game.source, working

    def counts(self, roll, effect, key):
        """Whether a much larger or much smaller bonus would make any throw another."""

        def throws(each):
            return each and [(t.throw.dice, t.total, t.target) for t in each.throws]

        others = (edit_effect(self.game, effect.address, {"adds": {key: n}}) for n in (-40, 40))
        plain = replace(roll, taken=())
        return len({str(throws(self.replayed(plain, change))) for change in others}) > 1


class TrueResults(WatchingRolls):
    def performed(self, command, sheets_before, fight_before):
        super().performed(command, sheets_before, fight_before)
        for hero in self.heroes:
            self.check_nothing_is_hidden(hero.sheet)

    def check_nothing_is_hidden(self, sheet):
        """A stored number beyond its bounds would spring back when they widen."""
        for field in self.fields(BoxesField):
            if (stored := sheet.character.values.get(field.key)) is not None:
                seen = sheet, self.game.sheet(sheet.character.values)
                assert stored in [field.within(stored, each) for each in seen]

    def rolled(self, roll, after):
        before, said = roll.sheet, str(roll.headline)
        is_rest = roll.action.key in self.game.party.rests
        has_ended = [each for each in before.effects if each not in after.effects]
        is_dead = self.game.party.is_dead
        assert not (is_rest and is_dead and is_dead(before))
        if health := self.game.health:
            left, size = after.left(health), after[self.game.declared[health].size]
            if is_rest and size > 0:
                assert left >= min(1, before.left(health))
            if "HP restored" in said:
                assert left >= size, said
            healed = re.search(r"heals (\d+) Wound|(\d+) (?:Hits?|Health) back", said)
            if healed and not (has_ended or roll.outcome.impact or f"stops at {left}" in said):
                assert left - before.left(health) == int(healed[1] or healed[2]), said
        for label, keys in self.numbers_by_label().items() if not has_ended else ():
            named = re.findall(rf"([+−]\d+) {re.escape(label)}\b", said.lower())
            if named and f"{label} stops at" not in said.lower():
                told = sum(int(each.replace("−", "-")) for each in named)
                assert told in [after[key] - before[key] for key in keys], said

    def numbers_by_label(self):
        found = {}
        for key, each in self.game.declared.items():
            if isinstance(each, NumberField | Derived) and not isinstance(each, TrackField):
                found.setdefault(str(each.label).lower(), []).append(key)
        return found


class Round(NamedTuple):
    number: int = 0
    acted: tuple[str, ...] = ()
    excused: frozenset[str] = frozenset()
    """Those who could not act at some moment of the round."""


class Turns(Evening):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.rounds = [(self.party.state, Round())]

    def round_of(self, fight):
        return next(noted for each, noted in reversed(self.rounds) if each is fight)

    def performed(self, command, sheets_before, fight_before):
        fight = self.party.state
        unable = {each.seat.id for each in self.party.everyone() if not each.acts}
        noted = self.round_of(fight if isinstance(command, Undo) else fight_before)
        if fight.round != noted.number:
            assert fight.round == noted.number + 1
            seated = {seat.id for seat in fight_before.seats} if noted.number else set()
            assert seated - noted.excused - unable <= {*noted.acted}
            noted = Round(fight.round)
        is_new_turn = (fight.round, fight.turn) != (fight_before.round, fight_before.turn)
        if fight.turn and is_new_turn and not isinstance(command, Undo):
            assert fight.turn not in (*noted.acted, *unable)
            noted = noted._replace(acted=(*noted.acted, fight.turn))
        self.rounds.append((fight, noted._replace(excused=noted.excused | unable)))


@every_game
@quickly
@given(seeds, MIXED)
def test_an_effect_never_gets_into_a_stored_number(game, seed, steps):
    StoredNumbers(game, seed).play(steps)


@every_game
@quickly
@given(seeds, MIXED)
def test_a_bonus_to_rolls_is_named_and_spent_only_where_it_counts(game, seed, steps):
    RollBonuses(game, seed).play(steps)


@every_game
@quickly
@given(seeds, MIXED)
def test_a_result_says_what_changed_and_no_value_springs_back(game, seed, steps):
    TrueResults(game, seed).play(steps)


@every_game
@quickly
@given(seeds, steps_of(next_turn=8, change_the_order=4, harm=2, add_effect=1, rest=1, undo=1))
def test_everyone_who_can_act_acts_once_a_round(game, seed, steps):
    Turns(game, seed).play(steps)
