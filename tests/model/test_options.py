import pytest

from sheetapp.i18n import Problem
from sheetapp.model.actions.options import Option, RowField, read_options
from sheetapp.model.values.fields import NumberField
from tests.support import CATALOG

SKILL = Option(RowField("skill", "", rows="skills"))
DECLARED = SKILL, Option(NumberField("high", ""), excludes="low"), Option(NumberField("low", ""))


def with_skills(*names):
    return CATALOG["precursor"].sheet({"skills": tuple({"name": name} for name in names)})


@pytest.mark.parametrize(("given", "row"), [(1, 1), ("SWIM", 0), ("swim", 1), ("unnamed", 2)])
def test_a_row_is_given_by_its_id_its_name_or_what_it_is_shown_as(given, row):
    assert SKILL.read(with_skills("Swim", "swim", ""), given) == row


def test_an_option_is_shown_by_its_row_or_its_field():
    sheet = with_skills("Dodge", "Swim")
    assert (SKILL.show(sheet, 1), DECLARED[1].show(sheet, -1)) == ("Swim", "−1")


@pytest.mark.parametrize(
    ("declared", "skills", "given", "reason"),
    [
        (DECLARED, "AB", {"skill": "C"}, "skill: “C” is not on the sheet, which has: A, B"),
        (DECLARED, "", {"skill": "C"}, "skill: “C” is not on the sheet, which has: none"),
        (DECLARED, "", {"x": 1}, "There is no option “x”. This action takes: skill, high, low"),
        ((), "", {"x": 1}, "There is no option “x”. This action takes: none"),
        (DECLARED, "", {"high": 1, "low": 1}, "Give “high” or “low”, not both."),
    ],
)
def test_a_refusal_says_what_there_is(declared, skills, given, reason):
    with pytest.raises(Problem) as caught:
        read_options(declared, with_skills(*skills), given, name_keys=True)
    assert str(caught.value.text) == reason
