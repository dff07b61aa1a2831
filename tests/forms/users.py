"""Runs one story in the window and on a phone, and compares the files and the log."""

import json

from PySide6.QtWidgets import QApplication

from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import Show
from sheetapp.play.commands.seats import AddMember
from tests.ui.player import Player, settle
from tests.web.support import Host, elements, name_of


class User:
    """What a story can do with either client. `gm` is the computer that holds the files."""

    def start(self, game, **values):
        """Makes the user's character, seated at the party's table."""
        # A story may have put packs in the folder, and cannot wait for the window to notice.
        self.gm.workspace.look_at_files()
        self.character = self._open(game, **values)
        self._seat()

    def add_friend(self, **values):
        """Seats another character of the user's game."""
        friend = self._open(self.sheet.game.id, **values)
        self.gm.do(AddMember(friend.key))
        self.gm.do(Show(self.character.key))
        return friend

    @property
    def sheet(self):
        return self.character.sheet

    def results(self):
        workspace = self.gm.workspace
        assert workspace.save_all() == []
        paths = (saver.path for saver in workspace.savers.values())
        files = {path.name: json.loads(path.read_text("utf-8")) | {"id": ""} for path in paths}
        return files, self.gm.log


class WindowUser(User):
    def __init__(self, folder):
        self.gm = Player(folder)
        self.dice = self.gm.dice

    def _open(self, game, **values):
        self.gm.start(game, **values)
        return self.gm.workspace.current

    def _seat(self):
        key = self.character.key
        for command in (ShowTable(True, self.sheet.game.id), AddMember(key), Show(key)):
            self.gm.do(command)
        settle()

    def click(self, *names):
        for name in names:
            if not self.in_form:
                self.gm.turn_to(name)
            self.gm.click(name)

    def type(self, name, text):
        self.gm.type(name, text)

    def enter(self):
        self.gm.press("Return")

    def close(self):
        self.gm.press("Esc")

    @property
    def in_form(self):
        return QApplication.activePopupWidget() is not None

    @property
    def text(self):
        return " ".join(self.gm.words())

    def typed(self, name):
        return self.gm.box(name).text()


class PhoneUser(User):
    def __init__(self, folder):
        self.gm = Host(folder)
        self.dice = self.gm.dice

    def _open(self, game, **values):
        return self.gm.open(game, **values)

    def _seat(self):
        self.gm.share(self.character)
        self.phone = self.gm.phone(self.character)

    def click(self, *names):
        for name in names:
            # A phone's button for a number has the number in its name, as in "Gold: 12".
            known = [name_of(each) for each in elements(self.phone.front) if "tap" in each[1]]
            numbers = (k for k in known if k.startswith(f"{name}: ") and ": one " not in k)
            self.phone.tap(name if name in known else next(numbers, name))

    def type(self, name, text):
        self.phone.type(name, text)
        self._box = name

    def enter(self):
        self.phone.send(self.phone.find(self._box, "enters")[1]["enters"])

    def close(self):
        self.phone.send({"closes": 1})

    @property
    def in_form(self):
        return self.phone.tree("dialog") is not None

    @property
    def text(self):
        return f"{self.phone.text} {self.phone.said}"

    def typed(self, name):
        return self.phone.find(name, "write", "keeps")[1].get("text", "")


def story(play):
    """Turns `play(user)` into a test."""

    def test(qtbot, tmp_path):
        window, phone = WindowUser(tmp_path / "window"), PhoneUser(tmp_path / "phone")
        try:
            play(window)
            play(phone)
            assert phone.results() == window.results()
        finally:
            window.gm.leave()

    return test
