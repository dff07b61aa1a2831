"""The keys `tell`, `this.STAT`, `initiative_rounds` and `initiative_asks` in any game file."""

import pytest

from sheetapp.i18n import Problem
from tests.homebrew.support import game_2
from tests.support import play

FIELDS = """[fields]
ruin = { type = "number", max = 5 }
wits = "number"
doomed = "toggle"
motto = "text"
"""


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"ruin": 4}, "Alas · +1 Ruin, +Doomed"),
        ({"ruin": 5, "doomed": True}, "Alas"),
    ],
)
def test_tell_names_the_changes_that_came_about(values, said):
    action = 'text = "Alas"\ngain = { ruin = 2, wits = 1 }\nset = { doomed = true }'
    game = game_2(f'{FIELDS}[actions.fall]\n{action}\ntell = ["ruin", "doomed"]')
    assert str(play(game.sheet(values), "fall").headline) == said


def test_a_formula_can_ask_which_stat_its_action_is_for():
    game = game_2(f'{FIELDS}[actions.try]\nfor = ["ruin", "wits"]\nroll = "d6 + 2 * this.wits"')
    assert [play(game.sheet(), key, [1]).first.total for key in ("try_ruin", "try_wits")] == [1, 3]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('[actions.fall]\ntell = "motto"', "motto"),
        ("[party]\ninitiative_rounds = 0", "initiative"),
        ('[actions.initiative]\nroll = "d6"\n[party]\ninitiative_asks = "ambush"', "ambush"),
    ],
)
def test_a_key_that_cannot_work_is_a_mistake(body, named):
    with pytest.raises(Problem, match=named):
        game_2(FIELDS + body)
