"""Opening a file: where it is, or by bringing it into the library."""

import pytest

from sheetapp.model.values.character import Character
from sheetapp.play.core.events import Topic
from sheetapp.play.files.new_characters import example_path
from sheetapp.storage import readers
from tests.play.support import Computer, values_in, write_character


@pytest.fixture
def mail(pc):
    return pc.data.root / "mail"


@pytest.fixture
def pdf(monkeypatch, tmp_path):
    """Makes a file that is read as these characters, as a PDF would be."""

    def holding(*characters, warnings=()):
        found = readers.Imported(characters, warnings)
        monkeypatch.setattr(readers, "is_pdf", lambda path: path.suffix == ".pdf")
        monkeypatch.setattr("sheetapp.storage.pdf.reading.read_pdf", lambda *_: found)
        return tmp_path / "party.pdf"

    return holding


def test_a_file_is_edited_where_it_is_and_opened_once(pc, tmp_path):
    path = write_character(tmp_path / "own" / "bo.sheet", name="Bo")
    pc.opener.open(path)
    pc.opener.open(tmp_path / "own" / ".." / "own" / "bo.sheet")
    assert (pc.shown_path, pc.library, len(pc.session.characters)) == (path, [], 1)


def test_an_attachment_is_brought_into_the_library(pc, mail):
    said = pc.hear(Topic.SAID)
    pc.opener.open(write_character(mail / "x.sheet", name="Bo"))
    assert (pc.shown_path, pc.notices) == (pc.data.library / "Bo.sheet", "")
    assert [*map(str, said)] == ["Added 1 character to the library"]


def test_a_read_only_file_is_brought_in_unless_it_is_the_librarys(pc, tmp_path):
    for path in (tmp_path / "bo.sheet", pc.data.library / "cy.sheet"):
        write_character(path, name=path.stem).chmod(0o444)
        pc.opener.open(path)
    assert (pc.library, pc.shown_path.name, pc.notices) == (
        ["bo.sheet", "cy.sheet"],
        "cy.sheet",
        "",
    )


def test_an_example_is_never_edited_where_it_is(pc):
    pc.opener.open(example_path(pc.session.catalog["rpg"]))
    assert pc.shown_path.parent == pc.data.library


def test_an_attachment_with_no_id_is_known_when_it_comes_again(pc, mail):
    for name in ("Bo", "Cy", "Bo"):
        pc.opener.open(write_character(mail / "x.sheet", name=name))
    assert (pc.library, pc.notices) == (["Bo.sheet", "Cy.sheet"], "Already in your library: Bo.")
    assert pc.remedies == ["Open the Library’s", "Add as a Copy"]
    pc.choose("Open the Library’s")
    first = pc.mine.shown
    assert pc.shown_path.name == "Bo.sheet"
    pc.choose("Add as a Copy")
    assert (pc.shown_path.name, pc.mine.shown.id == first.id) == ("Bo 2.sheet", False)


def test_changes_are_taken_as_one_step_that_keeps_the_secret(pc, mail):
    wren = pc.open("stage", name="Wren", secret="a prince", notes="old")
    pc.open("rpg", name="Bo")
    pc.opener.open(write_character(mail / "x.sheet", wren.id, "stage", name="Wren", notes="new"))
    assert pc.notices == "Wren is already in your library, with other values."
    assert pc.remedies == ["Take Its Changes", "Open the Library’s", "Add as a Copy"]
    pc.choose("Take Its Changes")
    assert (pc.mine.shown, wren.sheet["notes"], wren.sheet["secret"]) == (wren, "new", "a prince")
    assert [str(step.label) for step in wren.done] == ["Take Its Changes"]


def test_a_secret_that_was_left_out_is_no_difference(pc, mail):
    wren = pc.open("stage", name="Wren", secret="a prince")
    pc.opener.open(write_character(mail / "x.sheet", wren.id, "stage", name="Wren"))
    assert pc.notices == "Already in your library: Wren."


def test_changes_in_another_game_keep_the_present_sheet(pc, ann, mail):
    pc.opener.open(write_character(mail / "x.sheet", ann.id, "stage", name="Ann", hits_taken=2))
    pc.choose("Take Its Changes")
    assert (ann.sheet["hits_taken"], ann.character.other_sheets) == (2, {"rpg": {"gold": 1}})


