"""Removing a part, and saying beforehand what depends on it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sheetapp.editor.card_grid import CARDS, placed_cards, write_cards
from sheetapp.editor.commands import Edit
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.key_help import name_of, thing_for
from sheetapp.editor.keys import SECTIONS_OF_PARTS
from sheetapp.editor.lines import entries, entries_of, sweep, vacate
from sheetapp.editor.loading import load
from sheetapp.editor.mending import mend_all
from sheetapp.editor.session import editor_of
from sheetapp.forms.form import Button, Click, Form, FormContext, FormSource, Prose, Remark
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.values.character import NOTES

_NOTES = "fields", NOTES.key


class RemovePart(Edit, frozen=True):
    """What leans on it is changed to do without it, or goes too. A card takes its parts along."""

    path: Path

    def apply(self, draft: Draft) -> None:
        path = self.path
        if path == _NOTES:
            raise Problem(tr("Every sheet has notes."))
        draft.require(path)
        if path[:-1] == CARDS:
            _remove_card(draft, int(path[2]))
        elif path[:2] == CARDS:
            vacate(draft, path)
        else:
            _remove(draft, path)
        sweep(draft)
        mend_all(draft)
        draft.selection = path[:-2] if path[0] == "fields" and path[2:] else ()


def _remove(draft: Draft, path: Path) -> None:
    for entry in [] if path[2:] else entries_of(draft, path):
        vacate(draft, entry)
    draft.remove(path)


def _remove_card(draft: Draft, index: int) -> None:
    names = [e for path, e in entries(draft) if path[:3] == (*CARDS, index) and isinstance(e, str)]
    for name in names:
        # A roll for several stats stays with those, and a table is used elsewhere too.
        thing = thing_for(draft, name)
        if thing[1] == name and thing[0] != "tables":
            draft.remove(thing)
    placed = placed_cards(draft)
    write_cards(draft, placed[:index] + placed[index + 1 :])


class Dependents(NamedTuple):
    removed: list[Text]
    changed: list[Text]


@lru_cache(maxsize=2)
def dependents(source: str, path: Path, removal: Edit) -> Dependents:
    """Found by trying the removal, so that it cannot differ from what then happens."""
    before = Draft(load(source).raw_with_cards)
    removal.apply(after := before.copy())
    found = Dependents([], [])
    for each in _parts(before):
        if each != path[:2] and after.get(each) != before.get(each):
            is_removed = each[1:] and after.get(each) is None
            (found.removed if is_removed else found.changed).append(_name(before, each))
    return found


def _parts(data: Draft) -> Iterator[Path]:
    for section in SECTIONS_OF_PARTS:
        yield from ((section, key) for key in data.keys((section,)))
    yield from ((section,) for section in ("kits", "random", "party"))


def _name(data: Draft, path: Path) -> Text:
    is_advice = path[0] == "advice"
    return f"“{data.get((*path, 'text'))}”" if is_advice else name_of(data, path)


def removal_form(path: Path, edit: Edit | None = None, name: Text = "") -> FormSource:
    """`edit` and `name` are for what RemovePart cannot find by its path alone."""
    removal = edit or RemovePart(path)

    def build(context: FormContext) -> Form:
        editor = editor_of(context)
        removed, changed = (joined(", ", each) for each in dependents(editor.source, path, removal))
        lines = [
            tr("Removed with it: {names}", names=removed) if str(removed) else "",
            tr("Changed to do without it: {names}", names=changed) if str(changed) else "",
        ]
        is_stored = path[0] == "fields" or path[:-1] == CARDS
        kept = tr("Characters keep what they have written in it, in case it comes back.")
        said = [each for each in lines if each] or [tr("Nothing else depends on it.")]
        return Form(
            tr("Remove {name}?", name=name or name_of(editor.data, path)),
            [*map(Prose, said), Remark(kept) if is_stored else None],
            [
                Button(tr("Cancel"), Click(closes=1)),
                Button(tr("Remove"), Click(removal, closes=1), is_default=True),
            ],
            "red",
            width=340,
        )

    return FormSource(f"remove/{path}", build)
