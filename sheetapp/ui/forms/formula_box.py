"""Draws the formula box: a line that completes names, with its value and any mistake."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QCompleter, QSizePolicy, QStyle, QStyleOptionFrame, QWidget

from sheetapp.forms.form import FormulaHelp, Input
from sheetapp.i18n import Text, joined, tr, trc
from sheetapp.play.core.command import Command
from sheetapp.ui import theme
from sheetapp.ui.forms.part_list import Drawn
from sheetapp.ui.forms.problem_note import Problems
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.typing_runs import Typing
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import icon_button
from sheetapp.ui.widgets.labels import Caps, Label, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import row
from sheetapp.ui.widgets.text_edits import LineEdit

if TYPE_CHECKING:
    from sheetapp.ui.forms.form import FormView

_COMPLETERS_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape


class FormulaEdit(LineEdit):
    """Shows names as chips until it is typed in. Down lists all names."""

    def __init__(self, name: Text, formula: FormulaHelp) -> None:
        super().__init__(name, "boxed", "body")
        self.formula, self.has_mistake, self._typed = formula, False, ""
        self._names = QStringListModel(self)
        self._completer: QCompleter | None = None
        self.textEdited.connect(self._offer_completions)

    def list_names(self) -> None:
        if not self.hasFocus():
            self.setFocus()
            self.end(False)
        self._offer("", self.formula.names())

    def _before_caret(self) -> str:
        # Qt counts in UTF-16 units.
        return self.text().encode("utf-16-le")[: 2 * self.cursorPosition()].decode("utf-16-le")

    def _offer_completions(self) -> None:
        """A label can have several words, so the longest ending that begins a label is taken."""
        before, names = self._before_caret(), self.formula.names()
        for start in re.finditer(r"(?<![\w'\"])[^\W\d]", before):
            typed = before[start.start() :]
            begins = re.compile(rf"(?i)(?<!\w){re.escape(typed)}")
            found = sorted(
                filter(begins.search, names), key=lambda e: (not begins.match(e), len(e))
            )
            if found:
                self._offer(typed, [] if found == [typed] else found)
                return
        self._offer("", [])

    def _offer(self, typed: str, names: Sequence[str]) -> None:
        if self._completer is None:
            self._completer = QCompleter(self._names, self)
            self._completer.setWidget(self)
            self._completer.setMaxVisibleItems(10)
            self._completer.activated.connect(self._complete)
            popup = self._completer.popup()
            assert popup is not None
            popup.setObjectName("completions")
            popup.setAccessibleName(str(tr("Names")))
            popup.setFont(theme.font("body"))
        self._typed = typed
        self._names.setStringList(list(names))
        popup = self._completer.popup()
        assert popup is not None
        if names:
            self._completer.complete()
            popup.setCurrentIndex(popup.model().index(0, 0))
        else:
            popup.hide()

    @property
    def _is_offering(self) -> bool:
        popup = self._completer and self._completer.popup()
        return bool(popup and popup.isVisible())

    def _complete(self, name: str) -> None:
        """A name that is picked after a finished value is added to it."""
        before = self._before_caret().rstrip()
        is_finished = re.search(r"[\w)}]$", before) and not re.search(
            r"\b(and|or|not|where)$", before
        )
        if self._typed:
            self.cursorBackward(True, len(self._typed))
        elif is_finished and not self.hasSelectedText():
            name = f"{'' if self._before_caret() != before else ' '}+ {name}"
        self.insert(name)
        self._offer("", [])

    def focusNextPrevChild(self, forward: bool) -> bool:
        """While names are offered, Tab takes one."""
        return not (forward and self._is_offering) and super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_offering and event.key() in _COMPLETERS_KEYS:
            # The completer handles the keys that its widget ignores.
            event.ignore()
        elif event.key() == Qt.Key.Key_Down:
            self.list_names()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or self.has_mistake or not self._has_room_for_chips:
            super().paintEvent(event)
        else:
            self._paint_chips()
        if self.has_mistake:
            with paint.painter_on(self) as painter:
                paint.box(painter, self.rect(), px(6), None, "bad", 2)

    @property
    def _has_room_for_chips(self) -> bool:
        pieces = self.formula.pieces
        fits = sum(_width(*each) for each in pieces) <= self.width() - px(10)
        return fits and any(is_name for _, is_name in pieces)

    def _paint_chips(self) -> None:
        frame, left = QStyleOptionFrame(), px(6)
        self.initStyleOption(frame)
        with paint.painter_on(self) as painter:
            self.style().drawPrimitive(
                QStyle.PrimitiveElement.PE_PanelLineEdit, frame, painter, self
            )
            for words, is_name in self.formula.pieces:
                place = QRect(left, (self.height() - px(19)) // 2, _width(words, is_name), px(19))
                if is_name:
                    paint.box(painter, place, px(5), theme.tint("teal"))
                    paint.text(painter, place, words, "small_strong", "teal", paint.CENTRE)
                else:
                    paint.text(painter, place, words, "body", "ink")
                left += place.width()


def _width(words: str, is_name: bool) -> int:
    return text_width("small_strong", words) + px(10) if is_name else text_width("body", words)


def draw_formula_box(host: FormView, part: Input, formula: FormulaHelp) -> Drawn:
    name = part.view.name
    box, holder = FormulaEdit(name, formula), QWidget()
    value, problems = Label("", "small", "quiet"), Problems(host, box)
    names = icon_button("plus", tr("Add a name to {box}", box=name), box.list_names, 22)
    label = [Caps(part.view.label)] if part.view.labelled else []
    for each in label:
        each.setMinimumWidth(max(px(70), each.sizeHint().width()))
    row(*label, box, value, names, on=holder, gap=4, grows=box)
    holder.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    holder.setFocusProxy(box)

    def write(text: str, run: int) -> Command | None:
        return part.write(text, run, None) if part.write else None

    def show(now: Input) -> None:
        nonlocal part
        part, view = now, now.view
        box.formula, box.has_mistake = now.formula or formula, bool(view.problem)
        box.show_text(view.value)
        box.setPlaceholderText(str(now.placeholder))
        said = box.formula.value and trc("at present", "now {value}", value=box.formula.value)
        box.setAccessibleDescription(str(joined(". ", [view.problem or said, view.hint])))
        set_tip(box, view.value, view.hint)
        show_or_hide(value, "" if view.problem else said)
        problems.show(view.problem)
        box.update()

    Typing(host.client, box, write, lambda: part.view.value)
    return Drawn(holder, show)
