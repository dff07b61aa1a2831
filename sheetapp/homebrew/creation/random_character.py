"""Reads [random] into the steps that make a random character."""

from collections.abc import Iterable, Mapping
from functools import partial
from random import Random

from sheetapp.dice import random_faces
from sheetapp.homebrew.creation import random_steps, table_sources
from sheetapp.homebrew.creation.kits import Kits
from sheetapp.homebrew.creation.random_steps import Source, Step, fill, picked
from sheetapp.homebrew.formulas import Scope
from sheetapp.homebrew.formulas.choice_fields import NONE, ValuedChoiceField, choice_key
from sheetapp.homebrew.formulas.dice_recipes import read_recipe
from sheetapp.homebrew.sheet.fields import Stored
from sheetapp.homebrew.sheet.named_tables import NAMES
from sheetapp.homebrew.sheet.tables import Tables, read_value
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_CASES, MAX_CHANCES, MAX_COLUMNS, MAX_TRACK
from sheetapp.homebrew.source.node import Node
from sheetapp.model.sheet.changes import Replace, apply
from sheetapp.model.sheet.kits import with_kit
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import Field, ListField, NumberField, TextField, Values, in_words
from sheetapp.structs import replace

_DRAWS = NumberField("draws", "", minimum=0, maximum=MAX_CASES)


