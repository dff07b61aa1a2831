"""What a formula comes to for the sample character."""

from typing import Any

from sheetapp.editor.session import Editor
from sheetapp.homebrew.formulas import Context, Formula, read_condition, tree
from sheetapp.homebrew.formulas.dice_recipes import read_recipe
from sheetapp.homebrew.formulas.names import STAT, THIS, row_values
from sheetapp.homebrew.formulas.parser import ReadFormula
from sheetapp.homebrew.moves.draws import DRAWN
from sheetapp.homebrew.moves.edits import STAT_MAX
from sheetapp.homebrew.review.conditions import parts_in
from sheetapp.homebrew.source.node import GameFile, Node
from sheetapp.i18n import Problem, Text, number, tr
from sheetapp.model.sheet.sheet import Sheet


def present_value(editor: Editor, read: ReadFormula, text: str, sheet: Sheet) -> Text:
    """Empty for a plain number, and for what depends on a throw or on a row that is not there."""
    file = GameFile("", "", str)
    file.format = read.node.file.format
    node, context = Node(file, text, read.node.path), _context(editor, read, sheet)
    try:
        if read.wanted != "number":
            condition = read_condition(node, read.scope)
            if not _can_be_worked_out([condition]):
                return ""
            return tr("yes") if condition.holds(context) else tr("no")
        recipe = read_recipe(node, read.scope)
        named = [each for each in recipe.names.values() if isinstance(each, Formula)]
        if not _can_be_worked_out([recipe.bonus, *recipe.blanks, *named]):
            return ""
        value = recipe.with_bonus(context)
    except (Problem, KeyError):
        # A KeyError is a name that has a value only while the action runs, such as the total.
        return ""
    return number(value) if isinstance(value, int) else value.notation


def _can_be_worked_out(formulas: list[Formula]) -> bool:
    parts = (part for formula in formulas for part in parts_in(formula.root))
    reads_dice = any(isinstance(part, tree.OfDice | tree.DiceInBands) for part in parts)
    uses = frozenset[str]().union(*(formula.uses for formula in formulas))
    return bool(uses) and not (reads_dice or any(key.startswith(f"{DRAWN}.") for key in uses))


def _context(editor: Editor, read: ReadFormula, sheet: Sheet) -> Context:
    """In an action, `this` is its first stat or row, and its options are as they start."""
    part = read.node.path[:2]
    own = (each for each in editor.reading.actions.values() if each.move.node.path == part)
    declared, values = next(own, None), dict[str, Any]()
    rows = declared.move.rows if declared else editor.reading.scope.lists.get(str(part[-1]))
    if declared:
        values = {each.key: each.field.default for each in declared.action.options}
    if declared and (stat := declared.stat):
        values |= {THIS: read.scope.names[stat].number(Context(sheet)), STAT: stat}
        values |= {STAT_MAX: sheet[key]} if (key := f"{stat}_max") in sheet.game.declared else {}
    elif rows and sheet[rows.key]:
        values |= row_values(sheet[rows.key][0])
    return Context(sheet, values)
