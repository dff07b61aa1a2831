"""Restores characters. One is known by its id, whatever its file is called."""

from pathlib import Path, PurePosixPath
from typing import Any

from sheetapp.i18n import tr
from sheetapp.storage.backup.archive import DATA, LIBRARY, OUTSIDE, counted, digest
from sheetapp.storage.backup.places import character_id, character_json, seats_outside
from sheetapp.storage.backup.plan import Plan, name_of_copy
from sheetapp.storage.backup.summary import Kind
from sheetapp.storage.backup.versions import RestoredVersions
from sheetapp.storage.characters.library import Library
from sheetapp.storage.disk import json_text
from sheetapp.storage.disk.file_names import SUFFIX, safe_stem

_FOLDERS = LIBRARY, OUTSIDE, DATA / "characters"


class RestoredCharacters:
    def __init__(self, plan: Plan, library: Library, versions: RestoredVersions) -> None:
        self._plan, self._library, self._versions = plan, library, versions
        self._here: dict[str, Path] = {}
        """The files that this computer had before the restore, by id."""
        self._digests: set[str] = set()
        self._updated: set[str] = set()
        seated = (path for _, path in seats_outside(plan.data, library) if path)
        # A sync tool's conflict copy has a longer name than its original, so the original wins.
        paths = [*sorted(library.stamps(), key=lambda path: (len(path.name), path)), *seated]
        for path in counted(tr("Comparing…"), paths, plan.progress):
            self._digests.add(digest(content := plan.read_here(path)))
            self._here.setdefault(character_id(content), path)
        self._here.pop("", None)
        self.paths = dict(self._here)
        """Where each character is after the restore, by id."""
        names = plan.claim(lambda name: name.parent in _FOLDERS and name.suffix.lower() == SUFFIX)
        names.sort(key=lambda name: (name.parent != LIBRARY, len(name.name)))
        for name in counted(tr("Comparing…"), names, plan.progress):
            if plan.archive.digests[name] not in self._digests:
                self._restore(name)

    def _restore(self, name: PurePosixPath) -> None:
        plan, document = self._plan, character_json(self._plan.archive.read(name))
        own_id, wanted = str(document.get("id") or ""), self._library.folder / name.name.lstrip(".")
        was_restored = plan.was_restored(plan.archive.digests[name])
        if own_id in self._here:
            self._reconcile(name, document, was_restored)
        # Without an id, only its file's name can show that it is here, and has been edited.
        elif own_id or not (was_restored and wanted.exists()):
            self.paths.setdefault(own_id, plan.copy(name, wanted))
            plan.summary.add(Kind.CHARACTER, _title(name, document))

    def _reconcile(self, name: PurePosixPath, document: dict[str, Any], was_restored: bool) -> None:
        """The backup's state replaces ours only if it grew out of ours, which its versions show."""
        plan, versions, own_id = self._plan, self._versions, str(document["id"])
        path, content, title = self._here[own_id], plan.archive.read(name), _title(name, document)
        ours = plan.read_here(path)
        if was_restored or versions.is_here(own_id, digest(content)):
            return
        if character_json(ours) == document:
            return
        if not plan.is_later(name, path):
            if versions.keep(own_id, content, plan.archive.times[name], SUFFIX):
                plan.summary.add(Kind.KEPT_AS_VERSION, title)
        elif versions.is_in_backup(own_id, digest(ours)) and own_id not in self._updated:
            self._updated.add(own_id)
            plan.replace(path, content)
            plan.summary.add(Kind.UPDATED, title)
        else:
            self._add_copy(title, document, digest(content))

    def _add_copy(self, title: str, document: dict[str, Any], new_id: str) -> None:
        copy, name = {**document, "id": new_id}, name_of_copy(title)
        if isinstance(values := copy.get("values"), dict):
            copy["values"] = {**values, "name": name}
        self._plan.add(self._library.folder / f"{safe_stem(name)}{SUFFIX}", json_text.dumps(copy))
        self._plan.summary.add(Kind.COPIED, title)


def _title(name: PurePosixPath, document: dict[str, Any]) -> str:
    values = document.get("values")
    return str((isinstance(values, dict) and values.get("name")) or name.stem)
