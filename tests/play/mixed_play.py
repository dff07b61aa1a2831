"""An evening in any bundled game or starter, whose steps mix every feature with the others."""

from itertools import count
from random import Random

import pytest
from hypothesis import strategies as st

from sheetapp.assets import asset
from sheetapp.dice import random_faces
from sheetapp.i18n import Problem
from sheetapp.model.actions.options import RowField
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.derived import Derived
from sheetapp.model.values.fields import ListField, NumberField, ToggleField, TrackField
from sheetapp.play.commands import attacks, effects, fights, rolls, seats, values
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import Undo
from sheetapp.structs import replace
from tests.play.support import Client, new_session
from tests.support import CATALOG

STARTERS = {
    f"starter-{path.stem}": path.read_text("utf-8")
    for path in sorted(asset("resources", "starters").glob("*.toml"))
}
every_game = pytest.mark.parametrize("game", [*CATALOG.ids, *STARTERS])


def steps_of(**weights):
    """Each step is the name of an Evening's method, and the seed of its choices."""
    names = [name for name, weight in weights.items() for _ in range(weight)]
    step = st.tuples(st.sampled_from(names), st.integers(0, 10**6))
    return st.lists(step, min_size=40, max_size=60)


class Evening:
    """A test overrides `performed`, which hears of every command that was not refused."""

    def __init__(self, name, seed):
        session = new_session(*([STARTERS[name]] if name in STARTERS else []))
        self.game = next(iter(session.catalog.installed.values()), None) or session.catalog[name]
        self.random, self.serials = Random(seed), count()
        self.gm = Client(session, random_faces(Random(seed)))
        self.heroes = [self._hero(number) for number in range(3)]
        self.gm.do(ShowTable(True, self.game.id))
        self.party = session.party
        for hero in self.heroes[:2]:
            self.gm.do(seats.AddMember(hero.key))
        self.gm.do(seats.AddFoes({"name": "rat"}, 2))
        self.party.done.clear()

    def _hero(self, number):
        character = self.game.sheet(self.game.random_values(self.random)).character
        return self.gm.session.open(replace(character, id=f"hero{number}"))

    def play(self, steps):
        for name, seed in steps:
            self.random = Random(seed)
            getattr(self, name)()

    def do(self, command):
        sheets = {each: each.sheet for each in self.gm.session.characters.values()}
        fight = self.party.state
        try:
            self.gm.do(command)
        except Problem:
            return
        self.performed(command, sheets, fight)

    def performed(self, command, sheets_before, fight_before):
        raise NotImplementedError

    def pick(self, items):
        items = list(items)
        return self.random.choice(items) if items else None

    def hero(self):
        return self.pick(self.heroes[:2])

    def seat(self):
        return self.pick(seat.id for seat in self.party.state.seats) or "nobody"

    def fields(self, kind):
        return [each for each in self.game.fields if isinstance(each, kind)]

    def edit(self):
        hero, amount = self.hero(), self.random.randint(-4, 4)
        field = self.pick(self.fields(NumberField | ToggleField | ListField))
        if isinstance(field, TrackField):
            self.do(values.ChangeTrack(hero.key, field.key, amount, relative=True))
        elif isinstance(field, NumberField):
            self.do(values.AddToValue(hero.key, Address(field.key), 3 * amount, True))
        elif isinstance(field, ToggleField):
            self.do(values.SetValue(hero.key, Address(field.key), not hero.sheet[field.key]))
        else:
            self.do(values.AddRow(hero.key, field.key, self.pick(range(len(field.suggestions)))))

    def add_effect(self):
        numbers = [k for k, v in self.game.declared.items() if isinstance(v, NumberField | Derived)]
        sizes = [track.size for track in self.fields(TrackField)]
        actions = [f"roll:{each.key}" for each in self.game.actions if each.takes_modifier]
        key = self.pick(self.pick([numbers, sizes or numbers, actions, ["roll:*"]]))
        hero = self.hero()
        effect = {
            "name": f"Charm{next(self.serials)}x",
            "adds": {key: self.pick([-2, 1, 3, 5])},
            "ends": self.pick(["never", "roll", "roll", "rest", "rounds", "turn"]),
        }
        self.do(effects.AddEffect(hero.key, effect))

    def switch_effect(self):
        hero = self.hero()
        if effect := self.pick(hero.sheet.effects):
            self.do(effects.SwitchEffect(hero.key, effect.address, not effect.on))

    def roll(self, action=None):
        hero, action, options = self.hero(), action or self.pick(self.game.actions), {}
        for option in (each for each in action.options if each.required):
            if isinstance(option.field, RowField):
                if not hero.sheet[option.field.rows]:
                    listed = self.game.declared[option.field.rows]
                    suggestion = self.pick(range(len(listed.suggestions)))
                    self.do(values.AddRow(hero.key, listed.key, suggestion))
                options[option.key] = self.pick(hero.sheet.rows(option.field.rows))
            else:
                options[option.key] = self.random.randint(1, 7)
        self.do(rolls.StartRoll(hero.key, action.key, options))
        self.answer()

    def answer(self):
        while (waiting := self.gm.mine.waiting) and waiting.roll.question:
            self.do(rolls.Answer(self.pick(waiting.roll.question.answers).key))
            if self.gm.mine.waiting is waiting:
                self.do(rolls.Abandon())

    def take_offer(self):
        if self.gm.mine.roll and (offer := self.pick(self.gm.mine.roll.offers)):
            self.do(rolls.TakeOffer(offer.id, offer.places[:1]))
            self.answer()

    def amend(self):
        self.do(rolls.Amend(self.random.randint(-3, 3)))
        self.answer()

    def harm(self):
        kind = self.pick(["damage", "damage", "healing"])
        self.do(attacks.HarmOrHeal([self.seat()], kind, self.random.randint(1, 7)))
        self.answer()

    def rest(self):
        if not (key := self.pick(self.game.party.rests)):
            self.do(effects.PassTime(self.hero().key, "rest"))
        elif self.random.random() < 0.3:
            self.do(fights.RestParty(key))
        else:
            self.roll(self.game.action(key))
        self.answer()

    def next_turn(self):
        self.do(fights.NextTurn())
        self.answer()

    def change_the_order(self):
        commands = [
            seats.MoveSeat(self.party.state.turn, self.random.randint(0, 5)),
            seats.MoveSeat(self.seat(), self.random.randint(0, 5)),
            seats.RemoveSeat(self.seat()),
            seats.AddMember(self.pick(self.heroes).key),
            seats.AddFoes({"name": "bat"}),
            seats.SetOut(self.seat(), self.random.random() < 0.5),
        ]
        self.do(self.pick(commands))
        self.answer()

    def undo(self):
        self.do(Undo(redo=self.random.random() < 0.3))
