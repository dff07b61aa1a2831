"""Bags and decks on paper."""

import pytest

from tests.homebrew.support import GAMES
from tests.paper import pdf_tools as tools

GAME = GAMES["omens"]
ANN = GAME.sheet({"cards": {"drawn": ("2s", "7h")}, "omens": {"drawn": ("white", "black")}})


def test_a_page_says_what_is_left_and_drawn_and_a_blank_one_how_to_draw(export):
    assert all(each in export(ANN).text for each in ("52 of 54 left", "Drawn: Black, White"))
    assert all(each in export(GAME).text for each in ("Tick what is drawn.", "2 from: Cards"))


def test_an_untouched_form_comes_back_as_it_was(export):
    assert export(ANN, fillable=True).character().values == ANN.character.values


@pytest.mark.parametrize("changes", [(), (tools.untie,)])
def test_boxes_that_are_ticked_and_cleared_come_back(export, changes):
    pdf = export(ANN, fillable=True)
    pdf.set_fields({"cards~2": "/Off", "cards~54": "/Yes", "omens~7": "/Yes", "omens~8": "/Off"})
    tools.rewrite(pdf.path, *changes)
    values = pdf.character().values
    assert (values["cards"], values["omens"]) == (
        {"drawn": ("7h", "joker")},
        {"drawn": ("white", "white")},
    )
