"""A label with its value: stored ones of every kind, derived ones and rolls."""

from collections.abc import Callable

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.fields import ChoiceField, NumberField, ToggleField
from sheetapp.paper.blocks.boxes import Marked, boxes_item, has_pips, pips, pips_width
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting.marks import At, Piece, beside, stacked
from sheetapp.paper.typesetting.style import LABEL, REMARK, WRITING, Align, Type
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import (
    TICK_BOX,
    capitals,
    ring,
    slotted,
    tick_box,
    underlined,
    written,
)
from sheetapp.paper.typesetting.wrapping_line import NUMBER, TEXT, LineItem, noted
from sheetapp.structs import replace
from sheetapp.view.sheet.boxes import boxes_view
from sheetapp.view.sheet.entries import EntryView

_AFTER_LABEL = 5.0
_NUMBER_WIDTH = 24.0
_LONG_NUMBER_WIDTH = 42.0
_TEXT_WIDTH = 70.0
_MOST_CHOICES_LISTED = 12
_BOX = 13.0
CHOICE = WRITING.at(9.5)


def entry(subject: Subject, view: EntryView, accent: str) -> list[LineItem]:
    field, label = view.field, view.label
    note = subject.primer.note(field) if subject.blank else ""
    if view.hidden:
        hidden = tr("not shown")
        return [labelled(label, _TEXT_WIDTH, lambda w: underlined(_remark(hidden, w), w), TEXT)]
    if isinstance(field, ToggleField):
        return [noted(toggle(subject, view, capitals(label), LABEL), note)]
    is_listed = subject.blank and not subject.options.fillable
    if isinstance(field, ChoiceField) and is_listed and len(field.choices) <= _MOST_CHOICES_LISTED:
        return _choices(field, label, note)
    item = _boxes(subject, view, accent) if view.boxes else value_line(subject, view)
    if view.with_effects:
        return [item, worked_out(subject, tr("With effects"), view.with_effects.text)]
    return [noted(item, note)]


def value_line(subject: Subject, view: EntryView) -> LineItem:
    field, value = view.field, subject.value(view)
    if isinstance(field, NumberField):
        least, draw = number_place(subject, view)
        return labelled(view.label, least, draw, 0 if has_pips(field, value) else NUMBER)
    shown = one_line("" if value is None else view.text)

    def line(width: float) -> Piece:
        words = written(shown, field.label, width)
        return underlined(slotted(words, field.key, field, value, width), width)

    return labelled(view.label, max(_TEXT_WIDTH, width_of(shown, WRITING) * 0.85), line, TEXT)


def number_place(subject: Subject, view: EntryView) -> tuple[float, Callable[[float], Piece]]:
    """Its least width, and how to draw it: as pips, or on a line with its name on the ladder."""
    field, value = view.field, subject.value(view)
    assert isinstance(field, NumberField)
    align: Align = "centre"
    if has_pips(field, value):
        return pips_width(field.pips), lambda width: slotted(
            pips(field.pips, value, width), field.key, field, value, width, align=align
        )
    shown = one_line(subject.derived(joined(" ", [view.text, view.rung])))

    def line(width: float) -> Piece:
        words = written(shown, field.label, width, align=align)
        return underlined(slotted(words, field.key, field, value, width, align=align), width)

    least = _NUMBER_WIDTH if field.maximum < 10**7 else _LONG_NUMBER_WIDTH
    return max(least, width_of(shown, WRITING) + 4), line


def _boxes(subject: Subject, view: EntryView, accent: str) -> LineItem:
    field = view.field
    assert isinstance(field, BoxesField)
    assert view.boxes
    marked = Marked(field.key, field, view.boxes, subject.value(view))
    if subject.blank:
        sure, most = subject.primer.usual(lambda sheet: field.bounds(sheet)[1])
        every = boxes_view(field, 0, view.boxes.low, max(most, view.boxes.high))
        marked = replace(marked, view=every, sure=sure)
    boxes = boxes_item(subject, marked, accent, _BOX)
    beside_label = labelled(view.label, boxes.width, boxes.draw)

    def draw(width: float) -> Piece:
        if width >= beside_label.width - 0.01:
            return beside_label.draw(width)
        label = written(capitals(view.label), view.label, width, LABEL, height=12)
        return stacked(label, boxes.draw(width))

    return LineItem(beside_label.width, draw)


def worked_out(
    subject: Subject, label: Text, value: Text, least: float = _NUMBER_WIDTH, note: Text = ""
) -> LineItem:
    """A value that follows from others. It has a line too, for the pencil to keep it up."""
    shown = one_line(subject.derived(value))

    def line(width: float) -> Piece:
        return underlined(written(shown, label, width, align="centre"), width)

    return noted(labelled(label, max(least, width_of(shown, WRITING) + 4), line, NUMBER), note)


def labelled(
    label: Text, least: float, draw: Callable[[float], Piece], stretch: float = 0
) -> LineItem:
    text = capitals(label)
    natural = width_of(text, LABEL)

    def both(width: float) -> Piece:
        own = min(natural, width - _AFTER_LABEL - min(least, width * 0.45)) + 0.01
        start = own + _AFTER_LABEL
        words, value = written(text, label, own, LABEL), draw(width - start)
        if value.height > words.height:
            # Level with the first line of a value that wraps.
            words = Piece(value.height, (At(0, -3, words),))
        return beside([(0, words), (start, value)])

    return LineItem(natural + _AFTER_LABEL + least + 0.03, both, stretch)


def toggle(subject: Subject, view: EntryView, label: Text, style: Type) -> LineItem:
    # A blank form starts from the default, since a box has no way to say "not filled in".
    field, value = view.field, view.value if subject.options.fillable else subject.value(view)
    start = TICK_BOX + 4

    def draw(width: float) -> Piece:
        words = written(label, label, width - start, style)
        return beside([(0, tick_box(field.key, field, value)), (start, words)])

    return LineItem(start + width_of(one_line(label), style) + 0.01, draw)


def _choices(field: ChoiceField, label: Text, note: Text) -> list[LineItem]:
    """All of them, for a pencil to mark one."""
    text = capitals(label)
    heading = LineItem(
        width_of(text, LABEL) + 0.01, lambda width: written(text, label, width, LABEL)
    )
    *first, last = (option(choice.short or choice.label) for choice in field.choices)
    return [heading, *first, noted(last, note)]


def option(label: Text, style: Type = CHOICE) -> LineItem:
    def draw(width: float) -> Piece:
        words = written(label, label, width - 10, style)
        return Piece(words.height, (ring(words.height - 10.4), At(10, 0, words)))

    return LineItem(width_of(one_line(label), style) + 10.01, draw)


def _remark(text: Text, width: float) -> Piece:
    return written(text, text, width, REMARK, "right")
