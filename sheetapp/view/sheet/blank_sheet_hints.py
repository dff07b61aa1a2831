"""What a blank sheet tells someone who has only a pencil."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from random import Random
from typing import NamedTuple

from msgspec import Struct

from sheetapp.i18n import Text, joined, number, signed, tr
from sheetapp.model.game.game import Game
from sheetapp.model.game.teaching import Chart, Instruction, Teaching, row_in_words, value_in_words
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.kits import with_kit
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.derived import Derived
from sheetapp.model.values.fields import (
    ChoiceField,
    Field,
    ListField,
    NumberField,
    TextField,
    ToggleField,
    in_words,
)
from sheetapp.view.sheet.boxes import BoxesView, boxes_view

_SAMPLES = 12
_MOST_KITS = 40


class Start(Struct, frozen=True):
    """Ways to begin, of which a player takes one."""

    title: Text
    ways: tuple[tuple[Text, Text], ...]
    """Each one's name, and what it gives."""


class ChoiceTable(NamedTuple):
    headings: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    """What each choice adds, in the order of the choices."""


class BlankSheetHints:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._empty = game.sheet()

    @cached_property
    def _teaching(self) -> Teaching:
        return self._game.teaching(self._game) if self._game.teaching else Teaching()

    @property
    def instructions(self) -> tuple[Instruction, ...]:
        return self._teaching.instructions

    @property
    def tables(self) -> Mapping[Text, Text]:
        return dict(self._teaching.tables)

    def roll(self, action: str) -> Text:
        return self._teaching.rolls.get(action, "")

    def formula(self, key: str, dice: Text = "") -> Text:
        """Gear is named in words: "+ Armor" would read as adding the armor's protection."""
        formula = joined(" + ", filter(str, [dice, self._teaching.formulas.get(key, "")]))
        if not (labels := self._modifiers.get(key)):
            return formula
        *first, last = labels
        gear = tr("{first} and {second}", first=joined(", ", first), second=last) if first else last
        if str(formula):
            return tr("{formula}, modified by {gear}", formula=formula, gear=gear)
        return tr("Depends on {gear}", gear=gear)

    @cached_property
    def _modifiers(self) -> dict[str, list[Text]]:
        """For each key, the labels of the fields that modify it."""
        found: dict[str, list[Text]] = {}
        for field in self._game.fields:
            for key in _modified_by(field):
                found.setdefault(key, []).append(field.label)
        return found

    def note(self, key: str) -> Text:
        """What a field starts at, what it adds, and its hint."""
        field = self._game.find(key, Field)
        parts: list[Text] = []
        if isinstance(field, ToggleField):
            parts += (
                joined(" ", [self._game.declared[target].label, signed(amount)])
                for target, amount in field.modifiers.items()
            )
        if isinstance(field, BoxesField):
            if str(size := self.formula(field.key)):
                parts.append(tr("Up to {most}", most=size))
            parts.append(tr("Starts full") if field.default is None else "")
        start, is_default = self.start(key), key not in self._teaching.first_values
        if is_default and isinstance(field, NumberField) and field.default:
            start = tr("Starts at {value}", value=field.show(field.default))
        return joined(" · ", [*parts, start, field.hint])

    def start(self, key: str) -> Text:
        """The field's starting value in words, if that is not its default."""
        value = self._teaching.first_values.get(key)
        return tr("Starts at {value}", value=value) if value else ""

    def usual(self, measure: Callable[[Sheet], int]) -> tuple[int, int]:
        """The least and the most among new characters, for what a blank sheet cannot know."""
        found = [measure(sheet) for sheet in self._samples]
        return min(found), max(found)

    def boxes(self, key: str, shown: BoxesView) -> tuple[BoxesView, int]:
        """As many empty boxes as a new character may have, and how many every one of them has."""
        field = self._game.find(key, BoxesField)
        least, most = self.usual(lambda sheet: field.bounds(sheet)[1])
        return boxes_view(field, 0, shown.low, max(most, shown.high)), least

    @cached_property
    def _samples(self) -> list[Sheet]:
        game = self._game
        return [game.sheet(game.random_values(Random(seed))) for seed in range(_SAMPLES)]

    def table(self, choice_key: str) -> ChoiceTable:
        field = self._game.find(choice_key, ChoiceField)
        keys = _modified_by(field)

        def cell(key: str, amount: int) -> Text:
            """A value that comes from the choice alone is shown without a sign."""
            is_whole = all(key in choice.modifiers for choice in field.choices)
            if is_whole and not str(self._teaching.formulas.get(key, "")):
                return number(amount)
            return signed(amount) if amount else "–"

        return ChoiceTable(
            tuple(self._game.declared[key].label for key in keys),
            tuple(tuple(cell(k, c.modifiers.get(k, 0)) for k in keys) for c in field.choices),
        )

    def row_for_toggle(self, choice_key: str, key: str) -> tuple[Text, ...]:
        """A toggle's cells in a choice's table. Empty unless the table has a column for each."""
        keys = _modified_by(self._game.find(choice_key, ChoiceField))
        adds = self._game.find(key, ToggleField).modifiers
        if not adds or not adds.keys() <= set(keys):
            return ()
        return tuple(signed(adds[each]) if adds.get(each) else "–" for each in keys)

    def has_every_kit(self, key: str) -> bool:
        """Whether `starts` lists every choice of the field, apart from a default such as "–"."""
        field = self._game.find(key, ChoiceField)
        listed = {label for label, _ in self._kits(field)} if key in self._game.kits else set()
        others = {each.label for each in field.choices if each.key != field.default}
        return bool(listed) and others <= listed

    @cached_property
    def _own_charts(self) -> tuple[Chart, ...]:
        return self._game.charts()

    def charts(self) -> Iterator[Chart]:
        yield from self._own_charts
        declared = [*self._game.declared.values()]
        declared += (c for f in self._game.fields if isinstance(f, ListField) for c in f.columns)
        numbers = (each for each in declared if isinstance(each, NumberField | Derived))
        for ladder, is_bonus in {each.ladder: each.is_bonus for each in numbers}.items():
            show = signed if is_bonus else number
            if ladder.rungs:
                yield Chart("", tuple((show(at), name) for at, name in reversed(ladder.rungs)))

    def starts(self) -> Iterator[Start]:
        game = self._game
        if game.packages:
            ways = (
                (each.label, self._gains(game.sheet(in_words(each.values)), named=True))
                for each in game.packages
            )
            yield Start(tr("Start as"), tuple(ways))
        for field in (each for each in game.fields if each.key in game.kits):
            if kits := tuple(self._kits(field)):
                yield Start(field.label, kits)

    def _kits(self, field: Field) -> Iterator[tuple[Text, Text]]:
        for value, label in _values_of(field)[:_MOST_KITS]:
            sheet = apply(self._empty, with_kit(self._empty, field.key, value))
            # A kit's note often starts with the kit's name, which is printed already.
            if gains := str(self._gains(sheet, field)).removeprefix(f"{label}: "):
                yield label, gains[0].upper() + gains[1:].replace(f", {label}: ", "; ")

    def _gains(self, sheet: Sheet, chosen: Field | None = None, named: bool = False) -> Text:
        """How the sheet differs from an empty one. `named` also lists default choices."""
        parts: list[Text] = []
        for field in (each for each in self._game.fields if each is not chosen):
            old, new = self._empty.stored(field.key), sheet.stored(field.key)
            if isinstance(field, ListField):
                parts += (row_in_words(field.columns, field.row_name(row), row) for row in new)
            elif isinstance(field, ChoiceField) and named and field.key in sheet.character.values:
                parts.append(field.show(new))
            elif new == old:
                continue
            elif isinstance(field, TextField):
                parts.append(joined(", ", new.removeprefix(old).strip().splitlines()))
            elif isinstance(field, NumberField) and not named:
                parts.append(joined(" ", [field.label, signed(new - old)]))
            else:
                parts.append(value_in_words(field, new))
        return joined(", ", parts)


def _modified_by(field: Field) -> list[str]:
    if isinstance(field, ChoiceField):
        return list(dict.fromkeys(key for choice in field.choices for key in choice.modifiers))
    return list(field.modifiers) if isinstance(field, ToggleField) else []


def _values_of(field: Field) -> list[tuple[str, Text]]:
    if isinstance(field, ChoiceField):
        return [(choice.key, choice.label) for choice in field.choices]
    return [(str(each), each) for each in field.suggestions] if isinstance(field, TextField) else []
