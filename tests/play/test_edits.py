import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.characters import (
    AddFavourite,
    HideSecrets,
    RemoveFavourite,
    ReplaceCharacter,
    SetLock,
    SwitchGame,
)
from sheetapp.play.commands.players import Show, Undo
from sheetapp.play.commands.values import (
    AddRow,
    AddToValue,
    ChangeTrack,
    RemoveRow,
    SetValue,
    TakePackage,
    WriteText,
)
from sheetapp.play.core.events import Topic
from sheetapp.storage.characters import codec

GOLD, NOTES = Address("gold"), Address("notes")


def test_an_edit_says_what_changed_and_is_one_step(gm, fighter):
    assert gm.do(SetValue(fighter.key, Address("armor"), "plate")) == "Armor: Plate armor"
    assert gm.heard == ((Topic.EDITED, fighter), (Topic.ANY_EDITED, None))
    assert gm.do(Undo()) == "Undone: Armor: Plate armor"
    assert (fighter.sheet["armor"], fighter.undoable) == ("cloth", None)
    assert gm.do(Undo(redo=True)) == "Redone: Armor: Plate armor"
    assert fighter.sheet["defense"] == 4


def test_what_changes_nothing_is_no_step_and_no_news(gm, fighter):
    assert (gm.do(SetValue(fighter.key, GOLD, 0)), gm.heard) == ("", ())
    assert (gm.do(Undo()), fighter.undoable) == ("", None)


def test_a_value_is_checked_and_an_amount_may_stop_at_the_limit(gm, fighter):
    gm.refused(SetValue(fighter.key, GOLD, "lots"), "not a whole number")
    gm.refused(AddToValue(fighter.key, Address("rage"), 98), "is not between")
    gm.do(AddToValue(fighter.key, Address("rage"), 98, stops_at_limit=True))
    assert fighter.sheet["rage"] == 99


@pytest.mark.parametrize(
    "address",
    [("wings",), ("defense",), ("treasures",), ("gold", 0, "name"), ("treasures", 0, "wings")],
)
def test_only_what_is_stored_can_be_set(gm, fighter, address):
    gm.refused(SetValue(fighter.key, Address(*address), 1), "no such field")


def test_the_lock_refuses_what_belongs_to_creation_and_nothing_else(gm):
    key = gm.open("precursor", skills=[{"name": "Dodge"}]).key
    gm.do(SetLock(key, True))
    for command in (
        SetValue(key, Address("strength"), 1),
        AddToValue(key, Address("skills", 0, "level"), 1),
        WriteText(key, Address("name"), "x"),
        SetValue(key, Address("portrait"), "data:,"),
        AddRow(key, "skills"),
        RemoveRow(key, "skills", 0),
    ):
        gm.refused(command, "Unlock the sheet")
    gm.refused(AddRow(key, "skills"), "to change this: Skills")
    assert gm.do(AddRow(key, "weapons")) == "Add a weapon"
    assert gm.do(SetLock(key, False)) == "Unlock"
    assert gm.do(RemoveRow(key, "skills", 0)) == "Remove Dodge"


def test_a_package_is_one_step_and_obeys_the_lock(gm, fighter):
    assert gm.do(TakePackage(fighter.key, 1)) == "Start as Archer"
    assert (fighter.sheet["ranged_weapon"], len(fighter.done)) == ("Bow", 1)
    gm.refused(TakePackage(fighter.key, -1), "not on offer")
    gm.do(SetLock(fighter.key, True))
    gm.refused(TakePackage(fighter.key, 0), "Unlock the sheet")


def test_a_hidden_secret_is_in_no_view_label_or_edit(gm):
    wren = gm.open("stage")
    assert gm.do(WriteText(wren.key, Address("secret"), "a prince")) == "Edit Secret"
    gm.do(HideSecrets(wren.key, True))
    assert "a prince" not in repr(list(gm.views.sheet().blocks()))
    gm.refused(WriteText(wren.key, Address("secret"), ""), "Show the secret")
    gm.do(HideSecrets(wren.key, False))
    assert "a prince" in repr(list(gm.views.sheet().blocks()))


def test_a_run_of_typing_is_one_step_and_none_if_it_cancels_out(gm, fighter):
    for text, run in (("a", 1), ("ab", 1), ("abc", 2), ("abcd", None), ("abcde", None)):
        gm.do(WriteText(fighter.key, NOTES, text, run))
    assert len(fighter.done) == 4
    gm.do(WriteText(fighter.key, NOTES, "x", 3))
    gm.do(WriteText(fighter.key, NOTES, "abcde", 3))
    assert (len(fighter.done), fighter.sheet["notes"]) == (4, "abcde")


def test_text_loses_its_control_characters_and_keeps_to_its_limit(gm, fighter):
    gm.do(WriteText(fighter.key, Address("name"), "A\x01\nB" + "x" * 1997))
    assert fighter.sheet["name"][:4] == "A Bx"
    gm.refused(WriteText(fighter.key, Address("name"), "x" * 2001), "at most 2000")


def test_a_track_is_set_or_moved_by_what_is_left(gm, fighter):
    assert gm.do(ChangeTrack(fighter.key, "damage_taken", 5)) == "Wounds: 5/8"
    assert gm.do(ChangeTrack(fighter.key, "damage_taken", -7, relative=True)) == "Wounds: −2/8"


