"""Random S.T.A.G.E. characters."""

from random import Random

from sheetapp.games.stage import words
from sheetapp.games.stage.sheet import BANES, BOONS, STARTING_BOONS
from sheetapp.model.values.fields import Values, in_words


def random_values(random: Random) -> Values:
    return in_words(
        {
            "name": random.choice(words.NAMES),
            "race": random.choice(words.RACES),
            "occupation": random.choice(words.OCCUPATIONS),
            "secret": random.choice(words.SECRETS),
            "boons": tuple(
                in_words(boon.values) for boon in random.sample(BOONS.suggestions, STARTING_BOONS)
            ),
            "banes": (in_words(random.choice(BANES.suggestions).values),),
            "equipment": "\n".join(map(str, random.sample(words.EQUIPMENT, 3))),
        }
    )
