"""Reads [kits]: the changes that choosing a class or background makes to a sheet."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from sheetapp.homebrew.formulas import Context
from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField, choice_key
from sheetapp.homebrew.formulas.text_draws import TextDraws
from sheetapp.homebrew.moves.edit_reader import EditReader
from sheetapp.homebrew.moves.edits import Edit, changes_of
from sheetapp.homebrew.sheet.fields import kit_name
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, tr
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.drawing import Drawing
from sheetapp.model.tables.table import source_of
from sheetapp.model.values.fields import Field, TextField
from sheetapp.model.values.names import same_name
from sheetapp.structs import replace


class Kit(Struct, frozen=True):
    node: Node
    value: Text
    """The field's value that selects this kit."""
    edits: tuple[Edit, ...]

    def is_for(self, value: str) -> bool:
        return same_name(str(self.value), value) or same_name(source_of(self.value), value)


class Kits(NamedTuple):
    """All the kits of one field."""

    field: Field
    kits: tuple[Kit, ...]

    def chosen(self, value: Any) -> Kit | None:
        return next((kit for kit in self.kits if kit.is_for(value)), None)

    def changes(self, sheet: Sheet, drawing: Drawing) -> tuple[Change, ...]:
        kit = self.chosen(sheet[self.field.key])
        return changes_of(kit.edits, Context(sheet, draws=TextDraws(drawing))) if kit else ()


def read_kits(section: Node, reader: EditReader) -> Mapping[str, Kits]:
    fields, found = reader.stored.fields, {}
    reader = replace(reader, gives_ratings=True)
    fit = [
        key
        for key in reader.stored.nodes
        if isinstance(field := fields.get(key), ValuedChoiceField)
        or (isinstance(field, TextField) and not field.multiline)
    ]
    for entry in section.entries():
        field = fields[entry.with_raw(entry.key).fitting(fit, reader.stored.nodes)]
        kits = [Kit(node, _value(node, field), reader.changes(node)) for node in entry.entries()]
        for kit in (kit for kit in kits if kit.is_for(field.default)):
            raise kit.node.mistake(tr("A new character starts with this, so it cannot have a kit."))
        found[field.key] = Kits(field, tuple(kits))
    return found


def _value(node: Node, field: Field) -> Text:
    if isinstance(field, ValuedChoiceField):
        return node.with_raw(choice_key(node.key)).one_of(field.values)
    return kit_name(node)
