"""In the built-in games, a result says what changed, and a cost is really paid."""

import pytest

from sheetapp.play.commands.rolls import StartRoll
from tests.play.support import MAGE, Client, new_session
from tests.support import CATALOG, play


@pytest.mark.parametrize(
    ("action", "faces", "damage", "said", "thrown"),
    [
        ("rest_camp", [], 0, "no Wounds to heal", 1),
        ("rest_inn", [5], 2, "heals 2 Wounds", 5),
        ("white_magic", [4, 4, 3, 3], 1, "heals 1 Wound", 10),
    ],
)
def test_healing_names_the_wounds_that_came_back(action, faces, damage, said, thrown):
    outcome = play(CATALOG["rpg"].sheet({**MAGE, "damage_taken": damage}), action, faces).outcome
    assert (str(outcome.summary), outcome.results["healing"]) == (said, thrown)


def test_training_cannot_be_paid_with_an_effect():
    player = Client(new_session())
    pupil = player.open("precursor", skills=[{"name": "Sword", "level": 2}])
    player.give(pupil, "Inspired", {"experience": 5})
    player.refused(StartRoll(pupil.key, "improve", {"skill": "Sword"}), "Needs 3 Experience")
