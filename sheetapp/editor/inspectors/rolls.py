"""The section of a value's inspector that says which rolls it has."""

from sheetapp.editor.commands import Edit, Insert
from sheetapp.editor.controls import Controls
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import add_button, cross, link
from sheetapp.editor.lines import Spot
from sheetapp.editor.mending import mend_all
from sheetapp.editor.parts.adding import Adding
from sheetapp.editor.parts.stats import usual_roll
from sheetapp.forms.form import Chips, InLine, Part, Pill, Section
from sheetapp.i18n import tr, trc


class GiveRoll(Edit, frozen=True):
    """A new roll for one value alone, which starts as a copy of the game's usual roll."""

    path: Path

    def apply(self, draft: Draft) -> None:
        is_stepping = draft.get((*self.path, "type")) == "stepping_die"
        action = usual_roll(draft, ("stepping_die",) if is_stepping else ("number", "track"))[1]
        if draft.get((*self.path, "type")) == "die":
            action = {"label": trc("verb", "Roll"), "roll": "d{this}"}
        own = {**action, "for": [self.path[1]]}
        draft.selection = "actions", Adding(draft, Spot()).declare("actions", own.pop("label"), own)
        mend_all(draft)


class LeaveRoll(Edit, frozen=True):
    action: str
    stat: str | int

    def apply(self, draft: Draft) -> None:
        others = [
            each for each in draft.items(("actions", self.action, "for")) if each != self.stat
        ]
        draft.set(("actions", self.action, "for"), others)
        mend_all(draft)


def rolls_of(c: Controls, path: Path) -> list[Part]:
    data, key = c.data, path[1]
    kind = data.get((*path, "type"), "number")
    parts: list[InLine] = []
    for name in data.keys(("actions",)):
        action = "actions", name
        label, stats = data.label(action), data.items((*action, "for"))
        if key in stats:
            # A roll that is for nothing else is removed in its own inspector.
            parts.append(
                Pill(
                    name,
                    [link(c, action), cross(label, LeaveRoll(name, key)) if stats[1:] else None],
                )
            )
        elif any(data.get(("fields", each, "type"), "number") == kind for each in stats):
            parts.append(add_button(label, Insert((*action, "for"), key)))
    parts.append(add_button(tr("A roll of its own"), GiveRoll(path)))
    return [Section(tr("Rolls")), Chips(parts)]