def test_a_row_is_found_by_its_identity_wherever_it_has_moved(gm):
    oru = gm.open("precursor", skills=[{"name": "Dodge"}, {"name": "Dodge"}])
    first, second = oru.sheet.rows("skills")
    gm.do(RemoveRow(oru.key, "skills", first))
    gm.do(AddRow(oru.key, "skills"))
    assert gm.do(SetValue(oru.key, Address("skills", second, "level"), 3)) == "Dodge · Level: 3"
    gm.refused(SetValue(oru.key, Address("skills", first, "level"), 1), "no longer on the sheet")
    assert [row["level"] for row in oru.sheet["skills"]] == [3, 0]
    assert codec.to_json(oru.character, gm.session.catalog)["values"]["skills"][1] == {}
    for _ in range(3):
        gm.do(Undo())
    assert list(oru.sheet.rows("skills")) == [first, second]


def test_rows_keep_their_identity_when_the_file_is_read_anew(gm):
    rows = [{"name": "A"}, {"name": "B", "level": 1}, {"name": "B", "level": 2}, {"name": "C"}]
    oru = gm.open("precursor", skills=rows)
    a, b1, b2, c = oru.sheet.rows("skills")
    changed = [{"name": "New"}, {"name": "B", "level": 4}, rows[1], {"name": "C", "level": 1}]
    gm.do(ReplaceCharacter(oru.key, {"game": "precursor", "values": {"skills": changed}}, "file"))
    new, *known = oru.sheet.rows("skills")
    assert (known, new in (a, b1, b2, c), oru.character.id) == ([b2, b1, c], False, oru.id)


def test_switching_keeps_the_old_sheet(gm, fighter):
    assert gm.do(SwitchGame(fighter.key, "stage")) == "Switch to S.T.A.G.E."
    assert fighter.character.other_sheets["rpg"]["rage"] == 2
    gm.refused(SwitchGame(fighter.key, "chess"), "is not installed")


def test_a_favourite_is_kept_beside_its_namesake_within_the_limit(gm, fighter):
    for _ in range(2):
        gm.do(AddFavourite(fighter.key, "Darts", "3d4"))
    assert gm.do(AddFavourite(fighter.key, "Darts", "2d4", 5)) == "Add Darts (2)"
    assert fighter.character.favourites == (
        {"name": "Darts", "expr": "3d4"},
        {"name": "Darts (2)", "expr": "2d4", "target": 5},
    )
    _, view = gm.views.favourites()
    assert [str(view.outlook.formula), str(view.outlook.chance)] == ["2d4", "62%"]
    for number in range(48):
        gm.do(AddFavourite(fighter.key, "", f"d6+{number}"))
    gm.refused(AddFavourite(fighter.key, "More", "d6"), "at most 50")
    assert gm.do(RemoveFavourite(fighter.key, "d6+3")) == "Remove d6+3"
    assert len(fighter.character.favourites) == 49


def test_a_closed_character_takes_no_command(gm, fighter, mage):
    gm.session.close(mage)
    assert gm.mine.shown is fighter
    gm.refused(SetValue(mage.key, GOLD, 1), "no longer open")


@pytest.mark.parametrize(
    ("command", "given", "said"),
    [
        (SetLock, [True], "Lock for play"),
        (HideSecrets, [True], "Hide the secret"),
        (AddFavourite, ["Darts", "d4"], "Add Darts"),
        (AddRow, ["treasures", 6], "Add Lantern"),
        (SetValue, [Address("portrait"), "data:,"], "New portrait"),
        (SetValue, [Address("rage"), None], "Rage: 0"),
        (AddToValue, [GOLD, 3], "Gold: 3"),
    ],
)
def test_a_step_is_named_for_what_it_does(gm, fighter, command, given, said):
    assert gm.do(command(fighter.key, *given)) == said


def test_taking_away_is_named_too(gm):
    oru = gm.open("precursor", portrait="data:,", weapons=[{"name": "Bow", "max_strength": 2}])
    cap = Address("weapons", 0, "max_strength")
    assert gm.do(SetValue(oru.key, Address("portrait"), None)) == "Remove the portrait"
    assert gm.do(SetValue(oru.key, cap, None)) == "Bow · Strength limit: none"
    assert gm.do(AddToValue(oru.key, cap, 1)) == "Bow · Strength limit: 1"
    gm.do(HideSecrets(oru.key, True))
    assert gm.do(HideSecrets(oru.key, False)) == "Show the secret"


def test_notes_keep_their_lines(gm, fighter):
    gm.do(WriteText(fighter.key, NOTES, "a\r\nb"))
    assert fighter.sheet["notes"] == "a\nb"


def test_what_is_redone_can_be_undone_again_and_the_start_page_has_nothing_to_undo(gm, fighter):
    gm.do(SetValue(fighter.key, GOLD, 1))
    for redo in (False, True):
        gm.do(Undo(redo))
    assert (gm.do(Undo()), fighter.sheet["gold"]) == ("Undone: Gold: 1", 0)
    gm.do(Show(None))
    assert gm.do(Undo(redo=True)) == ""


def test_the_last_thousand_steps_can_be_undone(gm, fighter):
    for _ in range(1001):
        gm.do(AddToValue(fighter.key, GOLD, 1))
    assert (len(fighter.done), str(fighter.done[0].label)) == (1000, "Gold: 2")


def test_a_file_may_bring_a_list_that_the_sheet_did_not_have(gm, fighter):
    gm.do(ReplaceCharacter(fighter.key, {"game": "rpg", "values": {"treasures": ["Rope"]}}, "file"))
    assert [row["name"] for row in fighter.sheet["treasures"]] == ["Rope"]


def test_several_steps_are_redone_in_their_order(gm, fighter):
    for command in (*(SetValue(fighter.key, GOLD, n) for n in (5, 9)), Undo(), Undo()):
        gm.do(command)
    assert [gm.do(Undo(redo=True)) for _ in "12"] == ["Redone: Gold: 5", "Redone: Gold: 9"]
