"""Layout: a sheet's rows, cards and blocks, without sizes. Screen and paper both draw from it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from sheetapp.dice import Dice
from sheetapp.i18n import Text
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.table import Table
from sheetapp.model.values.derived import Tone
from sheetapp.model.values.fields import NO_VALUES, Values


class Entry(Struct, frozen=True):
    """A stored text, number, choice or toggle, drawn as suits its kind."""

    key: str
    label: Text | None = None
    """Overrides the field's label. An empty text shows no label."""


class Value(Struct, frozen=True):
    """A derived number with its explanation. With `dice`, it is shown as a bonus: 1d6+2."""

    key: str
    label: Text | None = None
    dice: Dice | None = None


class Button(Struct, frozen=True, eq=False):
    """Starts an action. If the action needs an amount, the player is asked for it first."""

    action: str
    label: Text | None = None
    options: Mapping[str, Any] = NO_VALUES
    minor: bool = False
    """Whether it is drawn small and plain."""
    icon: str = ""
    shown: Callable[[Values], bool] | None = None
    """In a list, returns whether a row has this button."""


class Menu(Struct, frozen=True):
    label: Text
    icon: str
    buttons: tuple[Button, ...]


class Stat(Struct, frozen=True, eq=False):
    """A stored number shown large, with the roll that tests it."""

    key: str
    roll: Button
    total: str = ""
    """The key of a derived value to show, if the total is more than the stored number."""
    extra: str = ""
    """The key of a stored number that is gained in play and adds to the total."""
    extra_text: Callable[[int], Text] | None = None
    accent: str = ""


class Stats(Struct, frozen=True):
    """Several stats side by side, or `in_lines` one under the other."""

    stats: tuple[Stat, ...]
    in_lines: bool = False


class Track(Struct, frozen=True, eq=False):
    key: str
    small: bool = False
    """Whether it is a few uses to tick off, on one line."""
    status: str = ""
    """The key of the Status that is shown with it."""
    thresholds: Callable[[Sheet], Mapping[int, Text]] | None = None
    """Returns labels for the points where the condition worsens, by the amount spent."""


class Caption(NamedTuple):
    text: Text
    tone: Tone = "plain"


class ListBlock(Struct, frozen=True, eq=False):
    """A list. `columns` are shown in each row, and the other columns in the row's details."""

    key: str
    columns: tuple[str, ...] = ()
    option: str = ""
    """The key of the option that passes the row to `roll` and `buttons`."""
    roll: str = ""
    """The key of the action that a click on a row starts."""
    buttons: tuple[Button, ...] = ()
    more: tuple[Button, ...] = ()
    """Less common actions, shown in the row's details."""
    caption: Callable[[Sheet, Values], Caption] | None = None
    headed: bool = False
    """Whether it shows its own label, because its card's title does not name it."""
    slots: Callable[[Sheet], int] | None = None
    """Returns how many slots it has. A player may still add more than fits."""
    takes: Callable[[Sheet, Values], int] | None = None
    """Returns how many slots a row fills. If None, each row fills one."""
    lines: int = 0
    """The usual number of rows, or 0 if unknown. Paper prints no more blank lines than that."""


class TextBlock(Struct, frozen=True):
    """Text that belongs to the game, such as a reminder of a rule."""

    text: Callable[[Sheet], Text]
    is_heading: bool = False


class LookupTable(Struct, frozen=True):
    table: Table
    is_headed: bool
    """Whether it shows its own label, because its card's title does not name it."""


class Note(Struct, frozen=True):
    """The place where the Advice with this key appears."""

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
    | LookupTable
    | Note
    | Inline
    | Divider
)


class Card(Struct, frozen=True, eq=False):
    """A titled group of blocks. If the first is a Stat, that heads a band across the page."""

    title: Text
    blocks: tuple[Block, ...]
    accent: str = ""
    aside: Block | None = None
    """A block on the same line as the title."""


class Column(Struct, frozen=True):
    cards: tuple[Card, ...]
    weight: int = 1


class LayoutPage(NamedTuple):
    title: Text
    rows: range
    borrowed: tuple[int, ...] = ()
    """Rows of other pages that a screen also shows on this one. Paper prints them once."""

    @property
    def rows_on_screen(self) -> tuple[int, ...]:
        return *self.borrowed, *self.rows


class Layout(Struct, frozen=True):
    subtitle: tuple[str, ...]
    """The keys of the text fields that are shown under the name."""
    buttons: tuple[Button | Menu, ...]
    rows: tuple[tuple[Column, ...], ...]
    advice: tuple[str, ...] = ()
    """The keys of advice that belongs to no single card."""
    pages: tuple[LayoutPage, ...] = ()
    """Empty, or at least two pages that together hold all the rows."""
    setup: tuple[Button, ...] = ()
    """Actions that make a new character. Each is shown only while it is not refused."""


def column(*cards: Card, weight: int = 1) -> Column:
    return Column(cards, weight)


def inline(*blocks: Block) -> Inline:
    return Inline(blocks)
