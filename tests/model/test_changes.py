import pytest

from sheetapp.i18n import Problem
from sheetapp.model.sheet.changes import (
    Add,
    AddRow,
    RemoveRow,
    Set,
    SetCell,
    SetLeft,
    apply,
    reversal,
)
from tests.support import CATALOG, play


def test_a_track_that_cannot_overflow_stops_at_both_ends():
    sheet = CATALOG["stage"].sheet({"max_health": 4, "hits_taken": 6})
    assert [apply(sheet, [Add("hits_taken", by)])["health"] for by in (9, -1, -9)] == [0, 1, 4]


def test_a_waiting_roll_finds_its_row_after_the_list_has_changed():
    sheet = CATALOG["precursor"].sheet({"experience": 5, "skills": ({"name": "A"}, {"name": "B"})})
    changes = play(sheet, "improve", [8], skill="b").outcome.changes
    assert apply(sheet, [RemoveRow("skills", 0), *changes])["skills"][0]["trained"] == 1
    with pytest.raises(Problem, match="row is no longer on the sheet"):
        apply(sheet, [RemoveRow("skills", 1), *changes])


@pytest.mark.parametrize(
    ("game", "key", "spent"), [("stage", "hits_taken", 6), ("precursor", "damage_taken", 26)]
)
def test_only_a_track_that_overflows_is_set_below_zero(game, key, spent):
    assert apply(CATALOG[game].sheet(), [SetLeft(key, -2)])[key] == spent


def test_a_list_takes_rows_up_to_its_limit():
    add = [AddRow("skills", {})]
    full = apply(CATALOG["precursor"].sheet({"skills": ({},) * 4999}), add)
    with pytest.raises(Problem, match="at most 5000 rows"):
        apply(full, add)


@pytest.mark.parametrize(
    ("row", "used"),
    [(0, ["Blade", "Bow", ""]), (1, ["sword ", "Bow", ""]), (2, ["sword ", "Bow", ""])],
)
def test_weapons_follow_the_renamed_skill_that_they_use(row, used):
    skills = {"name": "Sword"}, {"name": "Sword"}, {"name": ""}
    weapons = {"name": "Sword", "skill": "sword "}, {"skill": "Bow"}, {}
    sheet = CATALOG["precursor"].sheet({"skills": skills, "weapons": weapons})
    after = apply(sheet, [SetCell("skills", row, "name", "Blade")])
    assert [each["skill"] for each in after["weapons"]] == used
    assert (after["weapons"][0]["name"], list(after.rows("weapons"))) == ("Sword", [0, 1, 2])


def test_a_reversal_restores_what_was_set_and_keeps_later_edits():
    before = CATALOG["rpg"].sheet({"melee_weapon": "Axe", "gold": 5})
    after = apply(before, [Set("melee_weapon", ""), Set("armor", "plate"), Add("gold", -2)])
    now = apply(after, [Add("gold", 10), Set("notes", "later")])
    back = apply(now, reversal(before, after, now))
    keys = "melee_weapon", "armor", "gold", "notes"
    assert [back[key] for key in keys] == ["Axe", "cloth", 15, "later"]
