"""The ways into the editor: a new game, a homebrew game, or a copy of a bundled one."""

import tomllib
from typing import Any

from sheetapp.editor.document.rewriting import with_data
from sheetapp.editor.draft import Draft
from sheetapp.editor.keys import slug
from sheetapp.editor.loading import load
from sheetapp.editor.saving import GameFile
from sheetapp.editor.translating import translate
from sheetapp.homebrew.schema.labels import word_label
from sheetapp.i18n import Problem, storable_text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.game.look import LOOKS
from sheetapp.model.values.names import numbered_names
from sheetapp.model.values.records import PARTS, records, with_records
from sheetapp.model.values.rows import Row
from sheetapp.play.core.command import Command
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.transaction import Transaction
from sheetapp.play.files.starters import STARTERS, starter_path
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.game_edits import edited_ids
from sheetapp.storage.installed_games import read_source
from sheetapp.storage.progress import Progress, unwatched
from sheetapp.structs import replace

LOOK_LABELS = {look: word_label(look) for look in LOOKS}
LONGEST_NAME = 60
_OPENING = tr("Opening the editor…")
_EMPTY = 'format = 2\nid = "empty"\nname = "Empty"\n'


def new_game(
    workspace: Workspace, name: str, look: str, starter: str, is_lean: bool = False
) -> GameFile:
    """The starter "" is a sheet with nothing on it."""
    if not name.strip():
        raise Problem(tr("Give your game a name."))
    source = read_source(starter_path(starter, is_lean)) if starter else _EMPTY
    return GameFile(workspace, _install_as(workspace, source, name, {"look": look, "credit": None}))


def edit_game(workspace: Workspace, game: Game, progress: Progress = unwatched) -> GameFile:
    """A game that only a character carries is installed first."""
    progress(_OPENING, 0, 2)
    # `load` keeps what it reads, so this is done while it can still be cancelled.
    load(game.source)
    progress(_OPENING, 1, 2)
    if game.id not in workspace.stores.catalog.installed:
        workspace.stores.games.install(game.source, None)
    workspace.look_at_files()
    return GameFile(workspace, game.id)


def copy_game(workspace: Workspace, game: Game, bring: OpenCharacter | None) -> GameFile:
    """The character keeps its sheet for the original too."""
    name = storable_text(tr("{name} (copy)", name=game.name))
    game_id = _install_as(workspace, game.source, name, {})
    if bring:
        workspace.perform(_MoveIntoCopy(bring.key, game.id, game_id))
    return GameFile(workspace, game_id)


class _MoveIntoCopy(Command, frozen=True):
    character: int
    original: str
    copy: str

    def run(self, tx: Transaction) -> None:
        target = tx.character(self.character)
        old = tx.get(target).character.switched_to(self.original)
        moved = replace(old, other_sheets={**old.other_sheets, self.copy: old.own_values})
        moved = moved.switched_to(self.copy).with_lock(old.locked)
        # Effects, counters and the journal's notes each name the game that they belong to.
        for part in PARTS:
            own = [
                Row(each.id, {**each, "game": self.copy}) if each.get("game") == old.game else each
                for each in records(old, part)
            ]
            moved = with_records(moved, part, own)
        name = tx.play.catalog[self.copy].name
        tx.become(target, moved, tr("Switch to {game}", game=name))


def nearest_starter(game: Game) -> str:
    return game.starter if game.starter in STARTERS else next(iter(STARTERS))


def _install_as(workspace: Workspace, source: str, name: str, top: dict[str, Any]) -> str:
    """Installs the text under another name, and an id that no game here has had."""
    name = " ".join(name.split())[:LONGEST_NAME]
    stem = slug(name, "-")[:24].strip("-")
    stores, old = workspace.stores, tomllib.loads(source)
    carried = {game for each in workspace.listing.complete().values() for game in each.games}
    taken = {*stores.catalog.ids, *carried, *edited_ids(stores.data)}
    ids = numbered_names(f"my-{stem or 'game'}", "-{}")
    translate(draft := Draft(old).copy())
    new = draft.raw | {"id": next(each for each in ids if each not in taken), "name": name}
    new.pop("short_name", None)
    game_id = stores.games.install(
        with_data(source, old, {k: v for k, v in (new | top).items() if v is not None}), None
    )
    workspace.look_at_files()
    return game_id
