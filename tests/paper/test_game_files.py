"""Characters of the test suite's game files, on paper and back."""

from random import Random

import pytest

from tests.homebrew.support import GAMES


def rolled(name):
    return GAMES[name].sheet(GAMES[name].random_values(Random(3)))


@pytest.mark.parametrize("fillable", [False, True])
def test_a_character_of_every_game_file_comes_back_as_it_was(export, fillable):
    sheets = [rolled(name) for name in GAMES]
    pdf = export(*sheets, fillable=fillable)
    characters, warnings = pdf.imported()
    assert [each.values for each in characters] == [each.character.values for each in sheets]
    assert (warnings, pdf.overlapping_texts()) == ((), 0)


@pytest.mark.parametrize(
    ("name", "entered", "changes"),
    [
        ("troika", {"stamina_lost~1": "", "luck_max": "11"}, {"stamina_lost": 1, "luck_max": 11}),
        ("breathless", {"stress~1": "", "med_kit": ""}, {"stress": 1, "med_kit": True}),
        ("mork_borg", {"wear~1": "", "agility": "-3"}, {"wear": 1, "agility": -3}),
        ("omens", {"cards~2": ""}, {"cards": {"drawn": ("2s",)}}),
    ],
)
def test_what_is_entered_in_a_viewer_comes_back(export, name, entered, changes):
    sheet = rolled(name)
    pdf = export(sheet, fillable=True)
    pdf.click_and_type(entered)
    assert pdf.character().values == {**sheet.character.values, **changes}


def test_a_new_row_gets_the_optional_columns_that_are_filled_in(export):
    pdf = export(rolled("mork_borg"), fillable=True)
    pdf.set_fields({"gear.5.name": "Sling", "gear.5.damage": "d4", "gear.5.ranged": "/Yes"})
    assert pdf.character().values["gear"][-1] == {"name": "Sling", "damage": "d4", "ranged": True}
