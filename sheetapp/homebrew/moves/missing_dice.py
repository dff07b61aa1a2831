"""What an action does by itself where its die is used up, or a row lacks the column it needs."""

import re
from collections.abc import Iterable, Sequence

from sheetapp.homebrew.formulas import Formula, Name, Scope, Sentence
from sheetapp.homebrew.formulas.names import THIS
from sheetapp.homebrew.formulas.tree import Number, OperatorChain, Part
from sheetapp.homebrew.moves.edits import CellEdit, CellRestoration, Edit
from sheetapp.homebrew.moves.move import Refusal
from sheetapp.homebrew.moves.throw_rules import ThrowRule
from sheetapp.model.values.fields import ListField, ToggleField
from sheetapp.model.values.stepping_dice import USED_UP, DieSizeField
from sheetapp.structs import replace

_OF_CELLS = CellEdit, CellRestoration
_ONE_SIZE_OF_DIE = re.compile(r"\s*\d*[dD]\{\s*([\w.]+)\s*\}[^{dD]*")


def _die_name(throw: ThrowRule | None) -> str:
    """The name that sizes the throw's only dice, as "this.damage" does in "d{this.damage}"."""
    if throw is None or throw.groups or len(throw.cases) != 1:
        return ""
    found = _ONE_SIZE_OF_DIE.fullmatch(throw.cases[0].recipe.notation)
    return found[1] if found else ""


def refusals_if_used_up(
    throw: ThrowRule | None, scope: Scope, stats: Iterable[str]
) -> tuple[Refusal, ...]:
    key = _die_name(throw)
    named = (scope.names.get(each) for each in (stats if key == THIS else [key]))
    if not any(name and isinstance(name.field, DieSizeField) for name in named):
        return ()
    is_zero = OperatorChain(scope.names[key], (("=", Number(0)),), ())
    return (Refusal(Formula(is_zero, frozenset({key})), Sentence(USED_UP, {})),)


def only_with_columns(
    rows: ListField | None, throw: ThrowRule | None, edits: Sequence[Edit]
) -> Formula | None:
    """The condition that a row has its die's column, or with no throw one that it changes."""
    if rows is None:
        return None
    if throw:
        keys = [_die_name(throw).removeprefix(f"{THIS}.")] if "." in _die_name(throw) else []
    else:
        keys = [e.column.key if isinstance(e, _OF_CELLS) and _needs_it(e) else "" for e in edits]
    if not keys or not all(key in rows.rules for key in keys):
        return None
    return Formula(_has_any(keys))


def _has_any(keys: Sequence[str]) -> Name:
    return Name(
        ToggleField(f"has {keys}", ", ".join(keys)),
        lambda context: any(context.values[f"{THIS}.{key}"] is not None for key in keys),
    )


def with_column_tests(only: Formula | None, rows: ListField | None) -> Formula | None:
    """Where a column that only some rows have stands alone, it asks whether the row has it."""

    def tested(part: Part) -> Part:
        match part:
            case Name(field) if rows and field.key in rows.rules:
                return part if isinstance(field, ToggleField) else _has_any([field.key])
            case OperatorChain(first, (("and" | "or", _), *_) as steps):
                later = tuple((sign, tested(each)) for sign, each in steps)
                return replace(part, first=tested(first), steps=later)
            case OperatorChain(first, wording=("not", *_)):
                return replace(part, first=tested(first))
        return part

    return only and replace(only, root=tested(only.root))


def _needs_it(edit: CellEdit | CellRestoration) -> bool:
    """Whether it is an edit of the action's own row that a lacking column cannot take."""
    return edit.key == THIS and edit.verb != "set"
