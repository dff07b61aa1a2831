"""Kinds of value that several sections of the schema share."""

from sheetapp.homebrew.schema.kinds import (
    Entries,
    Flag,
    FormulaKind,
    Kind,
    OneOf,
    TableKind,
    TextKind,
    Whole,
)
from sheetapp.homebrew.source import limits
from sheetapp.homebrew.source.limits import MAX_CASES
from sheetapp.model.game.look import ACCENTS, ICONS

ANY, FLAG, WHOLE = Kind(), Flag(), Whole()
FORMULA, ROLL = FormulaKind(), FormulaKind(stand_in="d6")
KEY = LABEL = TextKind(limits.MAX_LABEL)
PROSE = TextKind(limits.MAX_PROSE)
ICON, COLOR, TONE = OneOf(ICONS), OneOf(ACCENTS), OneOf(("good", "warning", "bad"))

NAMED = {"label": LABEL, "hint": PROSE}
WORKING = {"label": LABEL, "formula": FORMULA}
WARNING = TableKind({"when": FORMULA, "text": PROSE}, required=("when", "text"))
CELLS = Entries(ANY, MAX_CASES)
