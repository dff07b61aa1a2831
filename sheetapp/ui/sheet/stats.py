"""Stats: at the head of a card, as tiles side by side, or a line each."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sheetapp.structs import replace
from sheetapp.ui.forms.entries import BoxesEntry, CounterEntry, GaugeEntry, PickerEntry, PipsEntry
from sheetapp.ui.forms.host import open_picker
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.figure import Figure, Rung
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.theme import in_look, px
from sheetapp.ui.widgets.button import Button, Content
from sheetapp.ui.widgets.frozen import say_why_frozen
from sheetapp.ui.widgets.labels import Caps, Label, ShrinkingLabel
from sheetapp.ui.widgets.layouts import ELBOW_ROOM, row, stack
from sheetapp.view.sheet.blocks import StatView
from sheetapp.view.sheet.controls import ChoiceControl, PipsControl

_NAME_AND_VALUE = 226
_HEAD, _TILE, _LINE = "huge", "number", "heading"


class _Stat(QWidget):
    """The parts that a card's head, a tile and a line arrange differently."""

    def __init__(self, binding: Binding, view: StatView, accent: str, role: str) -> None:
        """`role` is the font of the total beside pips."""
        super().__init__()
        entry, self._accent = view.entry, view.accent or accent or "ink"
        self._view = view
        self._total: Figure | None = None
        self._editor: BoxesEntry | PipsEntry | CounterEntry | PickerEntry
        if entry.boxes:
            self._editor = BoxesEntry(binding, entry, self._accent, compact=True)
        elif entry.gauge:
            self._editor = GaugeEntry(binding, entry, _LINE, self._accent)
        elif isinstance(entry.control, ChoiceControl):
            self._editor = PickerEntry(binding, entry, compact=False)
        elif isinstance(entry.control, PipsControl):
            self._editor = PipsEntry(binding, entry, self._accent, 16 if role == _HEAD else 14)
            # The total includes effects. A click on it can set more than the pips allow.
            self._total = total = Figure(binding, role, self._accent)
            total.clicked.connect(lambda: open_picker(binding, self._view.entry, total))
        else:
            font, height = ("name", 32) if role == _TILE else (role, 24)
            self._editor = CounterEntry(binding, entry, font, height, self._accent)
        self._rung = Rung(view.total if role == _HEAD else entry) if entry.has_ladder else None
        # A line's button has no icon, to leave room for the odds.
        roll = replace(view.roll, icon="") if role == _LINE else view.roll
        self._roll = RollButton(binding, roll, self._accent, height=31 if role == _HEAD else 28)
        self._roll.setMinimumWidth(px(92))
        self._roll.peers = self._rolls_beside

    def _rolls_beside(self) -> list[RollButton]:
        holder, direct = self.parentWidget(), Qt.FindChildOption.FindDirectChildrenOnly
        return [each._roll for each in holder.findChildren(_Stat, options=direct)] if holder else []

    def show_view(self, view: StatView) -> None:
        self._view = view
        self._editor.show_view(view.entry)
        self._roll.show_view(view.roll)
        for each in self._rolls_beside():
            each.update()
        if self._total:
            self._total.show_view(view.total)
            say_why_frozen(self._total, view.entry.why_frozen)
        if self._rung:
            self._rung.show_view(view.total)


class StatHead(_Stat):
    def __init__(self, binding: Binding, view: StatView, accent: str) -> None:
        super().__init__(binding, view, accent, _HEAD)
        self._extra: Button | None = None

        def ask_extra() -> None:
            assert self._view.extra is not None
            open_picker(binding, self._view.extra, self._editor)

        if view.extra:
            name = view.extra.label
            self._extra = Button("", ask_extra, look="quiet", name=name, height=22, role="small")
        beside = row(*filter(None, [self._editor, self._rung, self._extra]), None, gap=0)
        roles = [in_look(each, binding.view.game) for each in ("title", "heading", "written")]
        title = stack(ShrinkingLabel(view.entry.label, roles, accent), beside, gap=0)
        stack(row(title, self._total, gap=0), self._roll, on=self, gap=5)

    def show_view(self, view: StatView) -> None:
        super().show_view(view)
        if self._extra:
            self._extra.present(label=str(view.extra_text))
            self._extra.setHidden(not view.extra_text)
            say_why_frozen(self._extra, view.extra.why_frozen if view.extra else "")


class StatTile(_Stat):
    def __init__(self, binding: Binding, view: StatView, accent: str) -> None:
        super().__init__(binding, view, accent, _TILE)
        tile = stack(on=self, gap=1)
        for part in (Caps(view.entry.label, self._accent), self._total, self._editor, self._rung):
            if part:
                tile.addWidget(part, 0, Qt.AlignmentFlag.AlignHCenter)
        if self._rung:
            self._rung.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tile.addWidget(self._roll)
        if view.roll.outlook.shares:
            self.setProperty(ELBOW_ROOM, px(32))


class StatLine(_Stat):
    def __init__(self, binding: Binding, view: StatView, accent: str) -> None:
        super().__init__(binding, view, accent, _LINE)
        self._name = Label(view.entry.label, "strong", self._accent)
        self._value = QWidget()
        parts = filter(None, [self._editor, self._total, self._rung])
        row(*parts, None, on=self._value, gap=4)
        if type(self._editor) is CounterEntry:
            self._editor.number.room_for = Content("+0")
        row(self._name, self._value, self._roll, on=self, gap=6, grows=self._roll)

    @staticmethod
    def align(lines: Sequence["StatLine"]) -> None:
        """Lines up the numbers and the roll buttons of one card."""
        names = min(px(130), max((line._name.sizeHint().width() for line in lines), default=0))
        values = max((line._value.sizeHint().width() for line in lines), default=0)
        for line in lines:
            line._name.setFixedWidth(names)
            # A ladder's long word is cut short before a narrow sheet scrolls sideways.
            least = line._value.minimumSizeHint().width()
            line._value.setMinimumWidth(max(least, min(values, px(_NAME_AND_VALUE) - names)))
