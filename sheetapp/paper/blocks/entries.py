"""A label with its value: stored ones of every kind, derived ones and rolls."""

from collections.abc import Callable
from typing import assert_never

from sheetapp.i18n import Text, joined, tr
from sheetapp.paper.blocks.blank_places import beside_label, line_over_label, number_box
from sheetapp.paper.blocks.boxes import Marked, boxes_item, pip_count, pips, pips_width
from sheetapp.paper.blocks.die_sizes import has_sizes, sizes, sizes_width
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting.marks import At, Piece, beside, stacked
from sheetapp.paper.typesetting.style import LABEL, LINE, REMARK, WRITING, Align, Style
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
from sheetapp.paper.typesetting.wrapping_line import (
    NUMBER,
    SPACING,
    TEXT,
    LineItem,
    noted,
    together,
)
from sheetapp.structs import replace
from sheetapp.view.sheet.boxes import BoxesView
from sheetapp.view.sheet.controls import (
    BoxesControl,
    ChoiceControl,
    Control,
    GaugeControl,
    PictureControl,
    PipsControl,
    StepperControl,
    TextControl,
    ToggleControl,
)
from sheetapp.view.sheet.entries import EntryView

_AFTER_LABEL = 5.0
_NUMBER_WIDTH = 24.0
_LONG_NUMBER_WIDTH = 42.0
_TEXT_WIDTH = 70.0
_BLANK_TEXT_WIDTH = 90.0
_LINE_OVER_LABEL = 14.5
_MOST_CHOICES_LISTED = 12
_BOX = 13.0
CHOICE = WRITING.at(9.5)


def entry(subject: Subject, view: EntryView, accent: str) -> list[LineItem]:
    label, note = view.label, subject.hints.note(view.address.key) if subject.blank else ""
    if view.hidden:
        return [labelled(label, _TEXT_WIDTH, _not_shown, TEXT)]
    match control := view.control:
        case GaugeControl():
            return _stepping_die(subject, view, control)
        case ToggleControl() if str(note):
            box = toggle(subject, view, "", LABEL).draw(TICK_BOX)
            return [beside_label(Piece(LINE, (At(0, -2, box),)), TICK_BOX, label, note)]
        case ToggleControl():
            item = toggle(subject, view, capitals(label), LABEL)
        case ChoiceControl() if _has_rings(subject, view, control):
            return _choices(control, label, note)
        case TextControl() | ChoiceControl():
            item, note = text_line(subject, view, note), ""
        case StepperControl() if subject.blank:
            side, draw = number_place(subject, view)
            return [beside_label(draw(side), side, view.name if view.follows_on else label, note)]
        case BoxesControl(boxes):
            item = _boxes(subject, view, boxes, accent)
        case StepperControl() | PipsControl():
            has_pips = pip_count(control, subject.value(view))
            item = labelled(label, *number_place(subject, view), 0 if has_pips else NUMBER)
        case PictureControl():
            raise TypeError("Only a sheet's masthead shows a picture")
        case _:
            assert_never(control)
    if view.with_effects:
        return [item, worked_out(subject, tr("With effects"), view.with_effects.text)]
    return [noted(item, note)]


def _stepping_die(subject: Subject, view: EntryView, control: GaugeControl) -> list[LineItem]:
    assert control.size is not None
    side, draw = number_place(subject, view)
    if subject.blank:
        note = subject.hints.note(control.size.address.key)
        rating = beside_label(draw(side), side, view.label, note)
    else:
        rating = labelled(view.label, side, draw)
    return [together([rating, present_size(subject, control)], SPACING)]


def present_size(subject: Subject, control: GaugeControl) -> LineItem:
    """Where a stepping die's present size is marked or chosen."""
    gauge, now = control.gauge, control.written
    if has_sizes(subject, gauge):
        return LineItem(sizes_width(gauge), lambda w: sizes(subject, gauge, w, not subject.blank))
    side, draw = number_place(subject, now)
    return labelled(now.label, max(side, _LONG_NUMBER_WIDTH), draw)


def _has_rings(subject: Subject, view: EntryView, control: ChoiceControl) -> bool:
    """A choice with kits has its rings in the card of kits, so it gets only a line here."""
    is_for_pencil = subject.blank and not subject.options.fillable
    is_short = len(control.choices) <= _MOST_CHOICES_LISTED
    return is_for_pencil and is_short and not subject.hints.has_every_kit(view.address.key)


