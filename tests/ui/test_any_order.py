"""Edits, rolls, switches, undo and reloads in any order, against a plain list of states."""

import tempfile
from pathlib import Path
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from sheetapp.dice import random_faces
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.fields import ListField, NumberField
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import Answer, StartRoll
from sheetapp.play.commands.values import AddRow, AddToValue, RemoveRow
from sheetapp.storage.characters.character_file import CharacterFile
from tests.support import CATALOG
from tests.ui.player import Player

picks = st.integers(0, 99)


def pick(items, number):
    return items[number % len(items)]


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.player = Player(Path(self.folder.name))
        self.player.dice = random_faces(Random(1))
        self.player.start("rpg", name="Ann", precog=3, black_magic=9, white_magic=9, damage_taken=5)
        self.restart()

    def teardown(self):
        self.player.leave()
        self.folder.cleanup()

    @property
    def document(self):
        return self.player.workspace.current

    def noted(self):
        if self.document.character != self.states[self.place]:
            self.states[self.place + 1 :] = [self.document.character]
            self.place += 1

    def fields(self, kind):
        return [field for field in self.player.sheet.game.fields if isinstance(field, kind)]

    @rule(which=picks, amount=st.integers(-3, 3))
    def edit_a_number(self, which, amount):
        address = Address(pick(self.fields(NumberField), which).key)
        self.player.do(AddToValue(self.document.key, address, amount, stops_at_limit=True))
        self.noted()

    @rule(which=picks, add=st.booleans())
    def edit_a_list(self, which, add):
        key = pick(self.fields(ListField), which).key
        rows, character = self.player.sheet[key], self.document.key
        self.player.do(
            AddRow(character, key) if add or not rows else RemoveRow(character, key, rows[0].id)
        )
        self.noted()

    @rule(which=picks)
    def roll(self, which):
        chosen, client = pick(self.player.client.views.sheet().rolls(), which), self.player.client
        client.roll(StartRoll(self.document.key, chosen.action, chosen.options))
        if waiting := client.mine.waiting:
            self.player.do(Answer(pick(waiting.roll.question.answers, which).key))
        self.noted()

    @rule(game=st.sampled_from(CATALOG.ids))
    def switch(self, game):
        self.player.workspace.switch_game(CATALOG[game])
        self.noted()

    @rule()
    def undo(self):
        self.player.do(Undo())
        self.place = max(0, self.place - 1)

    @rule()
    def redo(self):
        self.player.do(Undo(redo=True))
        self.place = min(len(self.states) - 1, self.place + 1)

    @rule(notes=st.text("ab", max_size=3))
    def change_the_file(self, notes):
        self.player.workspace.save_all()
        file = CharacterFile(self.player.path, CATALOG)
        file.write(file.read().with_values({"notes": notes}))
        self.player.workspace.look_at_files()
        self.player.turn_to("Notes")
        assert self.player.box("Notes").text() == notes
        self.noted()

    @rule()
    def restart(self):
        self.states, self.place = [self.document.character], 0
        self.player.restart()

    @invariant()
    def the_character_is_where_history_says(self):
        assert self.document.character == self.states[self.place]
        shown, meant = self.player.window.desk.page.binding.view, self.player.client.views.sheet()
        assert (shown.name, shown.rolls()) == (meant.name, meant.rolls())


def test_no_order_of_things_loses_or_invents_a_state(qtbot):
    run_state_machine_as_test(Evening, settings=settings(max_examples=12, stateful_step_count=25))
