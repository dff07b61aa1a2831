"""Recovers a character whose file is damaged, gone, or could not be written."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model import merging
from sheetapp.model.values.character import Character
from sheetapp.play.core.notices import Remedy
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.characters import unsaved_edits
from sheetapp.storage.characters.character_file import CharacterFile, Damaged, with_new_id
from sheetapp.storage.characters.codec import MAX_FILE_SIZE
from sheetapp.storage.disk.file_names import SUFFIX, set_aside
from sheetapp.storage.disk.files import Unreadable, is_read_only, read_bytes, writing


class Recovery:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._stores = workspace, workspace.stores

    def offer_last_good(self, fault: Unreadable) -> None:
        text, remedies = fault.text, []
        if isinstance(fault, Damaged):
            text = tr("{problem}. The file is left as it is.", problem=text)
        if good := self.last_good(fault.path):
            restore = partial(self._restore, fault.path, good)
            remedies.append(Remedy(tr("Restore the Last Good Version"), restore))
        self._stores.notices.complain(text, *remedies)

    def last_good(self, path: Path) -> Character | None:
        versions, remains = self._stores.versions, b""
        with suppress(Problem):
            remains = read_bytes(path, MAX_FILE_SIZE)
        for copy in versions.last_good_candidates(path):
            with suppress(Problem):
                good = self._stores.read(copy)
                # A namesake's copy is another character if the damaged file shows another id.
                is_other = b'"id"' in remains and good.id.encode() not in remains
                if copy == versions.last_good(path) or not is_other:
                    return good
        return None

    def offer_unsaved(self) -> None:
        with suppress(OSError):
            for path in sorted(self._stores.data.unsaved.glob(f"*{SUFFIX}")):
                text = tr(
                    "The last edits to {name} could not be saved, and were kept aside.",
                    name=self._name(path),
                )
                remedy = Remedy(tr("Bring Back"), partial(self._bring_back, path))
                self._stores.notices.warn(text, remedy)

    def _name(self, path: Path) -> Text:
        try:
            return self._stores.catalog.sheet(self._stores.read(path)).title
        except Problem:
            return path.stem

    def _bring_back(self, path: Path) -> None:
        """Restores unsaved edits as an undo step, or as a copy if the file cannot be written."""
        workspace, kept = self._workspace, self._stores.read(path)
        paths = [s.path for d, s in workspace.savers.items() if d.character.id == kept.id]
        paths += [p for p, each in workspace.listing.complete().items() if each.id == kept.id]
        own = next((p for p in paths if p and p.exists() and not is_read_only(p)), None)
        if own:
            workspace.open_in_place(own)
            opened = workspace.load(own)
            workspace.savers[opened].sync()
            merged = self._with_later_edits(path, kept, opened.character)
            workspace.replace(opened, merged, "unsaved")
            workspace.savers[opened].sync()
        else:
            workspace.open_in_place(self._stores.library.add(with_new_id(kept)).path)
        with writing(path):
            unsaved_edits.discard(path)

    def _with_later_edits(self, path: Path, kept: Character, now: Character) -> Character:
        """Merges the kept edits with any made since, such as on another computer."""
        try:
            base = self._stores.read(unsaved_edits.base_path(path))
        except Problem:
            return kept
        return merging.merge(base, now, kept, self._stores.catalog).character

    def _restore(self, path: Path, good: Character) -> None:
        if not os.access(path, os.F_OK):
            self._workspace.add(good)
            return
        kept = set_aside(path)
        CharacterFile(path, self._stores.catalog).create(good)
        self._workspace.open_in_place(path)
        self._stores.notices.say(tr("The damaged file is kept as {path}", path=str(kept)))
