"""What a form is made of. A form is built anew whenever play or its draft changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from sheetapp.dice import Face
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import MAX_LINE_LENGTH, NO_VALUES, BadValue, Field
from sheetapp.play.core.command import Command, Refuse
from sheetapp.play.core.party import Party
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState
from sheetapp.play.views import Views
from sheetapp.structs import replace
from sheetapp.view.sheet.buttons import Outlook
from sheetapp.view.sheet.entries import EntryView

ALL_FORMS = 99
"""A value for `Click.closes` that closes every open form."""
CLOSE = tr("Close")


class FormContext(NamedTuple):
    """All that a form is built from."""

    play: PlayState
    player: Player
    draft: Mapping[str, str] = NO_VALUES
    """What is entered but not yet stored. A form shares it with the forms that it opens."""

    @property
    def views(self) -> Views:
        return Views(self.play, self.player)

    @property
    def character(self) -> int:
        """The key of the character in view."""
        if self.player.state.shown is None:
            raise Problem(tr("That character is no longer open."))
        return self.player.state.shown.key

    @property
    def sheet(self) -> Sheet:
        return self.player.sheet_of(self.play.characters[self.character])

    @property
    def party(self) -> Party:
        """The party at the GM's table."""
        if self.play.party is None or self.player.is_guest:
            raise Problem(tr("There is no party at the table."))
        return self.play.party

    def text(self, key: str) -> str:
        return self.draft.get(key, "")

    def value(self, field: Field) -> Any:
        """The draft's value under the field's key, or else the field's default."""
        try:
            return field.read(self.draft[field.key])
        except (KeyError, BadValue):
            return field.default


class FormSource(Struct, frozen=True):
    """A form that can be opened. It is built only while it is open."""

    name: str
    """Identifies the form. The form's draft is kept under this name."""
    build: Callable[[FormContext], Form]
    """Raises a Problem once the form's subject is gone, which closes the form."""
    has_own_draft: bool = False
    """Whether the window keeps its draft apart from that of the form that opens it."""


class NewestForm(Struct, frozen=True):
    """The form of the row or record that the same click's command has added."""

    prefix: str
    """How the names of such forms begin. The sheet itself must lead to them."""
    find: Callable[[FormContext], FormSource]


class Click(Struct, frozen=True):
    """What a click does, in this order. A refused command is shown, and stops the rest."""

    command: Command | None = None
    sets: Mapping[str, str] = NO_VALUES
    """Changes to the draft."""
    closes: int = 0
    """How many open forms the click closes, from the topmost down."""
    opens: FormSource | NewestForm | None = None
    call: Callable[[], object] | None = None
    """Runs in the command's place, for work such as opening a file. Only the window can run it."""

    def closing(self) -> Click:
        return replace(self, closes=min(ALL_FORMS, self.closes + 1))


def refusal(text: Text) -> Click:
    return Click(Refuse(str(text)))


class Button(Struct, frozen=True):
    label: Text
    click: Click | None
    """None disables the button."""
    look: Literal["outline", "flat", "quiet", "tint", "solid"] = "outline"
    accent: str = ""
    icon: str = ""
    name: Text = ""
    """The accessible name, where the label is missing or does not say enough."""
    is_default: bool = False
    """Whether Enter clicks it. Only one of `Form.buttons` can be the default."""
    is_chosen: bool | None = None
    """For a chip that stands for a value: whether that is the present value."""
    outlook: Outlook | None = None
    """The dice and odds of the roll that it makes."""
    hint: Text = ""
    download: str = ""
    """An address that the button downloads, in place of its click. Only a phone can."""
    detail: Text = ""
    """Smaller words after the label."""
    repeats: bool = False
    """Whether a double click counts as two clicks."""
    has_menu: bool = False
    """Whether it shows a value and an arrow, as a drop-down does."""


class WideButton(Struct, frozen=True):
    """A button that fills its line, and says what it brings."""

    label: Text
    click: Click
    detail: Text = ""
    icon: str = ""
    accent: str = ""
    name: Text = ""
    hint: Text = ""
    result: Verdict = Verdict()
    """The verdict that the roll would then have."""
    has_menu: bool = False


class SearchResult(Struct, frozen=True):
    """Something that was found, with the start of its description."""

    label: Text
    click: Click
    text: Text = ""
    detail: Text = ""
    """A few words beside the label."""
    more: Click | None = None
    """Opens all that there is to read of it."""
    icon: str = ""
    is_chosen: bool = False

    @property
    def more_name(self) -> Text:
        return tr("About {name}", name=self.label)


class DieButton(Struct, frozen=True):
    """A die that has fallen, which a click chooses."""

    face: Face
    click: Click | None
    is_chosen: bool


class Pill(Struct, frozen=True):
    """A chip with small buttons of its own attached, such as a pin or a cross."""

    key: str
    parts: Sequence[Button | Input | None]


class Keys(Struct, frozen=True):
    """Buttons of equal width that fill one line, or several if it `wraps`."""

    buttons: Sequence[Button]
    wraps: bool = False


class Chips(Struct, frozen=True):
    """Buttons and other small parts that wrap like words."""

    buttons: Sequence[InLine]
    heading: Text = ""


class Menu(Struct, frozen=True):
    """Buttons one under the other."""

    buttons: Sequence[Button]


