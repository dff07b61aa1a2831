"""The inspector of a stored value, or of a list's column."""

from collections.abc import Callable, Iterator

from sheetapp.editor.commands import Select
from sheetapp.editor.controls import Controls
from sheetapp.editor.draft import Path
from sheetapp.editor.inspectors.bags import bag_settings, deck_settings
from sheetapp.editor.inspectors.choices import choice_settings
from sheetapp.editor.inspectors.common import (
    adds,
    arrows,
    heading,
    labelled,
    one_of_section,
    placement,
    settings,
)
from sheetapp.editor.inspectors.lists import column_settings, list_settings
from sheetapp.editor.inspectors.numbers import boxes_settings, die_settings, number_settings
from sheetapp.editor.inspectors.rolls import rolls_of
from sheetapp.editor.inspectors.tracks import track_settings
from sheetapp.editor.inspectors.uses import uses_of
from sheetapp.editor.moves import sibling_moves
from sheetapp.forms.form import Button, Click, Form, FormContext, Heading, Part, Remark, Section
from sheetapp.homebrew.schema.labels import keys_of, types_of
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
        return Form(
            NOTES.label,
            [Heading(NOTES.label), Remark(tr("Every sheet has notes.")), *placement(c, path)],
        )
    is_column = path[2:3] == ("columns",) and len(path) > 3
    path = path[: 4 if is_column else 2]
    kind = c.data.get((*path, "type"))
    is_stat = kind == "number" and any(
        path[1] in c.data.items(("actions", e, "for")) for e in c.data.keys(("actions",))
    )
    title = tr("Stat") if is_stat and not is_column else types_of("field")[kind].label
    parts = [
        heading(c, path, title),
        *(SETTINGS_BY_TYPE[kind](c, path) if kind in SETTINGS_BY_TYPE else ()),
    ]
    if is_column:
        owner = c.data.label(path[:2])
        back = Button(
            owner,
            Click(Select(path[:2])),
            "flat",
            icon="chevron-left",
            name=tr("Back to {name}", name=owner),
        )
        order = labelled(tr("Order"), *arrows(sibling_moves(c.data, path), ["up", "down"]))
        parts = [back, *parts, *column_settings(c, path), order]
    else:
        parts += [*(rolls_of(c, path) if kind in _CAN_ROLL else ()), *uses_of(c, path)]
        parts += placement(c, path)
    parts += [Section(tr("More")), *settings(c, path, "hint", "short", "locks")]
    known = (
        keys_of("column" if is_column else "field", kind)
        if kind in SETTINGS_BY_TYPE
        else ("type", "label")
    )
    parts.append(c.rest(path, [key for key in known if key not in _ONLY_IN_TEXT]))
    return Form(c.data.label(path), parts)
