"""What the inspectors share: the first line, a part's settings by their kinds, and its place."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from sheetapp.editor.arranging import MoveThing
from sheetapp.editor.card_grid import CARDS
from sheetapp.editor.commands import Edit, Select, Set
from sheetapp.editor.controls import Controls, box_for, formula_value, labelled
from sheetapp.editor.draft import Path
from sheetapp.editor.key_help import key_at, name_of
from sheetapp.editor.lines import Spot, can_share_line, card_of, entries_of
from sheetapp.editor.moves import moves_of
from sheetapp.editor.removing import removal_form
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Input,
    Part,
    Row,
    Section,
    Words,
)
from sheetapp.homebrew.schema.kinds import Flag, FormulaKind, OneOf, TextKind, Whole
from sheetapp.homebrew.schema.labels import word_label
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.structs import replace

NONE = tr("None")
_ARROWS = {
    "up": tr("Move up"),
    "down": tr("Move down"),
    "left": tr("Move left"),
    "right": tr("Move right"),
}


def heading(c: Controls, path: Path, kind: Text) -> Part:
    """The kind of part, its name and its bin. An empty name changes nothing."""
    label = (*path, "label")

    def rename(text: str) -> Edit:
        return Set(label, text.strip() or c.data.get(label))

    name = c.line(box_for(label), tr("Name"), c.data.label(path), rename)
    return Row([Words(kind, is_strong=True), name, bin_button(c, path)])


def bin_button(c: Controls, path: Path) -> Button:
    name = tr("Remove {name}", name=name_of(c.data, path))
    return Button("", Click(opens=removal_form(path)), "quiet", icon="trash-2", name=name)


def cross(name: Text, edit: Edit | None) -> Button:
    """A small button that takes something out."""
    click = Click(edit) if edit else None
    return Button("", click, "quiet", icon="x", name=tr("Remove {name}", name=name))


def add_button(label: Text, edit: Edit) -> Button:
    return Button(label, Click(edit), "flat", icon="plus")


def link(c: Controls, path: Path) -> Button:
    """Leads to another part's inspector."""
    return Button(c.data.label(path), Click(Select(path)), "tint", icon="pencil")


def setting(c: Controls, path: Path) -> Part | None:
    """The control that suits the key's kind in the schema."""
    key = key_at(c.data, path)
    match key.kind:
        case Flag():
            return c.toggle(path, default=bool(key.default))
        case FormulaKind():
            return labelled(key.label, c.formula(path, "", placeholder=str(key.default or "")))
        case TextKind():
            return labelled(key.label, c.text(path, ""))
        case Whole():
            return labelled(key.label, typed_number(c, path, key.label))
        case OneOf(words) if key.name == "color":
            return labelled(key.label, _colours(c, path, words))
        case OneOf(words):
            unset: dict[Any, Text] = {} if key.default else {None: NONE}
            choices = unset | {word: word_label(word) for word in words}
            return labelled(key.label, c.choice(path, choices, "", default=key.default))
    return None


def settings(c: Controls, path: Path, *keys: str) -> Iterator[Part | None]:
    """A key that this kind of part does not have gives None."""
    return (setting(c, (*path, key)) for key in keys)


def _colours(c: Controls, path: Path, accents: Iterable[str]) -> Button:
    now, name = c.data.get(path), key_at(c.data, path).label

    def swatch(accent: str | None, click: Click) -> Button:
        label = word_label(accent) if accent else NONE
        return Button(label, click, "tint" if accent else "outline", accent or "")

    def build(_: FormContext) -> Form:
        chips = [swatch(each, Click(Set(path, each), closes=1)) for each in (None, *accents)]
        return Form(name, [Chips(chips)])

    picker = Click(opens=FormSource(f"pick/{box_for(path)}", build))
    return replace(swatch(now, picker), name=name, has_menu=True)


def one_of_section(c: Controls, path: Path, section: str, keys: Iterable[str]) -> Part | None:
    """A drop-down of other parts, such as ladders. There is none if the game has no such part."""
    choices: dict[Any, Text] = {key: c.data.label((section, key)) for key in keys}
    if not choices:
        return None
    return labelled(key_at(c.data, path).label, c.choice(path, {None: NONE, **choices}, ""))


def several(
    title: Text,
    choices: Mapping[Any, Text],
    chosen: Sequence[Any],
    edit: Callable[[list[Any]], Edit],
) -> Chips:
    """Chips that switch a list's items on and off."""

    def chip(value: Any, label: Text) -> Button:
        now = [each for each in chosen if each != value] + [value] * (value not in chosen)
        name = joined(": ", [title, label])
        return Button(label, Click(edit(now)), name=name, is_chosen=value in chosen)

    return Chips([chip(*each) for each in choices.items()], title)


def typed_number(
    c: Controls, path: Path, name: Text, edit: Callable[[int | None], Edit] | None = None
) -> Input:
    """A small box for a number that may be left out, where a line has no room for a stepper."""

    def read(text: str) -> Edit:
        # Someone who wants a die here means its number of sides.
        if isinstance(value := formula_value(re.sub(r"^\s*1?[dDwW](?=\d)", "", text)), str):
            raise Problem(tr("{value} is not a whole number", value=text))
        return edit(value) if edit else Set(path, value)

    return replace(c.line(box_for(path), name, str(c.data.get(path, "")), read), box_width=48)


def adds(c: Controls, path: Path, wrap: Callable[[Edit], Edit] = lambda e: e) -> Iterator[Part]:
    """What a tick box or a choice adds to each total."""

    def line(key: str) -> Part:
        own, label = (*path, "adds", key), c.data.label(("derived", key))
        name = joined(": ", [tr("Adds to"), label])
        return labelled(label, typed_number(c, own, name, lambda number: wrap(Set(own, number))))

    if totals := c.data.keys(("derived",)):
        yield Section(tr("Adds to"))
        yield from map(line, totals)


def arrows(moves: Mapping[str, Edit], ways: Iterable[str] = _ARROWS, of: Text = "") -> list[Button]:
    return [
        Button(
            "",
            Click(moves[way]) if way in moves else None,
            "quiet" if of else "outline",
            icon=f"chevron-{way}",
            name=joined(": ", [of, _ARROWS[way]]),
            repeats=True,
        )
        for way in ways
    ]


def placement(c: Controls, path: Path) -> list[Part | None]:
    """Where a thing stands, with every move that dragging can make."""
    data, card = c.data, card_of(c.data, path)
    entry = next(iter(entries_of(data, path)), ())
    if not entry and data.get((*path, "for")):
        return []
    spots = {Spot(n): name_of(data, (*CARDS, n)) for n in range(len(data.items(CARDS)))}
    spots[Spot(card, side="new_card")] = tr("A new card")
    if card is not None and can_share_line(data, path):
        spots[Spot(card, side="corner")] = tr("The card’s corner")
    if path[0] == "actions" or data.get((*path, "type")) == "text":
        spots[Spot(side="header")] = tr("By the name")
    now = Spot(card, side="corner" if "corner" in entry else "below")
    now = Spot(side="header") if entry and card is None else now
    spots.setdefault(now, "–")
    where = c.pick("place", tr("Place"), spots, now, lambda spot: MoveThing(path, spot))
    return [Section(tr("Place")), Row([where, *arrows(moves_of(c.editor, path))])]
