"""The columns of a row that the file spells out: a line of a table, or a thing in a kit."""

from typing import Any, ClassVar, NamedTuple

from sheetapp.editor.commands import Edit
from sheetapp.editor.controls import Controls, box_for, labelled
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.formulas.spelling import Spelling
from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, FormSource, Input
from sheetapp.i18n import Text
from sheetapp.model.tables.cells import cell_value
from sheetapp.model.values.character import NAME


def _row_at(data: Draft, line: Path) -> dict[str, Any]:
    row = data.get(line)
    return row if isinstance(row, dict) else {NAME: row}


class SetRowCell(Edit, frozen=True):
    """A row with only a name is written as a plain word."""

    line: Path
    column: str
    value: Any
    # Typing 50 by mistake for 5 must not leave the column's limit at 50.
    starts_over: ClassVar[bool] = True

    def apply(self, draft: Draft) -> None:
        row = {**_row_at(draft, self.line), self.column: self.value}
        row = {key: value for key, value in row.items() if value is not None}
        draft.set(self.line, row[NAME] if [*row] == [NAME] else row)
        if "add_row" in self.line[2:] and type(self.value) is int:
            rows = self.line[self.line.index("add_row", 2) + 1]
            _widen(draft, ("fields", rows, "columns", self.column), self.value)


def _widen(draft: Draft, column: Path, value: int) -> None:
    """A number's limits give way, since they would cut the value short when the row is added."""
    for end, pick in (("min", min), ("max", max)):
        limit = draft.get((*column, end))
        if draft.get((*column, "type")) == "number" and isinstance(limit, int):
            draft.set((*column, end), pick(limit, value))


class Column(NamedTuple):
    key: str
    label: Text
    type: str = ""
    is_on: bool = False
    """How a toggle starts."""


def columns_of(data: Draft, rows: str) -> list[Column]:
    paths = (("fields", rows, "columns", key) for key in data.keys(("fields", rows, "columns")))
    return [
        Column(e[-1], data.label(e), data.get((*e, "type")), data.get((*e, "default")) is True)
        for e in paths
    ]


def row_cell(c: Controls, name: Text, line: Path, column: Column) -> Input | Button:
    """A text box or, for a toggle, a chip."""
    value = _row_at(c.data, line).get(column.key)
    if column.type == "toggle":
        is_on = column.is_on if value is None else bool(value)
        flip = SetRowCell(line, column.key, not is_on if is_on == column.is_on else None)
        return Button(column.label, Click(flip), name=name, is_chosen=is_on)

    # In a kit or an action, a number can be a formula.
    is_formula = column.type == "number" and line[0] != "tables"

    def edit(text: str) -> Edit:
        text = Spelling(c.editor.reading.scope).stored(text) if is_formula else text
        typed = text.strip() if column.type == "text" else cell_value(text)
        return SetRowCell(line, column.key, None if typed == "" and column.key != NAME else typed)

    is_sides = column.type == "die" and isinstance(value, int) and value
    shown = f"d{value}" if is_sides else "" if value is None else str(value)
    if is_formula and isinstance(value, str):
        shown = Spelling(c.editor.reading.scope).shown(value)
    return c.line(box_for((*line, column.key)), name, shown, edit)


def row_form(line: Path, rows: str) -> FormSource:
    def build(context: FormContext) -> Form:
        c = Controls(context)
        c.data.require(line)
        cells = [(e.label, row_cell(c, e.label, line, e)) for e in columns_of(c.data, rows)]
        boxes = (labelled(label, cell) for label, cell in cells if isinstance(cell, Input))
        chips = [cell for _, cell in cells if isinstance(cell, Button)]
        return Form(str(_row_at(c.data, line).get(NAME, "")), [*boxes, Chips(chips)])

    return FormSource(f"row/{box_for(line)}", build)
