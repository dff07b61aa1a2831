"""Uses the game editor as a GM does: by what things are called, with mouse and keyboard."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QTabBar, QWidget

from sheetapp.ui.editor.inspector import Inspector
from sheetapp.ui.editor.sample.canvas import Canvas
from sheetapp.ui.editor.window import EditorWindow
from sheetapp.ui.widgets.layouts import reveal
from tests.ui.player import LEFT, NO_KEYS, Player, settle


class Author(Player):
    @property
    def editor_window(self):
        return next((e for e in self.window.findChildren(EditorWindow) if e.isVisible()), None)

    @property
    def editor(self):
        return self.editor_window.client.editor

    @property
    def front(self):
        above = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return above or self.editor_window or self.window

    @property
    def canvas(self):
        return self.editor_window.findChild(Canvas)

    @property
    def inspector(self):
        return self.editor_window.findChild(Inspector)

    def click(self, *names, index=0, within=None):
        """A name that no button has may be that of a tab."""
        for name in names:
            is_button = (
                self.all(name, QAbstractButton, within) or self.front is not self.editor_window
            )
            super().click(name, index=index, within=within) if is_button else self.turn_to_tab(name)

    def turn_to_tab(self, label):
        tabs = self.find("Parts of the editor", QTabBar)
        labels = [tabs.tabText(n) for n in range(tabs.count())]
        assert label in labels, f"nothing called {label!r} is in view"
        QTest.mouseClick(tabs, LEFT, NO_KEYS, tabs.tabRect(labels.index(label)).center())
        self.clicks += 1
        settle()

    def make(self, name, starter="2d6 with bands", look="Plain", is_lean=False):
        self.workspace.show(None)
        settle()
        self.click("Make your own game")
        self.type("Name of the game", name)
        self.click(look, starter)
        if not (is_lean or starter == "Some other way"):
            self.click("A full example, with gear and rules")
        self.click("Make it")

    def edit_a_copy_of(self, game):
        self.workspace.new_example(self.client.catalog[game])
        self.menu("Edit", "Edit This Game")
        self.click("Edit a Copy")

    def cards(self):
        """The page in view as rows of cards, each a list of its name and its parts' names."""
        sheet = self.canvas.sheet
        movable = [each for each in sheet.things if each.is_movable]
        return [
            [
                [str(each.name) for each in movable if each.card == card.card]
                for card in sheet.cards
                if line.isAncestorOf(card.widget)
            ]
            for line in sheet.sections[1:]
        ]

    def place(self, name):
        """Where the part or card of that name is, in the window's coordinates."""
        things = [each for each in self.canvas.sheet.things if str(each.name) == name]
        assert things, f"nothing called {name!r} is on the canvas"
        reveal(things[-1].widget)
        return things[-1].rect_in(self.editor_window)

    def place_of(self, widget: QWidget):
        return QRect(widget.mapTo(self.editor_window, QPoint()), widget.size())

    def point(self, spot):
        """A click that Qt itself hands to whatever is under the pointer."""
        QTest.mouseClick(self.editor_window.windowHandle(), LEFT, NO_KEYS, spot)
        self.clicks += 1
        settle()

    def fill(self, name, text, index=0):
        """Types into a box of the inspector, or of the form or tab in front."""
        within = self.inspector if self.inspector.isVisible() else self.editor_window
        box = self.find(name, QLineEdit, index, QApplication.activePopupWidget() or within)
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, text)
        settle()

    def rename(self, old, new):
        self.select(old)
        self.fill("Name", new)

    def select(self, name):
        self.point(self.place(name).topLeft() + QPoint(4, 4))

    def pick_up(self, start, end):
        window = self.editor_window.windowHandle()
        QTest.mousePress(window, LEFT, NO_KEYS, start)
        for spot in (start + (end - start) / 2, end):
            QTest.mouseMove(window, spot)
            settle()

    def drag(self, start, end):
        self.pick_up(start, end)
        QTest.mouseRelease(self.editor_window.windowHandle(), LEFT, NO_KEYS, end)
        self.clicks += 1
        settle()
