"""FormulaBox: what the box for one formula shows, and how it reads what is typed."""

from functools import cached_property

from sheetapp.editor.draft import Path
from sheetapp.editor.formulas.places import read_at, read_if_written
from sheetapp.editor.formulas.present_value import present_value
from sheetapp.editor.formulas.spelling import Spelling
from sheetapp.editor.session import editor_of
from sheetapp.forms.form import FormContext, FormulaHelp
from sheetapp.homebrew.formulas.names import THIS
from sheetapp.i18n import tr


class FormulaBox:
    def __init__(self, context: FormContext, path: Path) -> None:
        self._context, self._editor, self._path = context, editor_of(context), path
        self._read, value = read_at(self._editor, path), self._editor.data.get(path, "")
        self._text = str(value).lower() if isinstance(value, bool) else str(value)
        # For an empty place the names are slow to find, and only a text with letters needs them.
        has_names = any(map(str.isalpha, self._text))
        self._pieces = self.spelling.pieces(self._text) if has_names else [(self._text, False)]
        self.shown = "".join(piece for piece, _ in self._pieces)

    @cached_property
    def spelling(self) -> Spelling:
        read = self._read or read_if_written(self._editor, self._path)
        scope = read.scope if read else self._editor.reading.scope
        return Spelling(scope, tr("the row") if f"{THIS}.name" in scope.names else tr("the stat"))

    def help(self) -> FormulaHelp:
        read, sheet = self._read, self._context.sheet
        value = present_value(self._editor, read, self._text, sheet) if read else ""
        return FormulaHelp(self._pieces, lambda: self.spelling.completions(), value)
