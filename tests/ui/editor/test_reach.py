"""The editor by keyboard, by screen reader, in each theme and language, and in a small window."""

import re

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QGraphicsView,
    QLineEdit,
    QRadioButton,
    QScrollArea,
    QWidget,
)

from sheetapp import i18n, languages
from sheetapp.editor.commands import Select
from sheetapp.editor.parts import PARTS, AddPart
from sheetapp.ui import theme
from sheetapp.ui.dialogs.manual import Manual
from sheetapp.ui.editor.bar import Bar
from sheetapp.ui.editor.palette import Palette
from sheetapp.ui.editor.tabs import TABS
from sheetapp.ui.forms.form import FormView
from tests.ui.player import settle
from tests.ui.test_languages import Stretched, painted  # noqa: F401

NO_ROLE = QAccessible.Role.NoRole, QAccessible.Role.Client


def screens(author):
    """Shows the inspector of every kind of part and of a roll, and then each other tab."""
    window = author.editor_window
    for key in PARTS:
        window.client.do(AddPart(key))
        settle()
        yield key
        author.press("Ctrl+Z")
    for path in (("actions", "move"), ()):
        window.client.do(Select(path))
        settle()
        yield str(path)
    for tab in [*TABS][1:]:
        window.turn_to(tab)
        settle()
        yield tab


def test_tab_reaches_every_button_and_each_stop_has_a_name_and_a_role(author):
    author.make("Mice")
    window = author.editor_window
    for screen in screens(author):
        reached = []
        window.focusNextChild()
        while window.focusWidget() not in reached:
            reached.append(window.focusWidget())
            window.focusNextChild()
        buttons = (
            e for e in window.findChildren(QAbstractButton) if e.isVisible() and e.isEnabled()
        )
        missed = (e for e in buttons if e not in reached and not isinstance(e, QRadioButton))
        assert [each.accessibleName() for each in missed] == [], screen
        for widget in reached:
            interface = QAccessible.queryAccessibleInterface(widget)
            assert interface.text(QAccessible.Text.Name), (screen, widget)
            only_scrolls = isinstance(widget, QScrollArea | QGraphicsView)
            assert only_scrolls or interface.role() not in NO_ROLE, (screen, widget)


@pytest.mark.parametrize("code", languages.available())
def test_no_language_clips_the_frame_or_makes_a_form_wider_than_its_room(author, painted, code):  # noqa: F811
    author.make("Mice")
    author.appearance.choose("language", code)
    settle()
    window = author.editor_window
    assert window.size().toTuple() == (1366, 768)
    painted.clear()
    for kind in (Bar, Palette):
        window.findChild(kind).grab()
    assert [text for text, is_clipped in painted.items() if is_clipped] == []
    for screen in screens(author):
        areas = (each for each in window.findChildren(QScrollArea) if each.isVisible())
        assert not [e for e in areas if e.widget().width() > e.viewport().width()], screen
    assert window.size().toTuple() == (1366, 768)


def cut_placeholders(window):
    boxes = (e for e in window.findChildren(QLineEdit) if e.isVisible() and not e.text())
    return [
        each.placeholderText()
        for each in boxes
        if each.fontMetrics().horizontalAdvance(each.placeholderText()) > each.width() - 18
    ]


@pytest.mark.parametrize("code", languages.available())
def test_no_language_clips_a_word_of_a_form(author, painted, code):  # noqa: F811
    author.make("Mice")
    author.appearance.choose("language", code)
    settle()
    window = author.editor_window
    for screen in screens(author):
        painted.clear()
        for form in filter(QWidget.isVisible, window.findChildren(FormView)):
            form.grab()
        clipped = [text for text, is_clipped in painted.items() if is_clipped]
        assert clipped + cut_placeholders(window) == [], screen


def test_the_frame_has_no_text_that_is_not_translated(author, painted):  # noqa: F811
    author.make("?")
    i18n.use(Stretched())
    author.appearance.changed.emit()
    settle()
    painted.clear()
    frames = [author.editor_window.findChild(kind) for kind in (Bar, Palette)]
    for frame in frames:
        frame.grab()
    widgets = (each for frame in frames for each in frame.findChildren(QWidget))
    spoken = [each.accessibleName() for each in widgets if each.isVisible()]
    assert [text for text in (*painted, *spoken) if re.search("[A-Za-z]{2}", text)] == []


def test_the_editors_keys_are_its_own_and_leave_the_character_alone(author):
    author.make("Mice")
    author.click("Done", "Might: one more")
    author.menu("Edit", "Edit This Game")
    author.click("Tick box")
    added = author.editor.source
    author.press("Ctrl+Z")
    assert author.editor.source != added
    for keys in ("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+2"):
        author.press(keys)
    assert (author.editor.source, author.sheet["might"], author.log) == (added, 1, [])
    assert author.find("Print…")
    author.press("F1")
    assert author.editor_window.findChild(Manual).pages.source().fileName() == "homebrew.md"
    author.press("Ctrl+W")
    assert author.editor_window is None


def test_a_new_theme_keeps_the_tab_the_selection_and_the_history(author):
    author.make("Mice")
    author.rename("Might", "Brawn")
    author.turn_to_tab("Printed page")
    author.appearance.choose("theme", "dark")
    settle()
    assert author.find("Print…")
    author.turn_to_tab("Sheet")
    assert author.canvas.grab().toImage().pixelColor(3, 3) == theme.colour("desk")
    assert [str(each.name) for each in author.canvas.marks.selected] == ["Brawn"]
    author.click("Undo")
    assert author.place("Might")


def test_no_part_flashes_up_as_a_window_of_its_own(author, qapp):
    strays = []

    class Lookout(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and not watched.parent():
                strays.append(type(watched).__name__)
            return False

    qapp.installEventFilter(lookout := Lookout())
    author.make("Mice")
    seen = [*screens(author)]
    qapp.removeEventFilter(lookout)
    assert (strays, seen[-1]) == ([], "text")
