"""The widget for each kind of control, on the sheet and in forms."""

from functools import partial
from typing import TypeAlias, assert_never

from sheetapp.i18n import joined, signed
from sheetapp.ui.forms.host import Host, open_picker, set_value
from sheetapp.ui.forms.text_entries import LineEntry, NotesEntry
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.box_slider import BoxSlider
from sheetapp.ui.widgets.button import Button, Content
from sheetapp.ui.widgets.choices import Segments, Toggle
from sheetapp.ui.widgets.frozen import freeze
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.pips import Pips
from sheetapp.ui.widgets.stepper import Stepper
from sheetapp.ui.widgets.text_edits import WrappingEdit
from sheetapp.view.sheet.controls import (
    BoxesControl,
    ChoiceControl,
    GaugeControl,
    PictureControl,
    PipsControl,
    StepperControl,
    TextControl,
    ToggleControl,
)
from sheetapp.view.sheet.entries import EntryView

# A common least width lines up the cells of a list's rows.
_CELL_WIDTH = 34


class PipsEntry(Pips):
    def __init__(self, host: Host, view: EntryView, accent: str, side: int = 16) -> None:
        super().__init__(view.name, accent, side=side)
        assert isinstance(view.control, PipsControl)
        self._usual, self.least = view.control.count, view.control.minimum
        self.valueChanged.connect(partial(set_value, host, view, self))
        self.hovered.connect(partial(host.preview, view.address))
        if view.address.row is not None:
            set_tip(self, view.name)

    def show_view(self, view: EntryView) -> None:
        self.present(view.value, max(self._usual, view.value))
        freeze(self, view.why_frozen)


class BoxesEntry(BoxSlider):
    def __init__(self, host: Host, view: EntryView, accent: str, compact: bool) -> None:
        assert view.boxes is not None
        super().__init__(view.name, view.boxes, accent, compact)
        self.valueChanged.connect(partial(set_value, host, view, self))
        self.hovered.connect(partial(host.preview, view.address))

    def show_view(self, view: EntryView) -> None:
        assert view.boxes is not None
        self.present(view.boxes, view.value)
        freeze(self, view.why_frozen)
        self.setAccessibleDescription(str(joined(". ", [view.boxes.reading, view.why_frozen])))
        set_tip(self, joined(" ", [view.name, view.boxes.reading]), view.hint)


class CounterEntry(Stepper):
    def __init__(
        self,
        host: Host,
        view: EntryView,
        role: str = "number",
        height: int = 24,
        accent: str = "ink",
    ) -> None:
        super().__init__(view.name, role, height, accent)
        self._host, self._view = host, view
        self.stepped.connect(self._step)
        self.number.clicked.connect(lambda: open_picker(host, self._view, self.number))

    def _step(self, by: int) -> None:
        if step := self._host.input_of(self._view).step:
            self._host.click(step(by), self)

    def show_view(self, view: EntryView) -> None:
        self._view = view
        figure = view.with_effects
        self.present(view.total_text, view.why_frozen)
        self.number.restyle("tint" if figure else "flat")
        lines = [joined(" ", line) for line in figure.lines] if figure else [view.name]
        set_tip(self.number, *lines, view.hint)


class GaugeEntry(CounterEntry):
    """A stepping die or a row's track. It keeps its width, because a roll must move nothing."""

    def __init__(self, host: Host, view: EntryView, role: str, accent: str = "ink") -> None:
        super().__init__(host, view, role, 22 if role == "strong" else 24, accent)
        widest = "d00" if view.gauge and view.gauge.sizes else "00"
        self.number.room_for = Content(widest, detail=f"/{widest}")

    def show_view(self, view: EntryView) -> None:
        assert view.gauge is not None
        super().show_view(view)
        left, capacity = view.gauge.figures
        self.number.present(label=str(left), detail=str(capacity))
        self.number.setAccessibleDescription(str(view.text))
        if not view.with_effects:
            set_tip(self.number, joined(": ", [view.name, view.text]), view.hint)