def test_of_several_the_new_ones_are_added_and_the_first_is_shown(pc, pdf):
    six = [Character("rpg", {"name": name}, name) for name in "ABCDEF"]
    said = pc.hear(Topic.SAID)
    pc.opener.open(pdf(*six))
    assert (pc.shown_path.name, len(pc.library), len(pc.session.characters)) == ("A.sheet", 6, 1)
    assert [*map(str, said)] == ["Added 6 characters to the library"]
    changed = six[0].with_values({"gold": 1})
    pc.opener.open(pdf(changed, *six[1:], Character("rpg", {"name": "G"}, "G")))
    assert pc.notices == "6 of these are already in your library: A, B, C, D, E."
    assert (pc.shown_path.name, pc.remedies) == ("G.sheet", ["Open the Library’s", "Add as Copies"])
    pc.choose("Open the Library’s")
    assert pc.shown_path.name == "A.sheet"


def test_two_states_of_one_character_are_both_kept(pc, pdf):
    path = pdf(*(Character("rpg", {"name": "Bo", "gold": gold}, "bo") for gold in (1, 2)))
    for _ in range(2):
        pc.opener.open(path)
    assert [values_in(pc.data.library / name)["gold"] for name in pc.library] == [2, 1]
    assert pc.mine.shown.id == "bo"


def test_the_first_eight_warnings_are_shown_and_the_rest_counted(pc, pdf):
    pc.opener.open(pdf(Character("rpg", {"name": "Bo"}), warnings=tuple("123456789")))
    assert pc.notices == "1\n2\n3\n4\n5\n6\n7\n8\n1 more"


def test_looking_at_a_file_adds_and_installs_nothing(pc, pdf, mail):
    pc.opener.look_at(path := write_character(mail / "x.sheet", name="Bo"))
    assert pc.shown_path == path
    pc.opener.look_at(pdf(*(Character("rpg", {"name": n}) for n in "CD"), warnings=("Smudged",)))
    assert (pc.mine.shown.title, pc.shown_path, pc.notices) == ("C", None, "Smudged")
    (mail / "mine.toml").write_text('format = 1\nid = "mine"\nname = "Mine"')
    pc.opener.look_at(mail / "mine.toml")
    assert (pc.session.catalog["mine"].name, pc.library) == ("Mine", [])
    assert not pc.data.games.exists()


def test_the_last_character_is_reopened_even_if_its_file_was_renamed(pc, ann):
    pc = pc.restarted()
    assert pc.shown_path.name == "Ann.sheet"
    pc.shown_path.rename(pc.data.library / "Zed.sheet")
    pc = Computer(pc.data.root)
    assert (pc.shown_path.name, pc.notices) == ("Zed.sheet", "")


def test_a_file_that_is_not_there_is_a_notice(pc, mail):
    pc.opener.open(mail / "x.sheet")
    assert pc.notices.startswith(f"Cannot read {mail / 'x.sheet'}")
    assert (pc.remedies, pc.mine.shown) == ([], None)


def test_the_last_file_is_reopened_and_not_a_copy_of_it(pc, ann):
    write_character(pc.data.library / "Copy.sheet", ann.id)
    pc.workspace.save_all()
    write_character(pc.shown_path, "other", name="Ann")
    assert Computer(pc.data.root).shown_path.name == "Ann.sheet"


def test_a_file_from_outside_that_has_gone_is_not_looked_for_in_the_library(pc, tmp_path):
    write_character(pc.data.library / "Copy.sheet", "b")
    pc.opener.open(path := write_character(tmp_path / "bo.sheet", "b"))
    path.unlink()
    assert pc.restarted().mine.shown is None


def test_changes_in_a_game_that_is_only_carried_can_be_taken(pc, ann, pdf):
    carried = {"mine": 'format = 1\nid = "mine"\nname = "Mine"'}
    pc.opener.open(pdf(Character("mine", {"name": "Anna"}, ann.id, games=carried)))
    pc.choose("Take Its Changes")
    assert (ann.title, ann.sheet.game.name) == ("Anna", "Mine")
