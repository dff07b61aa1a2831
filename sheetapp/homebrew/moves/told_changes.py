"""An action's `tell`: describing what it changed, by comparing the sheet before and after."""

import re
from collections.abc import Iterator, Sequence

from sheetapp.homebrew.formulas import Context, Name, Scope
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, joined, signed, tr
from sheetapp.model.sheet.changes import Add, Change, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import NumberField, ToggleField, TrackField
from sheetapp.model.values.stepping_dice import DieSizeField, SteppingDieField


def read_tell(node: Node, on_sheet: Scope) -> tuple[Name, ...]:
    if not node:
        return ()
    names = on_sheet.names
    fit = [key for key, name in names.items() if isinstance(name.field, NumberField | ToggleField)]
    return tuple(names[each.fitting(fit, [*names, *on_sheet.lists])] for each in node.items())


def changes_in_words(told: Sequence[Name], before: Sheet, changes: Sequence[Change]) -> Text:
    """Such as "−1 Supply, +Unprepared". Empty if none of `told` changes."""
    if not (told and changes):
        return ""
    old, new, words = Context(before), Context(apply(before, changes)), []
    for name in told:
        difference = name.number(new) - name.number(old)
        if difference and isinstance(name.field, ToggleField):
            words.append(joined("", ["+" if difference > 0 else "−", name.field.label]))
        elif difference and isinstance(name.field, DieSizeField):
            words.append(joined(" ", [name.field.label, name.shown(new)]))
        elif difference:
            words.append(joined(" ", [signed(difference), name.field.label]))
    return joined(", ", words) if words else ""


def bounds_reached(text: Text, sheet: Sheet, changes: Sequence[Change]) -> Iterator[Text]:
    """Yields a correction to a text such as "+2 luck" if a bound cut that amount short."""
    named = {int(digits) for digits in re.findall(r"\d{1,9}", str(text))} if changes else set()
    for place, change in enumerate(changes):
        if not (isinstance(change, Add) and abs(change.amount) in named):
            continue
        field = sheet.game.find(change.key, NumberField)
        before = apply(sheet, changes[:place])
        after = apply(before, [change])
        is_track = isinstance(field, TrackField)
        was, now = (s.left(field.key) if is_track else s[field.key] for s in (before, after))
        # Damage is reported in full, even if the track had less to lose.
        if abs(now - was) < abs(change.amount) and not (is_track and change.amount > 0):
            shown = field.show_left(now) if isinstance(field, SteppingDieField) else now
            yield tr("{field} stops at {value}", field=field.label, value=shown)
