"""The inspector of a stored value, or of a list's column."""

from collections.abc import Callable, Iterator

from sheetapp.editor.commands import Select, ShowInText
from sheetapp.editor.controls import Controls, labelled
from sheetapp.editor.draft import Path
from sheetapp.editor.inspectors.bags import bag_settings, deck_settings
from sheetapp.editor.inspectors.choices import choice_settings
from sheetapp.editor.inspectors.common import (
    adds,
    arrows,
    heading,
    one_of_section,
    placement,
    settings,
)
from sheetapp.editor.inspectors.lists import column_settings, list_settings
from sheetapp.editor.inspectors.numbers import boxes_settings, die_settings, number_settings
from sheetapp.editor.inspectors.rolls import rolls_of
from sheetapp.editor.inspectors.tracks import track_settings
from sheetapp.editor.inspectors.uses import uses_of
from sheetapp.editor.lines import is_stat
from sheetapp.editor.moves import sibling_moves
from sheetapp.forms.form import Button, Click, Form, FormContext, Heading, Part, Remark, Section
from sheetapp.homebrew.schema.labels import types_of
from sheetapp.i18n import tr
from sheetapp.model.values.character import NOTES


def _text_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    yield from settings(c, path, "long", "grows", "secret", "default")
    tables = (key for key in c.data.keys(("tables",)) if key != "names")
    yield one_of_section(c, (*path, "suggest"), "tables", tables)


def _toggle_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    yield c.toggle((*path, "default"), tr("Ticked at first"))
    if not path[2:]:
        yield from adds(c, path)


SETTINGS_BY_TYPE: dict[str, Callable[[Controls, Path], Iterator[Part | None]]] = {
    "number": number_settings,
    "boxes": boxes_settings,
    "die": die_settings,
    "stepping_die": die_settings,
    "track": track_settings,
    "list": list_settings,
    "choice": choice_settings,
    "toggle": _toggle_settings,
    "text": _text_settings,
    "bag": bag_settings,
    "deck": deck_settings,
}
_CAN_ROLL = ("number", "track", "boxes", "die", "stepping_die")
_ONLY_IN_TEXT = ("buttons",)


def field_form(context: FormContext, path: Path) -> Form:
    c = Controls(context)
    if path[1] == NOTES.key:
        remark = Remark(tr("Every sheet has notes."))
        return Form(NOTES.label, [Heading(NOTES.label), remark, *placement(c, path)])
    is_column = path[2:3] == ("columns",) and len(path) > 3
    path = path[: 4 if is_column else 2]
    kind = c.data.get((*path, "type"))
    parts = [*(_column if is_column else _field)(c, path, kind)]
    parts += [Section(tr("More")), *settings(c, path, "hint", "short", "locks")]
    # The details of choices, states and tokens are in the text too, so it is always offered.
    to_text = Button(tr("Show in the text"), Click(ShowInText(path)), "quiet", icon="file-text")
    shown = [key for key in c.data.keys(path) if key not in _ONLY_IN_TEXT]
    return Form(c.data.label(path), [*parts, c.rest(path, shown) or to_text])


def _field(c: Controls, path: Path, kind: str) -> Iterator[Part | None]:
    title = types_of("field")[kind].label
    yield heading(c, path, tr("Stat") if kind == "number" and is_stat(c.data, path[1]) else title)
    yield from SETTINGS_BY_TYPE[kind](c, path)
    yield from rolls_of(c, path) if kind in _CAN_ROLL else ()
    yield from uses_of(c, path)
    yield from placement(c, path)


def _column(c: Controls, path: Path, kind: str) -> Iterator[Part | None]:
    owner = c.data.label(path[:2])
    back = tr("Back to {name}", name=owner)
    yield Button(owner, Click(Select(path[:2])), "flat", icon="chevron-left", name=back)
    yield heading(c, path, types_of("column")[kind].label)
    yield from SETTINGS_BY_TYPE[kind](c, path)
    yield from column_settings(c, path)
    yield labelled(tr("Order"), *arrows(sibling_moves(c.data, path), ["up", "down"]))
