import pytest

from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.character import Character, favourite_name
from sheetapp.model.values.derived import Term, additions
from tests.support import CATALOG


def test_a_cell_has_its_value_or_its_columns_default():
    sheet = CATALOG["precursor"].sheet({"skills": ({"level": 1}, {"level": 2})})
    assert [Address("skills", 1, key).value(sheet) for key in ("level", "trained")] == [2, 0]


def test_a_sum_names_each_of_its_terms():
    sheet = CATALOG["rpg"].sheet({"armor": "plate", "shield": True, "damage_taken": 2})

    def terms(found):
        return [(str(term.label), term.value) for term in found]

    assert terms(sheet.modifiers("defense")) == [("Plate armor", 3), ("Shield", 1)]
    assert terms(sheet.sum("damage_taken").terms) == [("Damage taken", 2)]
    assert (Term("a", 2).negated(), additions([-1, 0, 2])) == (Term("a", -2), " − 1 + 0 + 2")


def test_what_is_left_falls_below_zero_only_on_a_track_that_overflows():
    assert CATALOG["stage"].sheet({"hits_taken": 9}).gauge("hits_taken") == "0/6"
    assert CATALOG["precursor"].sheet({"damage_taken": 25}).gauge("damage_taken") == "−1/24"


def test_only_the_shared_values_travel_to_another_game():
    stage = Character("rpg", {"name": "Ann", "gold": 1}).switched_to("stage")
    assert (stage.values, stage.other_sheets) == ({"name": "Ann"}, {"rpg": {"gold": 1}})
    assert stage.switched_to("rpg") == Character("rpg", {"name": "Ann", "gold": 1})


@pytest.mark.parametrize(("favourite", "name"), [({"expr": "d6"}, "d6"), ({"name": " "}, "")])
def test_a_favourite_with_no_name_goes_by_its_dice(favourite, name):
    assert favourite_name(favourite) == name


def test_stored_values_have_the_defaults_and_the_unknown_keys():
    values = CATALOG["rpg"].sheet({"wings": 2}).stored_values()
    assert (values["armor"], values["wings"]) == ("cloth", 2)


def test_an_action_that_is_not_there_is_refused_with_those_that_are():
    with pytest.raises(Problem, match=r"^S\.T\.A\.G\.E\. has no action “fly”\. It has: .*task"):
        CATALOG["stage"].action("fly")
