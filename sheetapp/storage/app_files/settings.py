"""What the app remembers between launches."""

import os
from pathlib import Path
from typing import Any

from sheetapp.i18n import tr
from sheetapp.model.values.fields import (
    BadValue,
    NumberField,
    TextField,
    ToggleField,
    quoted,
    read_values,
)
from sheetapp.storage.app_files.app_file import AppFile
from sheetapp.storage.characters.library import has_characters, is_marked
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.formats import Document
from sheetapp.storage.disk.stored_paths import from_stored, is_data_folder, relocated, to_stored

_FIELDS = (
    TextField("library", ""),
    TextField("last_character", ""),
    TextField("last_id", ""),
    TextField("last_game", ""),
    TextField("last_folder", ""),
    TextField("geometry", "", multiline=True),
    TextField("docks", "", multiline=True),
    TextField("language", ""),
    TextField("theme", ""),
    NumberField("zoom", "", default=100, minimum=75, maximum=200),
    ToggleField("zoom_grows", "", default=True),
    NumberField("grown_zoom", "", default=100, minimum=100, maximum=200),
    ToggleField("real_dice", ""),
    ToggleField("in_secret", ""),
    ToggleField("tumble", "", default=True),
    ToggleField("library_by_party", ""),
    TextField("paper_size", ""),
    ToggleField("paper_colour", "", default=True),
    ToggleField("paper_rules", "", default=True),
)
_DEFAULTS = {field.key: field.default for field in _FIELDS}
_PATHS = ("library", "last_character", "last_folder")


def _checked(raw: object) -> dict[str, Any]:
    values = read_values(_FIELDS, raw)
    for key in _PATHS:
        try:
            os.access(values.get(key, ""), os.F_OK)
        except ValueError:
            raise BadValue(tr("{value} is not text", value=quoted(values[key])), key) from None
    return values


class Settings(AppFile):
    """Keys that this version does not know are kept.

    Paths are absolute here. In the file, those inside the data folder are relative to it.
    """

    kind, title = "settings", tr("The settings")

    def __init__(self, data: DataFolder) -> None:
        self._values: dict[str, Any] = {}
        self._data = data
        self.is_outdated = False
        """Whether the file has an absolute path where it should have a relative one."""
        super().__init__(data)

    def take(self, document: Document) -> None:
        values = _checked(document)
        self._values = values | {k: self._located(k, values[k]) for k in _PATHS if values.get(k)}
        self.is_outdated = any(values[key] != path for key, path in self._stored_paths().items())

    def _located(self, key: str, stored: str) -> str:
        """An earlier release's absolute path may lead into the data folder's former place."""
        if key != "library":
            return str(relocated(self._data, stored))

        def is_that_library(here: Path) -> bool:
            # A library that was moved away leaves its marker, and its drive may be unplugged.
            signs = is_marked(here), has_characters(here)
            is_copy = any(map(is_data_folder, from_stored(self._data, stored).parents))
            return any(signs) if is_copy and here != self._data.library else all(signs)

        return str(relocated(self._data, stored, is_that_library))

    @property
    def stored_keys(self) -> set[str]:
        """The settings that have been made, as against those that have their defaults."""
        return {key for key, value in self._values.items() if value or key not in _PATHS}

    def __getitem__(self, key: str) -> Any:
        return self._values.get(key, _DEFAULTS[key])

    def __setitem__(self, key: str, value: Any) -> None:
        self._values[key] = value

    def content(self) -> bytes:
        return self._versioned_json(self._values | self._stored_paths())

    def _stored_paths(self) -> dict[str, str]:
        return {key: to_stored(self._data, Path(self[key])) for key in _PATHS if self[key]}
