"""The tab New characters: classes and their kits, and how a random character is made."""

from collections.abc import Iterator
from functools import partial

from sheetapp.editor.commands import Edit, Set
from sheetapp.editor.controls import Controls
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.choices import AddChoice, EditChoices, spell_out
from sheetapp.editor.large.paging import paged
from sheetapp.editor.lines import Spot
from sheetapp.editor.parts.adding import Adding, keys_of_type
from sheetapp.editor.removing import RemovePart, removal_form
from sheetapp.editor.rolls.change_lines import change_lines, change_picks
from sheetapp.editor.rolls.phrases import Phrases, icon_menu
from sheetapp.editor.tabs.random_lines import RandomLines
from sheetapp.editor.tabs.spacing import roomy_form
from sheetapp.editor.warnings import warnings_at
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Heading,
    Part,
    Remark,
    Row,
    Section,
    Words,
)
from sheetapp.homebrew.formulas.choice_fields import NONE, choice_key
from sheetapp.i18n import Text, storable_text, tr

_FIELD, _CLASS = "class field", "class"
_NAMES = "tables", "names"


class AddClasses(Edit, frozen=True):
    """Adds a choice of two classes to the sheet."""

    def apply(self, draft: Draft) -> None:
        choices = {"fighter": storable_text(tr("Fighter")), "thief": storable_text(tr("Thief"))}
        key = Adding(draft, Spot()).field(tr("Class"), {"type": "choice", "choices": choices})
        # With kits, even empty ones, the choice starts unmade and a random character draws one.
        draft.set(("kits", key), {each: {} for each in choices})


def _with_classes(data: Draft) -> list[str]:
    """The keys of the fields that can have kits, those that do first."""
    choices = (k for k in keys_of_type(data, "choice") if not data.get(("fields", k, "stats")))
    return [*dict.fromkeys([*data.keys(("kits",)), *choices])]


def _classes(c: Controls, field: str) -> dict[str, Text]:
    if choices := getattr(c.editor.reading.stored.fields[field], "choices", None):
        return {each.key: each.label for each in choices if each.key != NONE.key}
    return {choice_key(key): key for key in c.data.keys(("kits", field))}


def _classes_form(context: FormContext) -> Form:
    c, title = Controls(context), tr("Classes and kits")
    about = tr("A class, playbook or background gives its kit to whoever chooses it.")
    parts: list[Part] = [Heading(title), Remark(about)]
    fields = _with_classes(c.data)
    new = Click(AddClasses(), {_FIELD: c.data.new_key(tr("Class")), _CLASS: ""})
    if not fields:
        return roomy_form(
            title, [*parts, Chips([Button(tr("Add classes"), new, "solid", icon="plus")])]
        )
    field = context.text(_FIELD) if context.text(_FIELD) in fields else fields[0]
    chips = [
        Button(
            c.data.label(("fields", k)), Click(sets={_FIELD: k, _CLASS: ""}), is_chosen=k == field
        )
        for k in fields
    ]
    another = Button(tr("Add classes"), new, "flat", icon="plus")
    parts.append(Chips([*chips, another], tr("Choices on the sheet")))
    return roomy_form(title, [*parts, *_class_parts(c, field)])


def _class_parts(c: Controls, field: str) -> Iterator[Part]:
    path, classes = ("fields", field), _classes(c, field)
    shown = c.context.text(_CLASS) if c.context.text(_CLASS) in classes else next(iter(classes))
    buttons = [Button(t, Click(sets={_CLASS: k}), is_chosen=k == shown) for k, t in classes.items()]
    is_own_list = c.data.get((*path, "choices")) is not None
    if is_own_list:
        keyed = c.data.copy()
        spell_out(keyed, path)
        new = {_CLASS: keyed.new_key(tr("New choice"), (*path, "choices"))}
        add = Click(EditChoices(path, AddChoice(path)), new)
        buttons.append(Button(tr("Another choice"), add, "flat", icon="plus"))
    yield Chips(buttons, c.data.label(path))
    if is_own_list:
        yield _name_line(c, path, shown, classes)
    written = (key for key in c.data.keys(("kits", field)) if choice_key(key) == shown)
    kit = "kits", field, next(written, shown)
    if choice_key(str(c.data.get((*path, "default"), ""))) == shown:
        yield Remark(tr("Every character starts as this, so it cannot have a kit."))
        yield Chips(
            [Button(tr("Let players choose instead"), Click(Set((*path, "default"), None)))]
        )
    else:
        yield from _kit_parts(c, kit, classes[shown])


def _name_line(c: Controls, field: Path, key: str, classes: dict[str, Text]) -> Part:
    path, label = (*field, "choices", key), classes[key]

    def rename(text: str) -> Edit:
        return EditChoices(field, Set((*path, "label"), text.strip() or str(label)))

    removal = Click(opens=removal_form(path, EditChoices(field, RemovePart(path)), label))
    name = tr("Remove {name}", name=label)
    remove = Button("", removal if len(classes) > 1 else None, "quiet", icon="trash-2", name=name)
    box = c.line(f"class/{field[1]}/{key}", tr("Name of the class"), str(label), rename)
    return Row([Words(tr("Name"), is_strong=True), box, remove])


def _kit_parts(c: Controls, kit: Path, label: Text) -> Iterator[Part]:
    phrases, random = Phrases(c, kit), RandomLines(c, (*kit, "random"))
    yield Section(tr("What it gives"))
    yield from change_lines(phrases, label, kit, "")
    gives = partial(change_picks, phrases, kit, is_result=False)
    yield Chips([icon_menu("plus", tr("Add to the kit"), gives, tr("Add to the kit"))])
    yield Section(tr("For a random character of this kind"))
    yield from random.parts(every_value=False)
    more = partial(random.picks, with_values=True)
    yield Chips([icon_menu("plus", tr("Roll for it"), more, tr("Roll for it"))])
    yield from warnings_at(c.editor, kit)


def _random_form(context: FormContext) -> Form:
    c, title = Controls(context), tr("Random characters")
    lines = RandomLines(c, ("random",))
    adders = [
        Button(e.label, Click(e.does), "flat", icon="plus")
        for e in lines.picks(False)
        if isinstance(e.does, Edit)
    ]
    shown, more = paged(context, "random", lines.parts(every_value=True))
    return roomy_form(
        title,
        [
            Heading(title),
            Remark(
                tr("How the button Random fills in a sheet. A blank page prints these rolls too.")
            ),
            *shown,
            Chips(more) if more else None,
            Chips(adders) if adders else None,
            *warnings_at(c.editor, ("random",)),
            _names(c),
        ],
    )


def _names(c: Controls) -> Part:
    names, label = c.data.get(_NAMES, []), tr("Names, with commas between them")
    if not (isinstance(names, list) and all(isinstance(e, str) and "," not in e for e in names)):
        return Remark(tr("The names are a table, which is under Tables."))

    def edit(text: str) -> Edit:
        words = (each.strip() for line in text.splitlines() for each in line.split(","))
        return Set(_NAMES, [*filter(None, words)] or None)

    return c.line("names", label, ", ".join(names), edit, label, long=True)


CLASSES = FormSource("classes", _classes_form)
RANDOM = FormSource("random characters", _random_form)
