"""The settings of a choice."""

from collections.abc import Iterator
from typing import Any

from sheetapp.editor.commands import Edit, Set
from sheetapp.editor.controls import Controls, box_for, labelled
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import add_button, adds, arrows, several, typed_number
from sheetapp.editor.mending import mend_all
from sheetapp.editor.moves import sibling_moves
from sheetapp.editor.parts.adding import keys_of_type, unique
from sheetapp.editor.parts.values import first_choices
from sheetapp.editor.removing import RemovePart, removal_form
from sheetapp.forms.form import (
    Button,
    Click,
    Form,
    FormContext,
    FormSource,
    Part,
    Remark,
    Row,
    Section,
)
from sheetapp.homebrew.formulas.choice_fields import choice_key
from sheetapp.i18n import Text, joined, tr


def spell_out(draft: Draft, field: Path) -> None:
    """Turns a plain list of choices into a table, under the keys that characters have stored."""
    if not isinstance(draft.get(path := (*field, "choices")), dict):
        draft.set(path, {choice_key(words): words for words in draft.items(path)})


class EditChoices(Edit, frozen=True):
    """An edit whose paths name the choices by their keys."""

    field: Path
    edit: Edit

    def apply(self, draft: Draft) -> None:
        spell_out(draft, self.field)
        self.edit.apply(draft)


class AddChoice(Edit, frozen=True):
    field: Path

    def apply(self, draft: Draft) -> None:
        path, label = (*self.field, "choices"), tr("New choice")
        words = unique(label, [draft.label((*path, key)) for key in draft.keys(path)])
        draft.set((*path, draft.new_key(label, path)), words)


class SetSource(Edit, frozen=True):
    """Changes where the choices come from: `choices`, `stats` or `table`."""

    field: Path
    key: str
    value: Any

    def apply(self, draft: Draft) -> None:
        for key in ("choices", "stats", "table", "default"):
            draft.set((*self.field, key), self.value if key == self.key else None)
        mend_all(draft)


def choice_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    data, label = c.data, tr("Chosen from")
    stats = {k: data.label(("fields", k)) for k in keys_of_type(data, "number", "track", "boxes")}
    ways: dict[Text, Edit] = {tr("Its own list"): SetSource(path, "choices", first_choices())}
    if stats:
        ways[tr("The stats")] = SetSource(path, "stats", [*stats][:3])
    for key in (
        each for each in data.keys(("tables",)) if isinstance(data.get(("tables", each)), dict)
    ):
        ways[data.label(("tables", key))] = SetSource(path, "table", key)
    table, chosen_stats = data.get((*path, "table")), data.items((*path, "stats"))
    now = data.label(("tables", table)) if table else [*ways][bool(chosen_stats and stats)]
    yield labelled(label, c.pick("source", label, {e: e for e in ways}, now, ways.__getitem__))
    if chosen_stats:
        stats |= {key: data.label(("derived", key)) for key in chosen_stats if key not in stats}
        yield several(tr("Stats"), stats, chosen_stats, lambda new: SetSource(path, "stats", new))
    elif not table:
        yield from _choices(_by_keys(c, path), path)


def _by_keys(c: Controls, field: Path) -> Controls:
    """Controls that see the choices as a table, however the file writes them."""
    own = Controls(c.context)
    own.data = c.data.copy()
    spell_out(own.data, field)
    return own


def _choices(c: Controls, field: Path) -> Iterator[Part | None]:
    path = (*field, "choices")
    yield Section(tr("Choices"), tr("Worth"))
    for n, key in enumerate(c.data.keys(path), 1):
        yield _choice(c, field, (*path, key), tr("Choice {number}", number=n))
    yield add_button(tr("Another choice"), EditChoices(field, AddChoice(field)))
    yield Remark(tr("Worth is what a choice counts as in rolls and formulas. It may stay empty."))
    labels: dict[Any, Text] = {key: c.data.label((*path, key)) for key in c.data.keys(path)}
    default = (*field, "default")
    now = c.data.get(default) and choice_key(str(c.data.get(default)))
    starts = c.pick("start", tr("Starts at"), {None: "–", **labels}, now, lambda e: Set(default, e))
    yield labelled(tr("Starts at"), starts)
    if not field[2:]:
        yield Remark(tr("What each choice gives is set under New characters."))


def _choice(c: Controls, field: Path, path: Path, name: Text) -> Part:
    def rename(text: str) -> Edit:
        return EditChoices(field, Set((*path, "label"), text.strip() or c.data.label(path)))

    def set_value(number: int | None) -> Edit:
        return EditChoices(field, Set((*path, "value"), number))

    moves: dict[str, Edit] = {
        k: EditChoices(field, e) for k, e in sibling_moves(c.data, path).items()
    }
    removal = removal_form(path, EditChoices(field, RemovePart(path)), c.data.label(path))
    remove = Click(opens=removal) if c.data.keys(path[:-1])[1:] else None
    adds_to = Click(opens=_adds_form(field, path))
    can_add = c.data.keys(("derived",)) and not field[2:]
    return Row(
        [
            c.line(box_for(path), name, c.data.label(path), rename),
            typed_number(c, (*path, "value"), joined(": ", [name, tr("Worth")]), set_value),
            *arrows(moves, ["up"], name),
            Button("", adds_to, "quiet", icon="diff", name=joined(": ", [name, tr("Adds to")]))
            if can_add
            else None,
            Button("", remove, "quiet", icon="x", name=tr("Remove {name}", name=name)),
        ]
    )


def _adds_form(field: Path, path: Path) -> FormSource:
    def build(context: FormContext) -> Form:
        c = _by_keys(Controls(context), field)
        c.data.require(path)
        return Form(c.data.label(path), [*adds(c, path, lambda edit: EditChoices(field, edit))])

    return FormSource(f"adds/{path}", build)
