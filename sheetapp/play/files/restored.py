"""Brings what a restore has added into the running session, which would otherwise save over it."""

import shutil

from sheetapp.play.commands.players import RollInSecret, UseRealDice
from sheetapp.play.core.events import Topic
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.backup.play_files import (
    PlayFiles,
    new_rolls,
    with_fights,
    with_prepared,
)
from sheetapp.storage.disk.folders import DataFolder


def take_restored(workspace: Workspace, keeper: PartyKeeper) -> None:
    """Taking the same additions twice changes nothing, so they stay until all is saved."""
    folders = workspace.stores.data.restored()
    with workspace.session.events.together():
        for added in (PlayFiles.of(DataFolder(folder)) for folder in folders):
            _take_settings(workspace, added)
            _take_parties(workspace, keeper, added)
            _take_rolls(workspace, added)
    workspace.stores.saver.sync()
    if not workspace.stores.saver.unsaved:
        for folder in folders:
            shutil.rmtree(folder, ignore_errors=True)


def _take_settings(workspace: Workspace, added: PlayFiles) -> None:
    stores = workspace.stores
    for key in added.settings.stored_keys - stores.settings.stored_keys:
        stores.settings[key] = added.settings[key]
        stores.touch(stores.settings)
    workspace.perform(UseRealDice(stores.settings["real_dice"]))
    workspace.perform(RollInSecret(stores.settings["in_secret"]))


def _take_parties(workspace: Workspace, keeper: PartyKeeper, added: PlayFiles) -> None:
    session, at_table = workspace.session, workspace.player.state.at_table
    if preparation := session.preparation:
        preparation.restore(with_prepared(preparation.state, added.prepared.prepared))
    ours = session.fights
    new = {k: fight for k, fight in with_fights(ours, added.party.fights).items() if k not in ours}
    session.stored_fights = {**session.stored_fights, **new}
    # An empty table has its game's id, and gives way to the restored party of that id.
    replaced = [session.parties.pop(key) for key in new if key in session.parties]
    if session.party and session.party in replaced:
        keeper.show_table(at_table, session.party.game.id, session.party.id)
    session.events.emit(Topic.PARTY)


def _take_rolls(workspace: Workspace, added: PlayFiles) -> None:
    log = workspace.session.log
    if rolls := new_rolls(log.entries, added.log.entries):
        log.merge(rolls)
        log.notations = log.notations or added.log.history
        workspace.session.events.emit(Topic.LOG)