class Creation:
    def __init__(
        self, section: Node, stored: Stored, tables: Tables, scope: Scope, kits: Mapping[str, Kits]
    ) -> None:
        self._tables, self._scope, self._kits = tables, replace(scope, can_throw=True), kits
        self._declared = stored.nodes
        fields = {key: field for key in stored.nodes if (field := stored.chosen(key))}
        self._steps: list[Step] = [
            fill(field, self._suggested(field, section))
            for field in stored.fields.values()
            if isinstance(field, TextField) and field.suggestions and field.key not in kits
        ]
        self._steps += [self._step(node, fields) for node in section.entries()]
        named = {key.strip() for node in section.entries() for key in node.key.split(",")}
        for field, own in (each for key, each in kits.items() if key not in named):
            self._steps += [fill(field, picked([kit.value for kit in own]))] if own else []
        # A kit's steps may not set fields that have kits, or two kits could select each other.
        fields = {key: field for key, field in fields.items() if key not in kits}
        self._kit_steps = {
            kit.node.path: [self._step(node, fields) for node in kit.node["random"].entries()]
            for each in kits.values()
            for kit in each.kits
        }

    def values(self, blank: Sheet, random: Random) -> Values:
        values = self._after(self._steps, random, blank).character.values
        lists = self._scope.lists
        return {k: tuple(map(dict, value)) if k in lists else value for k, value in values.items()}

    def _after(self, steps: Iterable[Step], random: Random, sheet: Sheet) -> Sheet:
        for step in steps:
            for key, value in in_words(step(random, sheet)).items():
                if kit := key in self._kits and self._kits[key].chosen(value):
                    more = partial(self._after, self._kit_steps[kit.node.path], random)
                    sheet = apply(sheet, with_kit(sheet, key, value, random_faces(random), more))
                else:
                    sheet = apply(sheet, [Replace({key: value})])
        return sheet

    def _suggested(self, field: TextField, section: Node) -> Source:
        node = self._declared.get(field.key)
        if table := self._tables.to_draw_from(node["suggest"].raw if node else NAMES):
            return table_sources.from_table(field, table, section.with_raw(None), self._scope)
        return picked(field.suggestions)

    def _step(self, node: Node, fields: Mapping[str, Field]) -> Step:
        key, dot, column = node.key.partition(".")
        if dot and isinstance(rows := fields.get(key), ListField):
            columns = {each.key: each for each in rows.columns}
            return self._cells(node, rows, node.with_raw(column).among(columns))
        if len(keys := node.key.split(",")) > MAX_CASES:
            raise node.mistake(mistakes.too_many(MAX_CASES))
        named = (fields[node.with_raw(key.strip()).fitting(fields, self._declared)] for key in keys)
        field, *others = dict.fromkeys(named)
        if others and isinstance(node.raw, str):
            sources = {each.key: self._source(node, each) for each in (field, *others)}
            return lambda random, sheet: {key: draw(random, sheet) for key, draw in sources.items()}
        if others:
            return _several(node, [field, *others])
        if isinstance(field, ListField):
            return self._rows(node, field)
        return fill(field, self._source(node, field))

    def _rows(self, node: Node, field: ListField) -> Step:
        if len(node.entries()) > MAX_COLUMNS:
            raise node.mistake(mistakes.too_many(MAX_COLUMNS))
        tables = [
            (self._tables.draws(each.with_raw(each.key), field.columns), each)
            for each in node.entries()
        ]
        if not node.is_format_2:
            fixed = [(draws, each.number(None, 1, MAX_CASES)) for draws, each in tables]
            return partial(random_steps.sample_rows, field, fixed)
        counted = [(draws, self._count(each)) for draws, each in tables]
        return partial(random_steps.draw_rows, field, self._tables.named.get, counted)

    def _count(self, node: Node) -> Source:
        if isinstance(node.raw, str):
            return partial(random_steps.rolled, _DRAWS, read_recipe(node, self._scope))
        count = node.number(None, 1, MAX_CASES)
        return lambda _random, _sheet: count

    def _cells(self, node: Node, rows: ListField, column: Field) -> Step:
        if isinstance(node.raw, list):
            values = [read_value(each, column) for each in node.items()]
            return partial(random_steps.deal_to_rows, rows, column, values)
        if type(node.raw) is int and isinstance(column, NumberField | ValuedChoiceField):
            points = node.number(None, 0, MAX_TRACK)
            return partial(random_steps.share_among_rows, rows, column, points)
        return partial(random_steps.fill_rows, rows, column, self._source(node, column))

    def _source(self, node: Node, field: Field) -> Source:
        if isinstance(node.raw, dict):
            is_table = node["table"] and (
                isinstance(field, TextField) or isinstance(node["table"].raw, str)
            )
            return self._from_table(node, field) if is_table else _by_chances(node, field)
        if source := table_sources.named_in(node, field, self._scope):
            return source
        if isinstance(field, NumberField) and not isinstance(node.raw, list):
            return partial(random_steps.rolled, field, read_recipe(node, self._scope))
        if isinstance(field, ValuedChoiceField) and isinstance(node.raw, str):
            keys = [key for key in field.values if key != NONE.key or field.key not in self._kits]
            if node.raw == "any":
                return picked(keys)
            if choice_key(node.raw) not in field.values:
                if any(field.values.values()):
                    return partial(random_steps.rolled, field, read_recipe(node, self._scope))
                return table_sources.by_place(field, keys, node, self._scope)
        if not node.items():
            raise node.expected("[…, …]")
        return picked([read_value(each, field) for each in node.items()])

    def _from_table(self, node: Node, field: Field) -> Source:
        for each in node.entries():
            each.with_raw(each.key).one_of(("table", "roll"))
        if not isinstance(field, TextField | NumberField | ValuedChoiceField):
            raise node.expected("[…, …]")
        return table_sources.from_table(
            field, self._tables.to_roll_on(node["table"]), node, self._scope
        )


def _by_chances(node: Node, field: Field) -> Source:
    entries = node.entries()
    if not entries or not isinstance(field, ValuedChoiceField | TextField):
        raise node.expected("[…, …]")
    values = [read_value(each.with_raw(each.key), field) for each in entries]
    chances = [each.number(None, 1, MAX_CHANCES) for each in entries]
    return lambda random, _sheet: random.choices(values, chances)[0]


def _several(node: Node, fields: list[Field]) -> Step:
    if not isinstance(node.raw, list):
        if all(isinstance(field, NumberField | ValuedChoiceField) for field in fields):
            return partial(random_steps.share, fields, node.number(low=0, high=MAX_TRACK))
    elif len(node.raw) == len(fields) and not any(isinstance(f, ListField) for f in fields):
        hands = {field.key: [read_value(each, field) for each in node.items()] for field in fields}
        return partial(random_steps.deal, hands)
    raise node.mistake(mistakes.expected('"might, wits, charm" = [2, 1, 0]', node.raw))