def text_line(subject: Subject, view: EntryView, note: Text = "") -> LineItem:
    value = subject.value(view)
    shown = one_line("" if value is None else view.text)
    height = _LINE_OVER_LABEL if subject.blank else LINE

    def line(width: float) -> Piece:
        words = written(shown, view.name, width, height=height)
        return underlined(slotted(words, view.address.key, view, value, width), width)

    needed = width_of(shown, WRITING) * 0.85
    if subject.blank:
        return line_over_label(view.label, note, max(_BLANK_TEXT_WIDTH, needed), line)
    return labelled(view.label, max(_TEXT_WIDTH, needed), line, TEXT)


def number_place(subject: Subject, view: EntryView) -> tuple[float, Callable[[float], Piece]]:
    """The least width of a number or a die, and a function that draws it."""
    view = view.chosen
    key, control, value = view.address.key, view.control, subject.value(view)
    align: Align = "centre"
    if count := pip_count(control, value):
        return pips_width(count), lambda width: slotted(
            pips(count, value, width), key, view, value, width, align=align
        )
    if subject.blank:
        return _least_width(control), lambda width: stacked(
            Piece(0, number_box(width).marks),
            slotted(Piece(LINE), key, view, None, width, align=align),
        )
    shown = one_line(joined(" ", [view.text, view.rung]))

    def line(width: float) -> Piece:
        words = written(shown, view.name, width, align=align)
        return underlined(slotted(words, key, view, value, width, align=align), width)

    return max(_least_width(control), width_of(shown, WRITING) + 4), line


def _least_width(control: Control) -> float:
    is_long = isinstance(control, StepperControl) and control.maximum >= 10**7
    return _LONG_NUMBER_WIDTH if is_long else _NUMBER_WIDTH


def _boxes(subject: Subject, view: EntryView, shown: BoxesView, accent: str) -> LineItem:
    marked = Marked(view.address.key, view, shown, subject.value(view))
    if subject.blank:
        every, sure = subject.hints.boxes(view.address.key, shown)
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
    """A derived value. It is written on a line, so that a player can correct it in pencil."""
    if subject.blank:
        return beside_label(number_box(_NUMBER_WIDTH), _NUMBER_WIDTH, label, note)
    shown = one_line(value)

    def line(width: float) -> Piece:
        return underlined(written(shown, label, width, align="centre"), width)

    return labelled(label, max(least, width_of(shown, WRITING) + 4), line, NUMBER)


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
            # The label stays level with the first line of a value that wraps.
            words = Piece(value.height, (At(0, -3, words),))
        return beside([(0, words), (start, value)])

    return LineItem(natural + _AFTER_LABEL + least + 0.03, both, stretch)


def toggle(subject: Subject, view: EntryView, label: Text, style: Style) -> LineItem:
    # A blank fillable PDF gets the default, because a check box cannot be left unset.
    value = view.value if subject.options.fillable else subject.value(view)
    start = TICK_BOX + 4

    def draw(width: float) -> Piece:
        words = written(label, label, width - start, style)
        return beside([(0, tick_box(view.address.key, view, value)), (start, words)])

    return LineItem(start + width_of(one_line(label), style) + 0.01, draw)


def _choices(control: ChoiceControl, label: Text, note: Text) -> list[LineItem]:
    """Lists every choice with a ring, for the player to mark one."""
    text = capitals(label)
    heading = LineItem(
        width_of(text, LABEL) + 0.01, lambda width: written(text, label, width, LABEL)
    )
    *first, last = map(option, choice_names(control))
    return [together([heading, *first, noted(last, note)], SPACING)]


def choice_names(control: ChoiceControl) -> list[Text]:
    """Without the dash that stands for no choice, which on paper is an unmarked list."""
    names = [choice.short or choice.label for choice in control.choices]
    return [name for name in names if name != "–"] or names


def option(label: Text, style: Style = CHOICE) -> LineItem:
    def draw(width: float) -> Piece:
        words = written(label, label, width - 10, style)
        return Piece(words.height, (ring(words.height - 10.4), At(10, 0, words)))

    return LineItem(width_of(one_line(label), style) + 10.01, draw)


def _not_shown(width: float) -> Piece:
    text = tr("not shown")
    return underlined(written(text, text, width, REMARK, "right"), width)
