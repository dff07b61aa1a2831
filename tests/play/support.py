"""Play with no window: a session, its players, and a clock that moves when it is told to."""

import json
from datetime import datetime
from functools import partial

import pytest
from msgspec.structs import astuple

from sheetapp import games
from sheetapp.i18n import Problem
from sheetapp.model.effects.effect import EffectAddress
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import read_values
from sheetapp.play.commands.effects import AddEffect
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import Show
from sheetapp.play.commands.rolls import StartRoll
from sheetapp.play.commands.seats import AddFoes, AddMember
from sheetapp.play.core.events import Topic
from sheetapp.play.core.player import Player
from sheetapp.play.core.preparation import Preparation
from sheetapp.play.files.opener import Opener
from sheetapp.play.files.stores import Stores
from sheetapp.play.files.workspace import Workspace
from sheetapp.play.session import Session
from sheetapp.play.table_views import TableViews
from sheetapp.play.views import Views
from sheetapp.storage.characters import codec
from sheetapp.storage.disk.folders import DataFolder
from tests.support import ScriptedDice

FIGHTER = {"name": "Brannock", "rage": 2, "precog": 1, "grace": 1, "melee_weapon": "Axe"}
MAGE = {"name": "Ilse", "precog": 3, "grace": 1, "black_magic": 2, "white_magic": 1}
NOW = datetime(2026, 3, 7, 20, 15)


def snapshot(session):
    """All that a command could change."""
    histories = [*session.characters.values(), *session.parties.values(), session.preparation]
    return (
        [(each.state, list(each.done), list(each.undone)) for each in histories],
        [player.state for player in session.players],
        (session.log.entries, list(session.log.notations), session.party),
    )


class Client:
    def __init__(self, session, dice=None, **traits):
        self.session, self.dice = session, dice or ScriptedDice()
        self.player = session.join(Player(self.dice, **traits))
        self.views = Views(session, self.player)
        self.heard = ()
        """The events since its latest command began."""
        for topic in Topic:
            session.events.subscribe(topic, partial(self._hear, topic))

    def _hear(self, topic, subject):
        self.heard += ((topic, subject),)

    def do(self, command, *faces):
        """By way of JSON, as from a phone. The faces must all be used."""
        if faces:
            self.dice.will_show(*faces)
        sent = type(command)(*json.loads(json.dumps(astuple(command))))
        self.heard = ()
        said = self.session.perform(self.player, sent)
        assert not faces or self.dice.faces == []
        return str(said)

    def refused(self, command, reason):
        before = snapshot(self.session)
        with pytest.raises(Problem) as caught:
            self.do(command)
        assert reason in str(caught.value.text)
        assert snapshot(self.session) == before

    def open(self, game, **values):
        fields, number = self.session.catalog[game].fields, len(self.session.characters)
        opened = self.session.open(Character(game, read_values(fields, values), f"id{number}"))
        self.do(Show(opened.key))
        return opened

    def load(self, game, values=None, **parts):
        """Opens what a file with these top-level keys gives."""
        number, catalog = len(self.session.characters), self.session.catalog
        document = {"game": game, "id": f"id{number}", "values": values, **parts}
        opened = self.session.open(codec.from_json(document, catalog))
        self.do(Show(opened.key))
        return opened

    def give(self, character, name, adds=None, **settings):
        """A new effect's address."""
        self.do(AddEffect(character.key, {"name": name, "adds": adds, **settings}))
        return EffectAddress(character.character.effects[-1].id)

    def roll(self, by, action, *faces, **options):
        return self.do(StartRoll(by.key, action, options), *faces)

    def seat(self, *members, foes="", **numbers):
        self.do(ShowTable(True, members[0].sheet.game.id))
        for member in members:
            self.do(AddMember(member.key))
        if foes:
            self.do(AddFoes({"name": foes, **numbers}))

    def attacks(self, name):
        """The usable attacks and healing actions."""
        return [each for each in self.row(name).actions if each.aim and not each.outlook.refusal]

    def attack(self, name, target, *faces, title=""):
        """As the row does it: with the action of that title, or else its first attack."""
        seat = self.seat_id(name)
        offered = self.row(name).actions if title else self.attacks(name)
        chosen = next(each for each in offered if title in ("", str(each.title)))
        return self.do(self.acting_with(seat, chosen, target and self.seat_id(target)), *faces)

    def acting_with(self, seat, action, target=""):
        """The command for an action of that seat's row."""
        key = self.session.party.member(seat).key
        aim = [target] if target else [] if action.aim == "area" else None
        if action.button is None:
            return StartRoll(key, "", {}, aim, str(action.title))
        return StartRoll(key, action.key, dict(action.button.options), aim)

    def row(self, name):
        return TableViews(self.session, self.player).actions(self.seat_id(name))

    def combatant(self, name):
        return self.session.party.combatant(self.session.party.seat(self.seat_id(name)))

    def hear(self, topic):
        """A list that grows by the subject of each such event."""
        heard = []
        self.session.events.subscribe(topic, heard.append)
        return heard

    def seat_id(self, name):
        return next(each.id for each in self.views.fight().combatants if each.name == name)

    @property
    def mine(self):
        return self.player.state

    @property
    def game(self):
        return self.session.game_for(self.mine)

    @property
    def log(self):
        return [entry.plain_text for entry in self.session.log.entries]

    @property
    def lines(self):
        """Of the latest roll."""
        return [*map(str, self.mine.roll.roll.lines)]

    @property
    def health(self):
        return {str(each.name): each.health_text for each in self.views.fight().combatants}

    @property
    def acting(self):
        fight = self.views.fight()
        return str(fight.title), *(each.name for each in fight.combatants if each.acts_now)


