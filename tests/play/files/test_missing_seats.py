"""Members whose files have gone."""

import pytest

from sheetapp.play.commands.parties import RenameParty, ShowTable
from sheetapp.play.files.party_keeper import PartyKeeper
from tests.play.support import Computer, write_character


def without_files(folder, paths):
    """A table whose members' files were moved away between two launches."""
    pc = Computer(folder)
    (keeper := PartyKeeper(pc.workspace)).show_table(True, "rpg")
    for path in paths:
        write_character(path, path.stem, name=path.stem)
        keeper.add_member(pc.workspace.load(path))
    assert pc.workspace.save_all() == []
    for path in paths:
        path.rename(path.with_suffix(".away"))
    pc = Computer(folder)
    PartyKeeper(pc.workspace)
    return pc


def present(pc):
    return [str(each.name) for each in pc.workspace.session.party.everyone() if each.sheet]


def test_typing_lists_no_folder_and_a_look_does_not_list_it_for_each_seat(tmp_path, monkeypatch):
    library = Computer(tmp_path).data.library
    pc = without_files(tmp_path, [library / f"Hero {n}.sheet" for n in range(12)])
    listed, stamps = [], pc.workspace.stores.library.stamps
    monkeypatch.setattr(pc.workspace.stores.library, "stamps", lambda: listed.append(1) or stamps())
    for name in ("T", "Tu", "Tue"):
        pc.workspace.perform(RenameParty(name))
    assert listed == []
    pc.workspace.look_at_files()
    assert len(listed) == 2


@pytest.mark.parametrize("is_in_library", [True, False])
@pytest.mark.parametrize("way", ["a look at the files", "turning to the table"])
def test_a_file_that_comes_back_is_found(tmp_path, is_in_library, way):
    home = tmp_path / "data"
    folder = Computer(home).data.library if is_in_library else tmp_path / "elsewhere"
    pc = without_files(home, [folder / "Ann.sheet", folder / "Bo.sheet"])
    pc.workspace.look_at_files()
    assert present(pc) == []
    (folder / "Bo.away").rename(folder / "Bo.sheet")
    if way == "a look at the files":
        pc.workspace.look_at_files()
    else:
        pc.workspace.perform(ShowTable(False))
        pc.workspace.perform(ShowTable(True))
    assert present(pc) == ["Bo"]
