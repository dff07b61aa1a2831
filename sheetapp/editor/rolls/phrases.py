"""Phrases: the small controls that a roll's inspector puts together into sentences."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, TypeVar

from sheetapp.dice.notation.lookalikes import DIE_LETTER
from sheetapp.editor.commands import Edit, Set, ShowInText
from sheetapp.editor.controls import Controls, box_for
from sheetapp.editor.draft import Path
from sheetapp.editor.large.paging import PAGE, paged
from sheetapp.editor.rolls.names import Named, names_before, throw_names
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    FormSource,
    InLine,
    Input,
    Menu,
    Part,
    Remark,
    Row,
    Words,
)
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.tables.cells import cell_value
from sheetapp.structs import replace
from sheetapp.view.sheet.search import matches

_T = TypeVar("_T")
_NUMBER_WIDTH = 40
_LEAD_WIDTH = 46
A_FORMULA = tr("A formula…")


class Pick(NamedTuple):
    """One entry of a menu."""

    label: Text
    does: Edit | Click
    is_chosen: bool | None = None
    heading: Text = ""
    icon: str = ""


Picks = Callable[[], Iterable[Pick]]
"""A menu's entries are made only when it opens."""


def named(owner: Text, what: Text) -> Text:
    """An accessible name, such as "Result 2: from"."""
    return joined(": ", [owner, what])


def lead(text: Text) -> Words:
    """A line's first word, after which the controls of neighbouring lines start level."""
    return Words(text, _LEAD_WIDTH)


def menu_source(name: Text, picks: Picks) -> FormSource:
    """Entries with headings are chips, and others stand one under the other."""

    def button(pick: Pick) -> Button:
        click = pick.does if isinstance(pick.does, Click) else Click(pick.does)
        own = Button(pick.label, click.closing(), icon=pick.icon, is_chosen=pick.is_chosen)
        return own if pick.heading else replace(own, look="flat")

    def build(context: FormContext) -> Form:
        every, key = [*picks()], f"search {name}"
        search = (
            DraftText(key, tr("Search"), tr("Search"), has_focus=True) if every[PAGE:] else None
        )
        wanted = context.text(key) if search else ""
        shown, more = paged(context, key, (each for each in every if matches(wanted, each.label)))
        groups = [(each, [*map(button, own)]) for each, own in groupby(shown, _heading)]
        parts = [Chips(buttons, each) if each else Menu(buttons) for each, buttons in groups]
        nothing = Remark(tr("The sheet has nothing that fits."))
        end = Menu(more) if more else None if parts else nothing
        return Form(name, [search, *parts, end], width=330, is_drop_down=True)

    return FormSource(str(name), build)


def _heading(pick: Pick) -> Text:
    return pick.heading


def menu(name: Text, shown: Text, picks: Picks, is_name: bool = False) -> Button:
    """A drop-down. One that shows the name of a value looks like a chip."""
    click = Click(opens=menu_source(name, picks))
    if is_name:
        return Button(shown, click, "tint", "teal", name=name)
    return Button(shown, click, name=name, has_menu=True)


def choose(name: Text, choices: Mapping[_T, Text], now: _T, edit: Callable[[_T], Edit]) -> Button:
    def picks() -> Iterator[Pick]:
        return (Pick(label, edit(value), value == now) for value, label in choices.items())

    return menu(name, choices.get(now, str(now)), picks)


def icon_menu(icon: str, name: Text, picks: Picks, label: Text = "") -> Button:
    return Button(label, Click(opens=menu_source(name, picks)), "quiet", icon=icon, name=name)


def adder(label: Text, edit: Edit) -> Button:
    return Button(label, Click(edit), "quiet", icon="plus")


def remover(owner: Text, edit: Edit) -> Button:
    return Button("", Click(edit), "quiet", icon="x", name=named(owner, tr("Remove")))


def to_text(name: Text, path: Path) -> Button:
    label = tr("Show in the text")
    return Button(
        label, Click(ShowInText(path)), "quiet", icon="file-text", name=named(name, label)
    )


def whole_number(text: str) -> int:
    if isinstance(value := cell_value(text), str):
        raise Problem(tr("Type a whole number."))
    return value


