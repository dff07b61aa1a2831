"""An action's `tell`: words for what it changed, read off the sheet so that they are true."""

from collections.abc import Iterator, Sequence

from sheetapp.games.homebrew.formulas import Context, Name, Scope
from sheetapp.games.homebrew.node import Node
from sheetapp.i18n import Text, joined, signed
from sheetapp.model.changes import Change, apply
from sheetapp.model.fields import NumberField, ToggleField
from sheetapp.model.sheet import Sheet


def read_told(node: Node, on_sheet: Scope) -> tuple[Name, ...]:
    names = on_sheet.names
    fit = [key for key, name in names.items() if isinstance(name.field, NumberField | ToggleField)]
    return tuple(names[each.fitting(fit, [*names, *on_sheet.lists])] for each in node.items())


def changes_in_words(told: Sequence[Name], before: Sheet, changes: Sequence[Change]) -> Text:
    """Such as "−1 Supply, +Unprepared". Empty if none of `told` changes."""
    if not (told and changes):
        return ""
    words = list(_differences(told, Context(before), Context(apply(before, changes))))
    return joined(", ", words) if words else ""


def _differences(told: Sequence[Name], before: Context, after: Context) -> Iterator[Text]:
    for name in told:
        difference = name.number(after) - name.number(before)
        if difference and isinstance(name.field, ToggleField):
            yield joined("", ["+" if difference > 0 else "−", name.field.label])
        elif difference:
            yield joined(" ", [signed(difference), name.field.label])
