"""Restores compendium packs. One is known by its game and its id."""

from functools import cache
from pathlib import Path, PurePosixPath

from sheetapp.i18n import Problem, tr
from sheetapp.model.compendium.pack import Pack
from sheetapp.storage.backup.archive import DATA, counted
from sheetapp.storage.backup.plan import Plan, name_of_copy
from sheetapp.storage.backup.summary import Kind
from sheetapp.storage.disk.file_names import names_in
from sheetapp.storage.packs.pack_file import SUFFIX, decode, encode
from sheetapp.structs import replace


def restore_packs(plan: Plan) -> None:
    digests_in = cache(plan.digests_in)

    @cache
    def packs_in(folder: Path) -> dict[str, Pack]:
        paths = (folder / name for name in names_in(folder) if name.lower().endswith(SUFFIX))
        return {pack.id: pack for path in paths if (pack := _pack(plan.read_here(path)))}

    names = plan.claim(lambda name: name.parent.parent == DATA / "packs" and name.suffix == SUFFIX)
    for name in counted(tr("Comparing…"), names, plan.progress):
        folder = plan.data.packs / name.parent.name
        if plan.archive.digests[name] not in digests_in(folder):
            _restore(plan, name, folder, packs_in(folder))


def _restore(plan: Plan, name: PurePosixPath, folder: Path, here: dict[str, Pack]) -> None:
    pack, mark = _pack(plan.archive.read(name)), plan.archive.digests[name]
    was_restored = plan.was_restored(mark)
    if pack is None or pack.id not in here:
        plan.copy(name, folder / name.name)
        plan.summary.add(Kind.PACK, pack.name if pack else name.stem)
    elif not (was_restored or _holds(here[pack.id], pack)):
        copy = replace(pack, id=mark, name=name_of_copy(pack.name))
        plan.add(folder / f"{mark}{SUFFIX}", encode(copy))
        plan.summary.add(Kind.COPIED, pack.name)


def _holds(ours: Pack, theirs: Pack) -> bool:
    """Whether ours has everything that theirs has, as it does after entries were only added."""
    by_id = {(type(each), each.id): each for each in ours.contents()}
    has_contents = all(by_id.get((type(each), each.id)) == each for each in theirs.contents())
    return has_contents and all(each in ours.texts for each in theirs.texts)


def _pack(content: bytes) -> Pack | None:
    try:
        return decode(content)
    except Problem:
        return None
