"""Two apps on one library: edits to different fields, renames and restarts lose nothing."""

import json
import tempfile
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp import games
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.fields import ListField, NumberField, TextField, ToggleField
from sheetapp.play.commands.counters import AddCounter, AddToCounter
from sheetapp.play.commands.effects import AddEffect
from sheetapp.play.commands.journal import AddEntry, ChangeEntry
from sheetapp.play.commands.values import AddRow, SetValue, WriteText
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.play.files.starters import STARTERS, starter_path
from sheetapp.storage.characters.character_file import CharacterFile
from sheetapp.storage.characters.versions import Versions
from tests.play.support import NOW, Computer

NAMES = ["Tam", "Tam the Bold", "Tamara", "Tam (old)", "Tam 2", "tam", "Bo"]
EDITS = ["field", "notes", "row", "counter", "effect", "journal", "rename"]
EVENTS = ["save", "look", "restart", "clock"]
STEPS = st.tuples(st.integers(0, 1), st.sampled_from(EDITS + EVENTS * 2), st.integers(0, 99))
EARLIER = 5


class App:
    """One computer's data folder and clock, over any number of launches."""

    def __init__(self, folder, library, starter):
        self.folder, self.now = folder, NOW
        (folder / "games").mkdir(parents=True)
        (folder / "settings.json").write_text(json.dumps({"library": str(library)}))
        if starter:
            (folder / "games" / "starter.toml").write_bytes(starter_path(starter).read_bytes())
        self.launch()

    def launch(self):
        self.pc = Computer(self.folder, now=lambda: self.now)
        self.keeper = PartyKeeper(self.pc.workspace)

    @property
    def tam(self):
        return self.pc.mine.shown

    def versions(self):
        return Versions(self.pc.data, lambda: self.now).of(self.tam.id)


class Pair:
    """Each app edits its own half of the sheet, and `expected` says what must come of that."""

    def __init__(self, folder, game_id):
        self.library = folder / "library"
        self.library.mkdir()
        (self.library / ".sheetapp-library").touch()
        starter = game_id.partition("starter:")[2]
        self.apps = first, second = [App(folder / name, self.library, starter) for name in "ab"]
        catalog = first.pc.session.catalog
        self.game = game = next(iter(catalog.installed.values())) if starter else catalog[game_id]
        tam = first.pc.open(game.id, name="Tam", notes="First line.\nLast line.")
        for name in "01":
            first.pc.do(AddCounter(tam.key, {"name": name}))
        first.pc.workspace.save_all()
        second.pc.opener.open(first.pc.shown_path)
        for app in self.apps:
            app.keeper.show_table(False, game.id)
            app.keeper.add_member(app.tam)
            for day in range(EARLIER, 0, -1):
                earlier = Versions(app.pc.data, lambda day=day: NOW - timedelta(days=day))
                earlier.before_change(tam.id, b"{}")
        self.earlier = [app.versions() for app in self.apps]
        self.expected, self.counts, self.labels = {"name": "Tam"}, [0, 0], []
        self.words, self.clock_changes, self.renamer = [], 0, None

    def label(self, kind):
        self.labels.append((kind, f"{kind} {len(self.labels)}"))
        return self.labels[-1][1]

    def field(self, side, app, number):
        plain = [
            field
            for field in self.game.fields
            if isinstance(field, NumberField | TextField | ToggleField)
            and field.key not in ("name", "notes")
        ][side::2]
        field = plain[number % len(plain)]
        value = f"text {number}" if isinstance(field, TextField) else number % 2 == 1
        value = field.clamp(number % 4) if isinstance(field, NumberField) else value
        app.pc.do(SetValue(app.tam.key, Address(field.key), value))
        self.expected[field.key] = app.tam.sheet.stored(field.key)

    def notes(self, side, app, number):
        self.words.append(word := f"w{len(self.words)}x")
        old = app.tam.sheet["notes"]
        text = f"{old} {word}" if side else f"{word} {old}"
        app.pc.do(WriteText(app.tam.key, Address("notes"), text, number % 2))

    def row(self, side, app, number):
        lists = [field for field in self.game.fields if isinstance(field, ListField)]
        if lists:
            key = lists[number % len(lists)].key
            app.pc.do(AddRow(app.tam.key, key))
            row = [*app.tam.sheet.rows(key)][-1]
            app.pc.do(WriteText(app.tam.key, Address(key, row, "name"), self.label(key)))

    def counter(self, side, app, number):
        app.pc.do(AddToCounter(app.tam.key, app.tam.sheet.counters[side].id, 1))
        self.counts[side] += 1

    def effect(self, side, app, number):
        app.pc.do(AddEffect(app.tam.key, {"name": self.label("$effects")}))

    def journal(self, side, app, number):
        app.pc.do(AddEntry(app.tam.key))
        entry = app.tam.character.journal[-1].id
        app.pc.do(ChangeEntry(app.tam.key, entry, {"text": self.label("$journal")}))

    def rename(self, side, app, number):
        if self.renamer not in (None, side):
            # Two new names at once would be a true conflict.
            self.settle()
        self.renamer, self.expected["name"] = side, NAMES[number % len(NAMES)]
        app.pc.do(WriteText(app.tam.key, Address("name"), self.expected["name"]))

    def save(self, side, app, number):
        app.pc.clock.wait(400)

    def look(self, side, app, number):
        app.pc.workspace.look_at_files()

    def restart(self, side, app, number):
        assert app.pc.workspace.save_all() == []
        app.launch()

    def clock(self, side, app, number):
        app.now += timedelta(minutes=(-60, 11, 60)[number % 3])
        self.clock_changes += 1

    def settle(self):
        for app in self.apps:
            assert app.pc.workspace.save_all() == []
        for app in self.apps:
            app.pc.workspace.look_at_files()

    def check(self):
        (path,) = self.library.glob("*.sheet")
        catalog = self.apps[0].pc.session.catalog
        sheet = catalog.sheet(CharacterFile(path, catalog).read())
        assert {key: sheet.stored(key) for key in self.expected} == self.expected
        assert sorted(sheet["notes"].split()) == sorted(
            ["First", "line.", "Last", "line.", *self.words]
        )
        assert [each.value for each in sheet.counters] == self.counts
        for kind, label in self.labels:
            is_part = kind.startswith("$")
            rows = getattr(sheet.character, kind[1:]) if is_part else sheet.stored(kind)
            assert [row.get("name", row.get("text")) for row in rows].count(label) == 1
        for app, earlier in zip(self.apps, self.earlier, strict=True):
            assert (app.tam.character, app.pc.shown_path) == (sheet.character, path)
            assert app.pc.session.party.member(app.tam.id) is app.tam
            assert "Tam" not in app.pc.notices
            assert set(earlier) <= set(app.versions())
            # For each ten minutes, one version and one of own edits that were written over.
            assert len(app.versions()) - len(earlier) <= 2 * (1 + self.clock_changes)


@pytest.mark.parametrize("game_id", [*games.catalog().ids, *(f"starter:{s}" for s in STARTERS)])
@settings(max_examples=12)
@given(st.lists(STEPS, min_size=15, max_size=30))
def test_two_apps_leave_one_character_with_every_edit_and_its_versions(game_id, steps):
    with tempfile.TemporaryDirectory() as folder:
        pair = Pair(Path(folder).resolve(), game_id)
        for side, step, number in steps:
            getattr(pair, step)(side, pair.apps[side], number)
        pair.settle()
        pair.check()
