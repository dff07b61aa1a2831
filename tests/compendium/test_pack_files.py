"""Installing, saving, replacing and removing packs loses nothing."""

import pytest

from sheetapp.model.compendium.pack import Entry
from sheetapp.play.commands.compendium import (
    ChangePack,
    PutItems,
    RemoveItem,
    RemovePack,
    SaveRow,
    UndoInCompendium,
)
from sheetapp.play.commands.players import Undo
from sheetapp.play.files.pack_installer import share_pack
from sheetapp.storage.packs.pack_file import read_pack
from sheetapp.structs import replace
from tests.compendium.packs import BARROW, install, write_pack
from tests.play.support import Computer


@pytest.fixture
def gm(tmp_path):
    return Computer(tmp_path / "data")


def installed(gm):
    return {each.id: each for each in gm.session.compendium.of("rpg").state}


def deleted(gm):
    return [read_pack(path) for path in sorted(gm.data.trash.glob("packs/rpg/*.pack"))]


def test_no_pack_is_read_until_something_asks_for_one(gm):
    install(gm.data)
    gm.open("rpg", name="Ann")
    again = gm.restarted()
    again.workspace.look_at_files()
    assert again.views.sheet().game.id == "rpg"
    assert again.session.compendium.loaded == {}


def test_an_opened_pack_is_installed_with_its_credit_and_the_original_stays(gm, tmp_path):
    gm.opener.open(path := write_pack(tmp_path / "gift.pack"))
    assert "Written for Sheetapp’s tests. · Licence: CC0" in gm.notices
    assert installed(gm.restarted()) == {"barrow": read_pack(path)}


def test_a_pack_for_a_game_that_is_not_here_is_refused(gm, tmp_path):
    gm.opener.open(write_pack(tmp_path / "gift.pack", game="../elsewhere"))
    assert "Install that game first" in gm.notices
    assert not gm.data.packs.exists()


def test_a_damaged_pack_is_named_and_left_alone_while_the_others_work(gm):
    install(gm.data)
    (broken := gm.data.packs / "rpg" / "crypt.pack").write_text('{"game": "rpg", "na')
    gm.workspace.perform(ChangePack("rpg", "barrow", {"name": "Ours"}))
    again = gm.restarted()
    assert installed(again)["barrow"].name == "Ours"
    (problem,) = again.session.compendium.of("rpg").problems
    assert "crypt.pack: the file is cut off" in str(problem)
    assert broken.read_text() == '{"game": "rpg", "na'


def test_a_later_version_keeps_the_old_file_and_what_the_gm_hid(gm, tmp_path):
    gm.opener.open(BARROW)
    hoard = replace(installed(gm)["barrow"].tables[0], hidden=True)
    gm.workspace.perform(
        PutItems("rpg", "barrow", (hoard, Entry(list_key="treasures", name="Mine")))
    )
    edited = installed(gm)["barrow"]
    gm.opener.open(write_pack(tmp_path / "new.pack", name="The barrow, revised"))
    new = installed(gm)["barrow"]
    assert (new.name, new.tables[0].hidden, len(new.entries)) == ("The barrow, revised", True, 3)
    assert edited in deleted(gm)
    gm.choose("Bring Back")
    assert installed(gm.restarted()) == {"barrow": edited}


def test_what_is_removed_comes_back_by_undo_and_is_kept_among_the_deleted(gm):
    install(gm.data)
    whole = installed(gm)["barrow"]
    gm.do(RemoveItem("rpg", "barrow", "hoard"))
    gm.workspace.save_all()
    gm.do(RemovePack("rpg", "barrow"))
    assert installed(gm.restarted()) == {}
    assert whole in deleted(gm)
    gm.do(UndoInCompendium("rpg"))
    gm.do(UndoInCompendium("rpg"))
    assert installed(gm.restarted()) == {"barrow": whole}


def test_an_edit_by_another_program_is_taken_in_or_else_kept(gm):
    install(gm.data)
    gm.do(ChangePack("rpg", "barrow", {"name": "Ours"}))
    gm.workspace.save_all()
    install(gm.data, credit="Edited outside")
    gm.workspace.look_at_files()
    assert installed(gm)["barrow"].credit == "Edited outside"
    assert gm.session.next_step(gm.player, redo=False) is None
    gm.do(ChangePack("rpg", "barrow", {"name": "Ours"}))
    install(gm.data, credit="Edited at the same time")
    gm.workspace.look_at_files()
    assert installed(gm.restarted())["barrow"].name == "Ours"
    assert "Edited at the same time" in [each.credit for each in deleted(gm)]


def test_what_could_not_be_saved_is_refused_at_once(gm):
    install(gm.data)
    gm.refused(ChangePack("rpg", "barrow", {"name": "A" * 2_001}), "2000")


def test_a_saved_row_is_saved_once_and_a_friends_own_pack_does_not_replace_ones_own(gm, tmp_path):
    friend = Computer(tmp_path / "friend")
    for each, name in ((gm, "Ring"), (friend, "Hat")):
        ann = each.open("rpg", treasures=[{"name": name, "count": 3}])
        assert each.do(SaveRow(ann.key, "treasures", 0)) == f"{name} is in the compendium"
        each.do(SaveRow(ann.key, "treasures", 0))
    share_pack(friend.workspace, installed(friend)["mine"], path := tmp_path / "hats.pack")
    gm.opener.open(path)
    entries = [(e.name, e.columns) for pack in installed(gm).values() for e in pack.entries]
    assert entries == [("Ring", {"count": 3}), ("Hat", {"count": 3})]
    gm.do(Undo())
    gm.do(Undo())
    assert installed(gm.restarted()) == {}