class TallyEntry(Button):
    """A number in a list's row. With no column heading, a count reads "×3" and a bonus "+1"."""

    def __init__(self, host: Host, view: EntryView, headed: bool) -> None:
        super().__init__(look="quiet", name=view.name, height=24, role="small")
        self._view, self._headed = view, headed
        self.setMinimumWidth(px(_CELL_WIDTH))
        self.clicked.connect(lambda: open_picker(host, self._view, self))

    def show_view(self, view: EntryView) -> None:
        self._view, default = view, view.default
        shown = f"×{view.text}" if default == 1 else signed(view.value) if view.value else "–"
        self.present(label=str(view.text) or "–" if self._headed else shown, detail=str(view.rung))
        self.setAccessibleDescription(str(view.why_frozen or joined(" ", [view.text, view.rung])))
        freeze(self, view.why_frozen)
        self.restyle("quiet" if view.value == default else "flat")


class ToggleEntry(Toggle):
    def __init__(
        self, host: Host, view: EntryView, accent: str, role: str = "body", bare: bool = False
    ) -> None:
        bare = bare or view.label == ""
        super().__init__(view.label or view.name, accent, role, bare)
        self.setAccessibleName(str(view.name))
        self.toggled.connect(partial(set_value, host, view, self))
        set_tip(self, view.name if bare else "", view.hint)

    def show_view(self, view: EntryView) -> None:
        self.present(view.value)
        freeze(self, view.why_frozen)


class SegmentsEntry(Segments):
    def __init__(self, host: Host, view: EntryView, accent: str) -> None:
        assert isinstance(view.control, ChoiceControl)
        labels = {choice.key: choice.short or choice.label for choice in view.control.choices}
        super().__init__(view.name, labels, accent)
        self.picked.connect(partial(set_value, host, view, self))
        self.hovered.connect(partial(host.preview, view.address))
        set_tip(self, view.hint)

    def show_view(self, view: EntryView) -> None:
        self.choose(view.value)
        freeze(self, view.why_frozen)


class PickerEntry(Button):
    """A choice that opens its list, because segments would not fit."""

    def __init__(self, host: Host, view: EntryView, compact: bool) -> None:
        super().__init__(
            look="quiet" if compact else "outline",
            name=view.name,
            height=24 if compact else 28,
            role="small_strong" if compact else "body",
            opens=not compact,
        )
        self._view, self._compact = view, compact
        self.setMinimumWidth(px(_CELL_WIDTH))
        self.clicked.connect(lambda: open_picker(host, self._view, self))

    def show_view(self, view: EntryView) -> None:
        self._view = view
        self.present(label=str(view.short if self._compact else view.text))
        freeze(self, view.why_frozen)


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
    host: Host, view: EntryView, accent: str, compact: bool = False, headed: bool = False
) -> AnyEntry:
    """`compact` is for a row of a table, and `headed` for one whose columns have headings."""
    accent = accent or "ink"
    match control := view.control:
        case TextControl(multiline=True):
            return NotesEntry(host, view)
        case TextControl():
            return LineEntry(host, view, WrappingEdit(view.name) if control.secret else None)
        case BoxesControl():
            return BoxesEntry(host, view, accent, compact)
        case PipsControl():
            return PipsEntry(host, view, accent, 11 if compact else 16)
        case StepperControl():
            return TallyEntry(host, view, headed) if compact else CounterEntry(host, view)
        case GaugeControl():
            return GaugeEntry(host, view, "strong" if compact else "heading")
        case ToggleControl():
            return ToggleEntry(host, view, accent, "small" if compact else "body", headed)
        case ChoiceControl() if control.fits_segments and not compact:
            return SegmentsEntry(host, view, accent)
        case ChoiceControl():
            return PickerEntry(host, view, compact)
        case PictureControl():
            raise TypeError("Only a sheet's header shows a picture")
        case _:
            assert_never(control)
