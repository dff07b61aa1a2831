"""However an evening goes, nothing that leaves the computer holds what only the GM may see.

The hidden numbers are unlike any that a player's sheet or a die can give, and the hidden words
all say HIDDEN. So the test needs no model of what may be sent: it searches all that was.
"""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sheetapp.dice import random_faces
from sheetapp.i18n import Problem
from sheetapp.model.effects.effect import EVERY_ROLL
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import TrackField
from sheetapp.model.values.records import AddRecord
from sheetapp.play.commands.attacks import ApplyToTargets, HarmOrHeal, SetHealth
from sheetapp.play.commands.effects import AddEffect, PassTime
from sheetapp.play.commands.fights import Contest, NextTurn, RestParty, RollInitiative
from sheetapp.play.commands.players import RollInSecret, Undo
from sheetapp.play.commands.rolls import Amend, Answer, RollAgain, RollNotation, TakeOffer
from sheetapp.play.commands.seats import AddFoes, AddMember, EditFoe, SetOut, SetSide
from sheetapp.play.commands.values import WriteText
from sheetapp.play.table_views import TableViews
from sheetapp.web.discord.message import post_of
from tests.web.games import GAMES, character_of
from tests.web.support import Host, elements

HEALTH, BONUS = 865, 645
LEAK = re.compile(r"HIDDEN|(?<![\w.:])(?:8[2-9]|6[3-6])\d(?!\w|\.\d)")


def _starts_a_roll(tap):
    return tap.get("do", [""])[0] == "StartRoll" or tap.get("opens", "").startswith("aim/")


