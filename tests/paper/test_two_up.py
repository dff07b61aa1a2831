import pytest

from tests.paper.reading import changed, example
from tests.support import CATALOG

RPG, STAGE = CATALOG["rpg"], CATALOG["stage"]


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_no_text_is_under_6_points(export, game, size):
    pdf = export(example(game, notes="Word " * 300), game, two_up=True, size=size)
    assert 6 <= pdf.smallest_type() < 6.5
    assert (pdf.narrowest_margin() >= 18, pdf.overlapping_texts()) == (True, 0)


@pytest.mark.parametrize("fillable", [False, True])
def test_two_characters_share_a_side_and_both_come_back(export, fillable):
    party = [changed(example(game), id=f"id{n}") for n, game in enumerate([RPG, STAGE, RPG])]
    pdf = export(*party, two_up=True, fillable=fillable)
    assert pdf.sizes == [(842, 595)] * 2
    assert pdf.imported() == (tuple(each.character for each in party), ())


def test_each_half_of_a_form_is_its_own(export):
    pdf = export(example(RPG), example(RPG), two_up=True, fillable=True)
    pdf.click_and_type({"2.gold": "99"})
    assert [each.values["gold"] for each in pdf.imported().characters] == [35, 99]


def test_a_blank_sheet_fills_both_halves(export):
    (page,) = export(STAGE, two_up=True).pages
    assert page.count("Name 3 things") == 2


def test_a_form_that_fills_both_halves_has_the_fields_of_both(export):
    boons = tuple({"name": f"Boon {n}"} for n in range(40))
    pdf = export(example(STAGE, boons=boons), two_up=True, fillable=True)
    assert len(pdf.pages) == 1
    assert {"name", "boons.39.name"} <= pdf.fields().keys()
