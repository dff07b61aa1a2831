"""Game: the one declaration that the sheet, the page, the odds and the commands are built from."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeVar

from msgspec import Struct

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.actions.action import Action
from sheetapp.model.actions.options import Option
from sheetapp.model.game.layout import Layout, Track
from sheetapp.model.game.look import PLAIN, Look
from sheetapp.model.game.party_rules import PartyRules
from sheetapp.model.game.teaching import Chart, Teaching
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.drawing import Drawing
from sheetapp.model.tables.table import Table
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.character import Character
from sheetapp.model.values.derived import Advice, Derived, Status
from sheetapp.model.values.fields import NO_VALUES, Field, ListField, TrackField, Values

_T = TypeVar("_T")


class Cover(Struct, frozen=True):
    """What a list of games shows about one. It can be made without loading the game's rules."""

    id: str
    name: str
    tagline: Text
    icon: str
    accent: str
    look: Look
    has_file: bool
    is_homebrew: bool


class RulesText(Struct, frozen=True):
    credit: Text
    topics: Mapping[Text, Text]
    """The text of each topic, by its title."""
    rulings: tuple[Text, ...]
    summary: Mapping[Text, Text]
    """Rules by title, short enough for the footer of a printed page."""
    house_rules: tuple[str, ...] = ()
    """The keys of the toggle fields that switch house rules on."""


class Package(NamedTuple):
    """A starting kit. A game's packages all set the same keys, so one replaces another."""

    label: Text
    icon: str
    values: Values


class Game(Struct, frozen=True, eq=False, dict=True):
    id: str
    name: str
    short_name: str
    tagline: Text
    icon: str
    accent: str
    fields: tuple[Field, ...]
    derived: tuple[Derived | Status, ...]
    advice: tuple[Advice, ...]
    actions: tuple[Action, ...]
    layout: Layout
    rules: RulesText
    health: str
    """The key of the health track, or "" if the game has none."""
    random_values: Callable[[Random], Values]
    roll_options: tuple[Option, ...] = ()
    """The options that the tray offers for the next roll, besides the modifier."""
    packages: tuple[Package, ...] = ()
    kits: Mapping[str, Callable[[Sheet, Drawing], Iterable[Change]]] = NO_VALUES
    """By field key, a function that returns the changes granted by that field's current value."""
    noted: tuple[str, ...] = ()
    """The keys of the numbers, lists and line-per-item texts whose changes the journal records."""
    party: PartyRules = PartyRules()
    look: Look = PLAIN
    teaching: Callable[["Game"], Teaching] | None = None
    """A function, so that it is computed only for a blank printed sheet and not at launch."""
    charts: Callable[[], tuple[Chart, ...]] = tuple
    """Returns the charts for the footer of a printed page."""
    tables: Callable[[], tuple[Table, ...]] = tuple
    """A function, so that its lists become tables only when a player asks for them."""
    rolls_on_tables: bool = False
    """Whether any of its tables is meant for rolling in play, and not only for suggestions."""
    source: str = ""
    """The text of the game's file, if it has one. Characters of a homebrew game store a copy."""
    is_bundled_file: bool = False
    starter: str = ""
    """For a game that is written in Python: the key of the starter that is most like it."""

    @property
    def is_homebrew(self) -> bool:
        return bool(self.source) and not self.is_bundled_file

    @property
    def cover(self) -> Cover:
        face = self.name, self.tagline, self.icon, self.accent, self.look
        return Cover(self.id, *face, bool(self.source), self.is_homebrew)

    @cached_property
    def declared(self) -> Mapping[str, Field | Derived | Status]:
        return {f.key: f for f in self.fields} | {d.key: d for d in self.derived}

    @property
    def track_keys(self) -> list[str]:
        return [field.key for field in self.fields if isinstance(field, TrackField)]

    @cached_property
    def track_blocks(self) -> Mapping[str, Track]:
        cards = (card for row in self.layout.rows for column in row for card in column.cards)
        return {b.key: b for card in cards for b in card.blocks if isinstance(b, Track)}

    @cached_property
    def fields_with_boxes(self) -> tuple[Field, ...]:
        def has_boxes(field: Field) -> bool:
            parts = field.columns if isinstance(field, ListField) else [field]
            return any(isinstance(part, BoxesField) for part in parts)

        return tuple(filter(has_boxes, self.fields))

    def find(self, key: str, kind: type[_T]) -> _T:
        found = self.declared[key]
        assert isinstance(found, kind), f"{key} is no {kind.__name__}"
        return found

    @property
    def health_label(self) -> Text:
        return self.declared[self.health].label if self.health else tr("Health")

    def action(self, key: str) -> Action:
        for action in self.actions:
            if action.key == key:
                return action
        raise Problem(
            tr(
                "{game} has no action “{key}”. It has: {known}",
                game=self.name,
                key=key,
                known=", ".join(action.key for action in self.actions),
            )
        )

    def sheet(self, values: Values | None = None) -> Sheet:
        carried = {self.id: self.source} if self.is_homebrew else {}
        return Sheet(self, Character(self.id, values or {}, games=carried))
