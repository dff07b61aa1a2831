"""A data folder that was copied or moved uses its own files, whichever release wrote it."""

import json
import shutil
import zlib
from pathlib import Path, PureWindowsPath

import pytest

from sheetapp.play.commands.attacks import SetHealth
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.play.files.starters import starter_path
from tests.play.support import FIGHTER, Computer, values_in, write_character

SAMPLES = Path(__file__).parents[2] / "storage" / "samples"
WINDOWS = PureWindowsPath(r"Q:\Users\Ann\AppData\Local\sheetapp")


def launched(folder):
    PartyKeeper((pc := Computer(folder)).workspace)
    return pc


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write_as_format_2(root, library, outside, as_if=None):
    """With absolute paths, as if the folder were at `as_if`."""
    old = as_if or root
    for name in ("Ann", "Bo"):
        write_character(root / library / f"{name}.sheet", name, **FIGHTER | {"name": name})
    write_character(root / "guests" / "cy.sheet", "Cy", name="Cy")
    write_character(outside, "Di", name="Di")
    paths = {"Ann": old / library / "Ann.sheet", "Bo": old / library / "Bo.sheet"}
    paths |= {"Cy": old / "guests" / "cy.sheet", "Di": outside}
    seats = [{"id": name, "name": name, "path": str(path)} for name, path in paths.items()]
    parties = {key: {"game": "rpg", "seats": seats} for key in ("rpg", "other")}
    (root / "party.json").write_text(json.dumps({"format": 2, "shown": "rpg", "parties": parties}))
    settings = {"last_character": str(paths["Ann"]), "last_id": "Ann"}
    if library != "characters":
        (root / library / ".sheetapp-library").touch()
        settings["library"] = str(old / library)
    (root / "settings.json").write_text(json.dumps(settings))
    (root / "last-good").mkdir()
    label = f"Bo {zlib.crc32(str(paths['Bo']).encode()):08x}.sheet"
    shutil.copy(root / library / "Bo.sheet", root / "last-good" / label)


@pytest.mark.parametrize("library", ["characters", "more/heroes"])
@pytest.mark.parametrize("how", ["copied", "moved", "from Windows", "upgraded, then copied"])
def test_it_plays_with_its_own_files(tmp_path, library, how):
    old, new, outside = tmp_path / "old", tmp_path / "new", tmp_path / "characters" / "Di.sheet"
    write_as_format_2(old, library, outside, WINDOWS if how == "from Windows" else None)
    write_character(old / library / "Di.sheet", "another", name="Di")
    if how.startswith("upgraded"):
        launched(old).workspace.save_all()
    (shutil.copytree if "copied" in how else shutil.move)(old, new)
    before, pc = contents(old), launched(new)
    members = [pc.session.party.member(name) for name in ("Ann", "Bo", "Cy", "Di")]
    own = [new / library / "Ann.sheet", new / library / "Bo.sheet", new / "guests" / "cy.sheet"]
    assert [*map(pc.workspace.path_of, members)] == [*own, outside]
    assert (pc.mine.shown, len(pc.workspace.savers), pc.notices) == (members[0], 4, "")
    pc.do(SetHealth("Bo", 3))
    pc.workspace.save_all()
    assert (values_in(own[1])["damage_taken"], contents(old)) == (5, before)
    for party in json.loads((new / "party.json").read_text())["parties"].values():
        paths = [seat["path"] for seat in party["seats"]]
        assert paths == ["Ann.sheet", "Bo.sheet", "./guests/cy.sheet", str(outside)]
    settings = json.loads((new / "settings.json").read_text())
    assert settings["last_character"] == f"./{library}/Ann.sheet"


@pytest.fixture
def copy(tmp_path):
    write_as_format_2(tmp_path / "old", "characters", tmp_path / "di.sheet")
    return shutil.copytree(tmp_path / "old", tmp_path / "new")


def test_settings_are_migrated_though_nothing_else_changes(copy):
    Computer(copy).workspace.save_all()
    settings = copy / "settings.json"
    old = str(copy.with_name("old") / "characters" / "Ann.sheet")
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"last_character": old}))
    Computer(copy).workspace.save_all()
    assert json.loads(settings.read_text())["last_character"] == "./characters/Ann.sheet"


def test_a_member_that_only_the_original_has_is_missing_in_the_copy(copy):
    (copy / "characters" / "Ann.sheet").unlink()
    pc = launched(copy)
    assert (pc.health["Ann"], pc.mine.shown) == ("", None)


def test_members_that_were_renamed_in_the_copy_are_found_there(copy):
    for name in ("Ann", "Bo"):
        (copy / "characters" / f"{name}.sheet").rename(copy / "characters" / f"Sir {name}.sheet")
    pc = launched(copy)
    path = pc.workspace.path_of(pc.session.party.member("Bo"))
    assert [each.relative_to(copy).stem for each in (pc.shown_path, path)] == ["Sir Ann", "Sir Bo"]


@pytest.mark.parametrize(("remains", "is_offered"), [("", True), ('{"id": "Zed", "va', False)])
def test_the_last_good_version_comes_along(copy, remains, is_offered):
    (path := copy / "characters" / "Bo.sheet").write_text(remains)
    (pc := Computer(copy)).opener.open(path)
    assert pc.remedies == ["Restore the Last Good Version"] * is_offered


def test_a_game_that_is_followed_inside_the_folder_is_followed_in_the_copy(pc, tmp_path):
    (pc.data.root / "drafts").mkdir(parents=True)
    game = pc.opener.homebrew.install(
        Path(shutil.copy(starter_path("bands"), pc.data.root / "drafts"))
    )
    copy = shutil.copytree(pc.data.root, tmp_path / "copy")
    assert Computer(copy).stores.games.followed(game.id) == copy / "drafts" / "bands.toml"


def test_an_unplugged_library_is_not_taken_for_the_folder_that_it_once_was_in(pc, ann, tmp_path):
    for folder in (pc.data.root / "heroes", tmp_path / "drive" / "heroes"):
        folder.mkdir(parents=True)
        pc.workspace.move_library(folder)
    shutil.rmtree(tmp_path / "drive")
    assert Computer(pc.data.root).stores.library.folder == tmp_path / "drive" / "heroes"


def test_a_party_of_format_3_opens(tmp_path):
    data = shutil.copytree(SAMPLES / "format-3", tmp_path / "data")
    write_character(data / "characters" / "Ann.sheet", "5f0c2a9e", name="Ann")
    write_character(data / "guests" / "bo.sheet", "77b1d0c4", name="Bo")
    pc = launched(data)
    assert (pc.health, pc.acting) == ({"Ann": "0/0", "Bo": "0/0"}, ("Round 2", "Ann"))
    fight = pc.session.party.state
    assert (fight.next_seat, fight.keeps_order, fight.seats[1].acts_while_down) == (
        None,
        True,
        True,
    )
    assert (fight.house_rules, fight.initiative_answer) == ({"spell_criticals": False}, "yes")
    assert [(str(e.name), e.reading, e.is_public) for e in pc.session.party.things] == [
        ("Gold", "14", True),
        ("Purple Elixir", "", True),
        ("Torches", "4/6", True),
        ("The alarm", "2/4", False),
    ]
    assert fight.things[-1]["text"] == "We went in."
