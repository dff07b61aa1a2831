"""A stored value, as it is shown."""

from typing import Any, NamedTuple

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.secrets import is_secret
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.fields import NO_VALUES, ChoiceField, Field, NumberField, TextField
from sheetapp.view.sheet.boxes import BoxesView, boxes_view
from sheetapp.view.sheet.figures import FigureView, figure_view
from sheetapp.view.sheet.viewer import Viewer

_MOST_REFERRED = 60
LOCKED = tr(
    "This was chosen at creation, and the sheet is locked for play. Unlock it to change this."
)


class EntryView(NamedTuple):
    address: Address
    field: Field
    """Its full name, kind, limits and choices."""
    label: Text
    labelled: bool
    """False where what stands around it says as much."""
    value: Any
    text: Text
    short: Text
    """The text where space is tight."""
    frozen: bool
    hidden: bool
    """A secret that this viewer may not see. The value is then not the real one."""
    problem: Text = ""
    suggestions: tuple[Text, ...] = ()
    with_effects: FigureView | None = None
    """What a number counts as, while effects add to it."""
    takes_reason: bool = False
    """Whether the journal notes a change of it."""
    boxes: BoxesView | None = None
    rung: Text = ""
    """The number's name, on its game's ladder."""

    @property
    def has_ladder(self) -> bool:
        return isinstance(self.field, NumberField) and bool(self.field.ladder.rungs)

    @property
    def why_frozen(self) -> Text:
        if self.hidden:
            return tr("Show the secret to change it.")
        return LOCKED if self.frozen else ""


def entry_view(
    sheet: Sheet, address: Address, viewer: Viewer, label: Text | None = None
) -> EntryView:
    field, hides = address.field(sheet), viewer.hides_secrets
    hidden = is_secret(field) and (sheet.character.secrets_hidden if hides is None else hides)
    value = "" if hidden else address.value(sheet)
    text = field.show(value)
    short = field.choice(value).short if isinstance(field, ChoiceField) and value else ""
    frozen = hidden or address.is_locked(sheet)
    label = field.short if label is None else label
    # Paper names a field that only the window's layout leaves unnamed.
    shown, labelled = label or ("" if field.short == "" else field.label), label != ""
    view = EntryView(address, field, shown, labelled, value, text, short or text, frozen, hidden)
    if isinstance(field, TextField):
        return view._replace(problem=_problem(field, value), suggestions=_suggestions(field, sheet))
    if isinstance(field, BoxesField):
        row = NO_VALUES if address.row is None else sheet.row(address.key, address.row)
        view = view._replace(boxes=boxes_view(field, int(value), *field.bounds(sheet, row)))
    if isinstance(field, NumberField) and field.ladder.rungs:
        view = view._replace(rung=field.ladder.name(value))
    if isinstance(field, NumberField) and address.row is None:
        is_moved = sheet.effects and sheet.sum(address.key).effects
        figure = figure_view(sheet, address.key, viewer) if is_moved else None
        return view._replace(with_effects=figure, takes_reason=address.key in sheet.game.noted)
    return view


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
