"""A GM and a guest give any commands in any order, sound or not."""

from collections import Counter
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from sheetapp.dice import random_faces
from sheetapp.i18n import Problem
from sheetapp.model.compendium.pack import PackFoe
from sheetapp.model.effects.effect import EffectAddress
from sheetapp.model.party.loot import Item, items_of
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.records import records
from sheetapp.play.commands import (
    attacks,
    characters,
    counters,
    effects,
    fights,
    journal,
    loot,
    parties,
    players,
    preparing,
    rolls,
    seats,
    values,
)
from sheetapp.play.commands.compendium import OWN_PACK, PutItems
from sheetapp.play.commands.players import Show, Undo
from sheetapp.play.core.command import CharacterCommand, Command
from sheetapp.play.table_views import TableViews
from sheetapp.storage.characters import codec
from sheetapp.structs import replace
from tests.play.support import FIGHTER, MAGE, Client, new_session, snapshot

picks = st.integers(0, 99)
small = st.integers(-3, 3)
who = st.sampled_from(["gm", "guest"])
ACCEPTED = Counter()


def pick(items, number, otherwise=None):
    items = list(items)
    return items[number % len(items)] if items else otherwise


def without_counted_rounds(states):
    """Undoing a turn beneath a later edit of an effect leaves that effect's count as it is."""

    def plain(effect):
        return {k: v for k, v in effect.items() if k not in ("on", "rounds_passed", "in_turn")}

    return [
        replace(each, effects=[*map(plain, each.effects)]) if hasattr(each, "effects") else each
        for each in states
    ]


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.gm = gm = Client(new_session(), random_faces(Random(1)))
        loot = {"treasures": [{"kind": "red_elixir"}, {"name": "Rope"}], "damage_taken": 4}
        spells = {"black_magic": 9, "white_magic": 9}
        self.members = gm.open("rpg", **FIGHTER, **loot), gm.open("rpg", **MAGE | spells, **loot)
        self.guest = Client(gm.session, random_faces(Random(2)), characters=self.members[1:])
        self.guest.do(Show(self.members[1].key))
        for member in self.members:
            gm.give(member, "Inspired", {"roll:*": 1}, ends="roll")
            gm.give(member, "Hasted", {"grace": 1}, ends="rounds", rounds=2)
            gm.do(counters.AddCounter(member.key, {"value": 1, "max": 3, "refills": True}))
            gm.do(journal.AddEntry(member.key))
            member.done.clear()
        gm.seat(*self.members, foes="goblin ×2")
        self.party = gm.session.party
        self.party.done.clear()
        self.preparation = gm.session.preparation
        gm.do(preparing.SaveQuickFoe({"name": "bat"}))
        rat = PackFoe(id="rat", character={"game": "rpg", "values": {"name": "rat", "rage": 1}})
        gm.session.perform(gm.player, PutItems("rpg", OWN_PACK, (rat,)))
        gm.do(preparing.AddEncounter(of_table=True))
        self.preparation.done.clear()
        self.packs = gm.session.compendium.of("rpg")
        self.packs.done.clear()
        self.start, self.foes_at_first = self.states(), {}
        self.has_merged = False

    def foes(self):
        """Also those that have left."""
        return [each for each in self.party.members.values() if each.is_kept]

    def histories(self):
        return (*self.members, self.party, self.preparation, self.packs, *self.foes())

    def states(self):
        """The guest's comes first."""
        seated = [each for each in self.foes() if self.party.has_seat(each.id)]
        characters = (each.character for each in (*self.members[::-1], *seated))
        return [*characters, self.party.state, self.preparation.state, self.packs.state]

    def do(self, name, command):
        client = getattr(self, name)
        other = self.guest if client is self.gm else self.gm
        before, states, theirs = snapshot(client.session), self.states(), other.mine
        self.foes_at_first = {each: each.character for each in self.foes()} | self.foes_at_first
        steps = {step for each in self.histories() for step in (*each.done, *each.undone)}
        try:
            client.do(command)
        except Problem:
            assert snapshot(client.session) == before
            return False
        # With nothing to undo, Undo is accepted too.
        ACCEPTED[type(command)] += snapshot(client.session) != before or self.states() != states
        made = {step for each in self.histories() for step in each.done} - steps
        if not isinstance(command, Undo | characters.SwitchGame | characters.ReplaceCharacter):
            assert len(made) <= 1
            assert (other.mine.roll, other.mine.choices) == (theirs.roll, theirs.choices)
        is_aimed = client.mine.roll and client.mine.roll.targets
        if client is self.guest and not (is_aimed or isinstance(command, Undo)):
            assert self.states()[1:] == states[1:]
        return True

    def key(self, number):
        return pick(self.members, number).key

    def seat(self, number):
        return pick([seat.id for seat in self.party.state.seats], number, "nobody")

    @rule(name=who, member=picks, which=picks, amount=small)
    def edit(self, name, member, which, amount):
        key, row = self.key(member), self.row(member, amount)
        commands = [
            values.AddToValue(key, Address("rage"), amount),
            values.AddToValue(key, Address("gold"), amount, reason="ab"[: abs(amount) - 1]),
            values.SetValue(key, Address("treasures", row, "count"), amount),
            values.WriteText(key, Address("notes"), "ab"[: abs(amount)], amount > 0),
            values.ChangeTrack(key, "damage_taken", amount, relative=True),
            values.AddRow(key, "treasures", amount),
            values.RemoveRow(key, "treasures", row),
            values.MoveRow(key, "treasures", row, self.row(member, 0) if amount > 0 else None),
            characters.SetLock(key, amount > 1),
            characters.SwitchGame(key, "stage" if amount == 3 else "rpg"),
        ]
        self.do(name, pick(commands, which))

    @initialize(name=who, which=picks, amount=small)
    def open_with_the_campaign(self, name, which, amount):
        for step in range(13):
            self.keep_up(name, 1, which * 13 + step * 5, amount or 1)

    @rule(name=who, member=picks, which=picks, amount=small)
    def keep_up(self, name, member, which, amount):
        """Effects, counters and the journal."""
        opened, key = pick(self.members, member), self.key(member)
        own, counter, entry = (
            pick([each.id for each in records(opened.character, part)], amount, 0)
            for part in ("effects", "counters", "journal")
        )
        of_row = EffectAddress(self.row(member, amount), "treasures")
        effect = of_row if amount % 3 == 0 else EffectAddress(own)
        ends = pick(["never", "roll", "rest", "rounds", "turn"], amount)
        commands = [
            effects.AddEffect(key, {"adds": {"rage": amount, "roll:*": 1}, "ends": ends}),
            effects.ChangeEffect(key, effect, {"ends": ends, "rounds": amount}, amount > 1),
            effects.SetBonus(key, effect, pick(["defense", "roll:melee", "luck"], which), amount),
            effects.SwitchEffect(key, effect, amount > 1),
            effects.PassTime(key, "rest" if amount > 1 else "round"),
            effects.RemoveEffect(key, effect),
            counters.AddCounter(key, {"value": amount, "max": 2, "refills": True}),
            counters.ChangeCounter(key, counter, {"max": amount}, amount > 1),
            counters.AddToCounter(key, counter, amount),
            counters.RemoveCounter(key, counter),
            journal.AddEntry(key),
            journal.ChangeEntry(key, entry, {"text": "ab"[: abs(amount)]}, amount > 0),
            journal.RemoveEntry(key, entry),
        ]
        self.do(name, pick(commands, which))

    def row(self, member, number):
        return pick(
            pick(self.members, member).sheet.for_game(self.party.game).rows("treasures"), number, 0
        )

    @rule(name=who, member=picks, which=picks, real=st.booleans(), finish=st.booleans())
    def roll(self, name, member, which, real, finish):
        action, options = pick(
            [
                ("black_magic", {}),
                ("melee", {"modifier": 3}),
                ("white_magic", {}),
                ("white_magic", {"target": "other"}),
                ("drink", {"treasure": self.row(member, which)}),
                ("take_damage", {"amount": 4}),
                ("rest_inn", {}),
                ("task", {}),
            ],
            which,
        )
        key = self.key(member if name == "gm" else 1)
        self.do(name, players.UseRealDice(real))
        self.do(name, rolls.StartRoll(key, action, options))
        if finish:
            self.finish(name, which)

    @initialize(name=who, which=picks, amount=small)
    def open_with_a_spell(self, name, which, amount):
        """Hypothesis leaves rules out of each run at random, so no rule is sure to come."""
        self.cast(name, which, amount, deliver=which % 3 < 2)

    @rule(name=who, which=picks, amount=small, deliver=st.booleans())
    def cast(self, name, which, amount, deliver):
        """The longest way that a roll can go: real dice, a question, an amendment, targets."""
        self.do(name, players.UseRealDice(True))
        self.do(name, rolls.StartRoll(self.key(1), "black_magic", {}))
        self.finish(name, which)
        self.amend(name, amount)
        self.finish(name, which)
        if deliver:
            self.deliver(name, which)

    def finish(self, name, which):
        while getattr(self, name).mine.waiting and self.reply(name, which):
            which += 1

    def reply(self, name, which):
        if getattr(self, name).mine.waiting.roll.question:
            return self.do(name, rolls.Answer(pick(["high", "low"], which)))
        return self.do(name, rolls.GiveFace(pick([3, 4, 5, 2], which)))

    @rule(name=who, which=picks, amount=small)
    def go_on(self, name, which, amount):
        commands = [
            rolls.GiveFace(amount + 3),
            rolls.Answer("high"),
            rolls.ThrowTheRest(),
            rolls.Abandon(),
            rolls.RollAgain({}),
            rolls.SetGoal("difficulty", amount),
            players.UseRealDice(amount > 0),
            players.SetOption("modifier", amount),
        ]
        self.do(name, pick(commands, which))

    @precondition(lambda self: self.gm.mine.roll or self.guest.mine.roll)
    @rule(name=who, amount=small)
    def amend(self, name, amount):
        self.do(name, rolls.Amend(amount * 3))

    @precondition(lambda self: self.gm.mine.roll or self.guest.mine.roll)
    @rule(name=who, which=picks)
    def deliver(self, name, which):
        targets = getattr(self, name).views.targets()
        ids = [each.seat.id for each in targets.candidates] if targets else []
        picked = Random(which).sample(ids, targets.wanted) if targets else []
        assert self.do(name, attacks.ApplyToTargets(picked)) == bool(targets)

    @rule(name=who, which=picks, seat=picks, amount=small)
    def run_the_table(self, name, which, seat, amount):
        commands = [
            fights.NextTurn(),
            attacks.HarmOrHeal([self.seat(seat)], "damage" if amount else "healing", 4),
            attacks.SetHealth(self.seat(seat), amount),
            fights.RestParty("rest_inn"),
            seats.MoveSeat(self.seat(seat), amount),
            seats.AddFoes({"name": "rat"}),
            seats.RemoveSeat(self.seat(seat)),
            seats.AddMember(self.key(seat)),
            fights.EndFight(),
        ]
        self.do(name, pick(commands, which))

    @initialize(which=picks, seat=picks, amount=small)
    def open_with_the_gm(self, which, seat, amount):
        for step in range(28):
            self.run_the_foes("gm", which + step * 5, seat + step, amount)
        for step in range(9):
            self.run_the_table("gm", which + step, seat + step, amount)

    @precondition(lambda self: not self.party.state.is_empty)
    @rule(member=picks)
    def try_another_party(self, member):
        before = self.states()
        for command in (parties.NewParty(), seats.AddMember(self.key(member)), Undo(), Undo()):
            self.gm.do(command)
        self.gm.do(parties.ShowTable(party=self.party.id))
        assert (self.states(), list(self.gm.session.fights)) == (before, [self.party.id])

    @rule(name=who, which=picks, seat=picks, amount=small)
    def run_the_foes(self, name, which, seat, amount):
        own, other, game = self.seat(seat), self.seat(seat + amount), self.party.game
        foe = pick(self.preparation.foes(game), amount).id
        encounter = pick([each.id for each in self.preparation.encounters(game)], amount, 0)
        owner = self.party.member(own)
        held = items_of(owner.sheet.for_game(game), own) if owner else ()
        gift = pick(held, amount, Item("treasures", "Key")), other
        commands = [
            rolls.StartRoll(owner.key if owner else 0, "melee", {"modifier": 3}, [other]),
            rolls.StartRoll(owner.key if owner else 0, "black_magic", {}, []),
            attacks.SetTarget(own, other),
            seats.EditFoe(own, {"health": amount + 3}),
            seats.SetSide(own, "foes" if amount > 0 else "party"),
            seats.SetOut(own, amount >= 0),
            seats.LetAct(own, amount >= 0),
            fights.KeepOrder(amount >= 0),
            values.SetHouseRule("spell_criticals", amount >= 0),
            seats.SetActions(own, amount + 2),
            parties.RenameParty("ab"[: abs(amount)], amount > 0),
            parties.DisbandParty() if amount > 1 else fights.RollInitiative(),
            loot.HandOutLoot({"gold": amount + 2}, [own, other], [gift]),
            preparing.SaveFoe(own),
            preparing.SaveQuickFoe({"health": amount + 3}, foe),
            preparing.RemoveSavedFoe(self.preparation.foes(game)[0].id),
            preparing.AddSavedFoes(foe, amount),
            preparing.SavePackFoe("rpg", OWN_PACK, "rat"),
            preparing.ChangePackFoe("rpg", OWN_PACK, "rat", {"health": amount + 3}),
            preparing.AddPackFoes(OWN_PACK, "rat", amount),
            preparing.AddEncounter(amount > 0),
            preparing.ChangeEncounter(encounter, {"name": "ab"[: abs(amount)]}, amount > 0),
            preparing.AddToEncounter(encounter, foe),
            preparing.SetFoeCount(encounter, 0, amount + 1),
            preparing.StartEncounter(encounter),
            preparing.RemoveEncounter(encounter),
            preparing.LeaveEncounter(),
            attacks.HarmOrHeal([own, other], "damage", "1d4"),
        ]
        self.do(name, pick(commands, which))

    @precondition(lambda self: any(each.undoable for each in self.histories()))
    @rule(name=who, place=picks)
    def undo_something(self, name, place):
        edited = [number for number, each in enumerate(self.histories()) if each.undoable]
        self.undo(name, pick(edited, place), redo=False)

    @rule(name=who, place=picks, redo=st.booleans())
    def undo(self, name, place, redo):
        self.look_at(pick(self.histories(), place))
        step = self.gm.session.next_step(getattr(self, name).player, redo)
        self.has_merged |= bool(step and not (redo or step.is_latest))
        before, rolls_before = self.states(), (self.gm.mine.rolls, self.guest.mine.rolls)
        if self.do(name, Undo(redo)) and self.states() != before and not any(rolls_before):
            assert self.do(name, Undo(not redo))
            assert self.states() == before

    def look_at(self, history):
        has_sheet = history in self.members or (
            history in self.foes() and self.party.has_seat(history.id)
        )
        self.gm.do(Show(history.key) if has_sheet else parties.ShowTable(True, "rpg"))

    @rule(member=picks, gold=small)
    def reload(self, member, gold):
        opened = pick(self.members, member)
        changed = opened.character.with_values({"notes": str(gold)})
        rows = list(opened.sheet.rows("treasures")) if opened.sheet.game.id == "rpg" else None
        document = codec.to_json(changed, self.gm.session.catalog)
        assert self.do("gm", characters.ReplaceCharacter(opened.key, document, "file"))
        assert opened.character == changed
        assert rows is None or list(opened.sheet.rows("treasures")) == rows

    @invariant()
    def every_view_can_be_made(self):
        for client in (self.gm, self.guest):
            views = client.views
            assert views.sheet().rolls()
            assert views.options()
            assert len(views.journal()[0]) == len(client.mine.shown.character.journal)
            assert (views.latest_roll() is None) == (client.mine.roll is None)
        assert len(self.gm.views.fight().combatants) == len(self.party.state.seats)
        TableViews(self.gm.session, self.gm.player).actions(self.party.state.turn)

    def teardown(self):
        """Undoing everything, the latest first, gives back the start."""
        for client in (self.gm, self.guest):
            client.do(rolls.Abandon(everything=True))
            client.player.state = replace(client.mine, last_face=None)
        while steps := [each.undoable for each in self.histories() if each.undoable]:
            latest = max(steps, key=lambda step: step.serial)
            self.look_at(latest.histories[0])
            try:
                (self.gm if latest.player is self.gm.player else self.guest).do(Undo())
            except Problem:
                # Only a step that lay over one which was undone beneath it may meet a conflict.
                assert self.has_merged
                return
            assert latest.is_undone
        fit = without_counted_rounds if self.has_merged else list
        assert fit(self.states()) == fit(self.start)
        assert {each: each.character for each in self.foes_at_first} == self.foes_at_first


def test_no_order_of_commands_loses_or_invents_a_state():
    ACCEPTED.clear()
    run_state_machine_as_test(Evening, settings=settings(max_examples=30, stateful_step_count=30))
    for command in (rolls.Amend, rolls.Answer, rolls.GiveFace, attacks.ApplyToTargets, Undo):
        assert ACCEPTED[command] >= 10, command
    for module in (effects, counters, journal, attacks, seats, preparing, loot):
        every = *Command.__subclasses__(), *CharacterCommand.__subclasses__()
        own = (each for each in every if each.__module__ == module.__name__)
        assert [each for each in own if not ACCEPTED[each]] == []
