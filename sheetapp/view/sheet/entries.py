"""One value with its control, as it is shown on a sheet or in a form."""

from typing import Any, NamedTuple

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.secrets import is_secret
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.fields import (
    NO_VALUES,
    ChoiceField,
    Field,
    NumberField,
    TextField,
    TrackField,
)
from sheetapp.model.values.ladders import NO_LADDER
from sheetapp.model.values.stepping_dice import SteppingDieField
from sheetapp.view.sheet.boxes import BoxesView, boxes_view
from sheetapp.view.sheet.controls import (
    BoxesControl,
    Control,
    GaugeControl,
    TextControl,
    ToggleControl,
    control_for,
)
from sheetapp.view.sheet.figures import FigureView, figure_view
from sheetapp.view.sheet.gauges import MAXIMUM, NOW, RATING, GaugeView, gauge_view
from sheetapp.view.sheet.viewer import Viewer

_MOST_REFERRED = 60
LOCKED = tr(
    "This was chosen at creation, and the sheet is locked for play. Unlock it to change this."
)


class EntryView(NamedTuple):
    address: Address
    control: Control
    name: Text
    """The field's full name, for screen readers and the titles of forms."""
    stored_name: Text
    """The name of the stored number. For a track, that is the amount spent."""
    hint: Text
    default: Any
    label: Text
    labelled: bool
    """Whether to draw the label. A layout leaves it out where the card's title names the value."""
    follows_on: bool
    """Whether its label only makes sense right after the block before it."""
    value: Any
    text: Text
    short: Text
    """The text where space is tight."""
    frozen: bool = False
    hidden: bool = False
    """A secret that this viewer may not see. The value is then not the real one."""
    problem: Text = ""
    suggestions: tuple[Text, ...] = ()
    with_effects: FigureView | None = None
    """What a number counts as, while effects add to it."""
    takes_reason: bool = False
    """Whether the journal notes a change of it."""
    rung: Text = ""
    """The number's name on its game's ladder, such as "Good" for +3."""
    rungs: tuple[Text, ...] = ()
    """All the names on that ladder."""

    @property
    def boxes(self) -> BoxesView | None:
        return self.control.boxes if isinstance(self.control, BoxesControl) else None

    @property
    def gauge(self) -> GaugeView | None:
        return self.control.gauge if isinstance(self.control, GaugeControl) else None

    @property
    def chosen(self) -> "EntryView":
        """What is entered when a character is made: for a stepping die, its rating."""
        size = self.control.size if isinstance(self.control, GaugeControl) else None
        return size or self

    @property
    def has_ladder(self) -> bool:
        return bool(self.rungs)

    @property
    def total_text(self) -> Text:
        """The value with what effects add to it, or a dash if it is unset."""
        return self.with_effects.text if self.with_effects else self.text or "–"

    @property
    def summary(self) -> Text:
        """A cell in words that need no column heading. Empty while it has its usual value."""
        if isinstance(self.control, ToggleControl):
            return self.label if self.value else ""
        if self.gauge:
            return joined(" ", [self.label, self.text])
        if isinstance(self.value, str):
            return self.text
        is_usual = self.value == self.default
        return "" if is_usual else joined(" ", [self.label, self.text, self.rung])

    @property
    def prompt(self) -> Text:
        """What an empty text box must show, whatever the layout."""
        text = self.control
        is_notes = isinstance(text, TextControl) and text.multiline and not text.grows
        return tr("Hidden") if self.hidden else tr("Write here") if is_notes else ""

    @property
    def suggestions_label(self) -> Text:
        return tr("Suggestions for {field}", field=self.name)

    @property
    def reveal_label(self) -> Text:
        return tr("Show the secret") if self.hidden else tr("Hide the secret")

    @property
    def why_frozen(self) -> Text:
        if self.hidden:
            return tr("Show the secret to change it.")
        return LOCKED if self.frozen else ""


