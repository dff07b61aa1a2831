"""A sheet's arrangement as meanings, with no pixels. The screen and the page both draw from it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from sheetapp.dice import Dice
from sheetapp.i18n import Text
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Tone
from sheetapp.model.values.fields import NO_VALUES, Values


class Entry(Struct, frozen=True):
    """A stored text, number, choice or toggle, drawn as suits its kind."""

    key: str
    label: Text | None = None
    """In place of the field's own. An empty one shows none."""


class Value(Struct, frozen=True):
    """A derived number that explains its sum. With `dice` it is a bonus to them: 1d6+2."""

    key: str
    label: Text | None = None
    dice: Dice | None = None


class Button(Struct, frozen=True, eq=False):
    """Takes an action. One that needs an amount asks for it first."""

    action: str
    label: Text | None = None
    options: Mapping[str, Any] = NO_VALUES
    minor: bool = False
    """Drawn small and plain."""
    icon: str = ""
    shown: Callable[[Values], bool] | None = None
    """In a table: the rows that have it."""


class Menu(Struct, frozen=True):
    label: Text
    icon: str
    buttons: tuple[Button, ...]


class Stat(Struct, frozen=True, eq=False):
    """A stored number shown large, with the roll that tests it."""

    key: str
    roll: Button
    total: str = ""
    """The derived value to show, where more goes into it than the stored number."""
    extra: str = ""
    """A stored number that is gained in play and adds to the total."""
    extra_text: Callable[[int], Text] | None = None
    accent: str = ""


class Stats(Struct, frozen=True):
    """Several stats side by side, or `in_lines` one under the other."""

    stats: tuple[Stat, ...]
    in_lines: bool = False


class Track(Struct, frozen=True, eq=False):
    key: str
    small: bool = False
    """A few uses to tick off, on one line."""
    status: str = ""
    """The derived condition that goes with it."""
    thresholds: Callable[[Sheet], Mapping[int, Text]] | None = None
    """Where things get worse, by the amount spent."""


class Caption(NamedTuple):
    text: Text
    tone: Tone = "plain"


class ListBlock(Struct, frozen=True, eq=False):
    """A list. `columns` stand in each row; the others are a click away."""

    key: str
    columns: tuple[str, ...] = ()
    option: str = ""
    """The option through which `roll` and `buttons` are told the row."""
    roll: str = ""
    """The action that a click on a row takes."""
    buttons: tuple[Button, ...] = ()
    more: tuple[Button, ...] = ()
    """Rarer actions, kept with the row's details."""
    caption: Callable[[Sheet, Values], Caption] | None = None
    headed: bool = False
    """Whether it shows its own label, as its card's title does not stand for it."""
    slots: Callable[[Sheet], int] | None = None
    """How much room it has. More may be put in all the same."""
    takes: Callable[[Sheet, Values], int] | None = None
    """How many slots a row fills, if not one."""
    lines: int = 0
    """How many rows a character usually has, where that is known. Paper rules no more for it."""


class TextBlock(Struct, frozen=True):
    """Text that belongs to the game, such as a reminder of a rule."""

    text: Callable[[Sheet], Text]
    is_heading: bool = False


class Note(Struct, frozen=True):
    """Where a piece of advice appears."""

    advice: str


class Inline(Struct, frozen=True):
    """Blocks that share a line."""

    blocks: tuple[Block, ...]


class Divider(Struct, frozen=True, eq=False):
    pass


Block: TypeAlias = (
    Entry
    | Value
    | Button
    | Menu
    | Stat
    | Stats
    | Track
    | ListBlock
    | TextBlock
    | Note
    | Inline
    | Divider
)


class Card(Struct, frozen=True, eq=False):
    """One that starts with a Stat is headed by it, and becomes a band across the page."""

    title: Text
    blocks: tuple[Block, ...]
    accent: str = ""
    aside: Block | None = None
    """Shares the title's line."""


class Column(Struct, frozen=True):
    cards: tuple[Card, ...]
    weight: int = 1


class LayoutPage(NamedTuple):
    title: Text
    rows: range


class Layout(Struct, frozen=True):
    subtitle: tuple[str, ...]
    """Text fields that stand under the name."""
    buttons: tuple[Button | Menu, ...]
    rows: tuple[tuple[Column, ...], ...]
    advice: tuple[str, ...] = ()
    """Advice that belongs to no one card."""
    pages: tuple[LayoutPage, ...] = ()
    """None, or at least two that share out all the rows."""


def column(*cards: Card, weight: int = 1) -> Column:
    return Column(cards, weight)


def inline(*blocks: Block) -> Inline:
    return Inline(blocks)
