"""Restores the earlier versions of characters and games."""

from collections import defaultdict
from datetime import datetime
from pathlib import Path, PurePosixPath

from sheetapp.i18n import tr
from sheetapp.storage.backup.archive import DATA, counted, digest
from sheetapp.storage.backup.plan import Plan
from sheetapp.storage.backup.summary import Kind
from sheetapp.storage.characters.versions import folder_name, read_version, restored_name
from sheetapp.storage.disk.file_names import names_in


class RestoredVersions:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._theirs: dict[str, list[PurePosixPath]] = defaultdict(list)
        self._ours: dict[Path, set[str]] = {}
        for name in plan.claim(lambda name: name.parent.parent == DATA / "versions"):
            self._theirs[name.parent.name].append(name)

    def is_in_backup(self, owner_id: str, mark: str) -> bool:
        return any(
            self._plan.archive.digests[e] == mark for e in self._theirs[folder_name(owner_id)]
        )

    def is_here(self, owner_id: str, mark: str) -> bool:
        return mark in self._digests(self._plan.data.versions / folder_name(owner_id))

    def keep(self, owner_id: str, content: bytes, time: float, suffix: str) -> bool:
        """Makes the content an earlier version, and returns False if it is one already."""
        if self.is_here(owner_id, mark := digest(content)):
            return False
        folder = self._plan.data.versions / folder_name(owner_id)
        self._digests(folder).add(mark)
        self._plan.add(folder / restored_name(datetime.fromtimestamp(time), suffix), content)
        return True

    def add_the_rest(self) -> None:
        plan = self._plan
        for label, names in counted(tr("Comparing…"), [*self._theirs.items()], plan.progress):
            folder = plan.data.versions / label
            present = names_in(folder)
            for name in names:
                if name.name in present or plan.archive.digests[name] in self._digests(folder):
                    continue
                path = folder / name.name
                # Among versions of this computer, one of the usual kinds would push those out.
                if present and (version := read_version(path)):
                    path = folder / restored_name(version.time, path.suffix)
                if not path.exists():
                    plan.copy(name, path)
                    plan.summary.add(Kind.VERSION)

    def _digests(self, folder: Path) -> set[str]:
        if folder not in self._ours:
            self._ours[folder] = self._plan.digests_in(folder)
        return self._ours[folder]
