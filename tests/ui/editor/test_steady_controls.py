"""A mistake or a warning moves no control, since the pointer may be on its way to one."""

from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QScrollArea

from sheetapp.editor.commands import Select, Set
from sheetapp.ui.forms.problem_note import ProblemNote
from tests.ui.player import settle


def tops(author, *names):
    kinds = QLineEdit, QAbstractButton
    controls = [each for kind in kinds for each in author.inspector.findChildren(kind)]
    found = {each.accessibleName(): each for each in controls if each.isVisible()}
    return [author.place_of(found[name]).top() for name in names]


def test_a_mistake_in_a_box_lies_over_the_form(author):
    author.make("Mice")
    for part, box in (("Might", "At least"), ("Health", "Formula")):
        author.select(part)
        before = tops(author, box, "Hint")
        author.fill(box, "x +")
        (note,) = (e for e in author.inspector.findChildren(ProblemNote) if e.isVisible())
        assert note.width() > 100
        assert tops(author, box, "Hint") == before


def test_a_warning_appears_under_the_controls(author, qtbot):
    author.make("Mice")
    author.editor.do(Select(("actions", "move")))
    settle()
    before = tops(author, "Number of dice", "Result 1: Name")
    author.editor.do(Set(("actions", "move", "outcomes", 0, "when"), "total >= 99"))

    def is_warned():
        labels = author.inspector.findChildren(QLabel)
        return any("can never" in each.text() for each in labels if each.isVisible())

    qtbot.waitUntil(is_warned)
    assert tops(author, "Number of dice", "Result 1: Name") == before


def test_removing_a_line_neither_scrolls_the_form_nor_takes_the_keyboard_away(author):
    author.make("Mice", "Best of a pool")
    author.editor_window.resize(1366, 700)
    author.editor.do(Select(("actions", "act")))
    settle()
    bar = author.inspector.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(bar.maximum())
    settle()
    top, text = bar.value(), author.editor.source
    buttons = author.inspector.findChildren(QAbstractButton)
    crosses = [e for e in buttons if e.isVisible() and e.accessibleName().endswith(": Remove")]
    author.point(author.place_of(max(crosses, key=lambda e: author.place_of(e).top())).center())
    assert author.editor.source != text
    assert bar.value() == top > 0
    assert author.inspector.isAncestorOf(author.editor_window.focusWidget())
