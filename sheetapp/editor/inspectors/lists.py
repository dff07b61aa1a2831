"""The settings of a list: its columns, its slots and its rows' buttons."""

from collections.abc import Iterator
from typing import Any

from sheetapp.editor.commands import Edit, Remove, Set, Together
from sheetapp.editor.controls import Controls, labelled
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import add_button, link, settings, several
from sheetapp.editor.key_help import key_at
from sheetapp.editor.lines import Spot
from sheetapp.editor.parts.adding import Adding
from sheetapp.editor.parts.lists import add_attack, add_column, add_row_roll
from sheetapp.editor.parts.values import first_choices
from sheetapp.forms.form import Button, Chips, Click, Part, Section
from sheetapp.homebrew.schema.labels import types_of
from sheetapp.i18n import Text, tr

_NEW_COLUMNS: dict[str, dict[str, Any]] = {
    "boxes": {"max": 3},
    "die": {"sides": [0, 4, 6, 8, 10, 12]},
    "stepping_die": {"default": 8},
    "track": {"default": 3},
}
_MOST_CELLS = 6


class AddColumn(Edit, frozen=True):
    key: str
    type: str

    def apply(self, draft: Draft) -> None:
        own = (
            {"choices": first_choices()}
            if self.type == "choice"
            else _NEW_COLUMNS.get(self.type, {})
        )
        column = add_column(
            draft, self.key, types_of("column")[self.type].label, {"type": self.type, **own}
        )
        draft.selection = "fields", self.key, "columns", column


class AddRowButton(Edit, frozen=True):
    key: str
    kind: str

    def apply(self, draft: Draft) -> None:
        if self.kind == "use":
            use = {"for": self.key, "remove_rows": "this"}
            action = Adding(draft, Spot()).declare("actions", tr("Use up"), use)
        else:
            action = (add_attack if self.kind == "attack" else add_row_roll)(draft, self.key)
        draft.selection = "actions", action


class AddSum(Edit, frozen=True):
    """A total of one column over all rows."""

    column: Path

    def apply(self, draft: Draft) -> None:
        adding, formula = Adding(draft, Spot()), f"sum({self.column[1]}.{self.column[3]})"
        key = adding.declare("derived", draft.label(self.column), {"formula": formula})
        adding.show(("derived", key))


def list_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    data, key, columns = c.data, str(path[1]), (*path, "columns")
    yield Section(tr("Columns"), tr("What each row has besides its name."))
    yield Chips([link(c, (*columns, each)) for each in data.keys(columns)])
    kinds = types_of("column").items()
    yield Chips([_add(kind.label, AddColumn(key, name)) for name, kind in kinds])
    yield Section(tr("Buttons on each row"))
    actions = (("actions", each) for each in data.keys(("actions",)))
    own = [link(c, each) for each in actions if key in data.items((*each, "for"))]
    new = {"roll": tr("A roll"), "attack": tr("An attack"), "use": tr("Use up")}
    yield Chips([*own, *(add_button(new[kind], AddRowButton(key, kind)) for kind in new)])
    yield Section(tr("Room"))
    yield labelled(tr("Slots"), c.formula((*path, "slots"), "", placeholder=tr("No limit")))
    if data.get((*path, "slots")) is not None:
        yield from settings(c, path, "takes")
    yield from settings(c, path, "add_label")
    yield _suggestions(c, (*path, "suggest"))


def _suggestions(c: Controls, path: Path) -> Part | None:
    keys = (key for key in c.data.keys(("tables",)) if key != "names")
    tables = {key: c.data.label(("tables", key)) for key in keys}
    label, chosen = key_at(c.data, path).label, c.data.items(path)
    return several(label, tables, chosen, lambda now: Set(path, now or None)) if tables else None


def _add(label: Text, edit: Edit) -> Button:
    return Button(
        label, Click(edit), "flat", icon="plus", name=tr("Add a column: {kind}", kind=label)
    )


def column_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    """What a column has that a field of its type does not."""
    data, columns, show = c.data, path[:-1], (*path[:2], "show")
    usual = [each for each in data.keys(columns) if data.get((*columns, each, "type")) != "text"]
    shown = usual[:_MOST_CELLS] if data.get(show) is None else data.items(show)

    def set_shown(is_shown: bool) -> Edit:
        return Set(
            show, [e for e in data.keys(columns) if (is_shown if e == path[-1] else e in shown)]
        )

    def set_optional(is_optional: bool) -> Edit:
        return Together((Remove((*path, "default")), Set((*path, "optional"), is_optional or None)))

    if not data.get((*path, "long")):
        yield c.tick("shown", tr("Shown in each row"), path[-1] in shown, set_shown)
    if not data.get((*path, "only")):
        optional = key_at(data, (*path, "optional"))
        yield c.tick("optional", optional.label, data.get((*path, "optional"), False), set_optional)
    if not data.get((*path, "optional")):
        yield from settings(c, path, "only")
    if data.get((*path, "type")) in ("number", "toggle", "boxes"):
        yield add_button(tr("A total of this column"), AddSum(path))