class FormulaHelp(Struct, frozen=True):
    """Makes a line of text a formula box."""

    pieces: Sequence[tuple[str, bool]]
    """The text in pieces, each with whether it is a name."""
    names: Callable[[], Sequence[str]]
    """Returns the names that can be completed."""
    value: Text
    """What it comes to now. Empty if that cannot be said."""


class Input(Struct, frozen=True):
    """A control, and what editing it does. `inputs.py` makes them."""

    view: EntryView
    set: Callable[[Any], Click]
    step: Callable[[int], Click] | None = None
    """For a number: adds an amount."""
    write: Callable[[str, int | None, str | None], Command] | None = None
    """For a text: takes the text, the id of its undo step, and the text before the edit."""
    picker: FormSource | None = None
    """Opened by a click on the number, the chosen value or the button for suggestions."""
    reveal: Click | None = None
    """Shows or hides a secret."""
    placeholder: Text = ""
    accent: str = ""
    """The colour of its marks, in place of the form's."""
    box_width: int | None = None
    """For a line of text: draws it as a box of so many pixels, or with 0 as wide as it can be."""
    formula: FormulaHelp | None = None


class DraftText(Struct, frozen=True):
    """A line of text that is kept in the draft under `key`."""

    key: str
    name: Text
    placeholder: Text = ""
    initial: str = ""
    max_length: int = MAX_LINE_LENGTH
    has_focus: bool = False
    is_masked: bool = False
    enter: Click | None = None
    """What Enter does, for a box with a button of its own beside it."""
    history: Sequence[str] = ()
    """Earlier texts, the latest last, which Up and Down walk through in the window."""
    searches: bool = False
    """Whether typing changes how much the form lists. The box must then stay where it is."""


class DraftNotes(Struct, frozen=True):
    """A text of several lines that is kept in the draft under `key`."""

    key: str
    name: Text
    initial: str = ""


class DraftAmount(Struct, frozen=True):
    """A keypad, whose digits are kept in the draft under `key`."""

    key: str
    name: Text
    signed: bool = False


class Remark(Struct, frozen=True):
    text: Text
    tone: str = ""
    name: Text = ""
    """The accessible name, for a remark that a screen reader must be able to find."""


class Prose(Struct, frozen=True):
    """Text to read, larger than a remark."""

    text: Text


class Words(Struct, frozen=True):
    """A word or two between the controls of one line."""

    text: Text
    width: int = 0
    """The least width in pixels, which lines up the controls of several lines."""
    is_strong: bool = False
    tone: str = ""


class Section(Struct, frozen=True):
    """A small heading, with a note at the far end of its line."""

    title: Text
    note: Text = ""


class Heading(Struct, frozen=True):
    text: Text


class Breakdown(Struct, frozen=True):
    """The terms of a sum, and last its total."""

    lines: Sequence[tuple[Text, Text]]


class Divider(Struct, frozen=True):
    pass


class Row(Struct, frozen=True):
    """Parts side by side, at the far end of the line from the label."""

    parts: Sequence[Part | None]
    label: Text = ""


InLine: TypeAlias = Button | DieButton | Input | Pill | Words
"""The parts that can stand in a wrapping line."""

Part: TypeAlias = (
    Input
    | DraftText
    | DraftNotes
    | DraftAmount
    | Button
    | WideButton
    | SearchResult
    | DieButton
    | Pill
    | Keys
    | Chips
    | Menu
    | Row
    | Remark
    | Prose
    | Words
    | Section
    | Heading
    | Breakdown
    | Divider
)


class Form(Struct, frozen=True):
    title: Text
    parts: Sequence[Part | None]
    """Parts that are None are skipped."""
    buttons: Sequence[Button] = ()
    """The buttons on the form's last line. A form that closes when a chip is picked needs none."""
    accent: str = ""
    width: int = 290
    """The form's width in the desktop window, in pixels."""
    on_digit: Callable[[str], Click] | None = None
    """What typing a digit or a minus does in a form that has no keypad."""
    below: Sequence[Part] = ()
    """Parts after the last line, which offer a way to skip the form."""
    is_compact: bool = False
    """Whether the window draws it with small controls, as a part of a panel."""
    is_drop_down: bool = False
    """Whether it only lists choices under its button. Its title is then just for screen readers."""

    def __post_init__(self) -> None:
        if self.buttons and sum(each.is_default for each in self.buttons) != 1:
            raise ValueError("Exactly one of a form's buttons must be the default")

    @property
    def default(self) -> Click | None:
        return next((each.click for each in self.buttons if each.is_default), None)


def chip(label: Text, click: Click, is_chosen: bool | None = None) -> Button:
    """A choice that closes its form."""
    return Button(label, click.closing(), is_chosen=is_chosen)


def draft_chips(key: str, choices: Mapping[str, Text], chosen: str) -> list[Button]:
    """A chip for each choice, which puts that into the draft under `key`."""
    return [Button(t, Click(sets={key: k}), is_chosen=k == chosen) for k, t in choices.items()]


def grouped(chips: Iterable[tuple[Text, Button]]) -> list[Chips]:
    """Takes pairs of a heading and a chip."""
    groups = groupby(chips, lambda pair: pair[0])
    return [Chips([button for _, button in pairs], heading) for heading, pairs in groups]


def editor_buttons(remove: Command | None) -> list[Button]:
    """The last line of a form that stores each change at once."""
    done = Button(tr("Done"), Click(closes=1), is_default=True)
    if remove is None:
        return [done]
    return [Button(tr("Remove"), Click(remove, closes=1), "flat", "red", "trash-2"), done]
