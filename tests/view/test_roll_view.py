"""The line of a result in which its dice, its bonus and its total stand."""

import pytest

from sheetapp.play.commands.rolls import RollNotation
from tests.play.support import Client, new_session


@pytest.mark.parametrize(
    ("notation", "faces", "bonus", "total", "note"),
    [
        ("2d6", (1, 2), "=", "3", ""),
        ("2d6+5", (1, 2), "+ 5 =", "8", ""),
        ("3 + d20 - 1", (7,), "+ 3 − 1 =", "9", ""),
        ("4d6kh3+1+2", (1, 2, 3, 4), "+ 3 =", "12", ""),
        ("2d6*10", (1, 2), "=", "30", "(1 + 2) × 10 = 30"),
        ("d8-d4+1", (5, 2), "=", "4", "5 − 2 + 1 = 4"),
    ],
)
def test_typed_dice_show_how_they_come_to_their_total(notation, faces, bonus, total, note):
    player = Client(new_session())
    player.do(RollNotation(notation), *faces)
    leading = player.views.latest_roll().view.leading
    assert (leading.bonus.strip(), leading.total, str(leading.note)) == (bonus, total, note)