def phrase(*parts: Part | None, wraps: bool = True) -> list[Part]:
    """One line. A formula's box, and the reason why typed text is refused, come below it."""
    line: list[InLine] = []
    below: list[Part] = []
    for part in filter(None, parts):
        if isinstance(part, Input) and (part.box_width or not wraps):
            below += [Remark(part.view.problem, "bad")] if part.view.problem else []
            line.append(replace(part, view=part.view._replace(problem="")))
        elif isinstance(part, Button | Words):
            line.append(part)
        else:
            below.append(part)
    return [Chips(line) if wraps else Row(line), *below]


class Phrases:
    """Makes the controls for the action at `action`, or for one of its offers."""

    def __init__(self, controls: Controls, action: Path, for_offer: bool = False) -> None:
        self._for_offer = for_offer
        self.controls, self.data, self.action = controls, controls.data, action

    def at(self, *steps: str | int) -> Path:
        return *self.action, *steps

    @cached_property
    def before(self) -> list[Named]:
        return [*names_before(self.data, self.action)]

    @cached_property
    def after(self) -> list[Named]:
        return [*throw_names(self.data, self.action, self._for_offer), *self.before]

    def box(
        self,
        name: Text,
        shown: object,
        edit: Callable[[str], Edit],
        width: int = 0,
        placeholder: Text = "",
    ) -> Input:
        made = self.controls.line(str(name), name, str(shown), edit, placeholder=placeholder)
        return replace(made, box_width=width)

    def text(self, name: Text, path: Path, width: int = 0, placeholder: Text = "") -> Input:
        """An empty text removes the key."""
        shown = self.data.get(path, "")
        return self.box(name, shown, lambda t: Set(path, t.strip() or None), width, placeholder)

    def die(self, name: Text, sides: int, edit: Callable[[int], Edit]) -> Input:
        """Shows "d8", and takes that or 8."""

        def typed(text: str) -> Edit:
            return edit(whole_number(re.sub(rf"(?i)^\s*1?{DIE_LETTER}", "", text)))

        return self.box(name, f"d{sides}", typed, _NUMBER_WIDTH + 10)

    def number(self, name: Text, shown: object, edit: Callable[[int], Edit]) -> Input:
        return self.box(name, shown, lambda text: edit(whole_number(text)), _NUMBER_WIDTH)

    def is_formula(self, path: Path) -> bool:
        """Whether the author has asked to type the value at `path` as a formula, or is doing so."""
        asked = self.controls.context.text(f"formula/{box_for(path)}")
        return asked == "yes" if asked else self.controls.editor.is_typing_in(box_for(path))

    def as_formula(self, path: Path, is_on: bool = True) -> Click:
        return Click(sets={f"formula/{box_for(path)}": "yes" if is_on else "no"})

    def formula(self, name: Text, path: Path) -> Part:
        return self.controls.formula(path, "", name=name)

    def value(
        self,
        name: Text,
        now: object,
        edit: Callable[[str | int], Edit],
        names: Sequence[Named],
        path: Path = (),
        more: Picks = tuple,
        is_die: bool = False,
    ) -> list[Part]:
        """A number or a name. At a `path` of its own it can be any formula."""
        labels = {each.key: each.label for each in names}
        is_number = bool(re.fullmatch(r"-?\d+", str(now)))
        leave = self.as_formula(path, is_on=False)

        def picks() -> Iterator[Pick]:
            number = int(str(now)) if is_number else 1
            yield Pick(tr("A number"), replace(leave, command=edit(number)), is_number)
            yield from more()
            for each in (each for each in names if each.is_number):
                click = replace(leave, command=edit(each.key))
                yield Pick(each.label, click, each.key == now, each.heading)
            if path:
                yield Pick(A_FORMULA, self.as_formula(path))

        chooser = named(name, tr("Choose"))
        if path and (self.is_formula(path) or not (is_number or now in labels)):
            return [menu(chooser, tr("Formula"), picks), self.formula(name, path)]
        if is_number:
            box = (self.die if is_die else self.number)(name, int(str(now)), edit)
            return [box, icon_menu("chevron-down", chooser, picks)]
        return [menu(chooser, labels.get(str(now), str(now)), picks, is_name=True)]

    def value_at(
        self, name: Text, path: Path, names: Sequence[Named], default: int = 1, more: Picks = tuple
    ) -> list[Part]:
        now = self.data.get(path, default)
        return self.value(name, now, lambda value: Set(path, value), names, path, more)
