"""Finds what the schema says of the key at a path, and names parts for players."""

from sheetapp.editor.card_grid import CARDS
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.keys import INNER_NAMES, SECTIONS_OF_PARTS
from sheetapp.homebrew.schema.kinds import Kind
from sheetapp.homebrew.schema.labels import SECTIONS, Key, keys_of, word_label
from sheetapp.i18n import Text, tr
from sheetapp.model.values.character import NOTES

# After one of these keys comes a name that the author has chosen.
_NAMED = (*SECTIONS_OF_PARTS, *INNER_NAMES, "dice")
_SECTION_AT = {keys: section for section, (keys, _) in SECTIONS.items()}
_SECTION_AT["options.choices"] = _SECTION_AT["fields.columns.choices"] = "choice"


def key_at(data: Draft, path: Path) -> Key:
    """A key that the schema does not describe gets its name in words."""
    steps, keys = iter(path[:-1]), []
    for step in steps:
        if isinstance(step, str):
            keys.append(step)
            if step in _NAMED:
                next(steps, None)
    name, section = str(path[-1]), _SECTION_AT.get(".".join(keys))
    has_types = section in ("field", "column", "option")
    known = keys_of(section, data.get((*path[:-1], "type"), "") * has_types) if section else {}
    return known.get(name) or Key(name, Kind(), word_label(name), "", None)


def name_of(data: Draft, path: Path) -> Text:
    """What players call the part, the card or the section at the path."""
    if path[:2] == CARDS and path[2:]:
        show = [each for line in data.items((*path[:3], "show")) for each in _as_list(line)]
        first = next((each for each in show if isinstance(each, str) and each != "---"), "")
        own = data.get((*path[:3], "title")) or (first and name_of(data, thing_for(data, first)))
        return own or tr("Card {number}", number=int(path[2]) + 1)
    if path == ("fields", NOTES.key):
        return NOTES.label
    return data.label(path) if path[1:] else key_at(data, path).label


def thing_for(data: Draft, entry: str) -> Path:
    """The part that a name in the layout stands for."""
    for section in ("fields", "derived", "actions", "tables"):
        if data.get((section, entry)) is not None:
            return section, entry
    for key in data.keys(("actions",)):
        if any(entry == f"{key}_{stat}" for stat in data.items(("actions", key, "for"))):
            return "actions", key
    # A bag that no action draws from has a button that the file does not declare.
    return "fields", entry.removeprefix("draw_")


def _as_list(line: object) -> list[object]:
    return line if isinstance(line, list) else [line]
