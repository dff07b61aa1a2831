"""Installing a pack from a file, and sharing one as a file."""

import platform
from functools import partial
from pathlib import Path

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.compendium.pack import Pack, with_ids
from sheetapp.model.compendium.problems import first_problems
from sheetapp.model.game.game import Game
from sheetapp.play.commands.compendium import OWN_PACK, PutPack
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Notice, Remedy
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.disk.files import checksum, write_atomic
from sheetapp.storage.packs.importers import ImportedPack
from sheetapp.storage.packs.pack_file import encode
from sheetapp.storage.progress import Progress, unwatched
from sheetapp.structs import replace
from sheetapp.view.compendium.words import about_pack, shown_name

_MOST_WARNINGS = 12


def install_pack(workspace: Workspace, found: ImportedPack, progress: Progress = unwatched) -> Pack:
    """It replaces a pack with its id, whose file is kept among the deleted ones.

    Nothing changes until the last call of `progress`.
    """
    session, pack = workspace.session, with_ids(found.pack)
    if (game := session.find_game(pack.game)) is None:
        text = tr(
            "{name} is for the game “{game}”. Install that game first.",
            name=shown_name(pack.name),
            game=pack.game,
        )
        raise Problem(text)
    encode(pack)
    warnings = [*found.warnings[:_MOST_WARNINGS], *check_pack(game, pack, progress)]
    return _put(workspace, game, pack, warnings)


def check_pack(game: Game, pack: Pack, progress: Progress) -> list[Text]:
    return first_problems(game, pack, partial(progress, tr("Looking for mistakes…")))


def _put(workspace: Workspace, game: Game, pack: Pack, warnings: list[Text]) -> Pack:
    stores, packs = workspace.stores, workspace.session.compendium.of(pack.game)
    remedies = [
        Remedy(
            tr("Open the Compendium"),
            partial(stores.events.emit, Topic.COMPENDIUM_ASKED, (game.id, pack.id)),
        )
    ]
    said = tr("{name} is in the compendium of {game}.", name=shown_name(pack.name), game=game.name)
    old = next((each for each in packs.state if each.id == pack.id), None)
    if old and (pack := _kept_like(old, pack)) != old:
        said = tr(
            "{new} has replaced {old}, which had the same id.",
            new=shown_name(pack.name),
            old=shown_name(old.name),
        )
        remedies.insert(0, Remedy(tr("Bring Back"), partial(_put, workspace, game, old, [])))
    stores.packs.sync()
    if packs.files:
        packs.files.keep_before_replacing()
    workspace.perform(PutPack(pack))
    stores.packs.sync()
    text = joined("\n", [said, joined(" · ", about_pack(pack)), *warnings])
    stores.notices.post(Notice(text, "warning" if warnings else "plain", tuple(remedies)), "pack")
    return pack


def _kept_like(old: Pack, new: Pack) -> Pack:
    """What the GM kept from the players stays so in a later version of the pack."""
    kept = {each.id for each in old.tables if each.hidden}
    tables = tuple(replace(each, hidden=True) if each.id in kept else each for each in new.tables)
    return replace(new, hidden=new.hidden or old.hidden, tables=tables)


def share_pack(workspace: Workspace, pack: Pack, path: Path) -> None:
    if pack.id == OWN_PACK:
        # Everyone's own pack has the same id, and must not replace a friend's.
        place = f"{platform.node()} {workspace.stores.data.root}"
        pack = replace(pack, id=f"{OWN_PACK}-{checksum(place)}")
    write_atomic(path, encode(pack))
    workspace.stores.notices.say(tr("Saved a copy as {path}", path=str(path)))
