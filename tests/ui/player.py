"""Uses the window as a player does: by what things are called, with the mouse and the keyboard."""

import json
from datetime import datetime

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QEnterEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QWidget,
)

from sheetapp import games
from sheetapp.play.files.launch import Launch
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.application.app import open_window
from sheetapp.ui.client import Client
from sheetapp.ui.sheet.figure import Figure
from tests.support import ScriptedDice

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def settle():
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # A repaint that a timer has just asked for would otherwise overtake the next step's layout.
    QApplication.sendPostedEvents()


class Player:
    def __init__(self, folder, temporary=()):
        self.data = DataFolder(folder)
        self.dice = ScriptedDice()
        self.now = datetime(2026, 3, 7, 20, 15)
        self.clicks = 0
        self._temporary = temporary
        self.launch()

    def launch(self):
        launch = Launch(
            self.data,
            games.catalog(),
            dice=lambda die: self.dice(die),
            now=lambda: self.now,
            temporary=self._temporary,
        )
        self.client = client = Client(launch)
        self.home, self.workspace = client.stores, client.workspace
        self.appearance = Appearance(client)
        self.window = open_window(client, self.appearance)
        client.opener.recovery.offer_unsaved()
        self.window.show()
        self.window.activateWindow()
        self.workspace.look_at_files()
        self.window.docks.fill()
        settle()

    def restart(self):
        assert self.window.close()
        self.leave()
        self.launch()

    def leave(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        self.client.stop_sharing()
        self.window.hide()
        self.window.deleteLater()
        settle()
        self.client.deleteLater()
        settle()

    def resize(self, width, height):
        self.window.resize(width, height)
        settle()
        settle()

    def start(self, game, **values):
        """A shortcut past making a character, for tests of what comes after."""
        from sheetapp.model.values.character import Character
        from sheetapp.model.values.fields import read_values

        self.workspace.add(Character(game, read_values(self.home.catalog[game].fields, values)))
        settle()

    def do(self, command):
        """A shortcut past the widgets."""
        self.workspace.perform(command)

    @property
    def roller(self):
        return self.client.mine

    @property
    def sheet(self):
        return self.workspace.current.sheet

    @property
    def path(self):
        return self.workspace.savers[self.workspace.current].path

    @property
    def saved(self):
        return json.loads(self.path.read_text("utf-8"))

    @property
    def library(self):
        return sorted(path.name for path in self.home.library.stamps())

    @property
    def log(self):
        return [entry.plain_text for entry in self.client.session.log.entries]

    @property
    def status(self):
        return self.window.statusBar().last_change.text()

    @property
    def notices(self):
        return "\n".join(str(notice.text) for notice in self.home.notices.shown.values())

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def all(self, name, kind=QWidget, within=None):
        widgets = (within or self.front).findChildren(kind)
        return [w for w in widgets if w.isVisible() and w.accessibleName() == name]

    def find(self, name, kind=QAbstractButton, index=0, within=None):
        found = self.all(name, kind, within)
        assert found, f"nothing called {name!r} is in view"
        return found[index]

    def words(self, within=None):
        labels = (within or self.front).findChildren(QLabel)
        return [label.text() for label in labels if label.isVisible() and label.text()]

    def click(self, *names, index=0, within=None):
        for name in names:
            QTest.mouseClick(self.find(name, index=index, within=within), LEFT)
            self.clicks += 1
            settle()

    def turn_to(self, name):
        """The page of the sheet that has something of that name."""
        for tabs in self.all("Pages of the sheet", QTabBar):
            for page in range(tabs.count()):
                if not self.all(name):
                    QTest.mouseClick(tabs, LEFT, NO_KEYS, tabs.tabRect(page).center())
                    settle()
                    settle()

    def roll(self, name, *faces, index=0):
        self.dice.will_show(*faces)
        self.click(name, index=index)
        assert self.dice.faces == []

    def keypad(self, number, then):
        self.click(*str(number), then)

    def pip(self, name, pip, index=0):
        pips = self.find(name, QSlider, index)
        QTest.mouseClick(pips, LEFT, NO_KEYS, QPoint(round(pips.centre_of(pip)), 10))
        settle()

    def hover(self, widget, x=5):
        spot = QPointF(x, 10)
        QApplication.sendEvent(widget, QEnterEvent(spot, spot, spot))
        nothing = Qt.MouseButton.NoButton
        move = QMouseEvent(QEvent.Type.MouseMove, spot, spot, nothing, nothing, NO_KEYS)
        QApplication.sendEvent(widget, move)

    def odds(self, name):
        """A roll button's dice and chance, without the verdicts that follow them."""
        return self.find(name).accessibleDescription().partition(". ")[0]

    def mark(self, name, box, index=0, button=LEFT):
        """Boxes count from 1."""
        boxes = self.find(name, QSlider, index)
        QTest.mouseClick(boxes, button, NO_KEYS, boxes.centre_of(box - 1).toPoint())
        settle()

    def figure(self, label):
        figures = self.window.findChildren(Figure)
        return next(
            f for f in figures if f.isVisible() and f.accessibleName() == f"{label} {f.text()}"
        )

    def box(self, name, index=0):
        return (self.all(name, QLineEdit) + self.all(name, QPlainTextEdit))[index]

    def type(self, name, text, index=0):
        box = self.box(name, index)
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, text)
        settle()

    def press(self, keys):
        from PySide6.QtGui import QKeySequence

        combination = QKeySequence(keys)[0]
        target = self.front.focusWidget() or self.front
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
        settle()

    def menu(self, *path):
        """From the menu bar, or from the menu that is open."""
        popup = QApplication.activePopupWidget()
        menu = popup if isinstance(popup, QMenu) else self.window.menuBar()
        for label in path:
            action = next(a for a in menu.actions() if a.text().replace("&", "").startswith(label))
            assert action.isEnabled()
            if submenu := QMenu.menuInAction(action):
                menu = submenu
                menu.aboutToShow.emit()
        if popup:
            popup.close()
        action.trigger()
        settle()

    def choose_file(self, path, then=None):
        """`then` runs amid the work that the choice starts."""
        dialog = next(d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        if then:
            QTimer.singleShot(0, then)
        settle()
        # As a window manager would.
        self.front.activateWindow()
        settle()

    def when_asked(self, kind, answer):
        """For a dialog that does not return until it is answered."""

        def look():
            if isinstance(dialog := QApplication.activeModalWidget(), kind):
                answer(dialog)
            else:
                QTimer.singleShot(10, self.window, look)

        look()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        spot, copy = QPointF(300, 120), Qt.DropAction.CopyAction
        QApplication.sendEvent(self.window, QDragEnterEvent(spot, copy, data, LEFT, NO_KEYS))
        QApplication.sendEvent(self.window, QDropEvent(spot, copy, data, LEFT, NO_KEYS))
        settle()