def value_view(field: Field, value: Any, label: Text | None = None) -> EntryView:
    """For a value that belongs to no sheet. A `label` of "" draws none."""
    text, label = field.show(value), field.short if label is None else label
    short = field.choice(value).short if isinstance(field, ChoiceField) and value else ""
    ladder = field.ladder if isinstance(field, NumberField) else NO_LADDER
    return EntryView(
        Address(field.key),
        control_for(field),
        field.label,
        field.spent_label if isinstance(field, TrackField) else field.label,
        field.hint,
        field.default,
        # Paper needs a label even where the window's layout draws none.
        label or ("" if field.short == "" else field.label),
        label != "",
        field.short is not None,
        value,
        text,
        short or text,
        rung=ladder.name(value),
        rungs=tuple(name for _, name in ladder.rungs),
    )


def entry_view(
    sheet: Sheet, address: Address, viewer: Viewer, label: Text | None = None
) -> EntryView:
    field, hides = address.field(sheet), viewer.hides_secrets
    hidden = is_secret(field) and (sheet.character.secrets_hidden if hides is None else hides)
    value = "" if hidden else address.value(sheet)
    frozen = hidden or address.is_locked(sheet)
    view = value_view(field, value, label)._replace(address=address, frozen=frozen, hidden=hidden)
    if isinstance(field, SteppingDieField) or (isinstance(field, TrackField) and address.column):
        return _with_gauge(view, field, sheet, viewer)
    if isinstance(field, TextField):
        return view._replace(problem=_problem(field, value), suggestions=_suggestions(field, sheet))
    if isinstance(field, BoxesField):
        row = NO_VALUES if address.row is None else sheet.row(address.key, address.row)
        boxes = boxes_view(field, int(value), *field.bounds(sheet, row))
        view = view._replace(control=control_for(field, boxes))
    if isinstance(field, NumberField) and address.row is None:
        is_moved = sheet.effects and sheet.sum(address.key).effects
        figure = figure_view(sheet, address.key, viewer) if is_moved else None
        return view._replace(with_effects=figure, takes_reason=address.key in sheet.game.noted)
    return view


def _with_gauge(view: EntryView, field: TrackField, sheet: Sheet, viewer: Viewer) -> EntryView:
    key, row, _ = view.address
    value_of = view.address.value_of(sheet)
    place = Address(field.size) if row is None else Address(key, row, field.size)
    size = None if field.limits else entry_view(sheet, place, viewer)
    view = gauge_entry(view, field, size, field.remaining(value_of), field.capacity(value_of))
    if row is None and sheet.effects and sheet.sum(key).effects:
        return view._replace(with_effects=figure_view(sheet, field.left, viewer))
    return view


def gauge_entry(
    view: EntryView, field: TrackField, size: EntryView | None, left: int, capacity: int
) -> EntryView:
    """Turns the entry of what a track has spent into that of what it has left."""
    gauge, plain = gauge_view(field, left, capacity), field.written
    written = value_view(plain, field.as_written(left), NOW if size else view.label)
    name = joined(" · ", [view.name, NOW])
    written = written._replace(name=name if size else view.name, stored_name=name)
    if size:
        size = size._replace(
            name=field.size_label,
            stored_name=field.size_label,
            label=RATING if gauge.sizes else MAXIMUM,
        )
    control = GaugeControl(gauge, size, written)
    return view._replace(control=control, value=left, text=gauge.reading, short=gauge.reading)


def _problem(field: TextField, text: str) -> Text:
    try:
        if field.check and text.strip():
            field.check(text)
    except Problem as problem:
        return problem.text
    return ""


def _suggestions(field: TextField, sheet: Sheet) -> tuple[Text, ...]:
    if not field.refers_to:
        return field.suggestions
    names = (row["name"] for row in sheet[field.refers_to][:_MOST_REFERRED])
    return tuple(name for name in names if name.strip())
