"""SampleRoll: an action of the file as the sample character would take it."""

from functools import cached_property
from typing import Any

from sheetapp.editor.draft import Path
from sheetapp.editor.rolls.names import subject_label, subject_list, subjects
from sheetapp.editor.session import editor_of
from sheetapp.forms.form import FormContext
from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.action import NO_DICE, Action
from sheetapp.model.actions.options import MODIFIER, Option, RowField
from sheetapp.model.actions.preview import Preview, percent, preview
from sheetapp.model.sheet.changes import AddRow, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import Field, ListField, NumberField, ToggleField
from sheetapp.structs import replace

SUBJECT = "try/subject"
"""The draft's key for the stat, or the id of the row, that is tried."""
_AMOUNT = 3


class SampleRoll:
    """What the author sets in Try it is in the form's draft, and never on the sample."""

    def __init__(self, context: FormContext, path: Path) -> None:
        self._context, self._key = context, str(path[1])
        data = editor_of(context).data
        self._rows, self.sheet = subject_list(data, path), context.sheet
        self.subjects: dict[str, Text] = {}
        """The stats or rows that it can be tried for."""
        if self._rows:
            self.subjects = self._usable_rows()
            if not self.subjects:
                self.sheet = _with_example_row(self.sheet, self._rows)
                self.subjects = self._usable_rows() or self._row_names()
        else:
            self.subjects = {
                key: joined(" ", [subject_label(data, key), _shown(self.sheet, key)])
                for key in subjects(data, path)
            }
        wanted = context.text(SUBJECT)
        self.subject = wanted if wanted in self.subjects else next(iter(self.subjects), "")

    def _row_names(self) -> dict[str, Text]:
        sheet, key = self.sheet, self._rows
        return {str(row.id): sheet.row_name(key, row.id) for row in sheet[key][:20]}

    def _usable_rows(self) -> dict[str, Text]:
        action = self.sheet.game.action(self._key)
        asked = {o.key: _AMOUNT for o in action.options if o.required}

        def is_usable(row: str) -> bool:
            found = preview(action, self.sheet, {**asked, self._rows: int(row)})
            return not found.refusal or any(each.picks_dice for each in action.options)

        return {row: name for row, name in self._row_names().items() if is_usable(row)}

    @cached_property
    def action(self) -> Action:
        is_for_stat = self.subject and not self._rows
        return self.sheet.game.action(f"{self._key}_{self.subject}" if is_for_stat else self._key)

    @cached_property
    def settings(self) -> dict[str, Field]:
        """By option key, the fields under which the draft keeps what the player would set."""
        own = [
            o
            for o in self.action.options
            if o is not MODIFIER and not isinstance(o.field, RowField)
        ]
        fields = {each.key: _for_draft(each) for each in own}
        picks = [each.key for each in own if each.picks_dice]
        usual = {key: field.default for key, field in fields.items()}
        if picks and preview(self.action, self.sheet, {**usual, **self._row}).refusal == NO_DICE:
            first = fields[picks[0]]
            fields[picks[0]] = replace(first, default=True if isinstance(first, ToggleField) else 1)
        return fields

    @property
    def _row(self) -> dict[str, int]:
        return {self._rows: int(self.subject)} if self._rows else {}

    @cached_property
    def options(self) -> dict[str, Any]:
        return {key: self._context.value(field) for key, field in self.settings.items()} | self._row

    @cached_property
    def preview(self) -> Preview:
        return preview(self.action, self.sheet, self.options)

    @property
    def chances(self) -> dict[str, Text]:
        """By the words of each verdict that can come up."""
        return {str(verdict.words): percent(chance) for verdict, chance in self.preview.outcomes}

    @property
    def odds_note(self) -> Text:
        if not self.preview.outcomes:
            return self.preview.refusal
        return tr("Odds at {what}", what=self.subjects.get(self.subject) or self.preview.formula)


def _for_draft(option: Option) -> Field:
    field = option.field
    default = (
        field.clamp(_AMOUNT)
        if option.required and isinstance(field, NumberField)
        else field.default
    )
    if isinstance(field, ValuedChoiceField) and default is None:
        default = field.choices[0].key
    return replace(field, key=f"try/option/{option.key}", default=default)


def _shown(sheet: Sheet, key: str) -> Text:
    field = sheet.game.declared.get(key)
    return field.show(sheet[key]) if isinstance(field, Field) else str(sheet[key])


def _with_example_row(sheet: Sheet, key: str) -> Sheet:
    """The sheet with a row that has every tick and a die in each column, so that any roll fits."""
    values: dict[str, Any] = {"name": str(tr("Example"))}
    for column in sheet.game.find(key, ListField).columns:
        if isinstance(column, ToggleField):
            values[column.key] = True
        elif isinstance(column, ValuedChoiceField):
            values[column.key] = column.nearest(6)
        elif type(column) is NumberField:
            values[column.key] = column.default or column.clamp(1)
    return apply(sheet, [AddRow(key, values)])
