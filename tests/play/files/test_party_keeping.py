"""Finding the party's members in their files."""

import shutil

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.characters import SwitchGame
from sheetapp.play.commands.parties import NewParty
from sheetapp.play.commands.seats import AddFoes, EditFoe
from sheetapp.play.commands.values import WriteText
from sheetapp.play.core.events import Topic
from sheetapp.play.files.party_keeper import PartyKeeper
from tests.play.support import Computer, write_character


@pytest.fixture
def keeper(pc, ann):
    return PartyKeeper(pc.workspace)


def test_candidates_have_a_sheet_for_the_game_and_come_by_name(pc, ann, keeper):
    for stem, name in (("1", "Zed"), ("2", "Émile"), ("3", "bo")):
        write_character(pc.data.library / f"{stem}.sheet", name=name)
    pc.open("stage", name="Wren")
    pc.do(SwitchGame(pc.open("rpg", name="Cy", gold=1).key, "stage"))
    keeper.add_member(ann)
    assert [each.name for each in keeper.candidates().values()] == ["bo", "Cy", "Émile", "Zed"]


def test_a_copy_made_by_hand_is_seated_under_a_new_id(pc, ann, keeper):
    keeper.add_member(ann)
    first_id = ann.id
    twin = pc.workspace.load(shutil.copy(pc.shown_path, pc.data.library / "Twin.sheet"))
    with pytest.raises(Problem, match="at the table already"):
        keeper.add_member(ann)
    keeper.add_member(twin)
    assert (ann.id, twin.id == first_id) == (first_id, False)
    assert twin.id in (pc.data.library / "Twin.sheet").read_text()


def test_a_member_keeps_its_seat_though_a_copy_has_its_id(pc, ann, keeper):
    keeper.add_member(ann)
    write_character(pc.data.library / "A twin.sheet", ann.id, name="Twin")
    PartyKeeper((pc := pc.restarted()).workspace)
    assert list(pc.health) == ["Ann"]


def test_a_member_who_joins_a_second_party_keeps_its_seat_in_the_first(pc, ann, keeper):
    keeper.add_member(ann)
    first = pc.session.party.id
    write_character(pc.data.library / "A twin.sheet", ann.id, name="Twin")
    pc.workspace.look_at_files()
    pc.do(NewParty("Fridays"))
    keeper.add_member(ann)
    PartyKeeper((pc := pc.restarted()).workspace).show_table(True, party=first)
    assert pc.health == {"Ann": "0/0"}


def test_one_who_cannot_be_saved_is_not_seated(pc, ann, keeper):
    pc.shown_path.write_text("{")
    with pytest.raises(Problem, match="Cannot read"):
        keeper.add_member(ann)
    assert pc.health == {}


def test_a_member_outside_the_library_is_found_by_its_path(pc, keeper, tmp_path):
    keeper.add_member(pc.workspace.load(write_character(tmp_path / "bo.sheet", name="Bo")))
    PartyKeeper((pc := pc.restarted()).workspace)
    assert (pc.health, pc.mine.at_table, pc.stores.has_party) == ({"Bo": "0/0"}, False, True)


def test_a_member_is_found_under_a_new_file_name_and_not_in_its_old_one(pc, keeper):
    keeper.add_member(
        bo := pc.workspace.load(write_character(pc.data.library / "a.sheet", name="Bo"))
    )
    pc.workspace.save_all()
    pc.workspace.path_of(bo).rename(pc.data.library / "z.sheet")
    write_character(pc.data.library / "a.sheet", "other", name="Cy")
    PartyKeeper((pc := Computer(pc.data.root)).workspace)
    assert pc.health == {"Bo": "0/0"}


def test_a_member_whose_file_goes_keeps_its_seat_and_last_name_until_it_returns(pc, ann, keeper):
    keeper.add_member(ann)
    pc.do(WriteText(ann.key, Address("name"), "Bo"))
    pc.workspace.save_all()
    content, heard = (path := pc.shown_path).read_bytes(), pc.hear(Topic.PARTY)
    path.unlink()
    pc.workspace.look_at_files()
    assert (pc.health, len(heard)) == ({"Bo": ""}, 1)
    PartyKeeper((pc := pc.restarted()).workspace)
    assert pc.health == {"Bo": ""}
    path.write_bytes(content)
    pc.workspace.look_at_files()
    assert pc.health == {"Bo": "0/0"}


def test_a_table_that_has_not_changed_is_not_saved_again(pc, ann, keeper):
    pc.workspace.save_all()
    pc.workspace.look_at_files()
    assert pc.workspace.unsaved == []
    keeper.add_member(ann)
    pc.workspace.save_all()
    pc.workspace.look_at_files()
    assert pc.workspace.unsaved == []


def test_the_table_comes_back_with_its_own_game_while_there_is_one(pc, keeper):
    keeper.show_table(True, "stage")
    PartyKeeper((pc := pc.restarted()).workspace)
    assert pc.session.party.game.id == "stage"
    (pc.data.root / "party.json").write_text('{"format": 2, "shown": "gone", "parties": {}}')
    PartyKeeper((pc := Computer(pc.data.root)).workspace)
    assert pc.session.party.game.id == "rpg"


def test_a_member_on_a_drive_that_was_away_for_a_launch_is_found_again(pc, keeper, tmp_path):
    keeper.add_member(
        pc.workspace.load(write_character(tmp_path / "drive" / "bo.sheet", name="Bo"))
    )
    pc.workspace.save_all()
    (tmp_path / "drive").rename(tmp_path / "away")
    PartyKeeper((pc := Computer(pc.data.root)).workspace)
    (tmp_path / "away").rename(tmp_path / "drive")
    PartyKeeper((pc := pc.restarted()).workspace)
    assert pc.health == {"Bo": "0/0"}


def test_a_missing_member_takes_its_seat_when_its_file_is_opened_elsewhere(
    pc, ann, keeper, tmp_path
):
    keeper.add_member(ann)
    pc.shown_path.rename(tmp_path / "ann.sheet")
    pc.workspace.look_at_files()
    pc.opener.open(tmp_path / "ann.sheet")
    assert pc.session.party.member(ann.id) is pc.mine.shown


def test_a_renamed_foe_is_stored_under_its_new_name(pc, keeper):
    pc.do(AddFoes({"name": "rat"}))
    pc.do(EditFoe(pc.seat_id("rat"), {"name": "orc"}))
    PartyKeeper((pc := pc.restarted()).workspace)
    assert [seat.name for seat in pc.session.party.state.seats] == ["orc"]
