"""Editors for stored numbers, choices and toggles, and the choice of editor for any field."""

from functools import partial
from typing import TypeAlias

from sheetapp.i18n import joined, signed
from sheetapp.model.values.fields import ChoiceField, NumberField, TextField, ToggleField
from sheetapp.play.commands.values import AddToValue, SetValue
from sheetapp.ui.sheet.amounts import ask_gain_or_loss
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.text_entries import LineEntry, NotesEntry
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.box_slider import BoxSlider
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.choices import Segments, Toggle
from sheetapp.ui.widgets.frozen import freeze
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.pips import Pips
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.stepper import Stepper
from sheetapp.ui.widgets.text_edits import WrappingEdit
from sheetapp.view.sheet.entries import EntryView

_MOST_SEGMENTS = 4
# So that the cells of one row stand under those of the last.
_CELL_WIDTH = 34


class PipsEntry(Pips):
    def __init__(self, binding: Binding, view: EntryView, accent: str, side: int = 16) -> None:
        super().__init__(view.field.label, accent, side=side)
        assert isinstance(view.field, NumberField)
        self._usual, self.least = view.field.pips, max(0, view.field.minimum)
        self.valueChanged.connect(partial(binding.do, SetValue, view.address))
        self.hovered.connect(partial(binding.preview, view.address))
        if view.address.row is not None:
            set_tip(self, view.field.label)

    def show_view(self, view: EntryView) -> None:
        self.present(view.value, max(self._usual, view.value))
        freeze(self, view.why_frozen)


class BoxesEntry(BoxSlider):
    def __init__(self, binding: Binding, view: EntryView, accent: str, compact: bool) -> None:
        assert view.boxes is not None
        super().__init__(view.field.label, view.boxes, accent, compact)
        self.valueChanged.connect(partial(binding.do, SetValue, view.address))
        self.hovered.connect(partial(binding.preview, view.address))

    def show_view(self, view: EntryView) -> None:
        assert view.boxes is not None
        self.present(view.boxes, view.value)
        freeze(self, view.why_frozen)
        self.setAccessibleDescription(str(joined(". ", [view.boxes.reading, view.why_frozen])))
        set_tip(self, joined(" ", [view.field.label, view.boxes.reading]), view.field.hint)


class CounterEntry(Stepper):
    def __init__(
        self,
        binding: Binding,
        view: EntryView,
        role: str = "number",
        height: int = 24,
        accent: str = "ink",
    ) -> None:
        super().__init__(view.field.label, role, height, accent)
        self._view = view
        self.stepped.connect(lambda by: binding.do(AddToValue, view.address, by, True))
        self.number.clicked.connect(lambda: ask_gain_or_loss(binding, self._view, self.number))

    def show_view(self, view: EntryView) -> None:
        self._view = view
        figure = view.with_effects
        self.present(figure.text if figure else view.text or "–", view.why_frozen)
        self.number.restyle("tint" if figure else "flat")
        lines = [joined(" ", line) for line in figure.lines] if figure else [view.field.label]
        set_tip(self.number, *lines, view.field.hint)


class TallyEntry(Button):
    """A number in a row, where a whole counter has no room: "×3" for a count, "+1" for a bonus.

    Under a heading, it needs no such sign to say what it is.
    """

    def __init__(self, binding: Binding, view: EntryView, headed: bool) -> None:
        super().__init__(look="quiet", name=view.field.label, height=24, role="small")
        self._view, self._headed = view, headed
        self.setMinimumWidth(px(_CELL_WIDTH))
        self.clicked.connect(lambda: ask_gain_or_loss(binding, self._view, self))

    def show_view(self, view: EntryView) -> None:
        self._view, default = view, view.field.default
        shown = f"×{view.text}" if default == 1 else signed(view.value) if view.value else "–"
        self.present(label=str(view.text) or "–" if self._headed else shown, detail=str(view.rung))
        self.setAccessibleDescription(str(view.why_frozen or joined(" ", [view.text, view.rung])))
        freeze(self, view.why_frozen)
        self.restyle("quiet" if view.value == default else "flat")


class ToggleEntry(Toggle):
    def __init__(
        self, binding: Binding, view: EntryView, accent: str, role: str = "body", bare: bool = False
    ) -> None:
        bare = bare or view.label == ""
        super().__init__(view.label or view.field.label, accent, role, bare)
        self.setAccessibleName(str(view.field.label))
        self.toggled.connect(partial(binding.do, SetValue, view.address))
        set_tip(self, view.field.label if bare else "", view.field.hint)

    def show_view(self, view: EntryView) -> None:
        self.present(view.value)
        freeze(self, view.why_frozen)


class SegmentsEntry(Segments):
    def __init__(self, binding: Binding, view: EntryView, accent: str) -> None:
        assert isinstance(view.field, ChoiceField)
        labels = {choice.key: choice.short or choice.label for choice in view.field.choices}
        super().__init__(view.field.label, labels, accent)
        self.picked.connect(partial(binding.do, SetValue, view.address))
        self.hovered.connect(partial(binding.preview, view.address))
        set_tip(self, view.field.hint)

    def show_view(self, view: EntryView) -> None:
        self.choose(view.value)
        freeze(self, view.why_frozen)


class PickerEntry(Button):
    """A choice among more than segments have room for."""

    def __init__(self, binding: Binding, view: EntryView, compact: bool) -> None:
        super().__init__(
            look="quiet" if compact else "outline",
            name=view.field.label,
            height=24 if compact else 28,
            role="small_strong" if compact else "body",
            opens=not compact,
        )
        self._binding, self._view, self._compact = binding, view, compact
        self.setMinimumWidth(px(_CELL_WIDTH))
        self.clicked.connect(self._open)

    def show_view(self, view: EntryView) -> None:
        self._view = view
        self.present(label=str(view.short if self._compact else view.text))
        freeze(self, view.why_frozen)

    def _open(self) -> None:
        view = self._view
        assert isinstance(view.field, ChoiceField)
        choose = partial(self._binding.do, SetValue, view.address)
        popover = Popover(self, view.field.label)
        popover.offer(
            ChipChoice(each.label, partial(choose, each.key), "", each.key == view.value)
            for each in view.field.choices
        )
        popover.open()


AnyEntry: TypeAlias = (
    LineEntry
    | NotesEntry
    | PipsEntry
    | BoxesEntry
    | CounterEntry
    | TallyEntry
    | ToggleEntry
    | SegmentsEntry
    | PickerEntry
)


def entry_for(
    binding: Binding, view: EntryView, accent: str, compact: bool = False, headed: bool = False
) -> AnyEntry:
    """`compact` is for a row of a table, and `headed` for one whose columns have headings."""
    accent = accent or "ink"
    if view.boxes:
        return BoxesEntry(binding, view, accent, compact)
    match view.field:
        case TextField(multiline=True):
            return NotesEntry(binding, view)
        case TextField(secret=True):
            return LineEntry(binding, view, WrappingEdit(view.field.label))
        case TextField():
            return LineEntry(binding, view)
        case NumberField(pips=pips) if pips:
            return PipsEntry(binding, view, accent, 11 if compact else 16)
        case NumberField():
            return TallyEntry(binding, view, headed) if compact else CounterEntry(binding, view)
        case ToggleField():
            return ToggleEntry(binding, view, accent, "small" if compact else "body", headed)
        case ChoiceField(choices=choices) if len(choices) <= _MOST_SEGMENTS and not compact:
            return SegmentsEntry(binding, view, accent)
        case _:
            return PickerEntry(binding, view, compact)
