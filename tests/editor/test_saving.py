"""The editor's files: new games, copies, the working copy, outside changes and versions."""

import shutil
import stat

import pytest

from sheetapp import homebrew, languages
from sheetapp.editor.arranging import MoveCard
from sheetapp.editor.commands import Set, SetText
from sheetapp.editor.opening import copy_game, edit_game, nearest_starter, new_game
from sheetapp.editor.parts import AddPart
from sheetapp.editor.removing import RemovePart
from sheetapp.games import FROM_FILES
from sheetapp.homebrew.review import review
from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.values import SetValue
from sheetapp.play.files.starters import STARTERS
from sheetapp.structs import replace
from tests.editor.support import TESTS
from tests.play.support import Computer, values_in
from tests.storage.fari_files import ferryman, written

MICE = """\
format = 2
id = "mice"
name = "Mice"  # so far

[fields]
stress = { type = "boxes", max = 9 }

# Money
number = "number"
"""
MOST_STRESS = "fields", "stress", "max"


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "mice.toml").write_bytes(MICE.encode())
    return path


@pytest.fixture
def file(pc, path):
    return edit_game(pc.workspace, pc.opener.homebrew.install(path))


def reopened(pc):
    """After a crash, in which nothing more is saved."""
    pc = Computer(pc.data.root)
    return pc, edit_game(pc.workspace, pc.session.catalog["mice"])


@pytest.mark.parametrize("starter", STARTERS)
def test_a_new_game_is_installed_under_an_id_of_its_own(pc, starter):
    games = [new_game(pc.workspace, " Brave  Mice", "ancient", starter).finish() for _ in range(2)]
    assert [each.id for each in games] == ["my-brave-mice", "my-brave-mice-2"]
    assert (games[0].name, games[0].look.name) == ("Brave Mice", "ancient")


@pytest.mark.parametrize("is_lean", [True, False])
@pytest.mark.parametrize("starter", STARTERS)
def test_a_new_game_is_in_its_authors_language_and_plays_the_same(pc, starter, is_lean):
    def made(language):
        with languages.speaking(language):
            return new_game(pc.workspace, "Mice", "plain", starter, is_lean).finish()

    def rules(game):
        party = game.party
        attacks = [each.action for each in party.attacks]
        return [*game.declared], party.rests, party.protection, party.harm, attacks

    english = made("en")
    for game in map(made, ("de", "es", "fr", "pt_BR")):
        assert not review(game.source).warnings
        assert rules(game) == rules(english)
        assert game.tagline != english.tagline
        assert {*game.rules.summary.values()}.isdisjoint(english.rules.summary.values())


def test_a_new_game_needs_a_name(pc):
    with pytest.raises(Problem, match="Give your game a name"):
        new_game(pc.workspace, " ", "plain", "bands")


def test_each_built_in_game_has_a_starter(pc):
    built_in = [game for game in pc.session.catalog if not game.source]
    assert [nearest_starter(game) for game in built_in] == [game.starter for game in built_in]


def test_the_character_comes_along_into_a_copy_with_its_effects(pc):
    cairn = pc.session.catalog["cairn"]
    ann = pc.open("cairn", name="Ann", str_max=14)
    effect = {"name": "Strong", "game": "cairn", "adds": {"str_max": 1}}
    pc.workspace.replace(ann, replace(ann.character, effects=(effect,)), "pdf")
    before = ann.sheet["str"]
    copy = copy_game(pc.workspace, cairn, ann).finish()
    assert (copy.name, copy.is_homebrew, ann.sheet.game) == ("Cairn (copy)", True, copy)
    assert (ann.sheet["str"], ann.character.other_sheets["cairn"]) == (before, {"str_max": 14})
    assert [str(each.name) for each in ann.sheet.effects] == ["Strong"]


@pytest.mark.parametrize("original", FROM_FILES)
def test_a_copy_reads_as_its_original_does_in_the_player_s_language(pc, original):
    def words(game):
        columns = [e for field in game.fields for e in getattr(field, "columns", [field])]
        choices = [each for field in columns for each in getattr(field, "choices", ())]
        parts = [*columns, *choices, *game.derived, *game.actions]
        return [(each.key, str(each.label)) for each in parts], [*map(str, game.rules.topics)]

    game = pc.session.catalog[original]
    with languages.speaking("de"):
        assert words(copy_game(pc.workspace, game, None).finish()) == words(game)
    in_english = copy_game(pc.workspace, game, None).finish().source
    assert in_english.partition("\n[")[2] == game.source.partition("\n[")[2]


def test_characters_meet_only_the_finished_change(pc, file, path):
    ann = pc.open("mice", name="Ann", stress=7)
    for most in (1, 12):
        file.editor.do(Set(MOST_STRESS, most))
        pc.clock.wait(1000)
        pc.workspace.look_at_files()
        assert (ann.sheet.game.source, path.read_text("utf-8")) == (MICE, MICE)
    file.finish()
    assert (ann.sheet["stress"], ann.sheet["stress_max"]) == (7, 12)
    assert path.read_text("utf-8") == MICE.replace("9", "12")
    assert pc.stores.games.unfinished() == []


def test_a_crash_loses_neither_edits_nor_a_text_with_a_mistake(pc, file):
    file.editor.do(Set(MOST_STRESS, 5))
    file.editor.do(SetText(file.editor.source + "[half"))
    pc.clock.wait(1000)
    pc, again = reopened(pc)
    assert pc.stores.games.unfinished() == ["mice"]
    assert (again.editor.text, again.editor.source) == (file.editor.text, file.editor.source)
    assert again.finish().sheet()["stress_max"] == 5
    assert reopened(pc)[1].editor.text.endswith("[half")


