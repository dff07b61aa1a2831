"""A result in a game file that asks for draws that differ."""

import pytest

from sheetapp.model.tables.drawing import Drawing
from tests.homebrew.support import game_2


@pytest.mark.parametrize(
    ("words", "totals", "result"),
    [("Gems", [1, 1, 1], "Jet, Jet"), ("Gems, no duplicates", [1, 1, 1, 1, 2], "Jet, Opal")],
)
def test_draws_from_another_table_differ_if_the_words_say_so(words, totals, result):
    game = game_2(f"""
[tables]
gems = ["Jet", "Opal"]
loot = {{ 1 = "{words}: {{gems}}, {{gems}}", 2 = "Nothing" }}
""")
    loot, waiting = next(each for each in game.tables() if each.key == "loot"), [*totals]
    drawn = Drawing(lambda _label, _dice: waiting.pop(0)).draw(loot)
    assert (str(drawn), waiting) == (f"{words}: {result}", [])