class Evening:
    """Two players, a quick foe, and a foe from the library. A phone, and a screen that watches."""

    def __init__(self, folder, game, seed):
        self.gm = gm = Host(folder, random_faces(Random(seed)))
        plain = character_of(game, gm.session.catalog)
        # In some games, an attack is told the total of its target's dodge.
        dodge = AddRecord("effects", {"name": "HIDDEN dodge", "defence": BONUS})
        dodging = apply(Sheet(gm.session.catalog[plain.game], plain), [dodge]).character
        own, other, villain = map(gm.workspace.add, (plain, plain, dodging))
        for each, name in ((own, "Ann"), (other, "Bo"), (villain, "Villain")):
            gm.do(WriteText(each.key, Address("name"), name))
        gm.do(WriteText(other.key, Address("notes"), "HIDDEN notes"))
        gm.share(own, other)
        self.party, self.rules = gm.session.party, gm.session.party.game.party
        gm.do(AddMember(villain.key, "foes"))
        gm.do(AddFoes({"name": "Wolf", "health": HEALTH}))
        self.foes = [villain, self.party.member(gm.seat_id("Wolf"))]
        self._hide_numbers_in_foes()
        self.phone, self.watcher, self.posted = gm.phone(own), gm.phone(None), set()

    def _hide_numbers_in_foes(self):
        game = self.party.game
        if game.health:
            self._give(self.foes[0], {game.find(game.health, TrackField).size: HEALTH})
        for foe in self.foes:
            # Totals and damage are public, so these two cancel out. A roll's working names both.
            self._give(foe, {EVERY_ROLL: BONUS})
            self._give(foe, {EVERY_ROLL: -BONUS})
        if self.rules.protection:
            self._give(self.foes[1], {self.rules.protection: BONUS})

    def _give(self, foe, adds):
        self.gm.do(AddEffect(foe.key, {"name": "HIDDEN effect", "adds": adds}))

    def _anyone(self, random):
        return random.choice(self.party.state.seats)

    def _actions(self, seat):
        return TableViews(self.gm.session, self.gm.player).actions(seat.id).actions

    def change_sides(self, random):
        seat = self._anyone(random)
        self.gm.do(SetSide(seat.id, "party" if seat.side == "foes" else "foes"))

    def edit(self, random):
        seat = self._anyone(random)
        edits = [
            SetHealth(seat.id, random.choice([0, 1, 3, HEALTH - 20])),
            SetOut(seat.id, random.random() < 0.3),
            EditFoe(self.foes[1].id, {"health": HEALTH + random.randrange(20)}),
        ]
        self.gm.do(random.choice(edits))

    def give_effect(self, random):
        member = self.party.member(self._anyone(random).id)
        name = "HIDDEN curse" if member in self.foes else "Blessed"
        self.gm.do(AddEffect(member.key, {"name": name, "adds": {EVERY_ROLL: 1}, "ends": "roll"}))

    def harm_or_heal(self, random):
        kind = random.choice(["damage", "healing"])
        self.gm.do(HarmOrHeal([self._anyone(random).id], kind, random.randint(1, 4)))

    def act(self, random):
        seat = self._anyone(random)
        self._use_one_of(self._actions(seat), seat, "", random)

    def attack(self, random):
        seat, target = random.sample(self.party.state.seats, 2)
        usable = (each for each in self._actions(seat) if not each.outlook.refusal)
        self._use_one_of([each for each in usable if each.aim == "attack"], seat, target.id, random)

    def _use_one_of(self, actions, seat, target, random):
        if not actions:
            return
        self.gm.do(self.gm.acting_with(seat.id, random.choice(actions), target))

    def follow_up(self, random):
        latest = self.gm.mine.roll
        offers = [TakeOffer(each.id) for each in latest.offers] if latest else []
        hand_out = ApplyToTargets([self._anyone(random).id])
        self.gm.do(random.choice([Amend(2), RollAgain({}), hand_out, *offers]))

    def contest(self, random):
        sides = []
        for seat in random.sample(self.party.state.seats, 2) if self.rules.contest else ():
            buttons = (each.button for each in self._actions(seat) if each.button)
            usable = [each for each in buttons if each.action in self.rules.contest.actions]
            sides += [(seat.id, e.action, dict(e.options)) for e in random.sample(usable, 1)]
        if sides:
            self.gm.do(Contest(*sides))

    def rest(self, random):
        alone = PassTime(self.party.member(self._anyone(random).id).key, "rest")
        self.gm.do(random.choice([alone, *map(RestParty, self.rules.rests)]))

    def take_turn(self, random):
        self.gm.do(random.choice([NextTurn(), NextTurn(), RollInitiative()]))

    def roll_in_secret(self, _random):
        self.gm.do(RollInSecret(True))
        try:
            self.gm.do(RollNotation(f"1d6+{BONUS}"))
        finally:
            self.gm.do(RollInSecret(False))
        self.gm.do(Amend(1))
        # Or a later step could repeat it in the open, which is the GM's own doing.
        self.gm.do(RollNotation("1d6"))

    def undo(self, random):
        """Not the foes' own setting up, which would take half of a pair of bonuses away."""
        is_redo = random.random() < 0.3
        step = self.gm.session.next_step(self.gm.player, is_redo)
        if step and "HIDDEN effect" not in str(step.label):
            self.gm.do(Undo(is_redo))

    def play_on_the_phone(self, random):
        """A roll, and then whatever the page offers about it, such as a target or an undo."""
        phone = self.phone
        phone.send({"sets": {"tab": "", "page": str(random.randrange(3))}, "closes": 9})
        for name in ("page", "dialog", "strip", "dialog", "header"):
            taps = [each[1]["tap"] for each in elements(phone.tree(name)) if "tap" in each[1]]
            if name == "page":
                taps = [each for each in taps if _starts_a_roll(each)]
            if taps and (name != "header" or random.random() < 0.3):
                phone.send(random.choice(taps))

    def take(self, step, random):
        with suppress(Problem):
            step(self, random)
        with suppress(Problem):
            while (waiting := self.gm.mine.waiting) and waiting.roll.question:
                self.gm.do(Answer(random.choice(waiting.roll.question.answers).key))
        self.watcher.tree("page")
        public = (entry.in_public for entry in self.gm.session.log.entries)
        self.posted |= {" ".join(post_of(each)).replace("\\", "") for each in public if each}

    def everything_sent(self):
        self.phone.send({"sets": {"tab": "table"}, "closes": 9})
        frames = [*self.phone.frames, *self.watcher.frames]
        return self.posted | {
            text for each in frames for text in (*each.parts.values(), str(each.said))
        }


STEPS = (
    *(Evening.change_sides, Evening.harm_or_heal, Evening.act, Evening.follow_up),
    *[Evening.attack] * 3,
    *(Evening.play_on_the_phone, Evening.edit, Evening.give_effect, Evening.contest),
    *(Evening.rest, Evening.take_turn, Evening.roll_in_secret, Evening.undo),
)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=5, phases=[Phase.generate])
@given(rounds=st.lists(st.permutations(STEPS), min_size=3, max_size=3), seed=st.integers(0, 2**32))
def test_nothing_that_is_sent_holds_a_hidden_number(game, rounds, seed):
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        # Characters, rolls and steps are numbered through the whole process, and could reach a
        # hidden number.
        patch.setattr("sheetapp.play.core.open_character._KEYS", count(1))
        patch.setattr("sheetapp.play.core.history._SERIALS", count(1))
        patch.setattr("sheetapp.play.core.active_roll._NUMBERS", count(1))
        evening, random = Evening(Path(folder), game, seed), Random(seed)
        assert LEAK.search(evening.gm.health["Wolf"])
        for step in (step for steps in rounds for step in steps):
            evening.take(step, random)
        sent = evening.everything_sent()
    assert evening.posted
    assert any("Wolf" in text for text in sent)
    found = ((text, LEAK.search(text)) for text in sorted(sent))
    assert [text[max(0, at.start() - 150) : at.end() + 50] for text, at in found if at][:3] == []
