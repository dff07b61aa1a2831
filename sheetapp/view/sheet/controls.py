"""The controls that show and edit a value, and which one each kind of field gets."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import (
    Choice,
    ChoiceField,
    Field,
    NumberField,
    PictureField,
    TextField,
    ToggleField,
)
from sheetapp.view.sheet.boxes import BoxesView
from sheetapp.view.sheet.gauges import GaugeView

if TYPE_CHECKING:
    from sheetapp.view.sheet.entries import EntryView

_MOST_SEGMENTS = 4


class TextControl(Struct, frozen=True):
    max_length: int
    multiline: bool
    grows: bool
    """A multiline box that starts one line tall."""
    secret: bool
    can_suggest: bool
    is_short: bool
    """Whether it holds a name or dice, and so needs little room."""


class StepperControl(Struct, frozen=True):
    minimum: int
    maximum: int


class PipsControl(Struct, frozen=True):
    minimum: int
    count: int
    """How many pips are drawn, unless the value is higher."""


class BoxesControl(Struct, frozen=True):
    boxes: BoxesView


class GaugeControl(Struct, frozen=True):
    gauge: GaugeView
    size: EntryView | None
    """The rating or the maximum, if the player sets it and no rule derives it."""
    written: EntryView
    """What is left, as the plain number or choice that is written on paper."""


class ToggleControl(Struct, frozen=True):
    pass


class ChoiceControl(Struct, frozen=True):
    choices: tuple[Choice, ...]

    @property
    def fits_segments(self) -> bool:
        return len(self.choices) <= _MOST_SEGMENTS


class PictureControl(Struct, frozen=True):
    pass


Control: TypeAlias = (
    TextControl
    | StepperControl
    | PipsControl
    | BoxesControl
    | GaugeControl
    | ToggleControl
    | ChoiceControl
    | PictureControl
)


def step_names(name: Text) -> tuple[Text, Text]:
    """The accessible names of a stepper's two buttons."""
    return tr("{name}: one less", name=name), tr("{name}: one more", name=name)


def control_for(field: Field, boxes: BoxesView | None = None) -> Control:
    """`boxes` depend on a sheet. Without them, a field of boxes gets a stepper."""
    match field:
        case TextField():
            can_suggest = bool(field.suggestions or field.refers_to)
            is_short = bool(field.check or field.refers_to)
            return TextControl(
                field.max_length, field.multiline, field.grows, field.secret, can_suggest, is_short
            )
        case NumberField() if boxes:
            return BoxesControl(boxes)
        case NumberField() if field.pips:
            return PipsControl(max(0, field.minimum), field.pips)
        case NumberField():
            return StepperControl(field.minimum, field.maximum)
        case ToggleField():
            return ToggleControl()
        case ChoiceField():
            return ChoiceControl(field.choices)
        case PictureField():
            return PictureControl()
    raise TypeError(f"{field!r} has no control")