def new_session(*homebrew):
    catalog = games.catalog()
    for source in homebrew:
        game = catalog.load_homebrew(source, "test.toml")
        catalog.installed[game.id] = game
    session = Session(catalog, lambda: NOW)
    session.preparation = Preparation(catalog)
    return session


def table_of(game, *homebrew, dice=None):
    """A GM at an empty table."""
    gm = Client(new_session(*homebrew), dice)
    gm.do(ShowTable(True, game))
    return gm


def homebrew(text):
    """A GM with a character of that game."""
    gm = Client(new_session(f'format = 1\nid = "mine"\nname = "Mine"\n{text}'))
    return gm, gm.open("mine", name="Ann")


class Clock:
    def __init__(self):
        self._now, self._due = 0, {}

    def timer(self, work):
        clock = self

        class Timer:
            def start(self, milliseconds):
                clock._due[self] = clock._now + milliseconds, work

            def stop(self):
                clock._due.pop(self, None)

        return Timer()

    def wait(self, milliseconds):
        end = self._now + milliseconds
        while due := [timer for timer, (at, _) in self._due.items() if at <= end]:
            self._now, work = self._due.pop(min(due, key=lambda timer: self._due[timer][0]))
            work()
        self._now = end


class Computer(Client):
    """A client with a data folder."""

    def __init__(self, folder, dice=None, stores=Stores, now=lambda: NOW):
        super().__init__(new_session(), dice)
        self.session.now = now
        self.clock, self.data = Clock(), DataFolder(folder)
        self.stores = stores(self.data, self.session, self.clock.timer)
        self.workspace = Workspace(self.session, self.player, self.stores)
        self.opener = Opener(self.workspace, temporary=[folder / "mail"])
        self.opener.reopen_last()

    def open(self, game, **values):
        fields = self.session.catalog[game].fields
        return self.workspace.add(Character(game, read_values(fields, values)))

    def restarted(self):
        assert self.workspace.save_all() == []
        return Computer(self.data.root, self.dice)

    @property
    def notices(self):
        return "\n".join(str(notice.text) for notice in self.stores.notices.shown.values())

    @property
    def remedies(self):
        shown = self.stores.notices.shown.values()
        return [str(remedy.label) for notice in shown for remedy in notice.remedies]

    def choose(self, label):
        shown = self.stores.notices.shown.values()
        (remedy,) = (
            each for notice in shown for each in notice.remedies if str(each.label) == label
        )
        remedy.run()

    @property
    def library(self):
        return names_in(self.stores.library.folder)

    @property
    def shown_path(self):
        return self.workspace.path_of(self.mine.shown)


def in_force(character):
    return [str(effect.name) for effect in character.sheet.effects if effect.on]


def names_in(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


def write_character(path, character_id="", game="rpg", **values):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"game": game, "id": character_id, "values": values}))
    return path


def values_in(path):
    return json.loads(path.read_text("utf-8"))["values"]


def edit_outside(path, **values):
    document = json.loads(path.read_text("utf-8"))
    document["values"] |= values
    path.write_text(json.dumps(document))