def test_the_stored_work_of_format_1_is_resumed_with_its_keys(pc, path):
    pc.opener.homebrew.install(path)
    shutil.copytree(TESTS / "storage/samples/format-1/game-edits", pc.data.game_edits)
    editor = reopened(pc)[1].editor
    assert (editor.game.sheet()["stress_max"], editor.text[-5:]) == (5, "[half")
    assert editor.data.new_key("Boxes") == "boxes_2"


def test_stored_work_that_is_damaged_or_too_new_is_not_written_over(pc, file):
    work = pc.data.game_edits / "mice" / "unfinished.json"
    work.write_bytes(b'{"format": 2}')
    with pytest.raises(Problem, match="from a newer Sheetapp"):
        reopened(pc)
    work.write_bytes(b'{"base": ')
    assert reopened(pc)[1].editor.text == MICE
    assert work.with_suffix(".json.damaged").read_bytes() == b'{"base": '


@pytest.mark.parametrize("moment", ["seen", "unseen", "after a crash"])
def test_a_change_from_outside_is_merged(pc, file, path, moment):
    file.editor.do(Set(MOST_STRESS, 5))
    pc.clock.wait(1000)
    path.write_bytes(MICE.replace("Money", "Coins").encode())
    if moment == "seen":
        pc.workspace.look_at_files()
        assert "Coins" in file.editor.text
    elif moment == "after a crash":
        file = reopened(pc)[1]
    file.finish()
    assert path.read_text("utf-8") == MICE.replace("Money", "Coins").replace("9", "5")


def test_a_change_from_outside_that_conflicts_is_kept_as_a_version(pc, file, path):
    file.editor.do(Set(MOST_STRESS, 5))
    path.write_bytes(MICE.replace("9", "7").encode())
    assert file.finish().sheet()["stress_max"] == 5
    assert "among the earlier ones" in pc.notices
    assert {each.text for each in file.versions()} == {MICE, MICE.replace("9", "7")}


def test_a_file_with_a_mistake_opens_on_its_text_and_is_left_alone(pc, file, path):
    file.finish()
    path.write_bytes(broken := (MICE + "oops =").encode())
    pc, file = reopened(pc)
    assert (file.editor.text, file.editor.source) == (broken.decode(), MICE)
    file.finish()
    assert path.read_bytes() == broken


def test_line_ends_and_the_byte_order_mark_survive(pc, path):
    content = b"\xef\xbb\xbf" + MICE.replace("\n", "\r\n").replace("2\r", "2").encode()
    path.write_bytes(content)
    file = edit_game(pc.workspace, pc.opener.homebrew.install(path))
    file.editor.do(Set(MOST_STRESS, 5))
    file.finish()
    assert path.read_bytes() == content.replace(b"9", b"5")


def test_a_read_only_file_is_left_and_the_game_is_kept_in_the_data_folder(pc, file, path):
    path.chmod(stat.S_IREAD)
    file.editor.do(Set(MOST_STRESS, 5))
    assert file.finish().sheet()["stress_max"] == 5
    assert path.read_text("utf-8") == MICE


def test_a_removed_value_waits_for_its_part_and_no_new_part_takes_it(pc, file):
    ann = pc.open("mice", name="Ann", number=40)
    file.editor.do(RemovePart(("fields", "number")))
    file.finish()
    pc.workspace.perform(SetValue(ann.key, Address("stress"), 1))
    pc.workspace.save_all()
    assert values_in(pc.workspace.path_of(ann))["number"] == 40
    file = edit_game(pc.workspace, ann.sheet.game)
    file.editor.do(AddPart("number"))
    file.finish()
    assert ann.sheet["number_2"] == 0
    file = edit_game(pc.workspace, ann.sheet.game)
    file.editor.do(SetText(file.versions()[-1].text))
    file.finish()
    assert ann.sheet["number"] == 40


def test_no_new_part_takes_a_value_whose_part_was_removed_elsewhere(pc, path):
    game = pc.opener.homebrew.install(path)
    pc.workspace.close(pc.open("mice", name="Ann", health_lost=3))
    file = edit_game(pc.workspace, game)
    file.editor.do(AddPart("health"))
    assert file.editor.selection == ("fields", "health_2")


def test_a_game_that_only_a_character_carries_can_be_edited(pc):
    ann = pc.workspace.add(homebrew.load(MICE, "").sheet({"name": "Ann"}).character)
    file = edit_game(pc.workspace, ann.sheet.game)
    file.editor.do(Set(MOST_STRESS, 5))
    file.finish()
    assert ann.sheet["stress_max"] == 5


def test_a_game_from_fari_can_be_edited_and_keeps_its_character(pc, tmp_path):
    pc.opener.open(written(tmp_path, ferryman()))
    wren = pc.workspace.current
    before = wren.sheet.stored_values()
    file = edit_game(pc.workspace, wren.sheet.game)
    file.editor.do(AddPart("health"))
    file.editor.do(MoveCard(0, 1, "row_below"))
    file.finish()
    assert wren.sheet.left(wren.sheet.game.health) == 6
    assert wren.sheet.stored_values().items() >= before.items()


def test_a_game_is_shared_as_one_file(file, tmp_path):
    file.editor.do(Set(("name",), "Mice: Redux"))
    file.share(shared := tmp_path / file.share_name)
    assert (shared.name, homebrew.load(shared.read_text("utf-8"), "").name) == (
        "Mice Redux.toml",
        "Mice: Redux",
    )
