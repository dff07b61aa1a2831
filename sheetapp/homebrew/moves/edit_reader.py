"""Reads `pay`, `lose`, `gain`, `set`, `add_row` and `remove_rows`."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial

from msgspec import Struct

from sheetapp.homebrew.formulas import Scope, read_condition
from sheetapp.homebrew.formulas.choice_fields import StatChoiceField, ValuedChoiceField
from sheetapp.homebrew.formulas.names import THIS, each_row
from sheetapp.homebrew.formulas.parser import ALWAYS, optional_formula
from sheetapp.homebrew.moves.bag_edits import BagEdit, read_restocks
from sheetapp.homebrew.moves.edits import (
    THIS_MAX,
    Addition,
    CellEdit,
    CellRestoration,
    Edit,
    FieldEdit,
    Removal,
    Restoration,
    RowSelection,
)
from sheetapp.homebrew.moves.new_values import NewValue, read_amount, read_new_value
from sheetapp.homebrew.moves.options import picked_rows
from sheetapp.homebrew.sheet.fields import Stored, by_file_name, holds_things
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.model.values.bag_fields import BagField
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import (
    NO_VALUES,
    Field,
    ListField,
    NumberField,
    TextField,
    ToggleField,
    TrackField,
)
from sheetapp.structs import replace

_WHERE = "where"
_VERBS = ("lose", "gain", "set")
_KINDS: dict[str, tuple[type[Field], ...]] = {
    "pay": (NumberField, StatChoiceField),
    "lose": (NumberField, ValuedChoiceField),
    "gain": (NumberField, ValuedChoiceField),
    "set": (NumberField, ValuedChoiceField, ToggleField, TextField),
    "restore": (NumberField, ValuedChoiceField, ToggleField),
}


def one_row(rows: ListField, option: str) -> RowSelection:
    return RowSelection(rows, partial(picked_rows, rows.key, option), ALWAYS)


class EditReader(Struct, frozen=True):
    scope: Scope
    stored: Stored
    rows: Mapping[str, RowSelection] = NO_VALUES
    """The single rows that can be named here, such as `this`."""
    stats: tuple[str, ...] = ()
    """The keys of the stats that `this` can refer to."""
    gives_ratings: bool = False
    """Whether a stepping die's plain name means its rating, as it does in a kit."""

    def changes(self, node: Node) -> tuple[Edit, ...]:
        return (
            *(edit for verb in _VERBS if node[verb] for edit in self.edits(node[verb])),
            *(each for item in node["restore"].items() for each in self._restorations(item)),
            *(each for entry in node["add_row"].entries() for each in self._additions(entry)),
            *self._removals(node["remove_rows"]),
        )

    def edits(self, section: Node) -> Iterator[Edit]:
        verb, tracks = section.key, self.stored.tracks
        # Tracks are set last, because their sizes may depend on the other numbers.
        last = {THIS, *tracks, *self.stored.dice} if verb == "set" else ()
        for entry in sorted(section.entries(), key=lambda entry: entry.key in last):
            name, dot, column = entry.key.partition(".")
            if isinstance(bag := self.stored.fields.get(name), BagField):
                yield from read_restocks(verb, entry, bag, self.scope)
                continue
            if name not in self.rows and name not in self.scope.lists:
                yield self._field_edit(verb, entry)
                continue
            cells = {column: entry} if dot else {each.key: each for each in entry.entries()}
            rows, scope = self._rows(entry, name, cells.pop(_WHERE, None) if not dot else None)
            columns = by_file_name(rows.field.columns, self.gives_ratings)
            is_track = {key: isinstance(columns.get(key), TrackField) for key in cells}
            for key, cell in sorted(cells.items(), key=lambda pair: is_track[pair[0]]):
                field = self._fitting(verb, cell.with_raw(key), columns)
                value = self._value(verb, cell, field, scope)
                uses = value.uses | rows.where.uses | {name}
                yield CellEdit(verb, name, uses, value, rows, field, self._by_name)

    @property
    def _by_name(self) -> Mapping[str, Field]:
        return self.stored.named_in_kits if self.gives_ratings else self.stored.named_in_actions

    def _restorations(self, item: Node) -> Iterator[Edit]:
        name, _, column = item.string().partition(".")
        uses = frozenset({name})
        if isinstance(self.stored.fields.get(item.raw), BagField):
            yield BagEdit("restore", name, uses)
            return
        if name not in self.rows and name not in self.scope.lists:
            is_stat = self.stats and item.raw == THIS
            keys = {stat: stat for stat in self.stats} if is_stat else {"": item.raw}
            known = self._by_name
            fields = {k: self._fitting("restore", item.with_raw(v), known) for k, v in keys.items()}
            yield Restoration(name, uses, fields)
            return
        rows, _ = self._rows(item, name, None)
        known = by_file_name(rows.field.columns, self.gives_ratings)
        columns: Collection[Field] = rows.field.tracks
        if column:
            columns = [self._fitting("restore", item.with_raw(column), known)]
        elif not columns:
            raise item.mistake(mistakes.unfit(name, (f"{name}.{k}" for k in known if k != NAME)))
        yield from (CellRestoration(name, uses, rows, each) for each in columns)

    def _field_edit(self, verb: str, entry: Node) -> FieldEdit:
        known, name = self._by_name, self.scope.names.get(entry.key)
        is_option = name and not name.is_on_sheet
        if name and is_option and isinstance(name.field, StatChoiceField) and verb != "set":
            known = {**known, entry.key: name.field}
        keys = {"": entry.key}
        if self.stats and entry.key in (THIS, THIS_MAX) and entry.key not in known:
            keys = {stat: entry.key.replace(THIS, stat) for stat in self.stats}
        fields = {at: self._fitting(verb, entry.with_raw(key), known) for at, key in keys.items()}
        first, *others = fields.values()
        if not isinstance(first, NumberField) and any(type(f) is not type(first) for f in others):
            raise entry.mistake(mistakes.unfit(entry.key))
        value = self._value(verb, entry, first, self.scope)
        if others and isinstance(value.source, str):
            for other in others:
                self._value(verb, entry, other, self.scope)
        return FieldEdit(verb, entry.key, value.uses | {entry.key}, value, fields, known)

    def _fitting(self, verb: str, name: Node, known: Mapping[str, Field]) -> Field:
        field = known.get(name.raw)
        if not isinstance(field, _KINDS[verb]):
            fit = [key for key, field in known.items() if isinstance(field, _KINDS[verb])]
            field = known[name.fitting(fit, [*known, *self.scope.names])]
        if isinstance(field, TextField) and field.secret:
            raise name.mistake(mistakes.secret_in_view())
        return field

    def _value(self, verb: str, node: Node, field: Field, scope: Scope) -> NewValue:
        if verb == "set":
            return read_new_value(node, field, scope)
        return NewValue(read_amount(node, scope))

    def _rows(self, node: Node, name: str, where: Node | None) -> tuple[RowSelection, Scope]:
        if name in self.rows:
            rows, scope = self.rows[name], self.scope
        else:
            field = node.with_raw(name).fitting(self.scope.lists, self.scope.names)
            listed = self.scope.lists[field]
            rows = RowSelection(listed, lambda context: context.sheet[name], ALWAYS, is_all=True)
            scope = self.scope.plus(each_row(listed))
        return replace(rows, where=read_condition(where, scope)) if where else rows, scope

    def _additions(self, entry: Node) -> Iterator[Addition]:
        holders = {key: field for key, field in self.stored.fields.items() if holds_things(field)}
        field = holders[entry.with_raw(entry.key).fitting(holders, self.scope.names)]
        columns = (
            {c.key: c for c in field.columns} if isinstance(field, ListField) else {NAME: field}
        )
        for item in entry.items():
            if item.raw == THIS and THIS in self.rows and isinstance(field, ListField):
                yield Addition(entry.key, frozenset(), field, {}, self.rows[THIS])
                continue
            row = item.spelled_out(NAME)
            row[NAME].prose()
            cells = {
                c.key: read_new_value(c, c.key_among(columns), self.scope) for c in row.entries()
            }
            uses = frozenset[str]().union(*(cell.uses for cell in cells.values()))
            yield Addition(entry.key, uses, field, cells)

    def _removals(self, section: Node) -> Iterator[Removal]:
        if isinstance(section.raw, dict):
            named = {each.key: each.spelled_out(_WHERE) for each in section.entries()}
        else:
            named = {each.string(): each.with_raw({}) for each in section.items()}
        for name, node in named.items():
            rows, _ = self._rows(node, name, node[_WHERE])
            most = optional_formula(node["most"], self.scope)
            uses = rows.where.uses.union({name}, most.uses if most else ())
            yield Removal(name, uses, rows, most)
